"""Effects that deal damage as their holder's turn starts (S4)."""

from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.table.combat import damage
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.core.step import Step


def _harmful(creature: Creature) -> list[Effect]:
    harmful = [h.effect for h in creature.character.effects if h.active and h.effect.damage]
    return [] if harmful and creature.is_dead else harmful


def _deal(step: Step, who: int) -> None:
    for effect in _harmful(step[who]):
        source = source_of(step.table, effect)
        damage.take(step, who, effect.damage or 0, effect.type, effect.name, source)
        step.settle()  # falling Unconscious ends its upkeep before anybody else's turn starts


RULES = MechanicRules(turn_starts=_deal, is_busy=_harmful)
