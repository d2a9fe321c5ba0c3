"""Rolls that people ask for: against a DC, in a contest, or on Luck (R2, R8, R10)."""

from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import chance_to_match, chance_to_reach
from tablekeep_rules.dice.roll import Entry, Roll, throw
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.rolls import Plan, luck_rolls
from tablekeep_rules.table.conditions import pools
from tablekeep_rules.table.core.events import Result, Topic
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import open_rolls, rolling
from tablekeep_rules.table.rolls.rolling import Side, plan_side


class Check(Action):
    side: Side
    dc: int | None = None
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.side.who].name}'s roll"

    def plan(self, table: Table) -> Plan:
        limits.within(self.dc, -limits.NUMBER, limits.NUMBER, "A DC")
        return plan_side(table, self.side)

    def chance(self, table: Table) -> Fraction | None:
        if self.dc is None:
            return None
        return chance_to_reach(self.plan(table).roll, table[self.side.who].ruleset.needed(self.dc))

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        who, plan = self.side.who, self.plan(step.table)
        (outcome,) = rolling.check(step, who, plan, self.side.entry, self.dc).outcomes
        if self.dc is None:
            open_rolls.leave_open(step, open_rolls.thrown(step, who, "check", plan, outcome))


class Contest(Action):
    sides: tuple[Side, ...]
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.sides[0].who].name}'s contest"

    def plans(self, table: Table) -> list[Plan]:
        if len({side.who for side in self.sides}) < max(len(self.sides), 2):
            raise Refusal("A contest needs two or more different creatures.")
        lead = next((s for s in self.sides if "attack" in s.situation), self.sides[0])
        leading = plan_side(table, lead)
        return [leading if s is lead else plan_side(table, s, against=leading) for s in self.sides]

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        rolling.contest(step, self.sides, self.plans(step.table))


class Luck(Action):
    who: int
    event_tier: int
    call: bool = False
    """Calling on luck pays 1 Luck first, and a failure is bad luck."""
    entries: tuple[Entry, Entry] = (None, None)
    """The creature's dice, then the world's."""
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.who].name}'s Luck roll"

    def rolls(self, table: Table) -> tuple[Roll, Roll]:
        return luck_rolls(table[self.who].character, self.event_tier)

    def chance(self, table: Table) -> Fraction:
        return chance_to_match(*self.rolls(table))

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        creature = step[self.who]
        rolls = self.rolls(step.table)
        if self.call:
            cost = (Amount(creature.ruleset.roles.luck_pool, 1),)
            pools.pay(step, self.who, cost, "calls on luck", "R10")
        own, world = (throw(r, step.face, e) for r, e in zip(rolls, self.entries, strict=True))
        success = own.result >= world.result
        topic: Topic = "bad luck" if self.call and not success else ""
        names = (creature.name, "The world")
        result = Result(names, (own, world), world.result, success, note=topic.capitalize())

        def words(dice: rolling.Dice) -> str:
            against = f"against a {world.roll.title}: {dice(world)}"
            return f"{creature.name} rolls Luck: {dice(own)} {against}"

        rolling.report(step, words, result, [self.who], "R10", topic)
        rolling.follow_up(step, self.who, Plan(own.roll), own)
        rolling.announce(step, self.who, Plan(own.roll, names=("Luck",)), result)


class ImpossibleRequest(Action):
    """A call on luck that the GM rules impossible, which costs nothing."""

    who: int

    def label(self, table: Table) -> str:
        return "rule a call on luck impossible"

    def perform(self, step: Step) -> None:
        text = f"{step[self.who].name}'s request is impossible, and costs nothing"
        step.say(text, self.who, kind="ruling", rule="R10")
