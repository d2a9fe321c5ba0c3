"""Holding one's breath, and running out of it (K11)."""

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import distribution
from tablekeep_rules.dice.roll import Entry
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.rolls import Plan, Purpose, plan_roll
from tablekeep_rules.table.combat import damage
from tablekeep_rules.table.conditions import conditions, pools
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step, require, whom
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.wording import count

ENERGY_A_ROUND = 2


def end_round_without_air(step: Step, who: int) -> None:
    """Air goes first, then Energy, then Spirit: one stage a round."""
    creature = step[who]
    roles = creature.ruleset.roles
    if creature.air is None or creature.character.stacks(roles.dead):
        return
    energy = creature.character.pool(roles.energy)
    if creature.air:
        step.update(who, air=creature.air - 1)
        step.say(f"{creature.name} has {creature.air - 1} air left", who, rule="K11", bare="")
    elif energy and energy.left:
        pools.lose(step, who, energy.name, ENERGY_A_ROUND, "no air", "K11")
        if energy.left <= ENERGY_A_ROUND:
            conditions.gain(step, who, roles.unconscious, rule="K11")
    else:
        conditions.gain(step, who, roles.unconscious, rule="K11")
        damage.take(step, who, 1, roles.suffocation_damage, direct=False, cause="suffocation")


class Suffocate(Action):
    who: int
    prepared: bool = False
    entry: Entry = None

    def label(self, table: Table) -> str:
        return f"{table[self.who].name}'s held breath"

    def plan(self, table: Table) -> Plan:
        creature = table[self.who]
        require(creature, Mechanic.SUFFOCATION, "suffocation")
        return plan_roll(creature.character, [creature.ruleset.roles.breath], purpose=Purpose.AIR)

    def perform(self, step: Step) -> None:
        creature, plan = step[self.who], self.plan(step.table)
        if creature.air is not None:
            raise Refusal(f"{creature.name} is already without air, and must breathe first.")
        if self.prepared:
            air = max(distribution(plan.roll))
        else:
            result = rolling.check(step, self.who, plan, self.entry, None, "for air", "K11")
            air = result.outcomes[0].result
        air = max(air, 0)
        step.update(self.who, air=air)
        text = f"{creature.name} holds a breath, with air for {count(air, 'round')}"
        step.say(text, self.who, rule="K11", numbers=(air,), bare="")


class Breathe(Action):
    who: tuple[int, ...]

    def label(self, table: Table) -> str:
        return f"let {whom(table, self.who)} breathe"

    def perform(self, step: Step) -> None:
        breathless = [who for who in self.who if step[who].air is not None]
        if not breathless:
            raise Refusal(f"No breath is held by {whom(step.table, self.who)}.")
        for who in breathless:
            step.update(who, air=None)
            step.say(f"{step[who].name} breathes again", who, rule="K11")
            conditions.wake(step, who)


class SetAir(Action):
    """A ruling."""

    who: int
    air: int

    def label(self, table: Table) -> str:
        return f"set {table[self.who].name}'s air"

    def perform(self, step: Step) -> None:
        require(step[self.who], Mechanic.SUFFOCATION, "suffocation")
        step.update(self.who, air=limits.within(self.air, 0, limits.NUMBER, "Air"))
        step.say(f"{step[self.who].name} has {self.air} air", self.who, kind="ruling", rule="K11")
