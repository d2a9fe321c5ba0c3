"""The window's one index of the campaign, with its notebook, kept up to date between events."""

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import timer
from tablekeep_gui.ui.slices import SLICE_SECONDS
from tablekeep_rules.host.campaign.catalogue import Catalogue
from tablekeep_rules.host.notebook.index import finish
from tablekeep_rules.host.notebook.notebook import Notebook


class CampaignIndex(QObject):
    worked = Signal(bool)
    """After each slice, with whether there is more to do."""
    moved = Signal(str, str)
    """A file of the notebook, by its old and new path from the campaign's folder. One that is
    new has no old path, and one that is removed no new one."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.users: list[QWidget] = []
        """Changes on the disk are followed only while one of these is in sight."""
        self.to_edit = ""
        """A page just made, which is to open for writing."""
        self._worker = timer(self, 0, self._work, once=False)
        self._rescanner = timer(self, 150, self.look_again)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._on_disk_change)
        self.moved.connect(window.views.file_moved)
        window.came_back.connect(self._on_disk_change)
        window.campaign_changed.connect(self._on_campaign)
        window.log_book.sessions_changed.connect(self.look_again)
        window.closing.connect(self._finish_relinking)
        self._take_up()

    def _take_up(self) -> None:
        store, shelves = self._window.store, self._window.shelves
        self._keeper, self._table_key = store.keeper, store.table.key
        self.notebook = Notebook(shelves.home)
        self.notebook.listeners.append(self._on_move)
        self._window.autosave.records.append(self.notebook)
        self.catalogue = Catalogue(shelves.home, shelves.folders, self.notebook)
        self._worker.start()

    def _on_campaign(self) -> None:
        store, old = self._window.store, self.notebook
        if self._keeper is store.keeper:
            self.look_again()
            return
        self._finish_relinking()
        self._window.autosave.records.remove(old)
        only_moved = self._table_key == store.table.key and not old.home.exists()
        self._take_up()
        if only_moved:
            self.notebook.take_over(old)

    def _finish_relinking(self) -> None:
        finish(self.notebook.relinking)

    def _on_move(self, old: str, new: str) -> None:
        self.look_again()
        self.moved.emit(old, new)

    def look_again(self) -> None:
        self.catalogue.look_again()
        self._worker.start()

    def look_soon(self) -> None:
        self._rescanner.start()

    def catch_up(self) -> None:
        """For what must not go by a name or an alias that is out of date."""
        self._window.autosave.save_now()
        self.catalogue.catch_up()
        self._worker.start()

    def _on_disk_change(self) -> None:
        self.users = list(filter(isValid, self.users))
        if any(one.isVisible() and not one.visibleRegion().isEmpty() for one in self.users):
            self.look_soon()

    def _watch(self) -> None:
        watched, wanted = set(self._watcher.directories()), set(self.catalogue.folders)
        for folder in watched - wanted:
            self._watcher.removePath(folder)
        for folder in wanted - watched:
            self._watcher.addPath(folder)

    def _work(self) -> None:
        busy = self.catalogue.work(SLICE_SECONDS)
        if not busy:
            self._worker.stop()
        self._watch()
        self.worked.emit(busy)


def index_of(window: Window) -> CampaignIndex:
    """It is made, and starts to read the campaign, when somebody first needs it."""
    made = (one for one in window.children() if isinstance(one, CampaignIndex))
    return next(made, None) or CampaignIndex(window)
