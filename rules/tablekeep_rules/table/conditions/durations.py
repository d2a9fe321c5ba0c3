"""Rulings on how long a sheet's own effects and timed conditions last."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.model import Effect, Timer
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.wording import count, dotted


def with_rounds(text: str, rounds: int | None) -> str:
    """As a status has it: "Slow · 2 rounds"."""
    left = "" if rounds is None else count(rounds, "round") if rounds else "ending"
    return dotted(text, left)


def _ruled(step: Step, who: int, name: str, rounds: int | None) -> None:
    if rounds is None:
        lasts = "lasts until it is removed"
    else:
        limits.within(rounds, 0, limits.NUMBER, "The number of rounds")
        lasts = f"has {count(rounds, 'round')} left" if rounds else "ends now"
    step.say(f"{name} on {step[who].name} {lasts}", who, kind="ruling", rule="S4")


class SetEffectRounds(Action):
    """0 ends the effect, and None makes it last."""

    edits = True

    who: int
    effect: Effect
    rounds: int | None

    def label(self, table: Table) -> str:
        return f"set the duration of {self.effect.name}"

    def perform(self, step: Step) -> None:
        effects = list(step[self.who].sheet.effects)
        if self.effect not in effects:
            raise Refusal(f"{self.effect.name} has changed or ended since.")
        _ruled(step, self.who, self.effect.name, self.rounds)
        at = effects.index(self.effect)
        effects[at : at + 1] = (
            [] if self.rounds == 0 else [replace(self.effect, rounds=self.rounds)]
        )
        step.write(self.who, effects=tuple(effects))


class SetTimerRounds(Action):
    """None makes the condition last."""

    edits = True

    who: int
    timer: Timer
    rounds: int | None

    def label(self, table: Table) -> str:
        return f"set the duration of {self.timer.name}"

    def perform(self, step: Step) -> None:
        timers = list(step[self.who].sheet.timers)
        if self.timer not in timers:
            raise Refusal(f"{self.timer.name} has changed or ended since.")
        if self.rounds == 0:
            raise Refusal(f"Give {self.timer.name} at least 1 round, or clear it.")
        _ruled(step, self.who, self.timer.name, self.rounds)
        at = timers.index(self.timer)
        timers[at : at + 1] = [replace(self.timer, rounds=self.rounds)] if self.rounds else []
        step.write(self.who, timers=tuple(timers))
