"""Distracting an attacker (K3)."""

from dataclasses import replace
from fractions import Fraction

from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.rolls import Plan, fixed_medium
from tablekeep_rules.table.combat import attacks
from tablekeep_rules.table.conditions import conditions
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step, require, require_able
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side, plan_side


def _clear_all(step: Step) -> None:
    """Distracted lasts only until the current turn ends."""
    for creature in step.table.creatures.values():
        character = creature.character
        if character.is_distracted and step.table.is_played(creature):
            conditions.shed(step, creature.id, character.ruleset.roles.distracted, rule="K3")


class Distract(Action):
    side: Side
    """Its names join the ruleset's own attribute for distracting."""
    target: int
    target_names: tuple[str, ...] = ()
    """Nodes that the GM adds to the target's fixed-medium."""

    def label(self, table: Table) -> str:
        return f"{table[self.side.who].name}'s distraction"

    def plan(self, table: Table) -> Plan:
        creature = table[self.side.who]
        for one in (creature, table[self.target]):
            require(one, Mechanic.DISTRACTION, "distractions")
        require_able(creature)
        if self.target == creature.id:
            raise Refusal("A distraction needs a target other than the distractor.")
        if table.has_turn(creature.id):
            raise Refusal(f"A distraction is a reaction: not on {creature.name}'s own turn.")
        names = (creature.ruleset.roles.distraction, *self.side.names)
        return plan_side(table, replace(self.side, names=names))

    def dc(self, table: Table) -> int:
        target = table[self.target]
        names = (target.ruleset.roles.distraction_defense, *self.target_names)
        return fixed_medium(target.character, names)

    def chance(self, table: Table) -> Fraction:
        roll = self.plan(table).roll
        return chance_to_reach(roll, table[self.side.who].ruleset.needed(self.dc(table)))

    def perform(self, step: Step) -> None:
        who, target = self.side.who, step[self.target]
        plan, dc = self.plan(step.table), self.dc(step.table)
        cost = step[who].ruleset.costs.distract
        attacks.pay_for(step, self.side, cost, "tries a distraction", "K3")
        purpose = f"to distract {target.name}"
        if rolling.check(step, who, plan, self.side.entry, dc, purpose, "K3", [target.id]).success:
            conditions.gain(step, target.id, target.ruleset.roles.distracted, rule="K3")


RULES = MechanicRules(moment_ends=_clear_all)
