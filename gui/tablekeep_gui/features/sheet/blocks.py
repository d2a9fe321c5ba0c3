"""Headed lists, and how they are set side by side in as many columns as fit."""

from collections.abc import Sequence
from typing import Any, Protocol

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tablekeep_gui.features.sheet.rows.geometry import GAPS
from tablekeep_gui.features.sheet.rows.provider import Provider
from tablekeep_gui.features.sheet.rows.view import RowView
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import label, set_look, tip
from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.text import CENTRE, SMALL, Face, elided, whole_width, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.editing.entries import NOUNS

NARROWEST_COLUMN = 160


class Fitted(Protocol):
    def fit(self, width: int) -> int:
        """Arranges itself for that width, and gives the height that it needs."""

    def setGeometry(self, x: int, y: int, width: int, height: int, /) -> None: ...


Cell = tuple[int, Sequence[Fitted]]
"""So many columns wide, with parts one above the other."""


class Adder(QAbstractButton):
    """Out of sight until its list is pointed at, unless the list is empty."""

    def __init__(self, block: "Block") -> None:
        super().__init__(block)
        self._block = block
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def in_sight(self) -> bool:
        return not self._block.view.rows or self._block.underMouse() or self.hasFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.in_sight:
            return
        c, pointed = theme.colours(), self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill, edge = c.accent_soft * pointed, c.accent * self.hasFocus()
            paint_box(painter, self.rect(), fill, edge, 2)
            ink = c.accent_text if pointed else c.muted
            write(painter, QRectF(self.rect()), self.text(), SMALL, ink, CENTRE)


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
        self.adder.setAccessibleName(f"Add {NOUNS[provider.section]}")
        self.adder.setToolTip(tip(self.adder.accessibleName()))

    def take(self, provider: Provider[Any]) -> None:
        old, self._provider = self._provider, provider
        if provider.title != self.title or provider.reasons != old.reasons:
            self.title = provider.title
            self.view.setAccessibleName(provider.title)
            self.heading.setToolTip(tip(*provider.reasons))
            set_look(self.heading, "bad" if provider.warned else "heading")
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
        words = " ".join(self.title.upper().split())
        face = Face(13 if self._provider.warned else 11, bold=True)
        wide = min(whole_width(words, face) + px(4), width - px(30))
        self.heading.setText(elided(words, wide, face))
        self.heading.setGeometry(px(8), 0, wide, height)
        offers, room = (f"+ {self.adder.accessibleName()}", "+ Add"), width - wide - px(24)
        offer = next((one for one in offers if whole_width(one, SMALL) <= room), "+")
        self.adder.setText(offer)
        self.adder.setGeometry(QRect(wide + px(10), 0, whole_width(offer, SMALL) + px(12), height))
        self.adder.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.adder.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.adder.update()


def place(cells: Sequence[Cell], columns: int, left: int, top: int, width: int) -> int:
    """Flows the cells left to right, then down. Gives the bottom edge."""
    gap = px(GAPS["node"])
    columns = max(1, min(columns, (width + gap) // (px(NARROWEST_COLUMN) + gap)))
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
