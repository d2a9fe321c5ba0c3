"""The commands for a fight's start, its waves and its end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.features.sequence.creature_commands import occasional
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.forms.dialog import bring_up
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.turns import spoils, waves
from tablekeep_rules.table.turns.sequence import End

WITH_INITIATIVE = "Start with the players' initiative…"
FINISH, DECLINE = "Finish the fight…", "Decline the loot"


def end_sequence(window: Window) -> None:
    """A GM is then offered what the fight has left, if it has left anything."""
    window.store.host.perform(End())
    table = window.store.table
    if not window.for_player and (
        spoils.is_owed(table.spoils) or spoils.fallen(table, table.order)
    ):
        forms.FinishForm(window).open()


def finish(window: Window, ends: bool = True, near: QWidget | None = None) -> None:
    window.store.attempt(lambda: forms.FinishForm(window, ends).open(near=near), near)


def fight_commands(window: Window) -> list[Command]:
    store = window.store

    def ask_initiative() -> None:
        from tablekeep_gui.shell.initiative_grid import ask_for_fight

        ask_for_fight(window)

    def why_not_start() -> str:
        if store.table.round:
            return "The sequence has already started."
        return "" if store.table.pcs else "Open the player characters' sheets first."

    def forecast() -> None:
        from tablekeep_gui.features.sequence.forecast_dialog import ForecastDialog

        bring_up(window, ForecastDialog, lambda: ForecastDialog(window))

    def no_sequence() -> str:
        return (
            ""
            if store.table.round
            else "No fight is running. Prepare an encounter to forecast one."
        )

    def no_fight() -> str:
        return "" if store.table.round or store.table.spoils else "There is no fight to finish."

    def for_a_wave(title: str, verb: str, make: Callable[[int], Action]) -> Command:
        return Command(
            title,
            lambda: forms.WaveForm(window, verb, make).open(),
            why_not=lambda: "" if store.table.waves else "No wave is to come.",
            occasional=True,
        )

    return [
        Command(WITH_INITIATIVE, ask_initiative, "Ctrl+Shift+I", why_not_start, occasional=True),
        Command(FINISH, partial(finish, window), why_not=no_fight, occasional=True),
        Command("Forecast from here…", forecast, why_not=no_sequence, occasional=True),
        occasional(store.command(DECLINE, spoils.Decline)),
        for_a_wave("Bring a wave now…", "Bring now", waves.BringWave),
        for_a_wave("Call off a wave…", "Call off", waves.CallOffWave),
    ]
