"""Reordering a list with the mouse."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QObject, QPoint, Qt
from PySide6.QtWidgets import QAbstractItemView, QApplication

from tablekeep_gui.ui.controls import timer
from tablekeep_gui.ui.theme import px


class RowDrag(QObject):
    """Follows the mouse for a view, and hands a dropped row to its model's `moveRows`.

    Qt's own drag would carry a picture of the row out of the window, and delete it afterwards.
    `gap_at` takes the dragged row and a point, and gives the row to stand before, if any.
    """

    def __init__(self, view: QAbstractItemView, gap_at: Callable[[int, QPoint], int | None]):
        super().__init__(view)
        self._view, self._gap_at = view, gap_at
        self._row = -1
        self.pressed: QPoint | None = None
        """Where the button went down, while it is held."""
        self.at: QPoint | None = None
        """Where the pointer is, while it drags a row."""
        self._scroller = timer(self, 30, self._scroll, once=False)

    @property
    def gap(self) -> int | None:
        return None if self.at is None else self._gap_at(self._row, self.at)

    def press(self, point: QPoint) -> None:
        index = self._view.indexAt(point)
        self.pressed = point
        self._row = index.row() if Qt.ItemFlag.ItemIsDragEnabled in index.flags() else -1

    def move(self, point: QPoint) -> None:
        if self.pressed is None or self._row < 0:
            return
        far = (point - self.pressed).manhattanLength() >= QApplication.startDragDistance()
        if far or self.at is not None:
            self.at = point
            self._scroller.start()
            self._view.viewport().update()

    def drop(self) -> bool:
        """Ends the press, and says whether the model was asked to move a row."""
        gap = self.gap
        self.cancel()
        if gap is not None:
            self._view.model().moveRows(QModelIndex(), self._row, 1, QModelIndex(), gap)
        return gap is not None

    def cancel(self) -> None:
        if self.at is not None:
            self._scroller.stop()
            self._view.viewport().update()
        self.pressed = self.at = None

    def _scroll(self) -> None:
        if self.at is not None:
            y, edge, bar = self.at.y(), px(20), self._view.verticalScrollBar()
            past = min(y - edge, 0) + max(y - self._view.viewport().height() + edge, 0)
            bar.setValue(bar.value() + past)
