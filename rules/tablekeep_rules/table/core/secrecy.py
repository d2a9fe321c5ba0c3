"""What the players may know. The player screen and the players' export both ask here."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.table.core.events import Event, EventKind
from tablekeep_rules.table.core.state import EXERT_TOKEN, GM, Creature, Due, Table

_IN_THE_OPEN: tuple[EventKind, ...] = ("roll", "round", "turn", "change", "table")
"""Of anybody but a player character, edits, rulings and due items are the GM's business."""


class Source(NamedTuple):
    """Whose weapon or ability a line names, though it is about somebody else."""

    by: int | None = None
    secret: bool = False


OPEN = Source()


def source_of(table: Table, cause: Effect | Due) -> Source:
    """Who is behind it. An effect whose creator this table does not know counts as secret."""
    if isinstance(cause, Due):
        by, secret = cause.by, cause.secret
    elif use := table.ability_use(cause.token):
        by, secret = use.creator, False
    else:
        return Source(None, cause.token not in ("", EXERT_TOKEN) and cause.token not in table.overt)
    maker = table.creatures.get(by or GM)
    return Source(by, secret or bool(maker and maker.hidden))


def influences(table: Table, creature: Creature) -> list[Source]:
    """The sources of its effects. A line with its figures or rolls may name any of them."""
    return [source_of(table, effect) for effect in creature.character.landed]


def told(
    kind: EventKind, text: str, bare: str | None, about: Sequence[Creature], veiled: bool
) -> str:
    """The line as the players may read it; empty if they may not.

    `bare` is the line without figures and causes, or None if it has neither. With `veiled`, one of
    those may come from something hidden.
    """
    if kind == "table" and (not about or bare == ""):
        # Housekeeping, such as saving a creature to the bestiary, may give away what is to come.
        return ""
    if kind == "edit" and about and about[0].is_disguised:
        return ""  # it may quote a former name, or the alias as an alias
    if not about:
        return text if bare is None else bare
    if not veiled and (about[0].is_pc or kind == "roll"):
        return text
    return "" if kind not in _IN_THE_OPEN else text if bare is None else bare


def is_withheld(event: Event, hidden: Container[int]) -> bool:
    """`hidden` are those who are hidden now, which they may not have been at the time."""
    return event.secret or any(who in hidden and who not in event.hidden for who in event.ids)


def for_players(event: Event, hidden: Container[int]) -> str:
    return "" if is_withheld(event, hidden) else event.told or ""
