"""A difference between two versions of a sheet, in words."""

from fractions import Fraction
from typing import Any

from tablekeep_rules.files.merge.sheets import Difference
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.sheet.model import Ability, Effect, Gear, LedgerEntry, Lock, Node, Timer
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.wording import count, listed, number, signed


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
        case Amount():
            return number(value.amount)
        case Timer():
            return f"{value.stacks} for {count(value.rounds, 'round')}"
        case Effect():
            rounds = "" if value.rounds is None else f" for {count(value.rounds, 'round')}"
            return (effect_text(value) or value.name) + rounds
        case LedgerEntry():
            return signed(value.points)
        case Lock():
            options = listed([option.name for option in value.options])
            return f"locked to {listed(value.chosen)}" if value.chosen else f"a Lock of {options}"
        case Ability() | Gear():
            return f"{value.name}, {_text(value.lock)}" if value.lock else value.name
    return str(value).strip()
