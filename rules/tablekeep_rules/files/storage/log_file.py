"""A log on disk: JSON Lines, only ever appended to, and read from its end."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.storage.disk import make_folder

_HEADER = b'{"format": 1}\n'
_CHUNK = 48_000


def append_records(path: Path, records: Iterable[Mapping[str, object]]) -> None:
    """Starts on a fresh line, so that one torn by a crash costs only itself.

    A write that fails part-way is taken back, so that trying it again repeats no line.
    """
    text = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    make_folder(path.parent)
    size = None
    try:
        with path.open("a+b") as file:
            start = _HEADER
            if size := file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                start = b"" if file.read(1) == b"\n" else b"\n"
            file.write(start + text.encode("utf-8", "backslashreplace"))
    except OSError as error:
        if size is not None:
            with suppress(OSError):
                os.truncate(path, size)
        raise TablekeepError(f"The log cannot be written to {path}: {error.strerror}.") from error


class BackwardReader:
    """Gives what the file held when it was made, a chunk at a time, newest first."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._partial = b""
        try:
            self._unread = path.stat().st_size
        except OSError:
            self._unread = 0

    @property
    def done(self) -> bool:
        return not self._unread

    def read(self) -> list[dict[str, Any]]:
        """Lines that are not JSON objects are passed over."""
        start = max(0, self._unread - _CHUNK)
        try:
            with self._path.open("rb") as file:
                file.seek(start)
                lines = (file.read(self._unread - start) + self._partial).split(b"\n")
        except OSError:
            start, lines = 0, []
        self._unread = start
        self._partial = lines.pop(0) if start else b""
        return [record for line in reversed(lines) if isinstance(record := _parsed(line), dict)]


def _parsed(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
