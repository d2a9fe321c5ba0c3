"""Effects that deal damage as their holder's turn starts (S4)."""

from tablekeep_rules.ruleset.language.quantities import whole
from tablekeep_rules.sheet.model import Ability, Effect
from tablekeep_rules.table.combat import damage
from tablekeep_rules.table.combat.reckoning import Reckoning
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import Creature, Delivery
from tablekeep_rules.table.core.step import Step


def harmful_effects(creature: Creature) -> list[Effect]:
    harmful = [h.effect for h in creature.character.effects if h.active and h.effect.damage]
    return [] if harmful and creature.is_dead else harmful


def _deal(step: Step, who: int) -> None:
    for effect in harmful_effects(step[who]):
        source = source_of(step.table, effect)
        tick = Delivery(who, Ability(effect.name, damage=effect.damage), secret=source.secret)
        amount = whole(Reckoning(step, tick, step[who]).number("damage", 0))
        tags = use.ability.tags if (use := step.table.ability_use(effect.token)) else ()
        damage.take(step, who, max(amount, 0), effect.type, effect.name, source, tags)
        step.settle()  # falling Unconscious ends its upkeep before anybody else's turn starts


RULES = MechanicRules(turn_starts=_deal, is_busy=harmful_effects)
