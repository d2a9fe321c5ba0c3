"""A list of any length: a headerless table of one column, which appends in constant time."""

from collections.abc import Mapping

from PySide6.QtCore import (
    QAbstractItemModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import set_look

Index = QModelIndex | QPersistentModelIndex


def paint_pair(painter: QPainter, rect: QRectF, title: str, detail: str, ink: str = "") -> None:
    """A title at the left, and in the room that it leaves a quieter detail at the right."""
    rect = rect.adjusted(theme.px(6), 0, -theme.px(6), 0)
    colours, line = theme.colours(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
    room = int(rect.width())
    for text, size, colour, side in (
        (title, 13, colours.text, Qt.AlignmentFlag.AlignLeft),
        (detail, 12, ink or colours.muted, Qt.AlignmentFlag.AlignRight),
    ):
        painter.setFont(theme.font(size))
        painter.setPen(QColor(colour))
        metrics = painter.fontMetrics()
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, max(room, 0))
        painter.drawText(rect, line | side, shown)
        room -= metrics.horizontalAdvance(shown) + theme.px(14)


class RowsView(QTableView):
    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__()
        self.when_empty = ""
        self.setAccessibleName(name)
        self.setModel(model)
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
        with QSignalBlocker(self.verticalHeader()):
            for row, height in heights.items():
                self.setRowHeight(row, height)
        if heights:
            self.updateGeometries()
            self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Only the current row shows the focus, so only it is painted again."""
        self.update(self.currentIndex())

    def is_selected(self, index: Index) -> bool:
        """A delegate's `option.state` says the same, but loading its flags slows the launch."""
        return self.selectionModel().isSelected(index)

    def paint_selection(self, painter: QPainter, rect: QRectF) -> None:
        """For a delegate. The outline shows that the list has the focus."""
        colours = theme.colours()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent if self.hasFocus() else colours.accent_soft)))
        painter.setBrush(QColor(colours.accent_soft))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.restore()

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


class _PairDelegate(QStyledItemDelegate):
    def __init__(self, view: "PairsView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if self._view.is_selected(index):
            self._view.paint_selection(painter, QRectF(option.rect))
        paint_pair(painter, QRectF(option.rect), *self._view.pairs[index.row()])


class PairsView(RowsView):
    """Titles, each with a detail."""

    def __init__(self, name: str) -> None:
        model = QStringListModel()
        super().__init__(name, model)
        model.setParent(self)
        self._model = model
        self.pairs: list[tuple[str, str]] = []
        self.setItemDelegate(_PairDelegate(self))

    @property
    def chosen(self) -> int:
        """The current row, or -1."""
        return self.currentIndex().row()

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def fill(self, pairs: list[tuple[str, str]]) -> None:
        self.pairs = pairs
        self.verticalHeader().setDefaultSectionSize(theme.px(24))
        self._model.setStringList([" ".join(pair).strip() for pair in pairs])
