"""Bounds far above real use, which keep a mistake from hanging the app."""

from typing import TypeVar

from tablekeep_rules.errors import Refusal
from tablekeep_rules.wording import Number

RANK = 100
TIER = 100
SIZE = 30
STACKS = 9_999
NUMBER = 1_000_000
POOL_DICE = 200
DAMAGE_DICE = 1_000
SIDES = 1_000
LEVEL = 100
TRIGGER_CHAIN = 10
TRIGGERS_CHAINED = 500
REACTIONS_CHAINED = 50
"""In one action: how many of each other triggers and reactions may set off."""
CONDITION_CHAIN = 5
"""Conditions that lend each other through their effects."""
COPIES = 1_000
FIGHTS = 1_000_000
JOBS = 60
"""Worker processes. Windows can wait for no more."""
CREATURES = 2_000
ROUNDS_PASSED = 1_000_000
TURNS_PLAYED = 7_500
"""While time passes, turns that change something. Past them it stops, and can go on."""
FORMULA_LENGTH = 500
FORMULA_DEPTH = 30
FORMULA_CHAIN = 20
EXPONENT = 100
FILE_BYTES = 4_000_000
FILE_DEPTH = 50
FILE_VALUES = 40_000
ENTRIES = 2_000
POOLS = 200
NAME_LENGTH = 500
TEXT_LENGTH = 1_000_000
EXTENDS_DEPTH = 20

Given = TypeVar("Given", int, int | None)


def within(number: Given, least: int, most: int, what: str) -> Given:
    """None, for a number that was left out, passes."""
    if number is not None and not least <= number <= most:
        raise Refusal(f"{what} must be from {least:,} to {most:,}.")
    return number


def bounded(amount: Number) -> Number:
    """A computed amount, held to what a sheet can store."""
    return NUMBER if amount > NUMBER else -NUMBER if amount < -NUMBER else amount
