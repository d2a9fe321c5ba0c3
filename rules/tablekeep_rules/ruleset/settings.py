"""A ruleset's name, options and formulas, read and changed one at a time."""

from dataclasses import replace
from fractions import Fraction
from math import floor
from typing import Any

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.names import find, put
from tablekeep_rules.ruleset.formula import Formula, FormulaError
from tablekeep_rules.ruleset.model import Options, Ruleset
from tablekeep_rules.wording import Number

Key = tuple[str, ...]
"""A setting's place in the file, such as ("pools", "Grit", "total")."""
Setting = bool | int | str | None
"""A formula is its text."""

NAME: Key = ("name",)


def drama_chance(die: int | None) -> Fraction:
    """Of good or bad drama, on one roll (R4)."""
    return Fraction(2, die) if die else Fraction(0)


def upkeep_limit(options: Options, rank: Number) -> int:
    """How many abilities an attribute of that rank keeps up (S6)."""
    try:
        return max(floor(options.upkeep_limit.evaluate(lambda _: rank)), 0)
    except FormulaError:
        return 0


def _field(ruleset: Ruleset, key: Key) -> Any:
    if key == NAME:
        return ruleset.name
    section = getattr(ruleset, key[0])
    return getattr(section if len(key) == 2 else find(section, key[1]), key[-1], None)


def setting(ruleset: Ruleset, key: Key) -> Setting:
    """None also for a pool or value that the ruleset lacks."""
    value: Setting | Formula = _field(ruleset, key)
    return value.text if isinstance(value, Formula) else value


def with_setting(ruleset: Ruleset, key: Key, value: Setting) -> Ruleset:
    if key == NAME:
        if not value:
            raise TablekeepError("Give these rules a name.")
        return replace(ruleset, name=str(value), title=str(value))
    is_formula = isinstance(_field(ruleset, key), Formula)
    change: dict[str, Any] = {key[-1]: Formula(str(value)) if is_formula else value}
    section = getattr(ruleset, key[0])
    if len(key) == 2:
        return replace(ruleset, options=replace(section, **change))
    rule: Any = find(section, key[1])
    change = {key[0]: put(section, replace(rule, **change))}
    return replace(ruleset, **change)
