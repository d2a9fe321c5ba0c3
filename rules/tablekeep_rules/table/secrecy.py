"""What the players may know. The player screen and the players' export both ask here."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.table.events import Event, EventKind
from tablekeep_rules.table.state import GM, Creature, Due, Table

_IN_THE_OPEN: tuple[EventKind, ...] = ("roll", "round", "turn", "change", "table")
"""Of anybody but a player character, edits, rulings and due items are the GM's business."""


class Source(NamedTuple):
    """Whose weapon or ability a line names, though it is about somebody else."""

    by: int | None = None
    secret: bool = False


OPEN = Source()


def source_of(table: Table, cause: Effect | Due) -> Source:
    if isinstance(cause, Due):
        by, secret = cause.by, cause.secret
    elif not cause.token:
        return OPEN
    else:
        working = table.working(cause.token)
        by, secret = working.creator if working else None, cause.token in table.secrets
    maker = table.creatures.get(by or GM)
    return Source(by, secret or bool(maker and maker.hidden))


def secret_tokens(table: Table, hidden: Container[int]) -> set[str]:
    return {*table.secrets, *(one.token for one in table.workings if one.creator in hidden)}


def influences(table: Table, creature: Creature) -> list[Source]:
    """Who is behind the effects on it, any of which its figures and rolls may name."""
    if not (table.workings or table.secrets):
        return []
    landed = {effect.token: effect for effect in creature.sheet.effects if effect.token}
    return [source_of(table, effect) for effect in landed.values()]


def told(
    kind: EventKind, text: str, bare: str | None, about: Sequence[Creature], veiled: bool
) -> str:
    """`bare` is the line without its figures and causes, and None if it has neither.

    `veiled` says that something hidden may be among them.
    """
    if not about:
        # Housekeeping, such as saving a creature to the bestiary, may give away what is to come.
        return "" if kind == "table" else text if bare is None else bare
    if not veiled and (about[0].is_pc or kind == "roll"):
        return text
    return "" if kind not in _IN_THE_OPEN else text if bare is None else bare


def for_players(event: Event, hidden: Container[int]) -> str:
    """`hidden` are those who are hidden now, which they may not have been at the time."""
    since = (who for who in event.ids if who in hidden and who not in event.hidden)
    return "" if event.secret or any(since) else event.told or ""
