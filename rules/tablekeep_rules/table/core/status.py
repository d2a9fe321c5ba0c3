"""How a mechanic shows on a creature, and which of its numbers the GM may overrule."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Literal, NamedTuple

from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action

Tone = Literal["plain", "accent", "warning", "bad"]
SheetSection = Literal["conditions", "abilities"]
Offers = dict[str, Action]
"""By title, as plain text."""


class OnSheet(NamedTuple):
    """A row of its own among the conditions, or a chip on the ability whose token is the key."""

    section: SheetSection
    text: str
    tone: Tone
    tip: str = ""


class Status(NamedTuple):
    """One fact about a creature, in the words of each place that shows it."""

    kind: str
    text: str
    """On its row in the order. Empty keeps it off the row."""
    detail: str
    rule: str
    key: str = ""
    """That of the `Figure` which a ruling on it starts from, if any: a name, or a use's token."""
    tone: Tone = "plain"
    offers: Callable[[Table, int, str], Offers] | None = None
    """Takes the creature's id and `key`. Name a function: a new lambda would never be equal."""
    in_terminal: str = ""
    on_sheet: OnSheet | None = None

    def actions(self, table: Table, who: int) -> Offers:
        return self.offers(table, who, self.key) if self.offers else {}


class FigureGroup(IntEnum):
    """In the order in which a ruling lists them."""

    POOL = auto()
    STACKS = auto()
    DURATION = auto()
    OTHER = auto()
    NOT_HELD = auto()


class Figure(NamedTuple):
    """A number that a ruling can set."""

    title: str
    value: int | None
    ruling: Callable[..., Action]
    """Takes the new value."""
    key: str = ""
    group: FigureGroup = FigureGroup.OTHER
    endless: bool = False
    """The value may be None, for no end."""
