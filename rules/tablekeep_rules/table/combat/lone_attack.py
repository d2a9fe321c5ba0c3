"""An attack on somebody not at the table, as a player alone makes it (K1)."""

from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.combat import attacks, stray_shots
from tablekeep_rules.table.core.events import Result
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.wording import signed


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
            step.update(who, last_attack=side.names, last_target=None)
        outcome = rolling.throw_plan(step, who, plan, side.entry)
        names, outcomes = (creature.name,), (outcome,)
        if defense is None:
            result = Result(names, outcomes, note=f"A hit deals {_damage(creature, plan, None)}")
        elif outcome.result == defense:
            note = f"A tie: if the tie-breaks give a hit, it deals {_damage(creature, plan, 1)}"
            result = Result(names, outcomes, note=note)
        else:
            margin = outcome.result - defense
            note = f"It deals {_damage(creature, plan, margin)}" if margin > 0 else ""
            result = Result(names, outcomes, defense, margin > 0, note=note)
        text = f"{creature.name} attacks {self.target or 'somebody'} with {plan.roll.title}"
        text += "" if defense is None else f" against {defense}"
        rolling.report(step, lambda dice: f"{text}: {dice(outcome)}", result, [who], "K1", "attack")
        if stray_shots.may_stray(plan) and result.success is not False:
            stray_shots.throw_d2(step, "If it hits, the shot", self.stray_die, who)
        rolling.use_up(step, who, plan)


def _damage(attacker: Creature, plan: Plan, margin: int | None) -> str:
    weapon = plan.weapon or Gear("")
    kind = f"{weapon.type} damage".lstrip()
    if margin is not None or attacker.ruleset.has(Mechanic.INJURY):
        return f"{attacks.hit_damage(attacker, plan, weapon.damage or 0, margin or 0)} {kind}"
    # With a margin this large no floor applies, so what is left over is the weapon's part.
    beyond = attacks.hit_damage(attacker, plan, weapon.damage or 0, limits.NUMBER) - limits.NUMBER
    return f"the margin {signed(beyond)} as {kind}" if beyond else f"the margin as {kind}"
