"""The marks on a folded row: one for each copy, in the order of play."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tablekeep_gui.features.sequence.folding import FoldRow
from tablekeep_gui.features.sequence.row import OrderRow
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.pictures import Pictures
from tablekeep_gui.ui.text import CENTRE, Face, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.names import name_and_number

_SIZES = (22, 14, 11, 9, 7, 5)
"""Of a mark with its gap. Only the first has room for a number."""
_MOST_HEIGHT = 72
_PICTURES = Pictures(0.5)


class MarkGrid(NamedTuple):
    left: int
    top: int
    size: int
    across: int
    copies: int

    @property
    def height(self) -> int:
        return ceil(self.copies / self.across) * self.size

    def cell(self, number: int) -> QRect:
        line, column = divmod(number, self.across)
        return QRect(self.left + column * self.size, self.top + line * self.size, *[self.size] * 2)

    def at(self, point: QPoint) -> int | None:
        """A gap belongs to the mark before it, so that a near miss does not select them all."""
        column, line = (point.x() - self.left) // self.size, (point.y() - self.top) // self.size
        number = line * self.across + column
        return number if 0 <= column < self.across and 0 <= number < self.copies else None


def grid_for(copies: int, left: int, top: int, width: int) -> MarkGrid:
    """The largest marks that take no more than a few lines."""
    for size in map(px, _SIZES):
        grid = MarkGrid(left, top, size, max((width + px(2)) // size, 1), copies)
        if grid.height <= px(_MOST_HEIGHT):
            break
    return grid


class _Look(NamedTuple):
    number: str
    health: float
    colour: str
    active: bool
    spent: bool
    down: bool
    hidden: bool
    selected: bool
    in_front: bool
    due: bool


def _look(row: FoldRow, copy: OrderRow, numbered: bool) -> _Look:
    pool, who = copy.seen.health, copy.who
    return _Look(
        name_and_number(copy.name)[1] if numbered else "",
        0 if copy.down else pool.left / (pool.total or 1) if pool else 1,
        pool.rule.colour if pool else "",
        copy.active,
        copy.spent,
        copy.down,
        copy.hidden,
        who in row.selected and len(row.selected) < len(row.copies),
        who == row.in_front and not copy.active,
        who in row.due,
    )


def _paint_numbered(painter: QPainter, box: QRectF, look: _Look) -> None:
    """A row in little: its number over its bar of health."""
    c = theme.colours()
    fill = c.accent if look.active else c.accent_soft if look.selected else ""
    paint_box(painter, box, fill or ("" if look.spent else c.line), radius=px(4))
    if look.hidden:
        painter.setPen(QPen(QColor(c.text), px(1), Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), px(4), px(4))
    face = Face(11 if len(look.number) < 3 else 9, bold=not look.spent, struck=look.down)
    ink = c.on_accent if look.active else c.muted if look.spent else c.text
    write(painter, box.adjusted(0, 0, 0, -px(5)), look.number, face, ink, CENTRE)
    bar = QRectF(box.x() + px(3), box.bottom() - px(6), box.width() - 2 * px(3), px(3))
    painter.fillRect(bar, QColor(c.outline if look.active else c.edge))
    bar.setWidth(ceil(bar.width() * look.health))
    painter.fillRect(bar, QColor(c.on_accent) if look.active else c.pool(look.colour))


def _paint_small(painter: QPainter, box: QRectF, look: _Look) -> None:
    """It drains as health does, pales once the copy has had its turn, and is grey if hidden."""
    c = theme.colours()
    painter.fillRect(box, QColor(c.accent if look.active else c.line))
    if not look.active:
        colour = QColor(c.grey) if look.hidden else c.pool(look.colour)
        colour.setAlphaF(0.3 if look.spent else 0.7)
        lost = box.height() - ceil(box.height() * look.health)
        painter.fillRect(box.adjusted(0, lost, 0, 0), colour)


def _paint_mark(look: _Look, size: int, numbered: bool, painter: QPainter) -> None:
    c, gap = theme.colours(), px(2) if size > px(9) else px(1)
    box, radius = QRectF(0, 0, size - gap, size - gap), px(4) * numbered
    (_paint_numbered if numbered else _paint_small)(painter, box, look)
    if look.selected or look.in_front:
        edge = c.accent if look.selected else c.text
        paint_box(painter, box, "", edge, px(1 if size < px(9) else 2), radius)
    if look.due:
        dot = min(px(7), box.width() * 2 / 3)
        painter.setPen(QPen(QColor(c.card), 1))
        painter.setBrush(QColor(c.amber))
        painter.drawEllipse(QRectF(size - dot - 0.5, 0, dot, dot))


def _paint_line(
    looks: Sequence[_Look], size: int, numbered: bool, paper: str, painter: QPainter
) -> None:
    for column, look in enumerate(looks):
        draw = partial(_paint_mark, look, size, numbered)
        _PICTURES.paint(painter, QRect(column * size, 0, size, size), paper, look, draw)


def paint_marks(painter: QPainter, row: FoldRow, grid: MarkGrid, paper: str) -> None:
    """A turn changes few marks, so each line of them, and each mark, is a kept picture."""
    numbered = grid.size == px(_SIZES[0])
    for first in range(0, grid.copies, grid.across):
        looks = tuple(
            _look(row, copy, numbered) for copy in row.copies[first : first + grid.across]
        )
        line = grid.cell(first).united(grid.cell(first + len(looks) - 1))
        draw = partial(_paint_line, looks, grid.size, numbered, paper)
        _PICTURES.paint(painter, line, paper, looks, draw)
