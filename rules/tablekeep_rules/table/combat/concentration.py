"""Keeping hold of upkeep when hurt (S7)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.remembering import remembered_for_rolls
from tablekeep_rules.sheet.rolls import Plan, Purpose, fixed_medium, plan_roll
from tablekeep_rules.table.conditions import ongoing
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question, check_question
from tablekeep_rules.table.core.state import Due, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.rolls import rolling


def call_for_check(step: Step, who: int) -> None:
    if step.table.upkeep(who):
        step.fall_due("concentration", who, "a concentration check", "S7")


def _has_cause(table: Table, due: Due) -> bool:
    return bool(table.upkeep(due.who))


@remembered_for_rolls
def _dc(character: Character, attribute: str) -> int:
    return fixed_medium(character, [attribute])


def _plan(table: Table, due: Due, answer: Answer) -> tuple[Plan, int]:
    character = table[due.who].character
    attribute = table.upkeep(due.who)[-1].ability.upkeep
    names = (attribute, *answer.names)
    plan = plan_roll(character, names, answer.situation, Purpose.CONCENTRATION)
    return plan, _dc(character, attribute) if answer.dc is None else answer.dc


def _question(table: Table, due: Due, answer: Answer) -> Question:
    plan, dc = _plan(table, due, answer)
    title = f"concentration on {table.upkeep(due.who)[-1].name}"
    return check_question(table[due.who], title, plan.roll, dc)


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    plan, dc = _plan(step.table, due, answer)
    upkeep = step.table.upkeep(due.who)
    result = rolling.check(step, due.who, plan, answer.entry(0), dc, "to concentrate", "S7")
    if result.outcomes[0].drama == "bad":
        for use in upkeep:
            ongoing.end(step, use, "ends on bad drama", "S7")
    elif not result.success:
        ongoing.end(step, upkeep[-1], "ends as concentration breaks", "S7")


class Concentrate(Action):
    """The GM calls for a check."""

    who: int

    def label(self, table: Table) -> str:
        return f"call for {table[self.who].name}'s concentration"

    def perform(self, step: Step) -> None:
        if not step.table.upkeep(self.who):
            raise Refusal(f"{step[self.who].name} is keeping nothing up.")
        call_for_check(step, self.who)


RULES = MechanicRules(
    due_kinds=(DueKind("concentration", _question, _resolve, _has_cause, rolled=True),)
)
