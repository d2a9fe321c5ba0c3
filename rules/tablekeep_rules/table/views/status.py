"""What there is to know about a creature in play, gathered from the mechanics."""

from typing import NamedTuple

from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.status import Figure, OnSheet, SheetSection, Status
from tablekeep_rules.table.mechanics import ALL

_WAITING = Status("waiting", "Waiting", "May act later in this round", "S3", in_terminal="waiting")


class Overview(NamedTuple):
    """A creature's row in the order."""

    health: Pool | None
    energy: Pool | None
    statuses: tuple[Status, ...]


def statuses(table: Table, who: int) -> list[Status]:
    """The most pressing first."""
    waiting = [_WAITING] if who in table.waiting else []
    return [*waiting, *ALL.statuses(table, table[who])]


def overview(table: Table, who: int) -> Overview:
    character = table[who].character
    roles, shown = character.ruleset.roles, [one for one in statuses(table, who) if one.text]
    return Overview(character.health, character.pool(roles.energy), tuple(shown))


def on_sheet(table: Table, who: int, section: SheetSection) -> list[tuple[Status, OnSheet]]:
    """What that section shows beyond the sheet's own entries."""
    placed = ((status, status.on_sheet) for status in statuses(table, who))
    return [(status, shown) for status, shown in placed if shown and shown.section == section]


def entangled(table: Table) -> set[int]:
    """Those whose statuses can change when they themselves do not."""
    return set(ALL.entangled(table))


def figures(table: Table, who: int) -> list[Figure]:
    """Every number of the creature's that a ruling can set."""
    return sorted(ALL.figures(table, table[who]), key=lambda figure: figure.group)
