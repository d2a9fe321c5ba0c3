"""Notes of sheets that were written since table.json was, so that no payment is made twice.

After a crash, table.json may still list as unsaved a payment that the sheet's file already has.
Merging the two would add it up, so each such write is noted first.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.schema.json_data import from_json, to_json
from tablekeep_rules.files.storage import disk
from tablekeep_rules.files.table_file import Seat
from tablekeep_rules.sheet.model import Sheet


def _mark(seat: Seat) -> int:
    return zlib.crc32(json.dumps(to_json((seat.base, seat.creature.sheet))).encode())


def _has_spent(seat: Seat) -> bool:
    base, sheet = seat.base, seat.creature.sheet
    return base is not None and (base.purse, base.gear) != (sheet.purse, sheet.gear)


class LastWrites:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seats: dict[int, Seat] = {}
        """Those in table.json whose money or items are unsaved."""

    def _path(self, who: int) -> Path:
        return self._folder / f".table.{who}.written"

    def table_holds(self, seats: list[Seat]) -> None:
        """It has just been read, or written anew, which outdates every note."""
        for who in self._seats:
            disk.remove_file(self._path(who))
        self._seats = {seat.creature.id: seat for seat in seats if _has_spent(seat)}

    def note(self, who: int, before: Sheet, after: Sheet) -> None:
        """The file, which holds `before`, is about to be written. A failure stops no save."""
        if seat := self._seats.get(who):
            with suppress(TablekeepError):
                text = json.dumps(to_json((_mark(seat), before, after)))
                disk.write_text(self._path(who), text)

    def noted(self, seat: Seat) -> tuple[Sheet, Sheet] | None:
        """The `before` and `after` of a write that began later than the seat was saved."""
        with suppress(TablekeepError, TypeError, ValueError):
            if _has_spent(seat):
                data = json.loads(disk.read_file(self._path(seat.creature.id), 10**8))
                mark, before, after = from_json(tuple[int, Sheet, Sheet], data)
                return (before, after) if mark == _mark(seat) else None
        return None
