"""A table of changes, each with a tick."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QHeaderView,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
)

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import button, tip
from tablekeep_gui.ui.fields.choices import is_ticked, set_ticked

_MOST_LINES, _MOST_LETTERS = 6, 240


def cell(
    text: str, most_lines: int = _MOST_LINES, most_letters: int = _MOST_LETTERS
) -> QStandardItem:
    lines = [line for line in text.splitlines() if line.strip()]
    shown = "\n".join(lines[:most_lines])[:most_letters]
    item = QStandardItem(shown if shown == "\n".join(lines) else f"{shown} …")
    item.setToolTip(tip(text[:2000]))
    return item


class _Wrapping(QStyledItemDelegate):
    """A tree wraps its text, but makes no room for it."""

    def __init__(self, view: QTreeView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        room = self._view.columnWidth(index.column()) - theme.px(16 if index.column() else 44)
        wrapped = self._view.fontMetrics().boundingRect(
            0, 0, max(room, 1), 0, Qt.TextFlag.TextWordWrap, str(index.data() or " ")
        )
        return QSize(room, wrapped.height() + theme.px(10))


class ChangesView(QTreeView):
    """The tick is on each row's first item."""

    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__(rootIsDecorated=False, wordWrap=True)
        self.rows = QStandardItemModel(0, len(titles), self)
        self.rows.setHorizontalHeaderLabels(titles)
        self.setAccessibleName("Changes")
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setAllColumnsShowFocus(True)
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setItemDelegate(_Wrapping(self))
        self.setModel(self.rows)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.header().sectionResized.connect(self.scheduleDelayedItemsLayout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space ticks the row, whichever of its cells was clicked."""
        item = self.rows.item(self.currentIndex().row())
        if event.key() == Qt.Key.Key_Space and item and item.isCheckable():
            set_ticked(item, not is_ticked(item))
        else:
            super().keyPressEvent(event)

    def tick(self, ticked: bool) -> None:
        for item in map(self.rows.item, range(self.rows.rowCount())):
            if item.isCheckable():
                set_ticked(item, ticked)

    def tick_buttons(self) -> tuple[QPushButton, QPushButton]:
        every = button("Tick all", lambda: self.tick(True))
        return every, button("Tick none", lambda: self.tick(False))
