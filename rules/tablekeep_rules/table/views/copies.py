"""Which creatures are copies of one kind."""

from typing import NamedTuple

from tablekeep_rules.names import unnumbered
from tablekeep_rules.table.core.state import Creature, Table


class Kind(NamedTuple):
    name: str
    origin: str


def kind_of(creature: Creature) -> Kind | None:
    """None for a PC and for a sheet with a file. A copy that is renamed is a kind of its own."""
    if creature.source or creature.is_pc:
        return None
    return Kind(unnumbered(creature.name), creature.origin)


def copies_in_order(table: Table, who: int) -> tuple[int, ...]:
    """All of that creature's kind, itself included, wherever they stand."""
    kind = kind_of(table[who])
    return tuple(one for one in table.order if kind_of(table[one]) == kind) if kind else ()
