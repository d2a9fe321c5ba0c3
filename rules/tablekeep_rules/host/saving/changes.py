"""A difference between two versions of a sheet, as a player would say it."""

from dataclasses import dataclass

from tablekeep_rules.files.merge.differences import side_text
from tablekeep_rules.files.merge.sheets import ORDER, Difference, merge_sheets
from tablekeep_rules.sheet.character import Character

__all__ = ["Difference", "described", "merge_sheets"]

_FIELDS = {"xp": "XP", "dc": "DC", "training_limit": "Training Limit", "extra": "Own key"}
_ENTRIES = {"abilities": "Ability", "gear": "Gear", "effects": "Effect", "ledger": "Ledger"}


@dataclass(frozen=True)
class WordedDifference:
    title: str
    mine: str
    theirs: str
    passing: bool = False
    """It is to a pool that refills each turn anyway."""


def _field(key: str) -> str:
    return _FIELDS.get(key, key.replace("_", " "))


def described(difference: Difference, character: Character) -> WordedDifference:
    section, *rest = difference.path
    sides = difference.mine, difference.theirs
    if section == "pools" and rest[1:] == ["used"] and (pool := character.pool(rest[0])):
        mine, theirs = (str(max(pool.total - used, 0)) for used in sides)
        return WordedDifference(f"{pool.name} left", mine, theirs, pool.refills == "turn")
    if rest == [ORDER]:
        title = f"The order of {section}"
    elif not rest:
        title = _field(section)[:1].upper() + _field(section)[1:]
    elif len(rest) == 1 and section in _ENTRIES:
        title = f"{_ENTRIES[section]}: {rest[0]}"
    else:
        details = [_field(key) for key in rest[1:] if key not in ("rank", "amount", "actions")]
        title = ", ".join([rest[0], *details])
    mine, theirs = (side_text(difference, side) for side in sides)
    return WordedDifference(title, mine, theirs)
