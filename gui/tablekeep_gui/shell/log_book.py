"""The log of the table in front, with Qt signals."""

from PySide6.QtCore import QObject, Signal

from tablekeep_gui.shell.autosave import Autosave
from tablekeep_gui.shell.store import Store
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign.sessions import SessionLog
from tablekeep_rules.host.disk import data_folder
from tablekeep_rules.host.host import Change


class LogBook(QObject):
    written = Signal()
    record_moving = Signal()
    """The last moment to hand over the notes of a session whose start is being undone."""
    sessions_changed = Signal()
    """One has started, ended or been renamed, or another campaign is open."""

    def __init__(self, store: Store, autosave: Autosave, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._session_log: SessionLog | None = None
        self._keeper = self._store.keeper
        self._read = self._store.host.log.end
        self._store.changed.connect(self._follow)
        self._store.folder_changed.connect(self.sessions_changed)
        autosave.records.append(self)

    @property
    def session_log(self) -> SessionLog:
        keeper = self._store.keeper
        if self._session_log is None or keeper is not self._keeper:
            home = keeper.folder or data_folder()
            self._keeper = keeper
            self._session_log = SessionLog(self._store.host, home, self._read, keeper.holds_folder)
        return self._session_log

    @property
    def unsaved(self) -> bool:
        return self._session_log is not None and self.session_log.unsaved

    def save(self) -> None:
        try:
            self.session_log.save()
        finally:
            self.written.emit()

    def unsaved_text(self) -> str:
        return self.session_log.unsaved_text()

    def _follow(self, change: Change) -> None:
        if self._session_log is None and self._read == self._store.host.log.end:
            return
        shown = self._session_log.session if self._session_log else None
        if self.session_log.moves_a_record(change):
            self.record_moving.emit()
        try:
            self.session_log.follow(change)
        except TablekeepError as error:
            if not self.unsaved:  # what is, waits for the next save
                self._store.refused.emit(str(error), None)
        self._read = self._store.host.log.end
        if self.session_log.session != shown:
            self.sessions_changed.emit()
        self.written.emit()
