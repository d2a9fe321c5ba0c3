"""Rulings on how long a sheet's own effects and timed conditions last."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import spliced
from tablekeep_rules.sheet.model import Effect, Timer
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.wording import count, dotted


def with_rounds(text: str, rounds: int | None) -> str:
    """As a status has it: "Slow · 2 rounds"."""
    left = "" if rounds is None else count(rounds, "round") if rounds else "ending"
    return dotted(text, left)


class SetRounds(Action):
    """None makes it last. 0 ends an effect; a condition is cleared instead."""

    edits = True

    who: int
    entry: Effect | Timer
    rounds: int | None

    def label(self, table: Table) -> str:
        return f"set the duration of {self.entry.name}"

    def perform(self, step: Step) -> None:
        creature, entry, rounds = step[self.who], self.entry, self.rounds
        section = "timers" if isinstance(entry, Timer) else "effects"
        entries = getattr(creature.sheet, section)
        if entry not in entries:
            raise Refusal(f"{entry.name} has changed or ended since.")
        if rounds == 0 and isinstance(entry, Timer):
            raise Refusal(f"Give {entry.name} at least 1 round, or clear it.")
        limits.within(rounds, 0, limits.NUMBER, "The number of rounds")
        if rounds:
            lasts, kept = f"has {count(rounds, 'round')} left", [replace(entry, rounds=rounds)]
        elif rounds == 0:
            lasts, kept = "ends now", []
        else:
            lasts = "lasts until it is removed"
            kept = [replace(entry, rounds=None)] if isinstance(entry, Effect) else []
        step.say(f"{entry.name} on {creature.name} {lasts}", self.who, kind="ruling", rule="S4")
        step.write(self.who, **{section: spliced(entries, entries.index(entry), *kept)})
