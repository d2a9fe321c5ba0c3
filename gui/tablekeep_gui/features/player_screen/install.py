"""Adds the player screen to the Table menu, and feeds it while it is open."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.core.state import Handout
from tablekeep_rules.table.editing.showing import SetScene, Show, TakeDown

if TYPE_CHECKING:
    from tablekeep_gui.features.player_screen.footer import ShownBar
    from tablekeep_gui.features.player_screen.screen import PlayerScreen

_OPEN = "player_screen/open"


class Projector(QObject):
    """The only link between the table and the screen."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.screen: PlayerScreen | None = None
        self.bar: ShownBar | None = None
        store, set_scene = window.store, partial(self._show_file, as_scene=True)
        window.commands.add(
            Command("Player screen", self._toggle, "F10", checked=self._is_open),
            Command("Player screen: full screen", lambda: self._open().toggle_full_screen(), "F11"),
            Command("Show a picture…", self._show_file, why_not=self._no_campaign),
            Command("Set the scene from a picture…", set_scene, why_not=self._no_campaign),
            store.command("Take down what is shown", TakeDown, "F8"),
            store.command("Clear the scene", partial(SetScene, None)),
        )
        for title, by, keys in (("Next", 1, "Alt+PgDown"), ("Previous", -1, "Alt+PgUp")):
            run, why_not = partial(self._turn, by), partial(self._no_page, by)
            window.commands.add(Command(f"{title} page of what is shown", run, keys, why_not))
        store.changed.connect(self._on_change)
        window.restyled.connect(self._project)
        window.came_back.connect(self._look_again)
        window.campaign_changed.connect(self._reload)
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

    def _open(self, unasked: bool = False) -> "PlayerScreen":
        from tablekeep_gui.features.player_screen.screen import PlayerScreen

        entry = self._window.commands.find("Player screen")
        if self.screen is None:
            self.screen = PlayerScreen(self._window, self._window.settings, self._picture)
            self.screen.closed.connect(lambda: entry.setChecked(False))
            self.screen.closed.connect(lambda: QTimer.singleShot(0, self, self._tell))
            self.screen.take_down_asked.connect(self._take_down)
            self.screen.paged.connect(self._tell)
        entry.setChecked(True)
        self.screen.open(unasked)
        shown = self.screen.view
        self._project()
        if (shown.handout, shown.scene) == (self.screen.view.handout, self.screen.view.scene):
            self._reload()
        return self.screen

    def _toggle(self) -> None:
        if self.screen and self.screen.isVisible():
            self.screen.close()
        else:
            self._open()

    def _on_change(self, change: Change) -> None:
        before, after = change.before, change.after
        pairs = (before.handout, after.handout), (before.scene, after.scene)
        if change.cause == "action" and any(new and new is not old for old, new in pairs):
            if self._open(unasked=True).missing and not after.handout:
                self._window.say("The scene's picture is missing or unreadable, and is left out.")
        else:
            self._project()

    def _project(self) -> None:
        if self.screen and self.screen.isVisible():
            from tablekeep_rules.table.views.public import public_view

            host = self._window.store.host
            earlier = (done.before for done in reversed(host.history.done))
            rolls = (done.rolls for done in reversed(host.history.done) if done.rolls)
            self.screen.show_view(public_view(host.table, earlier, rolls))
        self._tell()

    def _reload(self) -> None:
        if self.screen and self.screen.isVisible():
            self.screen.reload()

    def _look_again(self) -> None:
        """The GM may have been away to mend a picture."""
        if self.screen and self.screen.missing:
            self._reload()

    def _picture(self, name: str) -> QImage | None:
        from tablekeep_gui.shell.picture_files import campaign_picture

        with suppress(TablekeepError):
            if campaign := self._window.campaign:
                return campaign_picture(campaign.folder, name)
        return None

    def _tell(self) -> None:
        handout, screen = self._window.store.table.handout, self.screen
        if handout and self.bar is None:
            from tablekeep_gui.features.player_screen.footer import ShownBar

            self.bar = ShownBar(self._take_down, self._turn, self._open)
            self._window.footer.insertWidget(0, self.bar)
        if self.bar:
            self.bar.setVisible(bool(handout))
        if self.bar and handout:
            from tablekeep_rules.host.notebook.handouts import in_brief

            state = (screen.page, screen.pages, screen.missing) if screen else (0, 1, [])
            self.bar.tell(in_brief(handout), self._is_open(), *state)

    def _no_campaign(self) -> str:
        return "" if self._window.campaign else "Open a campaign first, to keep the picture in."

    def _no_page(self, by: int) -> str:
        if not self._window.store.table.handout:
            return "Nothing is being shown to the players."
        if not (self.screen and self._is_open()):
            return "The player screen is closed."
        there = 0 <= self.screen.page + by < self.screen.pages
        return "" if there else f"This is the {'last' if by > 0 else 'first'} page."

    def _take_down(self) -> None:
        self._window.commands.run("Take down what is shown")

    def _turn(self, by: int) -> None:
        if self.screen:
            self.screen.turn_by(by)

    def _show_file(self, as_scene: bool = False) -> None:
        from tablekeep_gui.shell.campaign_index import index_of
        from tablekeep_gui.shell.picture_files import ask_picture, read_picture

        window, campaign = self._window, self._window.campaign
        if campaign and (path := ask_picture(window, "Choose a picture", str(campaign.folder))):
            read_picture(path)  # what is no picture is refused, and so never copied in
            shown = Handout(picture=index_of(window).notebook.add_picture(path.name, path).file)
            window.store.host.perform(SetScene(shown) if as_scene else Show(shown))


def install(window: Window) -> None:
    Projector(window)
