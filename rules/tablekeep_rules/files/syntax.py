"""Broken YAML, explained in terms of what a person typed."""

import re

import yaml

from tablekeep_rules.files.problems import FileError, Problem, problem_at
from tablekeep_rules.files.tree import TOO_DEEP, Broken, Node, parse

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_TAB_INDENT = re.compile(r"(?m)^ *\t[ \t]*(?=\S)")
_KEYED_TEXT = re.compile(r" *(?:- +)*[^\s:#][^:#]*: +(?P<text>[^\s\"'].*)")
_MOST_REPAIRS = 30
_LARGEST_REPAIRED = 30_000


def read_tree(text: str, file: str, problems: list[Problem]) -> Node:
    """Adds to `problems`, and reads on past tabs and colons so as to find the others too."""
    if found := _UNPRINTABLE.search(text):
        message = f"A control character (code {ord(found[0])}) is not allowed. Is this a text file?"
        raise FileError([*problems, problem_at(file, text, found.start(), message)])
    for _ in range(_MOST_REPAIRS):
        try:
            return parse(text)
        except Broken as broken:
            problems.append(problem_at(file, text, broken.index, broken.message))
            break
        except yaml.MarkedYAMLError as error:
            faults, repaired = _diagnose(text, error)
            problems += (problem_at(file, text, *fault) for fault in faults[:_MOST_REPAIRS])
            if repaired == text or len(text) > _LARGEST_REPAIRED:
                break
            text = repaired
        except (yaml.YAMLError, ValueError):
            problems.append(Problem(file, 1, 1, "This cannot be read as YAML."))
            break
    raise FileError(problems)


def _diagnose(text: str, error: yaml.MarkedYAMLError) -> tuple[list[tuple[int, str]], str]:
    """The faults, and the text with them repaired where that is possible."""
    at = min(error.problem_mark.index if error.problem_mark else 0, len(text))
    opened = min(error.context_mark.index if error.context_mark else at, len(text))
    start = text.rfind("\n", 0, at) + 1
    line = text[start:].partition("\n")[0]
    cause = f"{error.context or ''} {error.problem or ''}"

    if "nesting" in cause:
        return [(at, TOO_DEEP)], text
    if _TAB_INDENT.match(line) or (not line.strip() and "\t" in line):
        tabs = [found.start() + found[0].index("\t") for found in _TAB_INDENT.finditer(text)]
        message = "This line is indented with a tab. Use spaces."
        return [(tab, message) for tab in tabs or [at]], text.replace("\t", " ")
    keyed = _KEYED_TEXT.fullmatch(line)
    if "mapping values" in cause:
        if keyed and start + keyed.start("text") < at:
            message = f'Text with a colon needs quotes around it: "{keyed["text"][:60]}".'
            return [(at, message)], f"{text[:at]};{text[at + 1 :]}"
        hint = "Line it up with its neighbours, or add the colon that the line above lacks."
        return [
            (at, f"This key is indented too far, or follows a line with no colon. {hint}")
        ], text
    if "quoted scalar" in cause and "escape" in cause:
        return [(at, "Inside double quotes a backslash starts an escape. Use single quotes.")], text
    if "quoted scalar" in cause:
        return [(opened, "This quote is never closed. Add the closing one.")], text
    if "flow" in cause:
        hint = "Close it, separate its items with commas, and quote text that has # or : in it."
        return [(opened, f"This bracket is not closed properly. {hint}")], text
    if "simple key" in cause:
        return [(opened, "This line lacks a colon and a space. Write it as “key: value”.")], text
    if keyed and start + keyed.start("text") <= at:
        message = f"Text that starts with “{keyed['text'][0]}” needs quotes around it."
        return [(start + keyed.start("text"), message)], text
    if "block" in cause:
        hint = "Check the indent, and that quotes go around the whole of a text."
        return [(at, f"This does not fit with the lines above it. {hint}")], text
    return [(at, f"This is not valid YAML: {error.problem}. Text may need quotes.")], text
