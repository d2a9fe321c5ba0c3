"""Completing a name by the rule that all names are matched by."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter

from tablekeep_rules.names import plain

_PLAIN = Qt.ItemDataRole.UserRole


class Completer(QCompleter):
    def __init__(self, parent: QObject, options: Iterable[str] = ()) -> None:
        super().__init__(parent)
        self._options = QStandardItemModel(self)
        self.setModel(self._options)
        self.setCompletionRole(_PLAIN)
        self.offer(options)

    def offer(self, options: Iterable[str]) -> None:
        self._options.clear()
        for option in dict.fromkeys(options):
            item = QStandardItem(option)
            item.setData(plain(option), _PLAIN)
            self._options.appendRow(item)

    def splitPath(self, path: str) -> list[str]:
        return [plain(path) + " " * path.endswith(" ")]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        return str(index.data())
