"""A journal's lines as rows."""

from datetime import datetime

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.view import Index
from tablekeep_rules.host.campaign.journal import Journal, LogFilter
from tablekeep_rules.host.log import Line

Role = Qt.ItemDataRole


def marks(line: Line) -> str:
    """What is said after a line's own text."""
    return " · secret" * line.event.secret + " · undone" * line.undone


class LogModel(QAbstractListModel):
    def __init__(self, journal: Journal, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []
        self.show(journal, LogFilter())

    def show(self, journal: Journal, log_filter: LogFilter) -> None:
        self.beginResetModel()
        self.journal, self.log_filter = journal, log_filter
        self._start, self._end = journal.start, journal.end
        self.lines = log_filter.sift(journal.lines)
        self.endResetModel()

    def catch_up(self) -> None:
        """Takes in what the journal has gained at either end."""
        journal = self.journal
        if journal.start > self._start:
            self.show(journal, self.log_filter)
            return
        earlier = journal.lines[: self._start - journal.start]
        later = journal.lines[self._end - journal.start :]
        self._start, self._end = journal.start, journal.end
        self._insert(0, self.log_filter.sift(earlier))
        self._insert(len(self.lines), self.log_filter.sift(later))

    def _insert(self, row: int, lines: list[Line]) -> None:
        if lines:
            self.beginInsertRows(QModelIndex(), row, row + len(lines) - 1)
            self.lines[row:row] = lines
            self.endInsertRows()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return line.event.text + marks(line)
        if role == Role.ToolTipRole:
            when = f"{datetime.fromtimestamp(line.time):%Y-%m-%d %H:%M}"
            when += f", round {line.event.round}" if line.event.round else ""
            return tip(when, "Click to read the rule behind it." if line.event.rule else "")
        return None
