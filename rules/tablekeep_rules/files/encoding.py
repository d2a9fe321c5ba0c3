"""Bytes to text and back, in the encoding and with the line ends that a file came with."""

import codecs
import re
from collections import Counter
from dataclasses import dataclass

from tablekeep_rules.files.problems import FileError, Problem, problem_at, unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True)
class Decoded:
    text: str
    """With no byte-order mark, and every line end as a newline."""
    encoding: str = "utf-8"
    mark: bytes = b""
    line_ends: tuple[str, ...] = ()
    """Each line's own; empty when all are newlines."""
    warnings: tuple[Problem, ...] = ()

    def encode(self, text: str) -> bytes:
        """Raises UnicodeEncodeError for a letter that the encoding lacks."""
        return self.mark + self._with_line_ends(text).encode(self.encoding)

    def _with_line_ends(self, text: str) -> str:
        kinds = Counter(self.line_ends)
        usual = max(kinds, key=kinds.__getitem__, default="\n")
        if len(kinds) <= 1:
            return text.replace("\n", usual)
        from difflib import SequenceMatcher  # only a file with mixed line ends needs it

        *lines, last = text.split("\n")
        ends = [usual] * len(lines)
        matcher = SequenceMatcher(None, self.text.split("\n")[:-1], lines)
        for _, old, old_end, new, new_end in matcher.get_opcodes():
            kept = min(old_end - old, new_end - new)
            ends[new : new + kept] = self.line_ends[old : old + kept]
        return "".join(map(str.__add__, lines, ends)) + last


def _likely_encoding(content: bytes) -> tuple[bytes, str]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return mark, encoding
    if content[:2].count(0) == 1:
        return b"", "utf-16-be" if content[0] == 0 else "utf-16-le"
    return b"", "utf-8"


def decode(content: bytes, file: str) -> Decoded:
    mark, encoding = _likely_encoding(content)
    body, guessed_at = content[len(mark) :], None
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        before = _LINE_END.sub("\n", body[: error.start].decode(encoding, "replace"))
        if mark or encoding != "utf-8":
            message = f"This is not {encoding[:6].upper()} text. Save the file as UTF-8."
            raise FileError([problem_at(file, before, len(before), message)]) from None
        try:
            encoding, text, guessed_at = "cp1252", body.decode("cp1252"), before
        except UnicodeDecodeError:
            raise unreadable(file, "This is not a text file in UTF-8 or UTF-16.") from None
    warnings = []
    if guessed_at is not None:
        message = "Not UTF-8, so read as Windows-1252. If letters look wrong, save it as UTF-8."
        warnings.append(problem_at(file, guessed_at, len(guessed_at), message, warning=True))
    ends = tuple(_LINE_END.findall(text)) if "\r" in text else ()
    return Decoded(
        _LINE_END.sub("\n", text) if ends else text, encoding, mark, ends, tuple(warnings)
    )
