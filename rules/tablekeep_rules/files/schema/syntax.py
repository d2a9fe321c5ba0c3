"""Broken YAML, explained in terms of what a person typed."""

import re

import yaml

from tablekeep_rules.files.schema.shapes import Reading
from tablekeep_rules.files.yaml.layout import edited, line_end
from tablekeep_rules.files.yaml.pasted import IN_BROKEN_YAML
from tablekeep_rules.files.yaml.tree import TOO_DEEP, Broken, YamlNode, parse

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_KEYED_TEXT = r" *+(?:(?:- +)*+[^\s:#][^:#]*+: ++|(?:- +)++)(?P<text>[^\s\"'].*)"
_PROSE = (
    r"(?mi)^( *+)(- )?(?:(?P<bare>notes|text): *+$|[^\n#]*: ++[|>][-+0-9]*+ *+(?:#.*)?$)"
    r"(?P<lines>(?:\n++\1(?(2)  ) .*)++)"
)
_OPENED_CURLY = r"(?:: |- |[\[{,]) *+[“„‘«]"
_CLOSED_CURLY = r"(?m)(?:: |- )(?:\"[^\"\n”]*+”|'[^'\n’]*+’) *+$"
_MOST_REPAIRS = 30
_MOST_REREAD = 100_000
"""Characters, over all the repairs of one file."""
_Diagnosis = tuple[list[tuple[int, str]], str]
"""Each fault's place and message, and the text with them repaired where that is possible."""


def read_tree(reading: Reading) -> YamlNode:
    """Reads on past what it can repair, so as to find the other problems too."""
    text = reading.text
    if text.startswith("{\\rtf"):
        raise reading.failure(0, "This is rich text. Save it again as plain text.")
    if found := _UNPRINTABLE.search(text):
        message = f"A control character (code {ord(found[0])}) is not allowed. Is this a text file?"
        if found[0] in "\v\f":
            message = "This is a word processor's line or page break. Replace it with a new line."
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
    # A line that lacks its colon is only found out on a later one.
    since, until = at, start + len(line)
    if "simple key" in cause:
        since, until = opened, line_end(text, opened)
    elif "mapping values" in cause:
        since = len(text[:start].rstrip("\n"))
    since = text.rfind("\n", 0, since) + 1
    prose = [(*one.span("lines"), one["bare"]) for one in re.finditer(_PROSE, text)]
    if any(bare and first < since < last for first, last, bare in prose) and "tab" not in cause:
        message = "For text of several lines, put “|” after the colon of its key, and indent them."
        return [(at, message)], text
    if not text.startswith("{") and (pasted := _pasted(text, since, until, prose)):
        return pasted
    curly = re.compile(_CLOSED_CURLY).search(text, 0, until)
    if "mapping values" in cause or "flow" in cause:
        curly = curly or re.compile(_OPENED_CURLY).search(text, start, at)
    if curly and not any(first < curly.start() < last for first, last, _ in prose):
        message = 'A curly quote does not count as one. Retype it as a plain one (").'
        return [(curly.end() - 1, message)], text
    keyed = re.fullmatch(_KEYED_TEXT, line)
    if keyed and (begins := start + keyed.start("text")) <= at:
        if "mapping values" in cause and begins < at:
            message = f'Text with a colon needs quotes around it: "{keyed["text"][:60]}".'
            end = start + len(line)
            return [(at, message)], text[:at] + text[at:end].replace(":", ";") + text[end:]
        if not any(word in cause for word in ("quoted scalar", "flow", "simple key")):
            message = f"Text that starts with “{text[begins]}” needs quotes around it."
            if keyed["text"].startswith("- "):
                message = f"A list's items each go on a line of their own. {message}"
            return [(begins, message)], f"{text[:begins]}x{text[begins + 1 :]}"
    return [_other_fault(cause, at, opened)], text


def _pasted(
    text: str, since: int, until: int, prose: list[tuple[int, int, str]]
) -> _Diagnosis | None:
    """If a mark stands between `since` and `until`, it and the later ones of its kind."""
    outside = edited(text, ((a, b, re.sub(".", "x", text[a:b])) for a, b, _ in prose))
    for mark in IN_BROKEN_YAML:
        if mark.find(outside, since, until):
            spans = mark.find(outside, since)[:_MOST_REPAIRS]
            indent = re.search(r"(?m)^ {1,8}(?=[^\s#])", text)
            tab = indent[0] if indent else " "
            widths = (len(text[a:b].replace("\t", tab)) * bool(mark.stand_in) for a, b in spans)
            edits = [(*span, mark.stand_in.ljust(n)) for span, n in zip(spans, widths, strict=True)]
            return [(start, mark.message) for start, _ in spans], edited(text, edits)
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
    if "tab character" in cause:
        return at, "This line is indented with a tab. Use spaces."
    if any(
        sign in cause for sign in ("alias", "anchor", " tag", "directive", "YAML", "block scalar")
    ):
        hint = "Remove it, or put quotes around the text."
        return opened, f"The sign that this starts with has a meaning in YAML. {hint}"
    if "block" in cause or "document start" in cause:
        hint = "Check the indent, and that quotes go around the whole of a text."
        return at, f"This does not fit with the lines above it. {hint}"
    if "cannot start" in cause:
        return at, "Text that starts with this sign needs quotes around it."
    return at, "This cannot be read. Write each line as “key: value” or “- item”, or remove it."
