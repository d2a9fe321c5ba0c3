"""Adds the player screen to the Table menu, and feeds it while it is open."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window

if TYPE_CHECKING:
    from tablekeep_gui.features.player_screen.screen import PlayerScreen

_OPEN = "player_screen/open"


class Projector(QObject):
    """The only link between the table and the screen."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.screen: PlayerScreen | None = None
        window.commands.add(
            Command("Player screen", self._toggle, "F10", checked=self._is_open),
            Command("Player screen: full screen", lambda: self._open().toggle_full_screen(), "F11"),
        )
        window.store.changed.connect(self._project)
        window.restyled.connect(self._project)
        window.closing.connect(self._put_away)
        if window.is_on(_OPEN):
            QTimer.singleShot(0, self, self._open)

    def _is_open(self) -> bool:
        return bool(self.screen and self.screen.isVisible())

    def _put_away(self) -> None:
        """A screen that is open at the end is open again the next time."""
        self._window.settings.setValue(_OPEN, self._is_open())
        if self.screen:
            self.screen.close()

    def _open(self) -> "PlayerScreen":
        from tablekeep_gui.features.player_screen.screen import PlayerScreen

        entry = self._window.commands.find("Player screen")
        if self.screen is None:
            self.screen = PlayerScreen(self._window, self._window.settings)
            self.screen.closed.connect(lambda: entry.setChecked(False))
        entry.setChecked(True)
        self.screen.show()
        self._project()
        return self.screen

    def _toggle(self) -> None:
        if self.screen and self.screen.isVisible():
            self.screen.close()
        else:
            self._open()

    def _project(self) -> None:
        if self.screen and self.screen.isVisible():
            from tablekeep_rules.table.views.public import public_view

            host = self._window.store.host
            earlier = (done.before for done in reversed(host.history.done))
            self.screen.show_view(public_view(host.table, earlier, host.rolls()))


def install(window: Window) -> None:
    Projector(window)
