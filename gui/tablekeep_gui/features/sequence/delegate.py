"""Painting one row of the order."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui.features.sequence.geometry import (
    Heading,
    OrderGeometry,
    PlacedChip,
    figures,
    flow,
    gutter,
)
from tablekeep_gui.features.sequence.model import OrderModel, OrderRow
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.lists.view import Index, RowsView
from tablekeep_gui.ui.painting import paint_chip
from tablekeep_gui.ui.text import CENTRE, RIGHT, SMALL, Face, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.character import Pool

_KEPT_PICTURES = 64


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


_HEART, _EYE = _heart(), _struck_eye()
_BOLT = _polygon((0.7, -0.1), (0.15, 0.6), (0.47, 0.6), (0.35, 1.1), (0.9, 0.38), (0.57, 0.38))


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
    painter.setPen(Qt.PenStyle.NoPen)
    bar = QRectF(rect.x(), rect.bottom(), rect.width(), px(3))
    painter.setBrush(QColor(c.line))
    painter.drawRoundedRect(bar, px(1.5), px(1.5))
    painter.setBrush(c.pool(pool.rule.colour))
    if pool.left:
        bar.setWidth(bar.width() * pool.left / pool.total)
        painter.drawRoundedRect(bar, px(1.5), px(1.5))
    _paint_sign(painter, sign, start - px(12), rect.center().y(), px(9))


def _paint_card(
    painter: QPainter, row: OrderRow, card: QRectF, selected: bool, focused: bool
) -> None:
    """The turn is a solid block, and the selection a tint with a thin edge."""
    c, inside = theme.colours(), card.adjusted(1, 1, -1, -1)
    edge = QPen(QColor(c.accent), 2 if row.active else 1)
    painter.setPen(edge if row.active or selected else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(c.accent_soft if selected else c.well if row.spent else c.card))
    painter.drawRoundedRect(inside if row.active else card.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
    if row.active:
        painter.setBrush(QColor(c.accent))
        painter.drawRoundedRect(QRectF(1, 1, gutter() - px(6), inside.height()), 7, 7)
    if focused:
        painter.setPen(QPen(QColor(c.text), 1, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)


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


class OrderDelegate(QStyledItemDelegate):
    def __init__(self, model: OrderModel, view: RowsView) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._pictures: dict[int, tuple[tuple[object, ...], QPixmap]] = {}
        self.padding = 0
        self.lines: dict[int, int] = {}
        """How many lines of chips each row has been given. With none, they follow the name."""

    def _lay_out(self, who: int, width: int) -> tuple[Heading, list[PlacedChip]]:
        row, shape, lines = (
            self._model.row(who),
            OrderGeometry(width, self.padding),
            self.lines.get(who),
        )
        heading = shape.heading(row.name, row.hidden, row.seen, bool(row.chips and not lines))
        if lines:
            return heading, flow(row.chips, shape.under_heading(), lines)
        return heading, flow(row.chips, heading.beside, 1, squeeze=False)

    def chips(self, who: int, rect: QRect) -> list[PlacedChip]:
        _, chips = self._lay_out(who, rect.width())
        for chip in chips:
            chip.rect.translate(rect.topLeft())
        return chips

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Rows are kept as pictures, since scrolling moves them all and changes none."""
        who, size = self._model.ids[index.row()], option.rect.size()
        view, ratio = self._view, painter.device().devicePixelRatioF()
        state = view.is_selected(index), view.hasFocus() and index == view.currentIndex()
        look = (size, state, ratio, theme.colours(), px(100), self.padding, self.lines.get(who))
        key = (*look, self._model.row(who))
        if who not in self._pictures or self._pictures[who][0] != key:
            picture = QPixmap(size * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(QColor(theme.colours().window))
            with QPainter(picture) as own:
                self._paint_row(own, who, option.rect, *state)
            self._pictures[who] = key, picture
        painter.drawPixmap(option.rect.topLeft(), self._pictures[who][1])
        if len(self._pictures) > _KEPT_PICTURES:
            del self._pictures[next(iter(self._pictures))]

    def _paint_row(
        self, painter: QPainter, who: int, rect: QRect, selected: bool, focused: bool
    ) -> None:
        row, (heading, chips) = self._model.row(who), self._lay_out(who, rect.width())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        card = OrderGeometry(rect.width(), self.padding).card(rect.height())
        _paint_card(painter, row, card, selected, focused)
        _paint_name(painter, row, heading.name)
        if row.seen.health:
            _paint_pool(painter, row.seen.health, heading.health, _HEART)
        if row.seen.energy:
            _paint_pool(painter, row.seen.energy, heading.energy, _BOLT)
        for chip in chips:
            tone = chip.mark.tone if chip.mark else "plain"
            paint_chip(painter, chip.rect.topLeft(), chip.text, tone, chip.rect.width())
