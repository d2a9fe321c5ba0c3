"""A list of any length: a headerless table of one column, which appends in constant time."""

from collections.abc import Mapping

from PySide6.QtCore import QAbstractItemModel, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import set_look


class RowsView(QTableView):
    def __init__(self, name: str, model: QAbstractItemModel, delegate: QStyledItemDelegate) -> None:
        super().__init__()
        self.when_empty = ""
        self.setAccessibleName(name)
        for part in (model, delegate):
            part.setParent(self)
        self.setModel(model)
        self.setItemDelegate(delegate)
        set_look(self, "bare")
        # The delegate draws the selection, with round corners.
        self.setStyleSheet("QTableView { selection-background-color: transparent; }")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setMinimumHeight(40)

    def set_heights(self, heights: Mapping[int, int]) -> None:
        """By row. At once, where `setRowHeight` paints everything a second time a moment later."""
        if not heights:
            return
        header, length = self.verticalHeader(), self.verticalHeader().length()
        with QSignalBlocker(header):
            for row, height in heights.items():
                self.setRowHeight(row, height)
        if header.length() == length:  # the rows above and below these have not moved
            first, last = (self.model().index(end(heights), 0) for end in (min, max))
            self.viewport().update(self.visualRect(first).united(self.visualRect(last)))
        else:
            self.updateGeometries()
            self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Only the current row shows the focus, so only it is painted again."""
        if self.currentIndex().isValid():
            self.update(self.currentIndex())
        else:
            super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = self.model().rowCount() - 1
        if last >= 0 and event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            row = 0 if event.key() == Qt.Key.Key_Home else last
            self.setCurrentIndex(self.model().index(row, 0))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                rect = self.viewport().rect().adjusted(4, 4, -4, -4)
                painter.drawText(rect, Qt.TextFlag.TextWordWrap, self.when_empty)
