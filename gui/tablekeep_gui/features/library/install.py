"""Watches the library, and adds the command that compares it with the sheets."""

from functools import cache
from typing import TYPE_CHECKING

from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import timer

if TYPE_CHECKING:
    from tablekeep_gui.features.library.offers import Offers

_LOOK_MILLISECONDS = 700


def install(window: Window) -> None:
    @cache
    def offers() -> "Offers":
        from tablekeep_gui.features.library.offers import Offers

        return Offers(window)

    def look() -> None:
        if window.isVisible():
            offers().look()

    # It waits, so as to hold up neither the launch nor the click that brings the window back.
    soon = timer(window, _LOOK_MILLISECONDS, look)
    window.campaign_changed.connect(soon.start)
    window.came_back.connect(soon.start)
    window.library_changed.connect(lambda path, was: offers().look_after_change(path, was))
    window.library_update_requested.connect(lambda path: offers().review([path]))
    window.commands.add(Command("Update sheets from the library…", lambda: offers().review()))
