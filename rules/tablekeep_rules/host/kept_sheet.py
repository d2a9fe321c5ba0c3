"""One sheet's file, while the sheet is at the table."""

import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files import backups
from tablekeep_rules.files.disk import Stamp, WriteError, make_folder, read_file, stamp, write_file
from tablekeep_rules.files.merge import Difference, merge_sheets
from tablekeep_rules.files.problems import FileError
from tablekeep_rules.files.rulesets import load_ruleset
from tablekeep_rules.files.sheets import SheetFile, read_sheet, revised, sheet_text
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.model import Sheet

BACKUP_SECONDS = 300


@dataclass(frozen=True)
class Trouble:
    """Why a sheet is not safe in its file."""

    kind: Literal["unwritable", "missing", "broken"]
    message: str


class KeptSheet:
    def __init__(self, path: Path, home: Path | None, seen: Sheet) -> None:
        self.path, self.store = path, backups.store_of(path, home)
        self.seen = seen
        """The sheet that the file held when it was last read or written."""
        self.file: SheetFile | None = None
        self.trouble: Trouble | None = None
        self.conflicts: tuple[Difference, ...] = ()
        """Changes in the file that the last merge overruled."""
        self._stamp: Stamp = None
        self._backed_up: float | None = None

    @classmethod
    def read(
        cls, path: Path, home: Path | None, named: Path | None = None
    ) -> tuple["KeptSheet", Character]:
        """Messages call the file by the path `named`."""
        before = stamp(path)
        file = read_sheet(read_file(named or path), named or path)
        character = Character(file.sheet, file.ruleset).clamped()
        kept = cls(path, home, character.sheet)
        kept.file, kept._stamp = file, before
        return kept, character

    def is_saved(self, sheet: Sheet) -> bool:
        return sheet is self.seen or sheet == self.seen

    @property
    def looks_changed(self) -> bool:
        return self.file is None or stamp(self.path) != self._stamp

    @property
    def is_stale(self) -> bool:
        """Whether reading it again could give another character."""
        return self.looks_changed or bool(self.file and self.file.ruleset_paths)

    def catch_up(self, mine: Character) -> Character:
        """Reads the file, and gives `mine` with whatever has changed there merged in."""
        self._stamp = stamp(self.path)
        try:
            content = read_file(self.path)
            if not (self.file and content == self.file.content):
                mine = self._merge(mine, read_sheet(content, self.path))
        except TablekeepError as error:
            self.trouble = Trouble("broken" if self._stamp else "missing", str(error))
        else:
            self.trouble = self.trouble if self._is("unwritable") else None
        return mine

    def _is(self, *kinds: str) -> bool:
        return self.trouble is not None and self.trouble.kind in kinds

    def _merge(self, mine: Character, file: SheetFile) -> Character:
        theirs = Character(file.sheet, file.ruleset).clamped()
        merged = theirs
        if not self.is_saved(mine.sheet):
            result = merge_sheets(self.seen, mine.sheet, theirs.sheet)
            ruleset = load_ruleset(result.sheet.ruleset, self.path.parent)
            merged = Character(result.sheet, ruleset).clamped()
            if fault := next((f for f in faults(merged.sheet, ruleset) if not f.warning), None):
                raise TablekeepError(f"Its changes do not fit with yours: {fault.message}")
            self.conflicts = tuple(one for one in result.differences if one.conflict)
        for version in filter(None, [self.file, file if self.conflicts else None]):
            backups.back_up(self.store, version.content)
        self.file, self.seen = file, theirs.sheet
        return mine if merged == mine else merged

    def write(self, character: Character) -> None:
        """Call `catch_up` first. A file that is broken or gone is left alone."""
        if self._is("broken", "missing") or self.file is None:
            return
        if not self.is_saved(character.sheet):
            content, spliced = revised(self.file, character.sheet, character.ruleset)
            now = time.monotonic()
            if not spliced or self._backed_up is None or now - self._backed_up > BACKUP_SECONDS:
                backups.back_up(self.store, self.file.content)
                self._backed_up = now
            try:
                if content != self.file.content:
                    write_file(self.path, content, lambda: not self.looks_changed)
            except WriteError as error:
                self.trouble = Trouble("unwritable", str(error))
                return
            # The next look at the file compares its content, in case it changed at this moment.
            self._stamp = None
            self.file = replace(self.file, sheet=character.sheet, content=content)
        self.seen, self.trouble = character.sheet, None

    def content(self, character: Character) -> bytes:
        """The character in this file's layout."""
        if self.file is None:
            return sheet_text(character.sheet).encode()
        return revised(self.file, character.sheet, character.ruleset)[0]

    def overwrite(self, character: Character) -> None:
        """Puts the sheet over a broken or missing file, after keeping what was there."""
        try:
            if stamp(self.path) and not backups.back_up(self.store, read_file(self.path)):
                raise WriteError(self.path, "what it holds now could not be backed up")
        except FileError:
            raise WriteError(self.path, "what it holds now cannot be read") from None
        make_folder(self.path.parent)
        write_file(self.path, content := self.content(character))
        self.file = read_sheet(content, self.path, character.ruleset)
        self.seen, self.trouble, self._stamp = character.sheet, None, None
