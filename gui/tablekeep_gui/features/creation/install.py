"""The commands for making and advancing a character. Their dialogs are imported when asked for."""

from functools import partial

from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.forms.dialog import bring_up


def new_character(window: Window) -> None:
    from tablekeep_gui.features.creation.new_character import NewCharacter

    bring_up(window, NewCharacter, partial(NewCharacter, window))


def advance(window: Window, who: int) -> None:
    from tablekeep_gui.features.creation.advance import Advancing

    bring_up(window, Advancing, partial(Advancing, window, who), lambda one: one.who == who)


def install(window: Window) -> None:
    window.commands.add(Command("New character…", partial(new_character, window), "Ctrl+N"))
    window.commands.add_for_creatures(
        lambda who: [Command("Advance…", lambda: advance(window, who[0]))]
    )
    window.new_character_requested.connect(partial(new_character, window))
    window.advance_requested.connect(partial(advance, window))
