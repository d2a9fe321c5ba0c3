"""An attack on somebody not at the table, as a player alone makes it (K1)."""

from dataclasses import replace
from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.ruleset.language.outcomes import outcomes_text
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.combat import attacks, hits, stray_shots, supplies
from tablekeep_rules.table.combat.reckoning import Reckoning
from tablekeep_rules.table.conditions import wearing_off
from tablekeep_rules.table.core.events import Result
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.wording import number, signed

_LARGE = 1_200


class AttackElsewhere(Action):
    """Pays and rolls as any attack does, and says what damage to tell the GM."""

    attacker: Side
    target: str = ""
    defense: int | None = None
    """The result of the target's defense, if the GM has told it."""
    stray_die: int | None = None
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.attacker.who].name}'s attack"

    def chance(self, table: Table) -> Fraction | None:
        """To beat the defense outright: the tie-breaks depend on a pool that is not here."""
        if self.defense is None:
            return None
        return chance_to_reach(attacks.plan_attack(table, self.attacker).roll, self.defense + 1)

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        side, who, defense = self.attacker, self.attacker.who, self.defense
        creature, plan = step[who], attacks.plan_attack(step.table, side)
        limits.within(defense, -limits.NUMBER, limits.NUMBER, "A defense")
        attacks.pay_for(step, side, creature.ruleset.costs.attack, "attacks", "K1")
        if "off-hand" not in side.situation:
            step.update(who, last_attack=side.names, last_ability="", last_target=None)
        outcome = rolling.throw_plan(step, who, plan, side.entry)
        names, outcomes = (creature.name,), (outcome,)
        sums = Reckoning(step, attacks.weapon_delivery(creature, plan, outcome), creature)
        margin = None if defense is None else outcome.result - defense
        if margin is None:
            result = Result(names, outcomes, note=f"A hit deals {_dealt(sums, creature, None)}")
        elif margin == 0:
            note = f"A tie: if the tie-breaks give a hit, it deals {_dealt(sums, creature, 1)}"
            result = Result(names, outcomes, note=note)
        else:
            note = f"It deals {_dealt(sums, creature, margin)}" if margin > 0 else ""
            result = Result(names, outcomes, defense, margin > 0, note=note)
        text = f"{creature.name} attacks {self.target or 'somebody'} with {plan.roll.title}"
        text += "" if defense is None else f" against {defense}"
        rolling.report(step, lambda dice: f"{text}: {dice(outcome)}", result, [who], "K1", "attack")
        if stray_shots.may_stray(plan.tags) and result.success is not False:
            stray_shots.throw_d2(step, "If it hits, the shot", self.stray_die, who)
        rolling.follow_up(step, who, plan, outcome)
        rolling.announce(step, who, plan, result)
        supplies.spend_for_attack(step, who, plan.weapon)
        if margin:
            # The note has told the damage already.
            told = replace(sums.delivery, ability=replace(sums.delivery.ability, damage=None))
            reached = [hits.Reached(hits.ELSEWHERE, margin)]
            hit, missed = (reached, []) if margin > 0 else ([], reached)
            hits.deliver(step, told, hit, missed, self.target or "somebody")
            wearing_off.use_up(step, who, sums.used)


def _dealt(sums: Reckoning, attacker: Creature, margin: int | None) -> str:
    weapon = sums.delivery.ability
    kind = f"{weapon.type} damage".lstrip()
    more = f"; {outcomes_text(weapon.does)}" if weapon.does else ""
    if margin is not None or attacker.ruleset.has(Mechanic.INJURY):
        return f"{sums.hit_damage(margin or 0)} {kind}{more}"
    # With margins this large no floor applies, so they show what a point of margin is worth.
    low, high = sums.hit_damage(_LARGE), sums.hit_damage(2 * _LARGE)
    times, beyond = Fraction(high - low, _LARGE), 2 * low - high
    margin_text = "the margin" if times == 1 else f"{number(times)} × the margin"
    return f"{margin_text}{f' {signed(beyond)}' * bool(beyond)} as {kind}{more}"
