"""An attack on somebody not at the table, as a player alone makes it (K1)."""

from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.table.combat import attacks, hearing, stray_shots, supplies
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import open_rolls, rolling
from tablekeep_rules.table.rolls.rolling import Side


class AttackElsewhere(Action):
    """Pays and rolls as any attack does, and says what damage to tell the GM."""

    attacker: Side
    target: str = ""
    defense: int | None = None
    """The result of the target's defense, if the GM has told it. Else it is left open."""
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
        delivery = attacks.weapon_delivery(creature, plan, outcome)
        roll = open_rolls.thrown(
            step, who, "attack", plan, outcome, contested=True, other=self.target, delivery=delivery
        )
        roll, result = hearing.with_damage(step, roll, open_rolls.judged(step.table, roll, defense))
        text = f"{creature.name} attacks {self.target or 'somebody'} with {plan.roll.title}"
        text += "" if defense is None else f" against {defense}"
        rolling.report(step, lambda dice: f"{text}: {dice(outcome)}", result, [who], "K1", "attack")
        if stray_shots.may_stray(plan.tags) and result.success is not False:
            stray_shots.throw_d2(step, "If it hits, the shot", self.stray_die, who)
        rolling.follow_up(step, who, plan, outcome)
        supplies.spend_for_attack(step, who, plan.weapon)
        hearing.follow_through(step, roll, result, defense)
