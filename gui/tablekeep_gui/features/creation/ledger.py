"""A sheet's ledger as a table, newest line first, whose cells can be edited."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.fields.parsing import parse_whole
from tablekeep_gui.ui.lists.model import Index
from tablekeep_rules.sheet.model import LedgerEntry
from tablekeep_rules.table.editing.advancement import AmendLedger
from tablekeep_rules.wording import signed

DATE, TEXT, POINTS = range(3)
_TITLES = ("Date", "For", "Points")
_ATTRIBUTES = ("date", "text", "points")
_Role = Qt.ItemDataRole


class LedgerModel(QAbstractTableModel):
    def __init__(self, store: Store, who: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._store, self._who, self._near = store, who, parent
        self._lines: tuple[LedgerEntry, ...] = ()

    def fill(self, ledger: tuple[LedgerEntry, ...]) -> None:
        if len(ledger) != len(self._lines):
            self.beginResetModel()
            self._lines = ledger
            self.endResetModel()
        elif ledger != self._lines:
            self._lines = ledger
            self.dataChanged.emit(self.index(0, DATE), self.index(len(ledger) - 1, POINTS))

    def amend(self, row: int, entry: LedgerEntry | None) -> None:
        self._store.host.perform(AmendLedger(self._who, len(self._lines) - 1 - row, entry))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._lines)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        titled = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return _TITLES[section] if titled else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        line = self._lines[-1 - index.row()]
        text = (line.date, line.text, signed(line.points) if line.points else "0")[index.column()]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return text
        return tip(text) if role == _Role.ToolTipRole else None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        if not index.isValid() or role != _Role.EditRole:
            return False
        line, typed = self._lines[-1 - index.row()], str(value).strip()

        def amend() -> None:
            new: Any = parse_whole(typed) if index.column() == POINTS else typed
            self.amend(index.row(), replace(line, **{_ATTRIBUTES[index.column()]: new}))

        return self._store.attempt(amend, self._near)
