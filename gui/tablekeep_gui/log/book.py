"""The chronicle of the table in front, with Qt signals."""

from PySide6.QtCore import QObject, Signal

from tablekeep_gui.window import Window
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.folders import data_folder
from tablekeep_rules.host.campaign_sessions import Chronicle
from tablekeep_rules.host.host import Change


class LogBook(QObject):
    written = Signal()
    record_moving = Signal()
    """The last moment to hand over the notes of a session whose start is being undone."""
    sessions_changed = Signal()
    """One has started, ended or been renamed, or another campaign is open."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._store = window.store
        self._chronicle: Chronicle | None = None
        self._keeper = self._store.keeper
        self._read = self._store.host.log.end
        self._store.changed.connect(self._follow)
        self._store.folder_changed.connect(self.sessions_changed)
        window.autosave.records.append(self)

    @property
    def chronicle(self) -> Chronicle:
        keeper = self._store.keeper
        if self._chronicle is None or keeper is not self._keeper:
            home = keeper.folder or data_folder()
            self._keeper = keeper
            self._chronicle = Chronicle(self._store.host, home, self._read, keeper.holds_folder)
        return self._chronicle

    @property
    def unsaved(self) -> bool:
        return self._chronicle is not None and self.chronicle.unsaved

    def save(self) -> None:
        try:
            self.chronicle.save()
        finally:
            self.written.emit()

    def unsaved_text(self) -> str:
        return self.chronicle.unsaved_text()

    def _follow(self, change: Change) -> None:
        if self._chronicle is None and self._read == self._store.host.log.end:
            return
        shown = self._chronicle.session if self._chronicle else None
        if self.chronicle.moves_a_record(change):
            self.record_moving.emit()
        try:
            self.chronicle.follow(change)
        except TablekeepError as error:
            if not self.unsaved:  # what is, waits for the next save
                self._store.refused.emit(str(error), None)
        self._read = self._store.host.log.end
        if self.chronicle.session != shown:
            self.sessions_changed.emit()
        self.written.emit()


def log_book(window: Window) -> LogBook:
    return window.findChild(LogBook) or LogBook(window)
