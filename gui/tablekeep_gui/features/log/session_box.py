"""A choice among the game sessions, which follows the latest."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from tablekeep_gui.shell.log_book import LogBook
from tablekeep_gui.ui.controls import ComboBox
from tablekeep_rules.host.campaign.sessions import Session
from tablekeep_rules.wording import dotted


class SessionBox(ComboBox):
    chosen = Signal()

    def __init__(self, book: LogBook) -> None:
        super().__init__("Game session")
        self._book = book
        self._sessions: list[Session] = []
        self._listed = False
        self._reset()
        book.sessions_changed.connect(self._reset)
        self.activated.connect(self.chosen)

    @property
    def session(self) -> Session:
        return self._sessions[max(self.currentIndex(), 0)]

    def choose(self, session: Session) -> None:
        self.list_all()
        numbers = [one.number for one in self._sessions]
        self.setCurrentIndex(numbers.index(session.number) if session.number in numbers else 0)
        self.chosen.emit()

    def list_all(self) -> None:
        """Earlier sessions are read only when somebody may want one."""
        if not self._listed:
            self._listed = True
            latest = self._sessions[0].number
            self._add([one for one in self._book.session_log.sessions() if one.number < latest])

    def _add(self, sessions: list[Session]) -> None:
        self._sessions += sessions
        self.addItems([dotted(one.name, one.date) for one in sessions])

    def _reset(self) -> None:
        self._sessions, self._listed = [], False
        self.clear()
        self._add([self._book.session_log.session])
        self.chosen.emit()

    def showPopup(self) -> None:
        self.list_all()
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.list_all()
        super().keyPressEvent(event)
