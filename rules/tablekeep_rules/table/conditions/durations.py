"""How long a sheet's own effects and timed conditions last, and rulings on that."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, TypeVar

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.frozen import changed
from tablekeep_rules.names import same, spliced
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.effects import time_left
from tablekeep_rules.sheet.model import Effect, Timer
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.status import Figure, FigureGroup
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.wording import count, dotted

Timed = TypeVar("Timed", Effect, Timer)


def counted_down(timed: Timed, rounds: int, turns: int) -> Timed:
    """As its holder's turn starts. What has no turns left lasts until that turn ends."""
    return changed(
        timed,
        rounds=timed.rounds and max(timed.rounds - rounds, 0),
        turns=timed.turns and max(timed.turns - turns, 0),
    )


def is_lasting(ruleset: Ruleset, condition: str) -> bool:
    """Whether it usually stays until healing, a rest or an escape, and so is given no time."""
    roles = ruleset.roles
    lasting = (roles.dead, roles.unconscious, roles.grappled, roles.wounded)
    by_role = any(same(condition, name) for name in lasting if name)
    return by_role or ruleset.condition(condition).tiring


def with_time(text: str, timed: Effect | Timer | None) -> str:
    """As a status has it: "Stun · 1 turn"."""
    if timed is None or timed.turns is None:
        return with_rounds(text, timed.rounds if timed else None)
    return dotted(text, time_left(timed))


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
    unit: Literal["round", "turn"] = "round"

    def label(self, table: Table) -> str:
        return f"set the duration of {self.entry.name}"

    def perform(self, step: Step) -> None:
        creature, entry, rounds = step[self.who], self.entry, self.rounds
        section = "timers" if isinstance(entry, Timer) else "effects"
        entries = getattr(creature.sheet, section)
        if entry not in entries:
            raise Refusal(f"{entry.name} has changed or ended since.")
        if rounds == 0 and isinstance(entry, Timer):
            raise Refusal(f"Give {entry.name} at least 1 {self.unit}, or clear it.")
        limits.within(rounds, 0, limits.NUMBER, f"The number of {self.unit}s")
        change: dict[str, Any] = {f"{self.unit}s": rounds}
        kept = [new := changed(entry, **change)]
        if rounds == 0:
            lasts, kept = "ends now", []
        elif time_left(new):
            lasts = f"has {time_left(new)} left"
        else:
            lasts, kept = "lasts until it is removed", kept if isinstance(entry, Effect) else []
        step.say(f"{entry.name} on {creature.name} {lasts}", self.who, kind="ruling", rule="S4")
        step.write(self.who, **{section: spliced(entries, entries.index(entry), *kept)})


def time_figures(who: int, timed: Effect | Timer, title: str, key: str = "") -> Iterator[Figure]:
    group = FigureGroup.DURATION
    if timed.turns is not None:
        set_turns = partial(SetRounds, who, timed, unit="turn")
        yield Figure(f"{title}: turns", timed.turns, set_turns, key, group, endless=True)
    if timed.turns is None or timed.rounds is not None:
        set_rounds = partial(SetRounds, who, timed)
        yield Figure(f"{title}: rounds", timed.rounds, set_rounds, key, group, endless=True)
