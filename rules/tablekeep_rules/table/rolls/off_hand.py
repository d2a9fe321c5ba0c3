"""Dual wielding: one bonus action with the off hand, on the creature's own turn (K7)."""

from collections.abc import Iterator

from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.status import Status
from tablekeep_rules.table.core.step import Step


def off_hand_ready(table: Table, who: int) -> bool:
    """Whether the creature dual wields and has its bonus action still."""
    creature = table[who]
    wields_two = sum(item.count for item in creature.character.wielded) > 1
    dual_wields = wields_two and creature.ruleset.has(Mechanic.DUAL_WIELDING)
    return dual_wields and not creature.off_hand_used


def require_off_hand(table: Table, creature: Creature) -> None:
    if table.in_sequence(creature.id) and not table.has_turn(creature.id):
        raise Refusal(f"{creature.name} has an off-hand action only on their own turn.")
    if creature.off_hand_used:
        raise Refusal(f"{creature.name} has used this turn's off-hand action.")
    if not off_hand_ready(table, creature.id):
        raise Refusal(f"{creature.name} must wield two items for an off-hand action.")


def _give_back(step: Step, who: int) -> None:
    if step[who].off_hand_used:
        step.update(who, off_hand_used=False)


def _statuses(table: Table, creature: Creature) -> Iterator[Status]:
    acting = table.has_turn(creature.id) or creature.id in table.waiting
    if not acting or creature.character.out_cold:
        return
    if off_hand_ready(table, creature.id):
        yield Status("off-hand", "Off-hand unused", "One bonus action on its own turn", "K7")
    elif creature.off_hand_used:
        yield Status("off-hand", "Off-hand used", "It returns with the next turn", "K7")


RULES = MechanicRules(turn_starts=_give_back, leaves_sequence=_give_back, statuses=_statuses)
