"""Enemies who arrive in a later round (T4). The players are told nothing until they do."""

from functools import partial

from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.core.prepared import Troop
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.turns.joining import add_copies
from tablekeep_rules.wording import listed, with_count


def _troop_text(troop: Troop) -> str:
    return with_count(troop.character.name, troop.count) + " (hidden)" * troop.hidden


def to_come(table: Table) -> dict[int, str]:
    """Who arrives in each round, the soonest first."""
    rounds = sorted({troop.round for troop in table.waves})
    return {at: listed([_troop_text(t) for t in table.waves if t.round == at]) for at in rounds}


def _take(step: Step, number: int, happens: str) -> list[Troop]:
    waves = step.table.waves
    if not (who := to_come(step.table).get(number)):
        raise Refusal(f"No wave is to come in round {number}.")
    step.say(f"The wave of round {number} {happens}: {who}", kind="table", rule="T4")
    step.change(waves=tuple(troop for troop in waves if troop.round != number))
    return [troop for troop in waves if troop.round == number]


def _bring(step: Step, number: int) -> None:
    for troop in _take(step, number, "arrives"):
        add_copies(step, troop)


def arrive(step: Step) -> None:
    """As a round opens. A wave that is refused must not stop the round, so it waits."""
    for number in sorted({t.round for t in step.table.waves if t.round <= step.table.round}):
        if not step.attempt(partial(_bring, step, number)):
            text = f"The wave of round {number} cannot join the order, and waits"
            step.say(text, kind="table", rule="T4")


def call_off_all(step: Step) -> None:
    for number in to_come(step.table):
        CallOffWave(number).perform(step)


class BringWave(Action):
    round: int
    """That in which it would have come."""

    def label(self, table: Table) -> str:
        return f"bring the wave of round {self.round}"

    def perform(self, step: Step) -> None:
        _bring(step, self.round)


class CallOffWave(Action):
    round: int

    def label(self, table: Table) -> str:
        return f"call off the wave of round {self.round}"

    def perform(self, step: Step) -> None:
        _take(step, self.round, "is called off")
