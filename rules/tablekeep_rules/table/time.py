"""Passing time outside a sequence (S4)."""

from dataclasses import dataclass
from typing import Literal

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table import (
    ailments,
    conditions,
    distraction,
    due,
    ongoing,
    overexertion,
    pools,
    turns,
    upkeep,
)
from tablekeep_rules.table.exerting import is_exerting
from tablekeep_rules.table.settling import settle
from tablekeep_rules.table.state import Creature, Table
from tablekeep_rules.table.step import Action, Step
from tablekeep_rules.wording import count

Unit = Literal["rounds", "minutes", "hours"]
_SECONDS = {"minutes": 60, "hours": 3600}
_BUSY_TURNS = 2_500
"""Eventful turns to play in one go. Past them time stops, and can be told to go on."""


def span_text(table: Table, rounds: int) -> str:
    seconds = rounds * turns.round_seconds(table)
    if seconds < 60:
        return count(rounds, "round")
    parts = [(seconds // 3600, "hour"), (seconds // 60 % 60, "minute"), (seconds % 60, "second")]
    return " ".join(count(amount, unit) for amount, unit in parts if amount)


def _is_eventful(creature: Creature) -> bool:
    dead = creature.character.stacks(creature.ruleset.roles.dead)
    return bool(
        turns.ongoing_damage(creature)
        or ailments.ailments(creature)
        or ailments.wears_down(creature)
        or conditions.decaying(creature)
        or is_exerting(creature)
        or (creature.air is not None and not dead)
    )


def _countdowns(table: Table, creature: Creature, seconds: int) -> list[int]:
    counts = [effect.rounds for effect in creature.sheet.effects]
    counts += (timer.rounds for timer in creature.sheet.timers)
    counts += (working.rounds for working in table.workings_of(creature.id))
    counts.append(overexertion.rounds_until_tired(creature, seconds))
    return [rounds for rounds in counts if rounds is not None]


def _play_round(step: Step, everyone: list[int], seconds: int) -> None:
    for who in everyone:
        upkeep.lapse(step, who)
    for who in everyone:
        turns.start_turn(step, who)
        turns.call_for_rolls(step, who)
    turns.end_round(step, everyone, seconds)
    settle(step)


def _skip_rounds(step: Step, everyone: list[int], seconds: int, rounds: int) -> None:
    """Rounds in which things only count down, and nothing reaches 0."""
    for who in everyone:
        pools.refill(step, who, "turn")
        ongoing.count_down(step, who, rounds)
        conditions.count_timers(step, who, rounds)
        ailments.drain(step, who)
        overexertion.tick(step, who, seconds, rounds)


def _pass(step: Step, rounds: int, *, rolling: bool) -> None:
    """With `rolling`, due items that need no person's decision are resolved on the way."""
    if step.table.round:
        raise Refusal("Time passes only outside a sequence: end it first.")
    everyone = list(dict.fromkeys([*step.table.order, *step.table.creatures]))
    distraction.clear_all(step)
    left, effort, why, seconds = rounds, 0, "", turns.round_seconds(step.table)
    while left and not why:
        playing, eventful = everyone, {who for who in everyone if _is_eventful(step[who])}
        counts = {who: _countdowns(step.table, step[who], seconds) for who in playing}
        # After one more turn, further rounds change nothing for the rest.
        everyone = [who for who in playing if counts[who] or who in eventful]
        soonest = min((n for ns in counts.values() for n in ns), default=left + 1)
        if not eventful and (quiet := min(soonest - 1, left)) > 0:
            _skip_rounds(step, playing, seconds, quiet)
            left -= quiet
            continue
        newest = step.table.next_id
        _play_round(step, playing, seconds)
        left, effort = left - 1, effort + len(everyone)
        due.roll_for_npcs(step)
        if rolling:
            due.resolve_each(step, lambda item: due.needs_no_person(step.table, item))
        if fallen := [item for item in step.table.due if item.id >= newest]:
            why = f"{step[fallen[0].who].name}'s {fallen[0].kind} is due"
        elif effort >= _BUSY_TURNS:
            why = "a great deal has happened"
    step.change(rounds_to_pass=left)
    stopped = f", and stops with {span_text(step.table, left)} to go: {why}" if left else ""
    text = f"Time passes for {span_text(step.table, rounds - left)}{stopped}"
    step.say(text, kind="round", rule="S4", numbers=(rounds - left,))


@dataclass(frozen=True)
class PassTime(Action):
    amount: int
    unit: Unit = "rounds"

    def label(self, table: Table) -> str:
        return f"pass {count(self.amount, self.unit[:-1])}"

    def perform(self, step: Step) -> None:
        if not step.table.creatures:
            raise Refusal("Nobody is at the table for time to pass for.")
        rounds = self.amount
        if self.unit != "rounds":
            rounds = self.amount * _SECONDS[self.unit] // turns.round_seconds(step.table)
        limits.within(rounds, 1, limits.ROUNDS_PASSED, "The time passed, in rounds,")
        _pass(step, rounds, rolling=False)


@dataclass(frozen=True)
class RollAndGoOn(Action):
    """Rolls what stopped time, and what falls due later, until the rest has passed."""

    def label(self, table: Table) -> str:
        return "roll and pass the rest of the time"

    def perform(self, step: Step) -> None:
        if not step.table.rounds_to_pass:
            raise Refusal("No time is left to pass.")
        due.resolve_each(step, lambda item: due.needs_no_person(step.table, item))
        _pass(step, step.table.rounds_to_pass, rolling=True)


@dataclass(frozen=True)
class StopPassingTime(Action):
    def label(self, table: Table) -> str:
        return "stop passing time"

    def perform(self, step: Step) -> None:
        step.change(rounds_to_pass=0)
        step.say("The rest of the time does not pass", kind="round", rule="S4")
