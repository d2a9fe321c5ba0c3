"""Puts the command bar into the footer."""

from tablekeep_gui.features.command_bar.bar import CommandBar
from tablekeep_gui.features.command_bar.waiting_dice import WaitingDice
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window


def install(window: Window) -> None:
    bar = CommandBar(window)
    window.footer.insertWidget(0, bar, 1)
    WaitingDice(window)
    window.commands.add(Command("Type a command", bar.summon, "Ctrl+K"))
