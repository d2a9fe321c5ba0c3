"""The item model behind every list."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Flag = Qt.ItemFlag

ROW = Role.UserRole.value
"""The role that holds a whole row, for its delegate."""
PLAIN = Flag.ItemIsEnabled | Flag.ItemIsSelectable | Flag.ItemNeverHasChildren
DRAGGABLE = PLAIN | Flag.ItemIsDragEnabled


class ListModel(QAbstractListModel, Generic[T]):
    """Rows are frozen data. `roles` says how to read each of Qt's roles from one, when asked."""

    def __init__(
        self, roles: Mapping[int, Callable[[T], object]], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._roles = roles
        self.rows: list[T] = []

    def reset_rows(self, rows: Sequence[T]) -> None:
        """Views lose their selection and their current row."""
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def insert_rows(self, at: int, rows: Sequence[T]) -> None:
        if rows:
            self.beginInsertRows(QModelIndex(), at, at + len(rows) - 1)
            self.rows[at:at] = rows
            self.endInsertRows()

    def set_rows(self, rows: Sequence[T]) -> bool:
        """Tells views only of the rows that differ, and says whether any did."""
        before, runs = len(self.rows), list[list[int]]()
        for at, (old, new) in enumerate(zip(self.rows, rows, strict=False)):
            if old is not new and old != new:
                self.rows[at] = new
                if runs and runs[-1][1] == at - 1:
                    runs[-1][1] = at
                else:
                    runs.append([at, at])
        if before > len(rows):
            self.beginRemoveRows(QModelIndex(), len(rows), before - 1)
            del self.rows[len(rows) :]
            self.endRemoveRows()
        self.insert_rows(before, rows[before:])
        for first, last in runs:
            self.dataChanged.emit(self.index(first), self.index(last))
        return bool(runs) or before != len(rows)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if (at := index.row()) < 0:
            return None
        if role == ROW:
            return self.rows[at]
        read = self._roles.get(role)
        return read(self.rows[at]) if read else None
