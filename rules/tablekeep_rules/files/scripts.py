"""Scripts of table commands."""

from pathlib import Path
from typing import BinaryIO

from tablekeep_rules import limits
from tablekeep_rules.files.problems import unreadable
from tablekeep_rules.files.storage.disk import read_file
from tablekeep_rules.files.storage.encoding import decode

_STREAM = "standard input"


def script_lines(source: Path | BinaryIO) -> list[str]:
    if isinstance(source, Path):
        return decode(read_file(source), str(source)).text.split("\n")
    content = source.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise unreadable(_STREAM, f"A script may have {limits.FILE_BYTES // 10**6} MB at most.")
    return decode(content, _STREAM).text.split("\n")
