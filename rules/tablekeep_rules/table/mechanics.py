"""Every mechanic that acts by itself, shows on a creature or makes something fall due."""

from collections.abc import Callable
from typing import TypeVar

from tablekeep_rules.table.abilities import casting, effects, landing, rulings, upkeep
from tablekeep_rules.table.combat import concentration, damage, distraction, grappling
from tablekeep_rules.table.conditions import conditions, exerting, ongoing, pools, vitals
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.hazards import ailments, ongoing_damage, overexertion, suffocation
from tablekeep_rules.table.rolls import off_hand

MECHANICS = (
    casting.RULES,
    suffocation.RULES,
    pools.RULES,
    vitals.RULES,
    ongoing.RULES,
    conditions.RULES,
    landing.RULES,
    grappling.RULES,
    exerting.RULES,
    ailments.RULES,
    ongoing_damage.RULES,
    upkeep.RULES,
    effects.RULES,
    overexertion.RULES,
    off_hand.RULES,
    distraction.RULES,
    concentration.RULES,
    damage.RULES,
    rulings.RULES,
)
"""At each moment of the game they act in this order, and in this order their statuses show."""

DUE_KINDS = {kind.name: kind for rules in MECHANICS for kind in rules.due_kinds}

Hook = TypeVar("Hook")


def hooks(moment: Callable[[MechanicRules], Hook | None]) -> tuple[Hook, ...]:
    """That hook of each mechanic which has one."""
    return tuple(filter(None, map(moment, MECHANICS)))
