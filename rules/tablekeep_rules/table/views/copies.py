"""Which creatures are copies of one kind."""

from typing import NamedTuple

from tablekeep_rules.table.core.state import Creature, Table


class Kind(NamedTuple):
    name: str
    origin: str


def split_name(name: str) -> tuple[str, str]:
    """Into "Goblin" and "3". The first of a kind may have no number."""
    head, _, number = name.rpartition(" ")
    return (head, number) if head and number.isdecimal() else (name, "")


def kind_of(creature: Creature) -> Kind | None:
    """None for a PC and for a sheet with a file. A copy that is renamed is a kind of its own."""
    if creature.source or creature.is_pc:
        return None
    return Kind(split_name(creature.name)[0], creature.origin)


def copies_in_order(table: Table, who: int) -> tuple[int, ...]:
    """All of that creature's kind, itself included, wherever they stand."""
    kind = kind_of(table[who])
    return tuple(one for one in table.order if kind_of(table[one]) == kind) if kind else ()
