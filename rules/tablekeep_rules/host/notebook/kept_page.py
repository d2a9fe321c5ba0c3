"""A page while it is open: its text, its file, and what another editor does to that."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.notebook import read_page
from tablekeep_rules.files.merge.text import keep_both
from tablekeep_rules.files.problems import error_text
from tablekeep_rules.files.storage import backups, disk
from tablekeep_rules.files.storage.encoding import Decoded, decode

_SECONDS_BETWEEN_BACKUPS = 300


class KeptPage:
    def __init__(self, home: Path, file: str) -> None:
        """`file` is a path from `home`. One that cannot be read gives a page with a `trouble`."""
        self.home, self.file = home, file
        self.text = ""
        self.trouble: Literal["", "gone", "unreadable"] = ""
        self.reason = ""
        self.was_read = False
        self._filed, self._content = Decoded(""), b""
        self._stamp: disk.Stamp = None
        self._backed_up: float | None = None
        self._owed = False
        self.catch_up()

    @property
    def path(self) -> Path:
        return self.home / self.file

    @property
    def unsaved(self) -> bool:
        return self._owed or self.text != self._filed.text

    @property
    def backup_folder(self) -> Path:
        return backups.backup_folder(self.path, self.home)

    def _back_up(self, content: bytes) -> None:
        if content and backups.back_up(self.backup_folder, content):
            self._backed_up = time.monotonic()

    def catch_up(self) -> None:
        """Takes in what another editor has written. A file that is lost takes nothing away."""
        now = disk.stamp(self.path)
        if now == self._stamp and (now or self.trouble):
            return
        self._stamp = now
        try:
            content = disk.read_file(disk.inside(self.home, self.file))
            theirs = decode(content, str(self.path))
        except TablekeepError as error:
            self.trouble = "unreadable" if os.path.lexists(self.path) else "gone"
            self.reason = error_text(error, self.home)
            self._back_up(self._content)
            return
        if content != self._content:
            self._back_up(self._content)
            self._backed_up = None
        self.text = keep_both(self._filed.text, self.text, theirs.text)
        self._filed, self._content = theirs, content
        self.trouble, self.reason, self.was_read, self._owed = "", "", True, False

    def save(self) -> None:
        """What another editor wrote meanwhile is kept too, and comes into `text`."""
        self.catch_up()
        if self.unsaved and self.trouble == "unreadable":
            raise TablekeepError(f"{self.file} can no longer be read, so it is left alone.")
        if self.unsaved:
            self._write()

    def write_anew(self) -> None:
        """Where its file is gone or unreadable. What stands there is set aside, not deleted."""
        self.catch_up()
        if self.trouble == "unreadable":
            disk.move(self.path, disk.unused(self.home / "removed" / self.path.name))
            self.catch_up()
        self._write()

    def _write(self) -> None:
        since = self._backed_up
        due = since is None or time.monotonic() - since > _SECONDS_BETWEEN_BACKUPS
        try:
            content = self._filed.encode(self.text)
        except UnicodeEncodeError:  # its encoding lacks a letter that has been typed
            wider = Decoded(self._filed.text, original=self._filed.original)
            content, due = wider.encode(self.text.encode("utf-8", "replace").decode()), True
        disk.check_size(content, self.path)
        if due or len(content) < len(self._content) // 2:
            self._back_up(self._content)
        path = disk.inside(self.home, self.file)
        disk.make_folder(path.parent)
        disk.write_file(path, content, lambda: disk.stamp(path) == self._stamp)
        self._filed, self._content = decode(content, str(path)), content
        self.text, self.trouble, self.reason, self._owed = self._filed.text, "", "", False
        self._stamp = (0, 0, 0, 0)  # so that a change in this very moment is still seen

    def versions(self) -> list[backups.Backup]:
        """Newest first."""
        return backups.backups_in(self.backup_folder)

    def text_of(self, version: backups.Backup) -> str:
        return read_page(version.path).text

    def replace(self, text: str) -> None:
        """Keeps the text that it had as a version."""
        self.save()
        before, self.text, self._backed_up = self.text, text, None
        try:
            self.save()
        except TablekeepError:
            self.text = before
            raise

    def moved(self, file: str) -> None:
        """Its file has been renamed, and its versions go along."""
        store, self.file = self.backup_folder, file
        with suppress(TablekeepError):
            for version in backups.backups_in(store):
                disk.move(version.path, self.backup_folder / version.path.name)

    def move_home(self, home: Path) -> None:
        """The campaign's folder is now there, with or without this page's file."""
        self.home, self._owed = home, self.was_read
        self._stamp = (0, 0, 0, 0)
        self.catch_up()
