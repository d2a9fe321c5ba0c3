"""Holding one's breath, and running out of it (K11)."""

from collections.abc import Iterator
from functools import partial

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import distribution
from tablekeep_rules.dice.roll import Entry
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.rolls import Plan, Purpose, plan_roll
from tablekeep_rules.table.combat import damage
from tablekeep_rules.table.conditions import conditions, pools
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.status import Figure, Offers, OnSheet, Status
from tablekeep_rules.table.core.step import Action, Step, require, whom
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.wording import count, listed

ENERGY_A_ROUND = 2


def _holds_breath(creature: Creature) -> bool:
    return creature.air is not None and not creature.is_dead


def _end_round(step: Step, who: int) -> None:
    creature = step[who]
    if creature.air is not None:
        if not creature.is_dead:
            _go_without_air(step, creature)
        step.settle()


def _go_without_air(step: Step, creature: Creature) -> None:
    """Air goes first, then Energy, then Spirit: one stage a round."""
    who, roles = creature.id, creature.ruleset.roles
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
        damage.take(step, who, 1, roles.suffocation_damage, "suffocation")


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


def breath_warning(table: Table) -> str:
    """Running out of air calls for no roll, so time does not stop for it."""
    holding = [
        f"{creature.name} has {count(creature.air, 'round') if creature.air else 'none'}"
        for creature in filter(_holds_breath, table.creatures.values())
    ]
    return f"Time does not stop when air runs out: {listed(holding)}." if holding else ""


def _offers(table: Table, who: int, key: str) -> Offers:
    return {"Breathe": Breathe((who,))}


def _statuses(table: Table, creature: Creature) -> Iterator[Status]:
    if (air := creature.air) is not None:
        text = f"Air {air}" if air else "No air"
        tip = f"Cannot breathe, and has {count(air, 'round')} of air"
        yield Status(
            kind="air",
            text=text,
            detail="Cannot breathe",
            rule="K11",
            key="air",
            tone="warning",
            offers=_offers,
            in_terminal=f"air {air}",
            on_sheet=OnSheet("conditions", text, "warning" if air else "bad", tip),
        )


def _figures(table: Table, creature: Creature) -> Iterator[Figure]:
    if creature.ruleset.has(Mechanic.SUFFOCATION):
        yield Figure("Air", creature.air, partial(SetAir, creature.id), "air")


RULES = MechanicRules(
    round_ends=_end_round,
    is_busy=_holds_breath,
    progress=lambda creature: [creature.air],
    statuses=_statuses,
    figures=_figures,
)
