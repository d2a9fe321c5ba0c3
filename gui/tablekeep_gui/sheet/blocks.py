"""Headed lists, and how they are set side by side in as many columns as fit."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtWidgets import QWidget

from tablekeep_gui.sheet.delegate import GAP
from tablekeep_gui.sheet.drawing import Style, elided, text_width
from tablekeep_gui.sheet.rows import Row, Run
from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_gui.sheet.view import RowView
from tablekeep_gui.theme import px
from tablekeep_gui.widgets.basics import button, label, set_look, tip

NARROWEST_COLUMN = 160


class Part(Protocol):
    def fit(self, width: int) -> int:
        """Arranges itself for that width, and gives the height that it needs."""

    def setGeometry(self, x: int, y: int, width: int, height: int, /) -> None: ...


Cell = tuple[int, Sequence[Part]]
"""So many columns wide, with parts one above the other."""


class Block(QWidget):
    """A heading with a button that adds an entry, above a list."""

    def __init__(self, parent: QWidget, scribe: Scribe, look: Style) -> None:
        super().__init__(parent)
        self.title = ""
        self._noun = ""
        self._add: Run = lambda: None
        self.heading = label(look="heading")
        self.adder = button("+", lambda: self._add(), "quiet")
        self.view = RowView(scribe, look)
        for child in (self.heading, self.adder, self.view):
            child.setParent(self)

    def head(self, title: str, noun: str, add: Run, reasons: Sequence[str] = ()) -> None:
        self._add = add
        self.heading.setToolTip(tip(*reasons))
        if (title, noun) != (self.title, self._noun):
            self.title, self._noun = title, noun
            self.view.setAccessibleName(title)
            self.adder.setAccessibleName(f"Add {noun}")
            self.adder.setToolTip(tip(f"Add {noun}"))

    def warn(self, warned: bool) -> None:
        set_look(self.heading, "bad" if warned else "heading")

    def set_rows(self, rows: list[Row]) -> bool:
        self.view.setVisible(bool(rows))
        return self.view.set_rows(rows)

    def fit(self, width: int) -> int:
        top, words = px(22), self.title.upper()
        wide = min(
            text_width(words, 13 if self.heading.property("look") == "bad" else 11, True) + px(4),
            width - px(30),
        )
        self.heading.setText(elided(words, wide, 11, True))
        self.heading.setGeometry(px(8), 0, wide, top)
        offer, room = "+" if self.view.rows else f"+ Add {self._noun}", width - wide - px(10)
        offer = next((o for o in (offer, "+ Add") if text_width(o) + px(16) <= room), "+")
        self.adder.setText(offer)
        self.adder.setGeometry(wide + px(8), -px(2), text_width(offer) + px(16), top + px(3))
        columns = max(1, round(width / px(250))) if self.view.look == "node" else 1
        return self.view.fit(0, top, width, columns)


def place(cells: Sequence[Cell], columns: int, left: int, top: int, width: int) -> int:
    """Flows the cells left to right, then down. Gives the bottom edge."""
    gap = px(GAP)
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
