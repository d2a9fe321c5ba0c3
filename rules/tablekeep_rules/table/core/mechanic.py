"""The record through which a mechanic takes part in the game. `table/mechanics.py` lists them."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.state import Creature, Due, Table
from tablekeep_rules.table.core.status import Figure, Status
from tablekeep_rules.table.core.step import Step

ForCreature = Callable[[Step, int], None]
ForTable = Callable[[Step], None]


def nothing(*_: object) -> Any:
    """Stands for a hook that a mechanic does without."""
    return ()


class DueKind(NamedTuple):
    """One kind of item that waits for a roll or a decision."""

    name: str
    """As `Step.fall_due`, the log, table.json and --json have it."""
    question: Callable[[Table, Due, Answer], Question]
    resolve: Callable[[Step, Due, Answer], None]
    has_cause: Callable[[Table, Due], bool] = lambda table, due: True
    """Once this is false, the item is dropped."""
    rolled: bool = False
    """It is a roll that takes a DC, and that the app may make for an NPC."""
    needs_person: Callable[[Table, Due], bool] = lambda table, due: False
    """If true, Resolve all leaves it."""
    figure_name: Callable[[Table, Due], str] = lambda table, due: ""
    """What the number typed for it stands for, where that is not a DC."""
    skipped: Callable[[Step, Due], None] = nothing
    cause_names: Literal["", "ability", "weapon", "reaction"] = ""
    """What `Due.cause` is the name of, so that it follows a renaming."""


class MechanicRules(NamedTuple):
    """All of it optional. Hooks run under every ruleset, so each checks that it applies."""

    # Turns and rounds, in the order in which they come.
    count_down: Callable[[Step, int, int], None] = nothing
    """As a creature's turn starts, by 1 round; or by as many as were skipped."""
    turn_starts: ForCreature = nothing
    """Once what has run out is gone."""
    offers_lapse: ForCreature = nothing
    """As its turn ends; while time passes, not until the next round, so that a person can act."""
    turn_ends: ForCreature = nothing
    moment_ends: ForTable = nothing
    """Any turn ends, even the GM's; or the sequence ends, or time is about to pass."""
    any_turn_ends: ForTable = nothing
    """That of a conscious creature in a sequence, at this table or not."""
    round_ends: ForCreature = nothing
    run_clocks: Callable[[Step, int, int, int], None] = nothing
    """After `round_ends`, for 1 round, or for as many as were skipped, of so many seconds each."""

    # Coming and going.
    sequence_starts: ForCreature = nothing
    sequence_ends: ForTable = nothing
    leaves_order: ForCreature = nothing
    leaves_sequence: ForCreature = nothing
    """It leaves the order during a sequence, or the sequence ends."""

    # Passing time skips a creature's rounds unless one of these asks for them.
    is_busy: Callable[[Creature], object] = nothing
    """If true, its rounds are played while they change its pools, conditions or `progress`."""
    progress: Callable[[Creature], Iterable[object]] = nothing
    countdowns: Callable[[Table, Creature, int], Iterable[int | None]] = nothing
    """Given a round's seconds: in how many rounds each thing happens, or None for never."""

    # After every change.
    settle_table: ForTable = nothing
    settle_creature: Callable[[Step, int, Character | None], None] = nothing
    """For each whose sheet has changed, with what it was before, if the change was made in play."""
    after_settling: ForTable = nothing
    """Last, when due items that lost their cause have gone."""

    # What people see and do.
    statuses: Callable[[Table, Creature], Iterable[Status]] = nothing
    entangled: Callable[[Table], Iterable[int]] = nothing
    """Those whose statuses can change when they themselves do not."""
    figures: Callable[[Table, Creature], Iterable[Figure]] = nothing
    due_kinds: tuple[DueKind, ...] = ()
