"""Puts the clock into the footer. A click on it offers the ways to move it."""

from functools import partial

from PySide6.QtCore import QPoint

from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.menu_builder import context_menu
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button, offer, set_rule
from tablekeep_rules.table.core import clock
from tablekeep_rules.table.turns.time import PassTime

_STEPS = PassTime(10, "minutes"), PassTime(1, "hours"), PassTime(4, "hours"), PassTime(1, "days")
_HINT = "The time in the game. Click to pass time, rest the party or set the clock."


def install(window: Window) -> None:
    store = window.store

    def show_time() -> None:
        face.setVisible(
            not (window.for_player or window.docks.away) and bool(store.table.creatures)
        )
        if (now := clock.moment_text(store.table.now)) != face.text():
            offer(face, now, hint=_HINT)

    def show_menu() -> None:
        known = window.commands.by_title()
        passing = known["Pass time…"]
        steps = [
            Command(
                step.label(store.table).capitalize(),
                partial(store.host.perform, step),
                why_not=passing.why_not,
            )
            for step in _STEPS
        ]
        others = [known["Rest the party"], known["Set the clock…"]]
        menu = context_menu(face, store, [*steps, passing], others, near=face)
        menu.popup(face.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def set_clock() -> None:
        from tablekeep_gui.features.clock.form import ClockForm

        ClockForm(window).open(near=face)

    face = button("", show_menu, "quiet", small=True)
    set_rule(face, "T1")
    window.footer.addWidget(face)
    window.commands.add(Command("Set the clock…", set_clock))
    store.changed.connect(show_time)
    window.docks.arranged.connect(show_time)
    show_time()
