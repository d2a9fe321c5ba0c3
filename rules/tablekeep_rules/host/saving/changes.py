"""A difference between two versions of a sheet, as a player would say it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tablekeep_rules.files.merge.fields import ORDER, Difference
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.ruleset.language.outcomes import Outcome
from tablekeep_rules.ruleset.language.quantities import shown
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.effects import effect_text, time_left
from tablekeep_rules.sheet.model import (
    Ability,
    Cost,
    Effect,
    Gear,
    Grant,
    LedgerEntry,
    Lock,
    Node,
    Timer,
)
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.wording import listed, number, signed

__all__ = ["Difference", "described", "field_text", "merge_sheets", "side_text"]

_FIELDS = {"xp": "XP", "dc": "DC", "training_limit": "Training Limit", "extra": "Own key"}
_FIELDS |= {"if_": "if", "does": "what it does", "on_miss": "on a miss"}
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


def field_text(difference: Difference) -> str:
    """Such as "pools › Grit › used"."""
    path = difference.path
    return " › ".join(path[:-1] if path[-1] in ("amount", "rank") and len(path) > 2 else path)


def side_text(difference: Difference, value: Any) -> str:
    if difference.path[-1] == "rank" and isinstance(value, int):
        return rank_text(value)
    if difference.path == ("portrait",) and value:
        return "a picture" if value == difference.mine else "another picture"
    if difference.path[-2:-1] == ("extra",) and value:
        return str(value[1])
    return _text(value)


def _text(value: Any) -> str:
    match value:
        case None | "" | ():
            return "nothing"
        case bool():
            return "yes" if value else "no"
        case int() | Fraction():
            return number(value)
        case tuple():
            return ", ".join(map(_text, value))
        case Node():
            return rank_text(value.rank)
        case Amount() | Cost() | Grant():
            return shown(value.amount)
        case Timer():
            return f"{value.stacks} for {time_left(value)}"
        case Effect():
            return (effect_text(value) or value.name) + (
                time_left(value) and f" for {time_left(value)}"
            )
        case _ if isinstance(value, Outcome):
            return value.describe()
        case LedgerEntry():
            return signed(value.points)
        case Lock():
            options = listed([option.name for option in value.options])
            return f"locked to {listed(value.chosen)}" if value.chosen else f"a Lock of {options}"
        case Ability() | Gear():
            return f"{value.name}, {_text(value.lock)}" if value.lock else value.name
    return str(value).strip()
