"""A contest with somebody not at the table, whose result the GM tells (R8)."""

from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.dice.contest import judge
from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.dice.roll import Outcome, Roll, Told
from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.core.events import Result
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side


class ContestElsewhere(Action):
    """A tie is left to the GM, since the tie-breaks depend on a pool that is not here."""

    side: Side
    theirs: Told
    opponent: str = ""
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.side.who].name}'s contest"

    def plan(self, table: Table) -> Plan:
        limits.within(self.theirs.result, -limits.NUMBER, limits.NUMBER, "A result")
        return rolling.plan_side(table, self.side)

    def chance(self, table: Table) -> Fraction:
        """To win outright."""
        return chance_to_reach(self.plan(table).roll, self.theirs.result + 1)

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        who, plan = self.side.who, self.plan(step.table)
        own = rolling.throw_plan(step, who, plan, self.side.entry)
        theirs = Outcome(Roll(()), self.theirs.result, drama=self.theirs.drama)
        names, outcomes = (step[who].name, self.opponent or "Somebody"), (own, theirs)
        if own.result == theirs.result:
            result = Result(names, outcomes, note="A tie: ask who wins the tie-breaks")
        else:
            result = Result(names, outcomes, verdict=judge(outcomes))

        def words(dice: rolling.Dice) -> str:
            return f"{names[0]} rolls {plan.roll.title}: {dice(own)}. {names[1]} has {dice(theirs)}"

        rolling.report(step, words, result, [who], "R8")
        rolling.follow_up(step, who, plan, own)
        rolling.announce(step, who, plan, result)
