"""The queue of due items: asking, resolving and skipping them."""

from collections.abc import Callable

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.table.core.questions import AS_IT_STANDS, Answer, Question
from tablekeep_rules.table.core.state import Due, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.mechanics import DUE_KINDS

ROLLS = tuple(name for name, kind in DUE_KINDS.items() if kind.rolled)


def ask(table: Table, due: Due, answer: Answer = AS_IT_STANDS) -> Question:
    """What the item would roll just now. Refuses an answer, or a sheet, that cannot be rolled."""
    return DUE_KINDS[due.kind].question(table, due, answer)


def question_or_excuse(table: Table, due: Due, answer: Answer = AS_IT_STANDS) -> Question:
    """An item that cannot be rolled says why in place of its odds."""
    try:
        return ask(table, due, answer)
    except TablekeepError as error:
        return Question(due.kind, str(error))


def figure_name(table: Table, due: Due) -> str:
    """What the number typed for the item stands for."""
    return DUE_KINDS[due.kind].figure_name(table, due) or table[due.who].ruleset.words.dc


def _item(table: Table, due_id: int | None) -> Due:
    for due in table.due:
        if due_id in (None, due.id):
            return due
    raise Refusal("Nothing is due." if due_id is None else "That item is no longer due.")


def _resolve(step: Step, due: Due, answer: Answer = AS_IT_STANDS) -> None:
    step.dismiss(due)
    with step.following(due.chain):
        DUE_KINDS[due.kind].resolve(step, due, answer)
    step.settle()


def resolve_each(step: Step, wanted: Callable[[Due], bool], answer: Answer = AS_IT_STANDS) -> int:
    """Oldest first, with those that follow from them. One that is refused stays due."""
    refused: set[int] = set()
    resolved = 0
    while due := next((d for d in step.table.due if d.id not in refused and wanted(d)), None):
        if step.attempt(lambda: _resolve(step, due, answer)):
            resolved += 1
        else:
            refused.add(due.id)
    return resolved


def roll_for_npcs(step: Step) -> None:
    if step.table.roll_npcs:
        resolve_each(
            step,
            lambda due: (
                due.kind in ROLLS and not step[due.who].is_pc and needs_no_person(step.table, due)
            ),
        )


def needs_no_person(table: Table, due: Due) -> bool:
    return not DUE_KINDS[due.kind].needs_person(table, due)


def resolve_routine(step: Step, answer: Answer = AS_IT_STANDS) -> int:
    return resolve_each(step, lambda due: needs_no_person(step.table, due), answer)


class Resolve(Action):
    due_id: int | None = None
    """None for the oldest."""
    answer: Answer = AS_IT_STANDS

    def label(self, table: Table) -> str:
        due = _item(table, self.due_id)
        return f"resolve {table[due.who].name}'s {due.kind}"

    def perform(self, step: Step) -> None:
        due = _item(step.table, self.due_id)
        if self.answer.dc is not None:
            limits.within(self.answer.dc, -limits.NUMBER, limits.NUMBER, "A DC")
            if due.kind not in ROLLS:
                raise Refusal(f"{step[due.who].name}'s {due.kind} is due, which takes no DC.")
        if self.answer.later and due.kind != "ability":
            raise Refusal(f"{step[due.who].name}'s {due.kind} is due, which has no number to hear.")
        if self.answer.option and not ask(step.table, due).options:
            raise Refusal(f"{step[due.who].name}'s {due.kind} is due, which has nothing to choose.")
        _resolve(step, due, self.answer)


class ResolveAll(Action):
    answer: Answer = AS_IT_STANDS

    def label(self, table: Table) -> str:
        return "resolve all"

    def perform(self, step: Step) -> None:
        _item(step.table, None)
        if not resolve_routine(step, self.answer):
            raise Refusal("What is due needs a person's decision, such as a ruling or a reaction.")


class Skip(Action):
    due_id: int | None = None

    def label(self, table: Table) -> str:
        due = _item(table, self.due_id)
        return f"skip {table[due.who].name}'s {due.kind}"

    def perform(self, step: Step) -> None:
        due = _item(step.table, self.due_id)
        step.dismiss(due)
        step.say(f"Skipped: {step[due.who].name}'s {due.kind}", due.who, kind="due", rule=due.rule)
        with step.following(due.chain):
            DUE_KINDS[due.kind].skipped(step, due)


class SetRollNpcs(Action):
    on: bool

    def label(self, table: Table) -> str:
        return "change how NPCs' due rolls are made"

    def perform(self, step: Step) -> None:
        step.change(roll_npcs=self.on)
        step.say(f"NPCs' due rolls {'are made at once' if self.on else 'wait'}", kind="table")
