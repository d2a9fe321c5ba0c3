"""The Log dock: this session's lines or an earlier one's, searched and filtered."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from tablekeep_gui.log.book import log_book
from tablekeep_gui.log.model import LogModel
from tablekeep_gui.log.session_box import SessionBox
from tablekeep_gui.log.view import LogView
from tablekeep_gui.widgets.basics import ComboBox, button, column, label, row, tip
from tablekeep_gui.window import Window
from tablekeep_rules.host.journal import Sieve


class _CreatureBox(ComboBox):
    def __init__(self, log: LogModel) -> None:
        super().__init__("Show only the lines about")
        self._log = log
        self._named = 0
        self.addItem("Everyone", "")

    def reset(self) -> None:
        self.setCurrentIndex(0)
        self._named = -1
        self.refill()

    def refill(self) -> None:
        names, chosen = self._log.journal.creatures, self.currentData()
        if len(names) != self._named:
            self._named = len(names)
            self.clear()
            self.addItem("Everyone", "")
            for name in sorted(names, key=str.casefold):
                self.addItem(name, name)
            self.setCurrentIndex(max(self.findData(chosen), 0))

    def showPopup(self) -> None:
        self._log.journal.read_all()
        self.refill()
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 400))
        super().showPopup()


class LogDock(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._book = window, log_book(window)
        self.model = LogModel(self._book.chronicle.journal, self)
        self.view = LogView(self.model)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the log")
        self.creature = _CreatureBox(self.model)
        self.sessions = SessionBox(self._book)
        self.sessions.hide()
        self.more = button("⋯", look="quiet")
        self.more.setAccessibleName("Earlier logs and export")
        self.more.setToolTip(tip("Earlier logs and export"))
        menu = QMenu(self.more)
        menu.aboutToShow.connect(lambda: self._fill_menu(menu))
        self.more.setMenu(menu)
        self._problem = label(look="bad", wrap=True)
        self._problem.hide()
        tools = row(self.search, self.creature, self.more, spacing=4)
        tools.setStretch(0, 1)
        tools.setStretch(1, 1)
        layout = column(self.sessions, tools, self._problem, self.view, spacing=4)
        layout.setContentsMargins(0, 4, 0, 0)
        self.setLayout(layout)

        self._reader = QTimer(self, interval=0)
        self._reader.timeout.connect(self._read_earlier)
        self.view.scrolled_back.connect(self._reader.start)
        self.view.rule_chosen.connect(window.rule_requested)
        self.search.textChanged.connect(self._sift)
        self.creature.activated.connect(self._sift)
        self.sessions.chosen.connect(self._change_session)
        self._book.written.connect(self._catch_up)
        window.restyled.connect(self.view.fit)
        window.docks["Log"].visibilityChanged.connect(self._catch_up)
        self._sift()

    @property
    def sieve(self) -> Sieve:
        return Sieve(self.search.text(), self.creature.currentData())

    def export(self, private: bool) -> None:
        from tablekeep_gui.log.export import export_log

        export_log(self._window, self.sessions.session, self.sieve, private)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.clear()
        menu.addAction("Export as Markdown…", lambda: self.export(True))
        menu.addAction("Export for the players…", lambda: self.export(False))
        menu.addSeparator()
        menu.addAction("Earlier logs", self._offer_sessions)

    def _offer_sessions(self) -> None:
        self.sessions.show()
        self.sessions.setFocus()
        self.sessions.showPopup()

    def _change_session(self) -> None:
        journal = self._book.chronicle.journal_of(self.sessions.session)
        self.sessions.setVisible(journal is not self._book.chronicle.journal)
        if journal is not self.model.journal:
            self.model.show(journal, Sieve())
            self.creature.reset()
            self._sift()

    def _sift(self) -> None:
        sifting = self.sieve != Sieve()
        self.model.show(self.model.journal, self.sieve)
        self.view.when_empty = (
            "No line matches."
            if sifting
            else "Every roll and change is written here. Click a node on the sheet, then Roll."
        )
        self.view.following = True
        self.view.fit()
        if sifting:
            self._reader.start()

    def _read_earlier(self) -> None:
        if self.model.journal.complete:
            self._reader.stop()
        else:
            self.model.journal.read_earlier()
        self._catch_up()

    def _catch_up(self) -> None:
        if self.isVisible() and not self.visibleRegion().isEmpty():
            self._problem.setText(self._book.problem)
            self._problem.setVisible(bool(self._book.problem))
            self.creature.refill()
            self.view.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._catch_up)


def log_dock(window: Window) -> LogDock:
    """Brings the dock into sight."""
    dock = window.docks["Log"].reveal()
    assert isinstance(dock, LogDock)
    return dock
