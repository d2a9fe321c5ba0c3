"""The Table menu."""

from collections.abc import Callable
from functools import partial

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.features.sequence.creature_commands import occasional
from tablekeep_gui.features.sequence.fight_commands import end_sequence, fight_commands
from tablekeep_gui.features.sequence.turns import (
    NOT_ITS_TURN,
    ONWARD,
    lone_player,
    onward,
    pass_turn,
    why_not_onward,
)
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.window import FOLLOW, Window
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.due import Resolve, ResolveAll, SetRollNpcs, Skip
from tablekeep_rules.table.turns import fights
from tablekeep_rules.table.turns.alone import CountTurn
from tablekeep_rules.table.turns.roster import Join
from tablekeep_rules.table.turns.sequence import Act, Start, Wait
from tablekeep_rules.table.turns.time import RollAndGoOn


def act_command(window: Window, who: Who) -> list[Command]:
    """For those of `who` that are waiting, else for anybody who is."""
    waiting = window.store.table.waiting

    def act() -> None:
        candidates = [one for one in who if one in waiting] or waiting
        if len(candidates) == 1:
            pass_turn(window, Act(candidates[0]))
        else:
            forms.WaitingForm(window, candidates).open()

    def nobody() -> str:
        return "" if waiting else "Nobody is waiting."

    meant = not who or (len(who) == 1 and who[0] in waiting)
    return [Command("Stop waiting and act", act, "Ctrl+Shift+B", nobody, meant, occasional=True)]


def table_commands(window: Window, answer_oldest: Callable[[], object]) -> list[Command]:
    store = window.store

    def unless(test: Callable[[Table], object], reason: str) -> Callable[[], str]:
        """A quick stand-in for trying the action, which may touch every creature."""
        return lambda: "" if test(store.table) else reason

    def when_possible(
        title: str, make: Callable[[], Action], why_not: Callable[[], str], keys: str = ""
    ) -> Command:
        return Command(title, lambda: store.perform(make()), keys, why_not, occasional=True)

    def turning(make: Callable[[], Action]) -> Callable[[], None]:
        return lambda: pass_turn(window, make())

    def rest_party() -> None:
        from tablekeep_gui.shell.resting import rest

        rest(window, fights.party(store.table))

    def time_stands() -> str:
        if store.table.round:
            return "Time passes only outside a sequence: end it first."
        return "" if store.table.playing else "Nobody is at the table for time to pass for."

    none_due = unless(lambda table: table.due, "Nothing is due.")
    no_turn = unless(lambda table: table.active, NOT_ITS_TURN)
    no_sequence = unless(lambda table: table.round, "No sequence is running.")
    no_order = unless(fights.from_last_fight, "No order is left over from a fight.")
    no_time = unless(lambda table: table.rounds_to_pass, "No time is left to pass.")
    go_on = turning(lambda: onward(window)[1])
    end, end_keys = partial(end_sequence, window), "Ctrl+Shift+Return; Ctrl+Shift+Enter"
    return [
        Command(ONWARD, go_on, "Ctrl+Return; Ctrl+Enter", lambda: why_not_onward(store.table)),
        Command("Wait", turning(Wait), "Ctrl+B", no_turn, occasional=True),
        occasional(store.command("Count somebody else's turn", CountTurn, "Ctrl+.")),
        Command("End the sequence", end, end_keys, no_sequence, occasional=True),
        *fight_commands(window),
        Command("Start in the same order", turning(Start), why_not=no_order, occasional=True),
        Command(
            "Show the sheet of whoever has the turn",
            lambda: window.settings.setValue(FOLLOW, not window.follows_turn),
            checked=lambda: window.follows_turn,
        ),
        Command("Add to the order…", lambda: forms.AddForm(window).open(), "Ctrl+J"),
        when_possible(
            "Add every open sheet",
            lambda: Join(fights.outside_order(store.table)),
            unless(fights.outside_order, "No open sheet is outside the order."),
        ),
        when_possible(
            "Remove the last fight's enemies",
            lambda: fights.clear_enemies(store.table),
            unless(fights.leftover_enemies, "No enemies are left over from a fight."),
        ),
        when_possible("Resolve the oldest due item", Resolve, none_due, "Ctrl+M"),
        Command("Answer the oldest due item…", answer_oldest, "Ctrl+Shift+D", none_due),
        when_possible("Skip the oldest due item", Skip, none_due, "Ctrl+Shift+K"),
        when_possible("Resolve all", ResolveAll, none_due, "Ctrl+Shift+M"),
        Command(
            "Roll NPCs' due rolls at once",
            lambda: store.perform(SetRollNpcs(not store.table.roll_npcs)),
            checked=lambda: store.table.roll_npcs,
        ),
        Command("Pass time…", lambda: forms.TimeForm(window).open(), why_not=time_stands),
        when_possible("Roll and go on passing time", RollAndGoOn, no_time),
        Command("Set an Environment…", lambda: forms.EnvironmentForm(window).open()),
        Command(
            "Rest the party",
            rest_party,
            why_not=unless(fights.party, "No player character is at the table."),
        ),
        _initiative(window),
    ]


def _initiative(window: Window) -> Command:
    """For the player's character, whichever sheet is in front."""

    def who() -> Who:
        player = lone_player(window)
        return (player,) if player else window.store.subjects

    def nobody() -> str:
        return "" if who() else "Open a sheet first."

    return Command(
        "Roll initiative…", lambda: forms.InitiativeForm(window, who()).open(), "Ctrl+I", nobody
    )
