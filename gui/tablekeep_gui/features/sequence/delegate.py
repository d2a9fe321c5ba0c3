"""Painting one row of the order."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractItemView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from tablekeep_gui.features.sequence.folding import FoldRow
from tablekeep_gui.features.sequence.geometry import (
    OrderGeometry,
    PlacedChip,
    figures,
    gutter,
    line_height,
)
from tablekeep_gui.features.sequence.marks import paint_marks
from tablekeep_gui.features.sequence.row import OrderRow
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.delegate import has_focus, is_selected
from tablekeep_gui.ui.lists.model import ROW, Index
from tablekeep_gui.ui.painting import paint_box, paint_chip
from tablekeep_gui.ui.pictures import Pictures
from tablekeep_gui.ui.text import CENTRE, RIGHT, SMALL, Face, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.character import Pool


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    return path


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0.5, 0.95))
    path.cubicTo(-0.4, 0.35, 0.2, -0.25, 0.5, 0.25)
    path.cubicTo(0.8, -0.25, 1.4, 0.35, 0.5, 0.95)
    return path


def _struck_eye() -> QPainterPath:
    path = QPainterPath(QPointF(0, 0.5))
    path.quadTo(0.5, -0.1, 1, 0.5)
    path.quadTo(0.5, 1.1, 0, 0.5)
    path.addEllipse(QPointF(0.5, 0.5), 0.1, 0.1)
    path.moveTo(0.12, 0.92)
    path.lineTo(0.88, 0.08)
    return path


_PICTURES = Pictures(1)
_HEART, _EYE = _heart(), _struck_eye()
_BOLT = _polygon((0.7, -0.1), (0.15, 0.6), (0.47, 0.6), (0.35, 1.1), (0.9, 0.38), (0.57, 0.38))
_ARROWS = {
    "folded": _polygon((0.2, 0), (0.9, 0.5), (0.2, 1)),
    "first": _polygon((0, 0.2), (1, 0.2), (0.5, 0.9)),
}


def _paint_sign(painter: QPainter, sign: QPainterPath, x: float, middle: float, size: int) -> None:
    painter.save()
    painter.translate(x, middle - size / 2)
    painter.scale(size, size)
    painter.drawPath(sign)
    painter.restore()


def _paint_pool(painter: QPainter, pool: Pool, rect: QRectF, sign: QPainterPath) -> None:
    """A bar with its figures above its right end."""
    c, room = theme.colours(), rect.adjusted(-px(20), 0, 0, 0)
    start = rect.right() - write(painter, room, figures(pool), SMALL, c.muted, RIGHT)
    bar = QRectF(rect.x(), rect.bottom(), rect.width(), px(3))
    paint_box(painter, bar, c.line, radius=px(1.5))
    painter.setBrush(c.pool(pool.rule.colour))
    if pool.left:
        bar.setWidth(bar.width() * pool.left / pool.total)
        painter.drawRoundedRect(bar, px(1.5), px(1.5))
    _paint_sign(painter, sign, start - px(12), rect.center().y(), px(9))


def _fill(row: OrderRow, selected: bool) -> str:
    c = theme.colours()
    return c.accent_soft if selected else c.well if row.spent else c.card


def _paint_card(
    painter: QPainter, row: OrderRow, card: QRectF, selected: bool, focused: bool
) -> None:
    """The turn is a solid block, and the selection a tint with a thin edge."""
    c, thick = theme.colours(), 2 if row.active else 1
    fill = _fill(row, selected)
    thin = card.adjusted(0.5, 0.5, -0.5, -0.5)
    if row.active or selected:
        paint_box(painter, card, fill, c.accent, thick, 7)
    else:
        paint_box(painter, thin, fill, radius=7)
    if row.active:
        block = QRectF(0, 0, gutter() - px(6) + 2, card.height())
        paint_box(painter, block, c.accent, c.accent, thick, 7)
    if focused:
        painter.setPen(QPen(QColor(c.text), 1, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(thin, 7, 7)


def _paint_name(painter: QPainter, row: OrderRow, rect: QRectF) -> None:
    """Bold until the creature has had its turn, and struck through while it is down."""
    c, face = theme.colours(), Face(bold=not row.spent, struck=row.down)
    room = rect.adjusted(0, 0, -px(18) * row.hidden, 0)
    end = rect.x() + write(painter, room, row.name, face, c.muted if row.spent else c.text)
    if row.hidden:
        painter.setPen(QPen(QColor(c.muted), 0.09))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        _paint_sign(painter, _EYE, end + px(4), rect.center().y(), px(14))
    face = Face(14 if len(row.standing) < 3 else 9, bold=not row.spent)
    place = QRectF(0, rect.y(), gutter() - px(4), px(21))
    ink = c.on_accent if row.active else c.muted
    write(painter, place, row.standing, face, ink, CENTRE)


def _paint_nest(painter: QPainter, row: OrderRow, name: QRectF) -> None:
    """An arrow on the row that folds and unfolds, and a branch on each copy under it."""
    c, x, middle = theme.colours(), gutter(), name.center().y()
    if row.nest in _ARROWS:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(c.muted))
        _paint_sign(painter, _ARROWS[row.nest], x, middle, px(9))
    else:
        painter.setPen(QPen(QColor(c.outline), px(1)))
        corner = QPointF(x + px(4), middle)
        painter.drawPolyline([corner - QPointF(0, px(6)), corner, corner + QPointF(px(6), 0)])


def _paint_row(
    row: OrderRow, shape: OrderGeometry, height: int, state: tuple[bool, bool], painter: QPainter
) -> None:
    heading, chips = shape.lay_out(row, height)
    _paint_card(painter, row, shape.card(height), *state)
    _paint_name(painter, row, heading.name)
    if row.nest:
        _paint_nest(painter, row, heading.name)
    if isinstance(row, FoldRow):
        c = theme.colours()
        ink = c.accent_text if row.has_turn else c.muted
        write(painter, heading.health, shape.tally(row), SMALL, ink, RIGHT)
        paint_marks(painter, row, shape.marks(len(row.copies)), _fill(row, state[0]))
    if row.seen.health:
        _paint_pool(painter, row.seen.health, heading.health, _HEART)
    if row.seen.energy:
        _paint_pool(painter, row.seen.energy, heading.energy, _BOLT)
    for chip in chips:
        tone = chip.status.tone if chip.status else "plain"
        paint_chip(painter, chip.rect.topLeft(), chip.text, tone, chip.rect.width())


class OrderDelegate(QStyledItemDelegate):
    """A row has as many lines of chips as its height allows. With none, they follow the name."""

    padding = 0
    """Above and below each row's content."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """With room for its chips, but no padding."""
        row, shape = index.data(ROW), OrderGeometry(option.rect.width())
        return QSize(shape.width, shape.least(row) + shape.lines_wanted(row) * line_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, state = option.rect, (is_selected(option), has_focus(option))
        row, shape = index.data(ROW), OrderGeometry(rect.width(), self.padding)
        draw = partial(_paint_row, row, shape, rect.height(), state)
        _PICTURES.paint(painter, rect, theme.colours().window, (row, self.padding, state), draw)

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """A mark tells of its own copy."""
        if copy := self.copy_at(index, option.rect, event.pos()):
            QToolTip.showText(event.globalPos(), tip(*copy.lines), view)
            return True
        return super().helpEvent(event, view, option, index)

    def copy_at(self, index: Index, rect: QRect, at: QPoint) -> OrderRow | None:
        """The one whose mark is there, on a row that is painted in `rect`."""
        if not isinstance(row := index.data(ROW), FoldRow):
            return None
        marks = OrderGeometry(rect.width(), self.padding).marks(len(row.copies))
        number = marks.at(at - rect.topLeft())
        return None if number is None else row.copies[number]

    def is_arrow(self, index: Index, rect: QRect, at: QPoint) -> bool:
        arrow = OrderGeometry(rect.width(), self.padding).arrow()
        return index.data(ROW).nest in _ARROWS and arrow.contains(at - rect.topLeft())

    def chips(self, index: Index, rect: QRect) -> list[PlacedChip]:
        """Those of a row that is painted in `rect`."""
        shape = OrderGeometry(rect.width(), self.padding)
        _, chips = shape.lay_out(index.data(ROW), rect.height())
        for chip in chips:
            chip.rect.translate(rect.topLeft())
        return chips
