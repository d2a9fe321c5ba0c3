"""Noticing that entries have changed, and offering to update the sheets that took them."""

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import application
from tablekeep_gui.ui.notices import Notice
from tablekeep_gui.ui.slices import Slices
from tablekeep_rules.host.campaign.library import LibraryHistory
from tablekeep_rules.sheet.model import Ability, Gear

if TYPE_CHECKING:
    from tablekeep_rules.host.campaign.takers import Search

_GROUP = "library"


class Offers(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self.slices = window, Slices(self)
        self._history: LibraryHistory | None = None
        self._notice: Notice | None = None
        self._offered: set[Path] = set()
        """The entries that the notice is about."""
        window.store.folder_changed.connect(self._forget)
        window.closing.connect(self._save)
        application().applicationStateChanged.connect(self._on_state)

    @property
    def history(self) -> LibraryHistory:
        self._history = self._history or LibraryHistory(self._window.shelves.home)
        return self._history

    def _forget(self) -> None:
        self.slices.stop()
        self._history = self._notice = None

    def _on_state(self, state: Qt.ApplicationState) -> None:
        """A new entry must be known as it is, before another editor changes it."""
        if state != Qt.ApplicationState.ApplicationActive and self._window.isVisible():
            self.look()

    def _save(self) -> None:
        if self._history and self._window.store.keeper.holds_folder:
            self._history.save()

    def look(self) -> None:
        if not self._window.store.keeper.lost:
            self.slices.start(self._looking())

    def look_after_change(self, path: Path, was: Ability | Gear) -> None:
        self.history.was(path, was)
        self.look()

    def _search(self, paths: Collection[Path]) -> "Search":
        from tablekeep_rules.host.campaign.takers import Search

        return Search(self._window.store.keeper, self._window.shelves.home, self.history, paths)

    def _looking(self) -> Iterator[None]:
        history, notices = self.history, self._window.notices
        yield from history.looking()
        self._save()
        if not history.changed:
            return
        paths = history.changed | (self._offered if self._notice in notices.shown else set())
        yield from (search := self._search(paths)).steps()
        history.changed -= paths
        self._offered, self._notice = paths, self._offer(search, paths)
        if self._notice:
            notices.answer(_GROUP, self._notice)
        else:
            notices.post(_GROUP)

    def _offer(self, search: "Search", paths: set[Path]) -> Notice | None:
        if not search.behind:
            return None
        review = partial(self.review, paths)
        return Notice(search.news, actions={"Review and update…": review})

    def review(self, paths: Collection[Path] = ()) -> None:
        """Of those entries, or else of all."""
        from tablekeep_gui.features.library.review import UpdateReview

        for earlier in self._window.findChildren(UpdateReview):
            earlier.finish()
        dialog = UpdateReview(self._window, self._search(paths))
        dialog.accepted.connect(partial(self._reviewed, set(paths)))
        dialog.come_forward()

    def _reviewed(self, paths: set[Path]) -> None:
        """The notice stays only for the entries that the review left out."""
        left = self._offered - paths if paths and self._notice in self._window.notices.shown else ()
        changed = self.history.changed
        changed.difference_update(paths or set(changed))
        changed.update(left)
        self._window.notices.post(_GROUP)
        self.look()
