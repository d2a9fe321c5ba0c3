"""The row that searches the log, filters it by creature, and leads to earlier logs."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from tablekeep_gui.features.log.model import LogModel
from tablekeep_gui.features.log.session_box import SessionBox
from tablekeep_gui.shell.log_book import LogBook
from tablekeep_gui.ui.controls import ComboBox, Growth, button, column, row
from tablekeep_gui.ui.fields.typed import search_field
from tablekeep_rules.host.campaign.journal import LogFilter
from tablekeep_rules.names import sort_key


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
            for name in sorted(names, key=sort_key):
                self.addItem(name, name)
            self.setCurrentIndex(max(self.findData(chosen), 0))

    def showPopup(self) -> None:
        self._log.journal.read_all()
        self.refill()
        super().showPopup()


class Finder(QWidget):
    changed = Signal()

    def __init__(self, book: LogBook, log: LogModel, export: Callable[[bool], None]) -> None:
        super().__init__()
        self.search = search_field("Search the log", "Search")
        self.creature, self.sessions = _CreatureBox(log), SessionBox(book)
        self.export = button("Export")
        menu = QMenu(self.export)
        menu.addAction("As Markdown…", lambda: export(True))
        menu.addAction("For the players…", lambda: export(False))
        self.export.setMenu(menu)
        which = row(self.sessions, self.export, spacing=4, grow=self.sessions)
        halves: Growth = {self.search: 1, self.creature: 1}
        sifting = row(self.search, self.creature, spacing=4, grow=halves)
        self.setLayout(column(sifting, which, spacing=4))
        self.search.textChanged.connect(self.changed)
        self.creature.activated.connect(self.changed)
        self.sessions.chosen.connect(self.changed)

    @property
    def log_filter(self) -> LogFilter:
        return LogFilter(self.search.text(), self.creature.currentData())

    def reset(self) -> None:
        self.search.setText("")
        self.creature.setCurrentIndex(0)
        self.sessions.setCurrentIndex(0)
        self.changed.emit()
