"""Every mechanic that acts by itself, shows on a creature or makes something fall due."""

from typing import Any

from tablekeep_rules.table.abilities import (
    casting,
    effects,
    landing,
    paying,
    reactions,
    rulings,
    triggers,
    upkeep,
)
from tablekeep_rules.table.combat import concentration, damage, distraction, grappling, recipient
from tablekeep_rules.table.conditions import (
    conditions,
    exerting,
    naming,
    ongoing,
    pools,
    wearing_off,
)
from tablekeep_rules.table.core.mechanic import MechanicRules, nothing
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.hazards import ailments, ongoing_damage, overexertion, suffocation
from tablekeep_rules.table.rolls import off_hand, open_rolls

MECHANICS = (
    casting.RULES,
    suffocation.RULES,
    pools.RULES,
    ongoing.RULES,
    conditions.RULES,
    landing.RULES,
    grappling.RULES,
    exerting.RULES,
    triggers.RULES,
    wearing_off.RULES,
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
    reactions.RULES,
    recipient.RULES,
    paying.RULES,
    open_rolls.RULES,
    naming.RULES,
)
"""At each moment of the game they act in this order, and in this order their statuses show."""

DUE_KINDS = {kind.name: kind for rules in MECHANICS for kind in rules.due_kinds}


def _together(name: str) -> Any:
    hooks = [hook for rules in MECHANICS if (hook := getattr(rules, name)) is not nothing]

    def call_each(*args: object) -> list[object]:
        found: list[object] = []
        for hook in hooks:
            if more := hook(*args):
                found += more
        return found

    def any_is_true(creature: Creature) -> bool:
        for hook in hooks:  # noqa: SIM110 - any() takes twice as long, for each creature and round
            if hook(creature):
                return True
        return False

    return any_is_true if name == "is_busy" else call_each


ALL = MechanicRules(**{one: _together(one) for one in MechanicRules._fields if one != "due_kinds"})
"""The mechanics as one: each hook calls theirs in turn, and joins what they return."""
