"""Whose turn it is: starting, passing, waiting and ending (S1-S4)."""

from collections.abc import Iterable

from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.core.state import GM, Creature, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.mechanics import ALL
from tablekeep_rules.table.turns import spoils, waves


def require_sequence(table: Table) -> None:
    if not table.round:
        raise Refusal("No sequence is running: start one first.")


def _skips_itself(creature: Creature) -> bool:
    return not creature.is_pc and bool(creature.character.out_cold)


def up_next(table: Table) -> int | None:
    """The first who has not had a turn this round; None when the round is about to end."""
    had_turn = set(table.had_turn)
    for who in table.order:
        if who not in had_turn:
            return who
    closing = (
        GM not in had_turn and (ruleset := table.ruleset) and ruleset.has(Mechanic.CLOSING_TURN)
    )
    return GM if closing else None


def _with_followers(table: Table, *who: int) -> tuple[int, ...]:
    return (*who, *table.followers) if who == table.order else who


def turns_ending(table: Table) -> list[int]:
    """Those whose turns Next turn would end: the active one's, and with the round, any wait."""
    ending = [table.active] if table.active else []
    ending += table.waiting if table.waiting and up_next(table) is None else ()
    return list(_with_followers(table, *ending))


def start_turn(step: Step, who: int) -> None:
    ALL.count_down(step, who, 1)
    if step.unsettled:
        step.settle()  # an effect that has run out may wake its holder, or fell it
    ALL.turn_starts(step, who)


def _end_turn(step: Step, who: int) -> None:
    """A turn that companions share is one turn for whatever counts them."""
    sharing = _with_followers(step.table, who)
    for one in sharing:
        ALL.offers_lapse(step, one)
        ALL.turn_ends(step, one)
    ALL.moment_ends(step)
    if not all(step[one].character.out_cold for one in sharing):
        ALL.any_turn_ends(step)


def end_round(step: Step, everyone: Iterable[int], seconds: int) -> None:
    for who in everyone:
        ALL.round_ends(step, who)
        ALL.run_clocks(step, who, 1, seconds)


def end_active_turn(step: Step) -> None:
    who = step.table.active
    step.change(active=None)
    if who == GM:
        ALL.moment_ends(step)
    elif who is not None:
        _end_turn(step, who)


def begin_next_turn(step: Step) -> None:
    while True:
        who = up_next(step.table)
        if who is None:
            _turn_the_round(step)
            continue
        step.change(active=who, had_turn=(*step.table.had_turn, who))
        step.say(f"{step.table.active_name}'s turn", who, kind="turn", rule="S4")
        if who == GM:
            return
        for one in _with_followers(step.table, who):
            start_turn(step, one)
        if not _skips_itself(step[who]) or all(_skips_itself(step[w]) for w in step.table.order):
            return
        end_active_turn(step)


def _turn_the_round(step: Step) -> None:
    for who in step.table.waiting:
        step.say(f"{step[who].name}'s wait ends with the round", who, rule="S3")
        _end_turn(step, who)
    end_round(step, (*step.table.order, *step.table.followers), step.table.round_seconds)
    step.change(clock=step.table.clock + step.table.round_seconds)
    _open_round(step, step.table.round + 1)


def _open_round(step: Step, number: int) -> None:
    step.change(round=number, had_turn=(), left_after_turn=(), waiting=())
    step.say(f"Round {number}", kind="round", rule="S1", numbers=(number,))
    if step.table.waves:
        waves.arrive(step)


class Start(Action):
    def label(self, table: Table) -> str:
        return "start the sequence"

    def perform(self, step: Step) -> None:
        if step.table.round:
            raise Refusal("The sequence has already started.")
        if not step.table.order:
            raise Refusal("Nobody is in the order yet: add a creature first.")
        for who in (*step.table.order, *step.table.followers):
            ALL.sequence_starts(step, who)
        step.change(rounds_to_pass=0)
        if step.table.handout and step.table.handout.text:  # a picture may be the fight's map
            step.change(handout=None)
        _open_round(step, 1)
        spoils.drop_empty_offer(step)
        begin_next_turn(step)


class NextTurn(Action):
    def label(self, table: Table) -> str:
        return "next turn"

    def perform(self, step: Step) -> None:
        require_sequence(step.table)
        end_active_turn(step)
        begin_next_turn(step)


class Wait(Action):
    def label(self, table: Table) -> str:
        return "wait"

    def perform(self, step: Step) -> None:
        require_sequence(step.table)
        who = step.table.active
        if not who:
            raise Refusal("Only a creature whose turn it is can wait.")
        step.say(f"{step[who].name} waits", who, kind="turn", rule="S3")
        step.change(active=None, waiting=(*step.table.waiting, who))
        begin_next_turn(step)


class Act(Action):
    """Ends the active turn, and resumes a waiting creature's."""

    who: int

    def label(self, table: Table) -> str:
        return f"resume {table[self.who].name}'s turn"

    def perform(self, step: Step) -> None:
        if self.who not in step.table.waiting:
            raise Refusal(f"{step[self.who].name} is not waiting.")
        end_active_turn(step)
        step.change(active=self.who, waiting=tuple(w for w in step.table.waiting if w != self.who))
        step.say(f"{step[self.who].name} stops waiting", self.who, kind="turn", rule="S3")


class End(Action):
    def label(self, table: Table) -> str:
        return "end the sequence"

    def perform(self, step: Step) -> None:
        require_sequence(step.table)
        table = step.table
        foes = (table[who] for who in table.order if not table.is_players(who))
        seen, rounds = tuple(one.public_name for one in foes if not one.hidden), (table.round,)
        waves.call_off_all(step)
        spoils.offer_stakes(step)
        text = "The sequence ends"
        step.say(text, kind="round", rule="S2", numbers=rounds, topic="fight ends", facts=seen)
        step.change(round=0, active=None, had_turn=(), left_after_turn=(), waiting=())
        step.change(encounter="", encounter_notes="")
        ALL.sequence_ends(step)
        ALL.moment_ends(step)
        for who in step.table.order:
            ALL.leaves_sequence(step, who)
            step.update(who, initiative_used=True)
        for who in step.table.followers:
            ALL.leaves_sequence(step, who)
