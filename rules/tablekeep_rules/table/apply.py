"""The one gate through which the table changes."""

from typing import NamedTuple

from tablekeep_rules.dice.roll import Thrower
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.core.events import Event, Loss
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.due import roll_for_npcs
from tablekeep_rules.table.settling import settle


class Applied(NamedTuple):
    table: Table
    events: tuple[Event, ...]
    departed: tuple[Creature, ...]
    """Those who left the table, as they were on leaving."""
    losses: tuple[Loss, ...]


class Batch(Action):
    """Several actions as one step, which happen all or not at all."""

    edits = True  # each action's own `edits` is checked as it runs

    name: str
    actions: tuple[Action, ...]

    def label(self, table: Table) -> str:
        return self.name

    def perform(self, step: Step) -> None:
        for action in self.actions:
            step.run(action)
            settle(step)


def apply(table: Table, action: Action, thrower: Thrower, quiet: bool = False) -> Applied:
    """Raises Refusal, and then nothing has changed. If `quiet`, it makes no events."""
    step = Step(table, thrower, settle, quiet)
    step.run(action)
    settle(step)
    roll_for_npcs(step)
    return Applied(step.table, tuple(step.events), tuple(step.departed), tuple(step.losses))


class _NeedsDice(Exception):
    pass


def _no_dice(sides: int) -> int:
    raise _NeedsDice


def preview(table: Table, action: Action) -> Applied | None:
    """What the action would do, or None if that depends on the app's dice. May refuse."""
    try:
        return apply(table, action, _no_dice)
    except _NeedsDice:
        return None


def why_not(table: Table, action: Action) -> str:
    """The reason for which the action would be refused, or nothing: a disabled button's tooltip."""
    try:
        Step(table, _no_dice, settle).run(action)
    except _NeedsDice:
        pass
    except Refusal as refusal:
        return str(refusal)
    return ""
