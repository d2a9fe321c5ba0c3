"""Every event of this sitting, in order."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tablekeep_rules.table.core.events import Event

KEPT_LINES = 120_000
_TRIMMED_AT_ONCE = 20_000


@dataclass(slots=True)
class Line:
    event: Event
    time: float
    undone: bool = False


class Log:
    """Lines keep their number for good; the oldest leave memory, and `first` moves on."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.first = 0

    @property
    def end(self) -> int:
        return self.first + len(self.lines)

    def append(self, events: Iterable[Event]) -> range:
        start, now = self.end, time.time()
        self.lines += (Line(replace(e, result=None) if e.result else e, now) for e in events)
        if len(self.lines) > KEPT_LINES:
            surplus = len(self.lines) - KEPT_LINES + _TRIMMED_AT_ONCE
            del self.lines[:surplus]
            self.first += surplus
        return range(start, self.end)

    def strike(self, numbers: range, undone: bool) -> None:
        for number in range(max(numbers.start, self.first), numbers.stop):
            self.lines[number - self.first].undone = undone
