"""A contest with somebody not at the table, whose result the GM tells (R8)."""

from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import chance_to_reach
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import open_rolls, rolling
from tablekeep_rules.table.rolls.rolling import Side


class ContestElsewhere(Action):
    """A tie is left to the GM, since the tie-breaks depend on a pool that is not here."""

    side: Side
    theirs: Told | None = None
    """None leaves the roll open, to be told afterwards (R12)."""
    opponent: str = ""
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.side.who].name}'s contest"

    def plan(self, table: Table) -> Plan:
        if self.theirs:
            limits.within(self.theirs.result, -limits.NUMBER, limits.NUMBER, "A result")
        return rolling.plan_side(table, self.side)

    def chance(self, table: Table) -> Fraction | None:
        """To win outright."""
        roll = self.plan(table).roll
        return chance_to_reach(roll, self.theirs.result + 1) if self.theirs else None

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        who, plan = self.side.who, self.plan(step.table)
        own = rolling.throw_plan(step, who, plan, self.side.entry)
        roll = open_rolls.thrown(
            step, who, "contest", plan, own, contested=True, other=self.opponent
        )
        told, drama = (self.theirs.result, self.theirs.drama) if self.theirs else (None, None)
        result = open_rolls.judged(step.table, roll, told, drama=drama)
        text = f"{step[who].name} rolls {plan.roll.title}"

        def words(dice: rolling.Dice) -> str:
            if told is None:
                return f"{text} against {self.opponent or 'somebody'}: {dice(own)}"
            return f"{text}: {dice(own)}. {result.names[1]} has {dice(result.outcomes[1])}"

        rolling.report(step, words, result, [who], "R8")
        rolling.follow_up(step, who, plan, own)
        rolling.announce(step, who, plan, result)
        if result.verdict is None:
            open_rolls.leave_open(step, roll, told)
