"""A folder's table.json, while this Tablekeep runs the table."""

from collections.abc import Callable, Iterator
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.table_file import Seat, TableFile
from tablekeep_rules.host.host import Host
from tablekeep_rules.table.core.state import Table


class KeptTable:
    """Keeps nothing when there is no folder, or when another Tablekeep has it."""

    def __init__(self, host: Host, folder: Path | None) -> None:
        self._host = host
        self._file = TableFile(folder) if folder else None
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
                return file.read()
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
                self._file.write(self._host.table, seats())
                self.trouble = ""
            except TablekeepError as error:
                self.trouble = str(error)

    def written_to(self, folder: Path, seats: list[Seat]) -> None:
        """Writes table.json in the folder to which the campaign has moved."""
        if self._file:
            self._file.write(self._host.table, seats, folder)

    def release(self) -> None:
        if self._file:
            self._file.lock.release()
        self._file = None
