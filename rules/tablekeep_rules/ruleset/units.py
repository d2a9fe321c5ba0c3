"""Distances, typed in metres, feet or spaces (V6), and bulk in tenths (M2)."""

import re
from fractions import Fraction
from typing import Literal

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import fold
from tablekeep_rules.wording import number

Units = Literal["metres", "feet"]

FOOT = Fraction("0.3048")
SPACE = 5 * FOOT
_DISTANCE = re.compile(
    r"([0-9]{1,7}(?:\.[0-9]{1,6})?)\s*(?:(m|met(?:re|er)s?)|(ft|feet|foot|')|(spaces?))?\.?"
)


def metres(text: str, units: Units = "metres") -> Fraction:
    """A bare number is in `units`."""
    found = _DISTANCE.fullmatch(fold(text))
    if not found:
        raise Refusal(f"“{text}” is not a distance: write it like 60m or 200 ft.")
    if found[4]:
        return Fraction(found[1]) * SPACE
    in_feet = found[3] or (not found[2] and units == "feet")
    return Fraction(found[1]) * (FOOT if in_feet else 1)


def distance_text(text: str, units: Units) -> str:
    """A typed distance, to one decimal, in the units that the ruleset prefers."""
    if not _DISTANCE.fullmatch(fold(text)):
        return text  # a formula that is shown as it is written
    length = metres(text, units)
    if "space" in fold(text):
        return f"{number(length / SPACE)} space{'s' * (length != SPACE)}"
    if units == "feet":
        return f"{number(round(length / FOOT, 1))} ft"
    return f"{number(round(length, 1))} m"


def parse_tenths(text: str) -> Fraction | None:
    """N4 is four tenths. None for anything else."""
    found = re.fullmatch(r"n ?([0-9]{1,7})", fold(text))
    return Fraction(int(found[1]), 10) if found else None
