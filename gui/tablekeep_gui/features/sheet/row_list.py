"""Lays out and paints a list of rows, which is as tall as its content."""

from math import ceil

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QListView,
)

from tablekeep_gui.features.sheet.delegate import RowDelegate
from tablekeep_gui.features.sheet.geometry import GAPS, RowGeometry, Style, shape
from tablekeep_gui.features.sheet.rows import Row, RowModel
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import set_look
from tablekeep_gui.ui.theme import px

NOWHERE = QPoint(-1, -1)


class RowList(QListView):
    def __init__(self, look: Style) -> None:
        super().__init__()
        self.look: Style = look
        self.pointer = NOWHERE
        self._model = RowModel()
        self._cell = px(200)
        self._shapes: dict[int, RowGeometry] = {}
        self._corners: list[QPoint] = []
        self._fitted: object = None
        self._laid_out: object = None
        self._delegate = RowDelegate(self)
        self._model.setParent(self)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.TopToBottom if look == "node" else QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        set_look(self, "bare")

    @property
    def rows(self) -> list[Row]:
        return self._model.rows

    @property
    def gap(self) -> int:
        return px(GAPS[self.look])

    def set_rows(self, rows: list[Row]) -> bool:
        shapes, self._shapes = self._shapes, {}
        changed = self._model.set_rows(rows)
        if changed:
            self._fitted = None
        else:
            self._shapes = shapes
        return changed

    def shape(self, place: int) -> RowGeometry:
        if place not in self._shapes:
            self._shapes[place] = shape(self.rows[place], self.look, self._cell)
        return self._shapes[place]

    def rect_of(self, place: int) -> QRect:
        return self.visualRect(self._model.index(place))

    def fit(self, left: int, top: int, width: int, columns: int = 1) -> int:
        """Takes that place in its parent, and gives its bottom edge."""
        gap = self.gap
        fitted = (left, top, width, columns, gap, theme.colours().text)
        if fitted != self._fitted:
            self._fitted, self._shapes = fitted, {}
            self._cell, width = (width + gap) // columns - gap, width + gap + 2
            shapes = [self.shape(place) for place in range(len(self.rows))]
            corners = self._flow(shapes, width, columns)
            bottom = max(
                (at.y() + s.height for at, s in zip(corners, shapes, strict=True)), default=0
            )
            self.setGeometry(left, top, width, bottom + 1)
            laid_out = width, bottom, [(one.width, one.height) for one in shapes]
            if laid_out != self._laid_out:
                self._laid_out, self._corners = laid_out, corners
                self.doItemsLayout()  # now, as a later layout would paint everything twice
            self.executeDelayedItemsLayout()
        return top + self.height()

    def _flow(self, shapes: list[RowGeometry], width: int, columns: int) -> list[QPoint]:
        """Columns read downwards, as on paper; other rows run on like words."""
        if self.look == "node":
            deep, pitch = ceil(len(shapes) / columns), self._cell + self.gap
            return [QPoint(n // deep * pitch, n % deep * s.height) for n, s in enumerate(shapes)]
        corners, x, y, bottom = [], 0, 0, 0
        for one in shapes:
            if x and x + one.width + self.gap >= width:
                x, y = 0, bottom
            corners.append(QPoint(x, y))
            x, bottom = x + one.width + self.gap, max(bottom, y + one.height)
        return corners

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own would ask the model half a dozen questions for each row."""
        dirty = event.rect()
        top, bottom = dirty.top(), dirty.bottom()
        with QPainter(self.viewport()) as painter:
            for place, corner in enumerate(self._corners[: len(self.rows)]):
                if top - self.shape(place).height < corner.y() <= bottom:
                    self._delegate.paint_row(painter, place, corner)

    def is_marked(self, place: int) -> bool:
        """Whether the row wears the focus ring."""
        raise NotImplementedError
