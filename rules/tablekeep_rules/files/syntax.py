"""Broken YAML, explained in terms of what a person typed."""

import re
from itertools import islice

import yaml

from tablekeep_rules.files.shapes import Reading
from tablekeep_rules.files.tree import TOO_DEEP, Broken, Node, parse

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_KEYED_TEXT = re.compile(r" *+(?:- +)*+[^\s:#][^:#]*+: ++(?P<text>[^\s\"'].*)")
_MOST_REPAIRS = 30
_MOST_REREAD = 100_000
"""Characters, over all the repairs of one file."""

# What editors, chats and merge tools leave behind: a pattern whose group is the culprit, its
# message, and the letter that stands in for each of its own.
_LEFTOVERS = (
    (r"^ *+(\t[ \t]*+)(?=\S)", "This line is indented with a tab. Use spaces.", " "),
    (
        r"(?:^ *+-?|:)([\xa0\u2000-\u200a\u202f\u3000][^\S\n]*+)",
        "This is a special space, as in text copied from a web page. Type a plain one.",
        " ",
    ),
    (r"([\x85\u2028\u2029\ufeff])", "An invisible character is here. Delete it.", " "),
    (r"^(```.*)", "This line belongs to a chat or a web page. Remove it.", "#"),
    (
        r"^((?:<{7}|={7}|>{7}).*)",
        "This line marks a merge conflict. Keep one side, and remove the marks.",
        "#",
    ),
)
_Diagnosis = tuple[list[tuple[int, str]], str]
"""Each fault's place and message, and the text with them repaired where that is possible."""


def read_tree(reading: Reading) -> Node:
    """Reads on past what it can repair, so as to find the other problems too."""
    text = reading.text
    if found := _UNPRINTABLE.search(text):
        message = f"A control character (code {ord(found[0])}) is not allowed. Is this a text file?"
        raise reading.failure(found.start(), message)
    for _ in range(max(1, min(_MOST_REPAIRS, _MOST_REREAD // (len(text) + 1)))):
        try:
            return parse(text)
        except Broken as broken:
            raise reading.failure(broken.index, broken.message) from None
        except yaml.MarkedYAMLError as error:
            faults, repaired = _diagnose(text, error)
        except (yaml.YAMLError, ValueError):
            raise reading.failure(0, "This cannot be read as YAML.") from None
        for fault in faults:
            reading.error(*fault)
        if repaired == text:
            break
        reading.go_on_with(text := repaired)
    raise reading.failure()


def _diagnose(text: str, error: yaml.MarkedYAMLError) -> _Diagnosis:
    at = min(error.problem_mark.index if error.problem_mark else 0, len(text))
    opened = min(error.context_mark.index if error.context_mark else at, len(text))
    cause = f"{error.context or ''} {error.problem or ''}"
    if "nesting" in cause:
        return [(at, TOO_DEEP)], text
    start = text.rfind("\n", 0, at) + 1
    line = text[start:].partition("\n")[0]
    # A line that lacks its colon is only found out on the next one.
    above = "simple key" in cause or "mapping values" in cause
    since = text.rfind("\n", 0, max(start - 1, 0)) + 1 if above else start
    if not text.startswith("{") and (leftovers := _leftovers(text, since, start + len(line))):
        return leftovers
    keyed = _KEYED_TEXT.fullmatch(line)
    if keyed and (begins := start + keyed.start("text")) <= at:
        if "mapping values" in cause and begins < at:
            message = f'Text with a colon needs quotes around it: "{keyed["text"][:60]}".'
            end = start + len(line)
            return [(at, message)], text[:at] + text[at:end].replace(":", ";") + text[end:]
        if not any(word in cause for word in ("quoted scalar", "flow", "simple key")):
            message = f"Text that starts with “{text[begins]}” needs quotes around it."
            return [(begins, message)], f"{text[:begins]}x{text[begins + 1 :]}"
    return [_other_fault(cause, at, opened)], text


def _leftovers(text: str, since: int, until: int) -> _Diagnosis | None:
    """If one stands between `since` and `until`, it and the later ones of its kind."""
    for source, message, stand_in in _LEFTOVERS:
        pattern = re.compile(source, re.MULTILINE)
        if pattern.search(text, since, until):
            spans = [one.span(1) for one in islice(pattern.finditer(text, since), _MOST_REPAIRS)]
            indent = re.search(r"(?m)^ {1,8}(?=[^\s#])", text)
            tab = indent[0] if indent else " "
            for start, end in reversed(spans):
                spaced = text[start:end].replace("\t", tab)
                text = text[:start] + stand_in * len(spaced) + text[end:]
            return [(start, message) for start, _ in spans], text
    return None


def _other_fault(cause: str, at: int, opened: int) -> tuple[int, str]:
    if "mapping values" in cause:
        hint = "Line it up with its neighbours, or give the line above a colon and a space."
        return at, f"This key is indented too far, or follows a line that is no key. {hint}"
    if "quoted scalar" in cause and "escape" in cause:
        return at, "Inside double quotes a backslash starts an escape. Use single quotes."
    if "quoted scalar" in cause:
        return opened, "This quote is never closed. Add the closing one."
    if "flow" in cause:
        hint = "Close it, separate its items with commas, and quote text that has # or : in it."
        return opened, f"This bracket is not closed properly. {hint}"
    if "simple key" in cause:
        hint = "Write it as “key: value”, or indent it if it goes on from the line above."
        return opened, f"This line lacks a colon and a space. {hint}"
    if "block" in cause:
        hint = "Check the indent, and that quotes go around the whole of a text."
        return at, f"This does not fit with the lines above it. {hint}"
    if "cannot start" in cause:
        return at, "Text that starts with this sign needs quotes around it."
    return at, f"This is not valid YAML: {cause.strip()}."
