"""The record through which a mechanic takes part in the game. `table/mechanics.py` lists them."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.state import Creature, Due, Table
from tablekeep_rules.table.core.status import Figure, Status
from tablekeep_rules.table.core.step import Step

ForCreature = Callable[[Step, int], None]
ForTable = Callable[[Step], None]


class DueKind(NamedTuple):
    """One kind of item that waits for a roll or a decision."""

    name: str
    """As `Step.fall_due`, the log, table.json and --json have it."""
    question: Callable[[Table, Due, Answer], Question]
    resolve: Callable[[Step, Due, Answer], None]
    has_cause: Callable[[Table, Due], bool] | None = None
    """Once this is false, the item is dropped."""
    rolled: bool = False
    """It is a roll that takes a DC, and that the app may make for an NPC."""
    needs_person: Callable[[Table, Due], bool] | None = None
    """If true, Resolve all leaves it."""
    figure_name: Callable[[Table, Due], str] | None = None
    """What the number typed for it stands for, where that is not a DC."""
    cause_names: Literal["", "ability", "weapon"] = ""
    """What `Due.cause` is the name of, so that it follows a renaming."""


class MechanicRules(NamedTuple):
    """All of it optional. Hooks run under every ruleset, so each checks that it applies."""

    # Turns and rounds, in the order in which they come.
    count_down: Callable[[Step, int, int], None] | None = None
    """As a creature's turn starts, by 1 round; or by as many as were skipped."""
    turn_starts: ForCreature | None = None
    """Once what has run out is gone."""
    offers_lapse: ForCreature | None = None
    """As its turn ends; while time passes, not until the next round, so that a person can act."""
    turn_ends: ForCreature | None = None
    moment_ends: ForTable | None = None
    """Any turn ends, even the GM's; or the sequence ends, or time is about to pass."""
    any_turn_ends: ForTable | None = None
    """That of a conscious creature in a sequence, at this table or not."""
    round_ends: ForCreature | None = None
    run_clocks: Callable[[Step, int, int, int], None] | None = None
    """After `round_ends`, for 1 round, or for as many as were skipped, of so many seconds each."""

    # Coming and going.
    sequence_starts: ForCreature | None = None
    sequence_ends: ForTable | None = None
    leaves_order: ForCreature | None = None
    leaves_sequence: ForCreature | None = None
    """It leaves the order during a sequence, or the sequence ends."""

    # Passing time skips a creature's rounds unless one of these asks for them.
    is_busy: Callable[[Creature], object] | None = None
    """If true, its rounds are played while they change its pools, conditions or `progress`."""
    progress: Callable[[Creature], object] | None = None
    countdowns: Callable[[Table, Creature, int], Iterable[int | None]] | None = None
    """Given a round's seconds: in how many rounds each thing happens, or None for never."""

    # After every change.
    settle_table: ForTable | None = None
    settle_creature: Callable[[Step, int, Character | None], None] | None = None
    """For each whose sheet has changed, with what it was before, if the change was made in play."""
    after_settling: ForTable | None = None
    """Last, when due items that lost their cause have gone."""

    # What people see and do.
    statuses: Callable[[Table, Creature], Iterable[Status]] | None = None
    entangled: Callable[[Table], Iterable[int]] | None = None
    """Those whose statuses can change when they themselves do not."""
    figures: Callable[[Table, Creature], Iterable[Figure]] | None = None
    due_kinds: tuple[DueKind, ...] = ()
