"""A folder's table.json, while this Tablekeep runs the table."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.sheets import read_sheet
from tablekeep_rules.files.storage.disk import read_file
from tablekeep_rules.files.table_file import Seat, TableFile
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.saving.last_writes import LastWrites
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.table.core.state import Table


class KeptTable:
    """Keeps nothing when there is no folder, or when another Tablekeep has it."""

    def __init__(self, host: Host, folder: Path | None) -> None:
        self._host = host
        self._file = TableFile(folder) if folder else None
        self._writes = LastWrites(folder or Path())
        self.trouble = ""
        self.damaged: Path | None = None
        """Where a file that could not be read was set aside."""
        if self._file and not self._file.lock.take():
            self._file = None
            self.trouble = "Another Tablekeep is running this table. Sheets are saved as usual."

    @property
    def held(self) -> bool:
        return self._file is not None

    @property
    def remembered(self) -> bool:
        return bool(self._file and not (self._file.unread or self.trouble))

    def read(self) -> tuple[Table, list[Seat]] | None:
        """A damaged file is set aside; one that is newer or unreadable is left alone."""
        if (file := self._file) is None:
            return None
        try:
            try:
                saved = file.read()
                self._writes.table_holds(saved[1] if saved else [])
                return saved
            except ValueError:
                self.damaged = aside = file.set_aside()
                self._host.note(f"The saved fight was damaged, and is set aside as {aside}")
        except TablekeepError as error:
            self.release()
            self.trouble = f"{file.path} is left alone, and this fight is not remembered. {error}"
        return None

    def saving(self, seats: Callable[[], list[Seat]]) -> Iterator[None]:
        """Prepares a creature at each step, then writes the table as it stands by then."""
        for seat in seats():
            if self._file:
                self._file.line(seat)
                yield
        if self._file:
            try:
                self._file.write(self._host.table, written := seats())
                if not self._file.unread:
                    self._writes.table_holds(written)
                self.trouble = ""
            except TablekeepError as error:
                self.trouble = str(error)

    def note_write(self, who: int, before: Sheet, after: Sheet) -> None:
        if self._file:
            self._writes.note(who, before, after)

    def as_last_known(self, seat: Seat, ruleset: Ruleset) -> Seat:
        """With any write of its sheet that came between table.json and a crash."""
        if not (noted := self._writes.noted(seat)):
            return seat
        (before, after), creature, base = noted, seat.creature, noted[1]
        with suppress(TablekeepError):
            path = Path(creature.source)
            if read_sheet(read_file(path), path, ruleset).character.clamped().sheet == before:
                base = before
        character = creature.character.with_sheet(after)
        return replace(seat, creature=replace(creature, character=character), base=base)

    def written_to(self, folder: Path, seats: list[Seat]) -> None:
        """Writes table.json in the folder to which the campaign has moved."""
        if self._file:
            self._file.write(self._host.table, seats, folder)

    def release(self) -> None:
        if self._file:
            self._file.lock.release()
        self._file = None
