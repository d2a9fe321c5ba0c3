"""Grapples, and breaking free of them (K4)."""

from dataclasses import replace

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.conditions import conditions
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step, require, require_able
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side, plan_side


def _given_grappled(creature: Creature) -> bool:
    return conditions.given(creature, creature.ruleset.roles.grappled) > 0


def _part(step: Step, one: int, other: int) -> None:
    """Each of the two stops being Grappled if the other was its last partner."""
    step.change(grapples=tuple(pair for pair in step.table.grapples if set(pair) != {one, other}))
    for who in (one, other):
        if who in step.table.creatures and not step.table.partners(who):
            if not step[who].bound:
                conditions.shed(step, who, step[who].ruleset.roles.grappled, rule="K4")
            step.update(who, bound=False)


def is_held(table: Table, who: int, holder: int | None) -> bool:
    """One who was simply given Grappled may break free of anybody."""
    partners = table.partners(who)
    return holder != who and (holder in partners if partners else _given_grappled(table[who]))


def usual_pool(creature: Creature) -> tuple[str, ...]:
    """Only a first guess: the usual attack, and a skill that is named after the mechanic."""
    skill = find(creature.sheet.skills, Mechanic.GRAPPLING)
    return (*creature.ruleset.roles.attack, *([skill.name] if skill else []))


def break_free(step: Step, who: int, holder: int) -> None:
    step.say(f"{step[who].name} breaks free of {step[holder].name}", who, holder, rule="K4")
    if holder in step.table.partners(who):
        _part(step, who, holder)
    else:
        conditions.shed(step, who, step[who].ruleset.roles.grappled, rule="K4")


def _let_go(step: Step, who: int) -> None:
    for partner in step.table.partners(who):
        _part(step, who, partner)


def _drop_broken(step: Step) -> None:
    """A grapple goes when either side has left, is out cold, or has had Grappled cleared."""

    def holds(who: int) -> bool:
        creature = step.table.creatures.get(who)
        return bool(creature and not creature.character.out_cold and _given_grappled(creature))

    for one, other in step.table.grapples:
        if not (holds(one) and holds(other)):
            _part(step, one, other)


class Grapple(Action):
    who: int
    target: int

    def label(self, table: Table) -> str:
        return f"{table[self.who].name}'s grapple"

    def perform(self, step: Step) -> None:
        one, other = step[self.who], step[self.target]
        for creature in (one, other):
            require(creature, Mechanic.GRAPPLING, "grappling")
        require_able(one)
        if one.id == other.id:
            raise Refusal("A grapple needs two different creatures.")
        if other.character.out_cold:
            raise Refusal(f"{other.name} is {other.character.out_cold}, which ends any grapple.")
        if other.id in step.table.partners(one.id):
            raise Refusal(f"{one.name} and {other.name} are grappling already.")
        for creature in (one, other):
            if not step.table.partners(creature.id):
                step.update(creature.id, bound=_given_grappled(creature))
        step.change(grapples=(*step.table.grapples, (one.id, other.id)))
        step.say(f"{one.name} grapples {other.name}", one.id, other.id, rule="K4")
        for creature in (one, other):
            conditions.gain(step, creature.id, creature.ruleset.roles.grappled, rule="K4")


class Release(Action):
    who: int
    target: int

    def label(self, table: Table) -> str:
        return f"release {table[self.target].name}"

    def perform(self, step: Step) -> None:
        one, other = step[self.who], step[self.target]
        if other.id not in step.table.partners(one.id):
            raise Refusal(f"{one.name} is not grappling {other.name}.")
        step.say(f"{one.name} releases {other.name}", one.id, other.id, rule="K4")
        _part(step, one.id, other.id)


class Escape(Action):
    side: Side
    holder: Side

    def label(self, table: Table) -> str:
        return f"{table[self.side.who].name}'s try to break free"

    def plans(self, table: Table) -> tuple[Plan, Plan]:
        creature, holder = table[self.side.who], table[self.holder.who]
        require(creature, Mechanic.GRAPPLING, "grappling")
        require_able(creature)
        if not is_held(table, creature.id, holder.id):
            raise Refusal(f"{creature.name} is not grappling {holder.name}.")
        sides = (self.side, self.holder)
        own, held = (replace(side, situation=side.situation.plus("grappling")) for side in sides)
        attempt = plan_side(table, own)
        return attempt, plan_side(table, held, against=attempt)

    def perform(self, step: Step) -> None:
        who, holder = self.side.who, self.holder.who
        result = rolling.contest(step, (self.side, self.holder), self.plans(step.table), "K4")
        if result.won_by is None:
            question = f"The contest ties. Does {step[who].name} break free?"
            step.ask_ruling(who, question, "R8", tie="escape", by=holder)
        elif result.won_by == 0:
            break_free(step, who, holder)


RULES = MechanicRules(
    leaves_order=_let_go,
    leaves_sequence=_let_go,
    settle_table=_drop_broken,
    entangled=lambda table: [who for pair in table.grapples for who in pair],
)
