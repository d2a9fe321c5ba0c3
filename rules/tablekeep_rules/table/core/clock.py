"""The campaign's day and time, as seconds from the midnight that begins day 1 (T1)."""

import re

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.wording import count

MINUTE, HOUR, DAY = 60, 3600, 86_400
FIRST_MORNING = 8 * HOUR
REST = 8 * HOUR
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(?:([ap])\.?m?\.?)?")
_NAMED = {"midnight": 0, "noon": 12 * HOUR}


def day_of(moment: int) -> int:
    return moment // DAY + 1


def time_text(moment: int) -> str:
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}"


def moment_text(moment: int) -> str:
    return f"Day {day_of(moment)}, {time_text(moment)}"


def length_text(seconds: int) -> str:
    parts = (
        (seconds // DAY, "day"),
        (seconds % DAY // HOUR, "hour"),
        (seconds % HOUR // MINUTE, "minute"),
        (seconds % MINUTE, "second"),
    )
    return " ".join(count(amount, unit) for amount, unit in parts if amount)


def moment_at(day: int, time: str) -> int:
    """The time may read 18:30, 1830, 6:30 pm, 6pm, noon or midnight."""
    midnight = (limits.within(day, 1, limits.NUMBER, "The day") - 1) * DAY
    typed = time.strip().casefold()
    if typed in _NAMED:
        return midnight + _NAMED[typed]
    if found := _TIME.fullmatch(typed):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and hour in (range(1, 13) if half else range(24)):
            hour = hour % 12 + 12 * (half == "p") if half else hour
            return midnight + hour * HOUR + minute * MINUTE
    raise Refusal(f"“{time}” is no time of day. Write it like 18:30 or 6:30 pm.")
