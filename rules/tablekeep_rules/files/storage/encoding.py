"""Bytes to text and back, in the encoding and with the line ends that a file came with."""

import codecs
import re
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
_MOST_LINES_MATCHED = 5_000


@dataclass(frozen=True)
class Decoded:
    text: str
    """With no byte-order mark, and every line end as a newline."""
    encoding: str = "utf-8"
    mark: bytes = b""
    original: str = ""
    """With the file's own line ends; empty when all are newlines."""
    warnings: tuple[Problem, ...] = ()

    def encode(self, text: str) -> bytes:
        """Raises UnicodeEncodeError for a letter that the encoding lacks."""
        return self.mark + self._with_line_ends(text).encode(self.encoding)

    def _with_line_ends(self, text: str) -> str:
        pairs = self.original.count("\r\n")
        counts = {end: self.original.count(end) - pairs for end in "\n\r"} | {"\r\n": pairs}
        usual, in_all = max(counts, key=counts.__getitem__), sum(counts.values())
        if counts[usual] == in_all or in_all > _MOST_LINES_MATCHED:
            return text.replace("\n", usual)
        from difflib import SequenceMatcher  # only a file with mixed line ends needs it

        *lines, last = text.split("\n")
        ends, old_ends = [usual] * len(lines), _LINE_END.findall(self.original)
        matcher = SequenceMatcher(None, self.text.split("\n")[:-1], lines)
        for _, old, old_end, new, new_end in matcher.get_opcodes():
            kept = min(old_end - old, new_end - new)
            ends[new : new + kept] = old_ends[old : old + kept]
        return "".join(map(str.__add__, lines, ends)) + last


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _likely_encoding(content: bytes) -> tuple[bytes, str]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            # A tool that took the mark for text has put another in front of it.
            return mark * (1 + content.startswith(mark * 2)), encoding
    if content[:2].count(0) == 1:
        return b"", "utf-16-be" if content[0] == 0 else "utf-16-le"
    return b"", "utf-8"


def decode(content: bytes, file: str) -> Decoded:
    mark, encoding = _likely_encoding(content)
    body, guessed_at = content[len(mark) :], None
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_newlines(body[: error.start].decode(encoding, "replace"))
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
    original = text if "\r" in text else ""
    return Decoded(_with_newlines(text), encoding, mark, original, tuple(warnings))
