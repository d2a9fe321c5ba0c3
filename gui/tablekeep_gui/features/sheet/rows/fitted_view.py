"""A list view that wraps its rows into the width that it is given, and is as tall as they are."""

from math import ceil
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QListView

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows.delegate import RowDelegate
from tablekeep_gui.features.sheet.rows.geometry import GAPS, LINES
from tablekeep_gui.features.sheet.rows.model import SheetModel
from tablekeep_gui.features.sheet.rows.provider import Provider
from tablekeep_gui.features.sheet.rows.row import Row, Style
from tablekeep_gui.ui.controls import set_look
from tablekeep_gui.ui.theme import px


class FittedView(QListView):
    """Short lines stand in columns that read downwards, as on paper. Others run on like words."""

    def __init__(self, controller: SheetController, look: Style) -> None:
        super().__init__()
        self.look: Style = look
        self._fitted: object = None
        self._model, self.delegate = SheetModel(self, controller), RowDelegate(self, look)
        self.setModel(self._model)
        self.setItemDelegate(self.delegate)
        self._even = look in ("node", "item")
        self.setFlow(QListView.Flow.TopToBottom if self._even else QListView.Flow.LeftToRight)
        self.setUniformItemSizes(self._even)
        self.setWrapping(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        set_look(self, "bare")

    @property
    def rows(self) -> list[Row[Any]]:
        return self._model.rows

    def rect_of(self, place: int) -> QRect:
        return self.visualRect(self._model.index(place))

    def show_list(self, provider: Provider[Any]) -> None:
        self._model.provider = provider
        if self._model.set_rows(provider.rows):
            self._fitted = None

    def fit(self, left: int, top: int, width: int, columns: int = 1) -> int:
        """Takes that place in its parent, and gives its bottom edge."""
        gap, count = px(GAPS[self.look]), len(self.rows)
        fitted = left, top, width, columns, px(100)
        if fitted != self._fitted:
            self._fitted, self.delegate.width = fitted, (width + gap) // columns - gap
            # Qt wraps a row that would touch the far edge, so both sides have a little to spare.
            in_columns = self._even or not count
            deep = ceil(count / columns) * px(LINES[self.look]) + 1
            self.setGeometry(left, top, width + gap + 2, deep if in_columns else self.height())
            self.doItemsLayout()  # now, as a later layout would paint everything twice
            if not in_columns:
                self.resize(self.width(), self.contentsSize().height() + 1)
        return top + self.height()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
