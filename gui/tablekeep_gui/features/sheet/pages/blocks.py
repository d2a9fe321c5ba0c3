"""Headed lists, and how they are set side by side in as many columns as fit."""

from collections.abc import Sequence
from typing import Any, Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tablekeep_gui.features.sheet.rows.geometry import GAPS
from tablekeep_gui.features.sheet.rows.provider import Provider
from tablekeep_gui.features.sheet.rows.view import RowView
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import label, tip
from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.text import CENTRE, SMALL, Face, elided, whole_width, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.editing.entries import NOUNS

NARROWEST_COLUMN = 144
_HEADING = Face(11, bold=True)


class Fitted(Protocol):
    def fit(self, width: int) -> int:
        """Arranges itself for that width, and gives the height that it needs."""

    def setGeometry(self, x: int, y: int, width: int, height: int, /) -> None: ...


Cell = tuple[int, Sequence[Fitted]]
"""So many columns wide, with parts one above the other."""


class Adder(QAbstractButton):
    def __init__(self, block: "Block") -> None:
        super().__init__(block)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, pointed = theme.colours(), self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill, edge = c.accent_soft * pointed, c.accent * self.hasFocus()
            paint_box(painter, self.rect(), fill, edge, 2)
            write(painter, QRectF(self.rect()), self.text(), SMALL, c.accent_text, CENTRE)


class Block(QWidget):
    """A heading with a button that adds an entry, above a list."""

    def __init__(self, parent: QWidget, provider: Provider[Any]) -> None:
        super().__init__(parent)
        self.title, self._provider = "", provider
        self._headed: object = None
        self.heading, self.adder = label(look="heading"), Adder(self)
        self.view = RowView(provider.controller, provider.look)
        self.adder.clicked.connect(lambda: self._provider.add())
        for child in (self.heading, self.view):
            child.setParent(self)
        self.adder.setAccessibleName(f"Add {provider.noun or NOUNS[provider.section]}")
        self.adder.setToolTip(tip(self.adder.accessibleName()))

    def take(self, provider: Provider[Any]) -> None:
        old, self._provider = self._provider, provider
        if provider.title != self.title or provider.reasons != old.reasons:
            self.title = provider.title
            self.view.setAccessibleName(provider.title)
            self.heading.setToolTip(tip(*provider.reasons))
        self.view.setVisible(bool(provider.rows))
        self.view.show_list(provider)

    def fit(self, width: int) -> int:
        top, headed = px(22), (self.title, width, px(100), not self.view.rows)
        if headed != self._headed:
            self._headed = headed
            self._fit_heading(width, top)
        columns = max(1, round(width / px(self._provider.column)))
        return self.view.fit(0, top, width, columns if self.view.look == "node" else 1)

    def _fit_heading(self, width: int, height: int) -> None:
        """The button keeps to the right, where a number in the heading cannot move it."""
        words = " ".join(self.title.upper().split())
        wide = min(whole_width(words, _HEADING) + px(4), width - px(30))
        self.heading.setText(elided(words, wide, _HEADING))
        self.heading.setGeometry(px(8), 0, wide, height)
        whole = [] if self.view.rows else [f"+ {self.adder.accessibleName()}"]
        room = width - wide - px(24)
        offer = next((one for one in (*whole, "+ Add") if whole_width(one, SMALL) <= room), "+")
        size = whole_width(offer, SMALL) + px(12)
        self.adder.setText(offer)
        self.adder.setGeometry(width - size if self.view.rows else wide + px(10), 0, size, height)
        self.adder.update()


def place(cells: Sequence[Cell], columns: int, left: int, top: int, width: int) -> int:
    """Flows the cells left to right, then down. Gives the bottom edge."""
    gap = px(GAPS["node"])
    columns = max(1, min(columns, (width + gap) // (px(NARROWEST_COLUMN) + gap)))
    if columns == 3 and [span for span, _ in cells] == [1] * 4:
        columns = 2  # or the fourth would stand alone
    pitch = (width + gap) / columns
    column, bottom = 0, top
    for span, parts in cells:
        span = min(span, columns)
        if column + span > columns:
            column, top = 0, bottom
        y, wide = top, round(span * pitch) - gap
        for part in parts:
            height = part.fit(wide)
            part.setGeometry(left + round(column * pitch), y, wide, height)
            y += height + px(4)
        column, bottom = column + span, max(bottom, y)
    return bottom
