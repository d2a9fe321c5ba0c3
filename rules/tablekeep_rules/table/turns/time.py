"""Passing time outside a sequence (S4), and the clock (T1)."""

from typing import Literal

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table import due
from tablekeep_rules.table.conditions import conditions, ongoing, pools
from tablekeep_rules.table.core import clock
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.mechanics import ALL
from tablekeep_rules.table.turns import fights, sequence
from tablekeep_rules.wording import count

Unit = Literal["rounds", "minutes", "hours", "days"]
_SECONDS = {"minutes": clock.MINUTE, "hours": clock.HOUR, "days": clock.DAY}


def span_text(table: Table, rounds: int) -> str:
    seconds = rounds * table.round_seconds
    return count(rounds, "round") if seconds < clock.MINUTE else clock.length_text(seconds)


def _countdowns(table: Table, creature: Creature, seconds: int) -> list[int]:
    return [n for n in ALL.countdowns(table, creature, seconds) if n is not None]


def _progress(creature: Creature) -> object:
    """What a busy round can change, apart from countdowns."""
    sheet = creature.sheet
    return sheet.pools, sheet.conditions, ALL.progress(creature)


class _TimePassing:
    """Plays the turns in which something happens, and counts the others off in bulk."""

    def __init__(self, step: Step, rounds: int, rolling: bool) -> None:
        self.step, self.left, self.rolling = step, rounds, rolling
        self.seconds = step.table.round_seconds
        self.turns_played = 0
        self.why_stopped = ""

    def run(self) -> None:
        step = self.step
        everyone = list(dict.fromkeys([*step.table.order, *step.table.playing]))
        while self.left and not self.why_stopped:
            busy = [who for who in everyone if ALL.is_busy(step[who])]
            counts = {who: _countdowns(step.table, step[who], self.seconds) for who in everyone}
            soonest = min((n for ns in counts.values() for n in ns), default=self.left + 1)
            if soonest > 1:
                self._pass_stretch(everyone, busy, min(soonest - 1, self.left))
            else:
                self._play_round(everyone)
            # The rest have had a turn, and more would change nothing.
            everyone = [who for who in everyone if counts[who] or ALL.is_busy(step[who])]

    def _pass_stretch(self, everyone: list[int], busy: list[int], rounds: int) -> None:
        """Rounds in which no countdown reaches 0. An ability or a trigger may cut them short."""
        step, at_start = self.step, self.left
        goal, uses = at_start - rounds, (len(step.table.workings), step.fired)
        played_until = dict.fromkeys(everyone, at_start)
        while self.left > goal and not self.why_stopped:
            if (len(step.table.workings), step.fired) != uses:
                break
            if not busy:
                self.left = goal
                break
            playing, busy = busy, self._play_round(busy)
            played_until |= dict.fromkeys(playing, self.left)
        for who, left in played_until.items():
            if left > self.left:
                ALL.count_down(step, who, left - self.left)
                ALL.run_clocks(step, who, left - self.left, self.seconds)

    def _play_round(self, playing: list[int]) -> list[int]:
        """Returns those whom the same round again might change."""
        step = self.step
        before = {who: _progress(step[who]) for who in playing}
        newest, thrown, fired = step.table.next_id, step.thrown, step.fired
        for who in playing:
            ALL.offers_lapse(step, who)
        for who in playing:
            sequence.start_turn(step, who)
            ALL.turn_ends(step, who)
        sequence.end_round(step, playing, self.seconds)
        step.settle()
        due.roll_for_npcs(step)
        if self.rolling:
            due.resolve_routine(step)
        self.left -= 1
        self.turns_played += len(playing)
        if fallen := [item for item in step.table.due if item.id >= newest]:
            self.why_stopped = f"{step[fallen[0].who].name}'s {fallen[0].kind} is due"
        elif self.turns_played >= limits.TURNS_PLAYED:
            self.why_stopped = "a great deal has happened"
        if (step.table.next_id, step.thrown, step.fired) != (newest, thrown, fired):
            return [who for who in playing if ALL.is_busy(step[who])]
        return [who for who in playing if _progress(step[who]) != before[who]]


def _pass(step: Step, rounds: int, *, rolling: bool) -> None:
    """With `rolling`, due items that need no person's decision are resolved on the way."""
    if step.table.round:
        raise Refusal("Time passes only outside a sequence: end it first.")
    ALL.moment_ends(step)
    passing = _TimePassing(step, rounds, rolling)
    passing.run()
    left = passing.left
    seconds = (rounds - left) * passing.seconds
    step.change(rounds_to_pass=left, clock=step.table.clock + seconds)
    text = bare = f"Time passes for {span_text(step.table, rounds - left)}"
    if left:
        text += f", and stops with {span_text(step.table, left)} to go: {passing.why_stopped}"
    numbers, now = (rounds - left, seconds), (clock.moment_text(step.table.now),)
    step.say(
        text, kind="round", rule="S4", numbers=numbers, bare=bare, topic="time passes", facts=now
    )


class PassTime(Action):
    amount: int
    unit: Unit = "rounds"

    def label(self, table: Table) -> str:
        return f"pass {count(self.amount, self.unit[:-1])}"

    def seconds(self, table: Table) -> int:
        return self.amount * _SECONDS.get(self.unit, table.round_seconds)

    def perform(self, step: Step) -> None:
        if not step.table.playing:
            raise Refusal("Nobody is at the table for time to pass for.")
        rounds, odd = divmod(self.seconds(step.table), step.table.round_seconds)
        step.change(clock=step.table.clock + odd)
        limits.within(rounds, 1, limits.ROUNDS_PASSED, "The time passed, in rounds,")
        _pass(step, rounds, rolling=False)


class RollAndGoOn(Action):
    """Rolls what stopped time, and what falls due later, until the rest has passed."""

    def label(self, table: Table) -> str:
        return "roll and pass the rest of the time"

    def perform(self, step: Step) -> None:
        if not step.table.rounds_to_pass:
            raise Refusal("No time is left to pass.")
        due.resolve_routine(step)
        _pass(step, step.table.rounds_to_pass, rolling=True)


class StopPassingTime(Action):
    def label(self, table: Table) -> str:
        return "stop passing time"

    def perform(self, step: Step) -> None:
        step.change(rounds_to_pass=0)
        step.say("The rest of the time does not pass", kind="round", rule="S4")


class RestParty(Action):
    """The hours of the rest are not played as rounds, but what was timed runs out."""

    def label(self, table: Table) -> str:
        return "rest the party"

    def perform(self, step: Step) -> None:
        if not (party := fights.party(step.table)):
            raise Refusal("No player character is at the table.")
        if not step.table.round:
            for who in step.table.playing:
                for timed in (ongoing.RULES, conditions.RULES):
                    timed.count_down(step, who, clock.REST // step.table.round_seconds)
            step.settle()
        pools.Rest(party).perform(step)


class SetClock(Action):
    """No time passes by it, so nothing counts down."""

    time: str
    day: int | None = None
    """None keeps the day."""

    def label(self, table: Table) -> str:
        return "set the clock"

    def perform(self, step: Step) -> None:
        table = step.table
        moment = clock.moment_at(
            clock.day_of(table.now) if self.day is None else self.day, self.time
        )
        step.change(clock_start=moment - table.clock)
        now = clock.moment_text(moment)
        step.say(
            f"The clock is set to {now}", kind="round", rule="T1", topic="clock set", facts=(now,)
        )
