"""What word processors, web pages and chats leave in text, and YAML takes for something else."""

import re
from typing import NamedTuple

_SPACE = r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_NO_WIDTH = r"[\u200b\u2060\ufeff]"
_DOT = r"[•◦▪▫‣⁃∙·●○■□◆◇❖►▶▸➢➤➔→✓✔☐\uf000-\uf0ff]"  # the last are Word's own
_DASH = r"[\u2010-\u2015−－]"
BULLET = (
    rf"(?:(?:{_DOT}|(?:{_DASH}|-)(?=[^\W\d]))[^\S\n]*+"
    rf"|(?:{_DASH}|[*+]|[0-9]{{1,3}}[.)]|[o§](?=\t))[^\S\n]++)"
)
"""Anything that starts a list's item but YAML's own hyphen and space."""
_MAYBE_BULLET = re.compile(r"[-*+][^0-9]|[0-9]+[.)]\s|o\t")
_OPEN, _CLOSE = "[“”„‘’‚«]", "[“”‘’»]"


class Culprit(NamedTuple):
    pattern: str
    """Its first group is the culprit."""
    message: str
    stand_in: str = " "
    """What reading on puts in the culprit's place, padded with spaces."""

    def find(self, text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
        pattern = re.compile(self.pattern, re.MULTILINE)
        return [one.span(1) for one in pattern.finditer(text, start, end or len(text))]


_SPECIAL = "This is a special space, as in text copied from a web page. Type a plain one."
_INVISIBLE = "An invisible character is here. Delete it."
_CURLY = 'Curly quotes are read as text. Retype them as plain ones ("), or put plain ones around.'
_INDENT = Culprit(
    rf"^ *+({_SPACE}[^\S\n]*+)",
    "This line is indented with special spaces, as in text copied from a web page. "
    "Replace them with plain ones.",
)
_BULLET = Culprit(
    rf"^ *+(?:- ++)?({BULLET})(?=\S)",
    "This is no bullet to YAML. Start a list's item with a plain hyphen and a space, "
    "and a key with no bullet. If it is text, put quotes around it.",
    "- ",
)
_AFTER_DASH = Culprit(rf"^ *+-({_SPACE}[^\S\n]*+)", _SPECIAL)

IN_A_VALUE = (
    Culprit(rf"^({_SPACE}\s*+)(?![^-\[{{\"'|>#])", _SPECIAL),
    Culprit(rf"({_SPACE})# ", _SPECIAL),
    Culprit(rf"((?<!\S){_NO_WIDTH}|{_NO_WIDTH}(?!\S))", _INVISIBLE),
    Culprit(rf"\A({_OPEN})[^“”„«»\"]*(?:{_CLOSE}|[\"'])\Z", _CURLY),
    Culprit(r'\A(“)[^”"]*+\Z', _CURLY),
)
IN_AN_ITEM = (_BULLET, _AFTER_DASH, *IN_A_VALUE)
IN_A_KEY = (_INDENT, *IN_AN_ITEM)
IN_A_LINE = (
    Culprit(rf"^[^:\n]*+:({_SPACE}[^\S\n]*+)", _SPECIAL),
    Culprit(r"^[^:：\n]*+(：)", "This is a full-width colon. Type a plain one, and a space.", ": "),
    *IN_A_KEY,
)
"""For text that stands where “key: value” belongs."""
IN_BROKEN_YAML = (
    Culprit(r"^ *+(\t[ \t]*+)(?=\S)", "This line is indented with a tab. Use spaces."),
    Culprit(r"^ *+-? *+(\t[ \t]*+)", "A tab cannot stand here. Replace it with a space."),
    _INDENT,
    _AFTER_DASH,
    *IN_A_LINE[:2],
    Culprit(rf"(?:: ++|[\]}}\"'|>] *+)({_SPACE}[^\S\n]*+)(?![^\[{{\"'|>#\n])", _SPECIAL),
    Culprit(rf"([\x85\u2028\u2029\ufeff]|(?<!\w){_NO_WIDTH}|{_NO_WIDTH}(?!\w))", _INVISIBLE, ""),
    _BULLET,
    Culprit(r"^(```.*)", "This line belongs to a chat or a web page. Remove it.", "#"),
    Culprit(
        r"^((?:<{7}|={7}|>{7}).*)",
        "This line marks a merge conflict. Keep one side, and remove the marks.",
        "#",
    ),
    Culprit(r"^ *+(//|;|%(?!YAML|TAG))", "A comment starts with “#”.", "#"),
)


def cause_in(text: str, marks: tuple[Culprit, ...]) -> str:
    """The message of the first of `marks` that the text has, or nothing."""
    if text.isascii() and not _MAYBE_BULLET.match(text):  # which spares nearly every search
        return ""
    return next((mark.message for mark in marks if mark.find(text)), "")
