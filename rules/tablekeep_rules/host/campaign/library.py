"""The library's entries, and what of an ability, item or creature is kept for next time."""

from dataclasses import replace
from typing import TypeVar

from tablekeep_rules.files.campaign.library import (
    entry_text,
    parse_entry,
    read_entry,
    rewrite_entry,
)
from tablekeep_rules.sheet.model import Ability, Gear, PoolEntry, Sheet

__all__ = ["entry_text", "parse_entry", "read_entry", "rested", "reusable", "rewrite_entry"]

Entry = TypeVar("Entry", bound=Ability | Gear)


def reusable(item: Entry) -> Entry:
    """With each Lock open again, for the next owner to choose, and without wear."""
    lock = item.lock and replace(item.lock, chosen=())
    if isinstance(item, Ability):
        return replace(item, lock=lock, actions=tuple(map(reusable, item.actions)))
    return replace(item, lock=lock, absorbed=0, wielded=False, equipped=True)


def rested(sheet: Sheet) -> Sheet:
    """The creature as it would first be met: unhurt, and with nothing landed on it."""
    pools = (replace(entry, used=0) for entry in sheet.pools)
    return replace(
        sheet,
        pools=tuple(entry for entry in pools if entry != PoolEntry(entry.name)),
        conditions=(),
        timers=(),
        effects=tuple(e for e in sheet.effects if not e.token and e.rounds is None),
        gear=tuple(replace(item, absorbed=0) for item in sheet.gear),
    )
