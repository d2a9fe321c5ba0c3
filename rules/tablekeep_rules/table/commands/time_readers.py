"""Reading the commands that move the clock."""

from typing import cast, get_args

from tablekeep_rules.names import pick, plain
from tablekeep_rules.table.commands.words import LineReader
from tablekeep_rules.table.conditions import pools
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.turns import time


def read_pass(words: LineReader) -> Action:
    amount, units = words.number("the time"), get_args(time.Unit)
    unit = pick(words.text("the unit", units), units, missing="Time is not measured in")
    return time.PassTime(amount, cast(time.Unit, unit))


def read_clock(words: LineReader) -> Action:
    day = words.number("the day") if words.keyword("day") else None
    return time.SetClock(words.phrase("the time"), day)


def read_rest(words: LineReader) -> Action:
    if not any(plain(name).startswith("party") for name in words.creatures()) and words.keyword(
        "party"
    ):
        return time.RestParty()
    return pools.Rest((words.who(),))
