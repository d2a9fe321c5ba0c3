"""Measuring and painting one row of the order."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui import theme
from tablekeep_gui.sequence.model import OrderModel
from tablekeep_gui.theme import px
from tablekeep_gui.widgets.painting import Tone, chip_height, chip_width, paint_chip
from tablekeep_gui.widgets.rows import Index, RowsView
from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.table.glance import Mark, MarkKind
from tablekeep_rules.table.state import GM

MOST_LINES = 4
MOST_PADDING = 5
"""Above and below a row's content, when there is room to spare."""
_TONES: dict[MarkKind, Tone] = {
    "down": "bad",
    "cast": "accent",
    "upkeep": "accent",
    "air": "warning",
    "condition": "warning",
}
_KEPT_PICTURES = 40
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Chip:
    rect: QRectF
    text: str
    mark: Mark | None
    """None for the count of those that did not fit."""


def line_height() -> int:
    return chip_height() + px(1)


def buttons_height() -> int:
    return px(24)


def row_height(lines: int, padding: int, buttons: bool) -> int:
    return px(26) + 2 * padding + lines * line_height() + (buttons_height() if buttons else 0)


def gutter() -> int:
    """The width of the column of initiatives."""
    return px(30)


def content_width(row_width: int) -> int:
    return max(row_width - gutter() - px(8), px(40))


def flow(marks: Sequence[Mark], width: int, lines: int) -> list[Chip]:
    """Chips in at most `lines` lines, the last of which ends in "+3" if some do not fit."""
    chips: list[Chip] = []
    x, line, gap, counter = 0.0, 0, px(3), px(28)
    for done, mark in enumerate(marks):
        wide = min(chip_width(mark.text), width)
        if x and x + wide > width and line + 1 < lines:
            x, line = 0, line + 1
        if line + 1 >= lines:
            room = width - x - (counter + gap if done + 1 < len(marks) else 0)
            if x and wide > room:
                rect = QRectF(x, line * line_height(), counter, chip_height())
                return [*chips, Chip(rect, f"+{len(marks) - done}", None)]
            wide = min(wide, room)
        chips.append(Chip(QRectF(x, line * line_height(), wide, chip_height()), mark.text, mark))
        x += wide + gap
    return chips


def lines_wanted(marks: Sequence[Mark], width: int) -> int:
    return int(flow(marks, width, MOST_LINES)[-1].rect.y()) // line_height() + 1 if marks else 0


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    return path


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0.5, 0.95))
    path.cubicTo(-0.4, 0.35, 0.2, -0.25, 0.5, 0.25)
    path.cubicTo(0.8, -0.25, 1.4, 0.35, 0.5, 0.95)
    return path


_HEART = _heart()
_BOLT = _polygon((0.7, -0.1), (0.15, 0.6), (0.47, 0.6), (0.35, 1.1), (0.9, 0.38), (0.57, 0.38))


class RowDelegate(QStyledItemDelegate):
    def __init__(self, model: OrderModel, view: RowsView) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self._pictures: dict[int, tuple[tuple[object, ...], QPixmap]] = {}
        self.padding = 0
        self.lines: dict[int, int] = {}
        """How many lines of chips each creature's row has been given."""

    def _card(self, rect: QRect) -> QRectF:
        return QRectF(rect).adjusted(0, 0, 0, -px(2) - self.padding // 2)

    def _top(self, rect: QRect) -> int:
        return rect.y() + px(1) + self.padding * 3 // 4

    def chips(self, who: int, rect: QRect) -> list[Chip]:
        marks, width = self._model.glance(who).marks, content_width(rect.width())
        chips = flow(marks, width, self.lines.get(who, 1))
        for chip in chips:
            chip.rect.translate(rect.x() + gutter(), self._top(rect) + px(22) + self.padding // 3)
        return chips

    def buttons_rect(self, rect: QRect) -> QRect:
        top = int(self._card(rect).bottom()) - buttons_height() - self.padding // 2
        return QRect(gutter(), top, content_width(rect.width()), buttons_height() - px(3))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Rows are kept as pictures, since each new turn moves most of them and changes two."""
        who, size = self._model.ids[index.row()], option.rect.size()
        view, ratio = self._view, painter.device().devicePixelRatioF()
        state = view.is_selected(index), view.hasFocus() and index == view.currentIndex()
        look = (size, state, ratio, theme.colours(), px(100), self.padding, self.lines.get(who))
        key = (*look, *self._model.facts(who))
        if who not in self._pictures or self._pictures[who][0] != key:
            picture = QPixmap(size * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(QColor(theme.colours().window))
            with QPainter(picture) as own:
                self._paint_row(own, who, QRect(QPoint(), size), *state)
            self._pictures[who] = key, picture
        painter.drawPixmap(option.rect.topLeft(), self._pictures[who][1])
        if len(self._pictures) > _KEPT_PICTURES:
            del self._pictures[next(iter(self._pictures))]

    def _paint_row(
        self, painter: QPainter, who: int, rect: QRect, selected: bool, focused: bool
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_card(painter, who, self._card(rect), selected, focused)
        line = QRectF(gutter(), self._top(rect), content_width(rect.width()), px(17))
        self._paint_standing(painter, who, QRectF(0, line.y(), gutter(), px(21)))
        seen = self._model.glance(who)
        if seen.energy:
            part = line.adjusted(line.width() - px(50), 0, 0, 0)
            self._paint_pool(painter, seen.energy, part, _BOLT)
            line.setRight(part.left() - px(8))
        if seen.health:
            line.setRight(self._paint_pool(painter, seen.health, line, _HEART) - px(4))
        self._paint_name(painter, who, line.translated(0, px(2) if who == GM else 0))
        for chip in self.chips(who, rect):
            tone = _TONES.get(chip.mark.kind, "plain") if chip.mark else "plain"
            paint_chip(painter, chip.rect.topLeft(), chip.text, tone, chip.rect.width())

    def _paint_card(
        self, painter: QPainter, who: int, card: QRectF, selected: bool, focused: bool
    ) -> None:
        c, table = theme.colours(), self._model.table
        seated = who != GM and table[who].initiative is not None
        pen = QPen(Qt.PenStyle.NoPen)
        if who == table.active:
            pen = QPen(QColor(c.accent), 2)
        elif selected:
            pen = QPen(QColor(c.accent), 1)
        painter.setPen(pen)
        painter.setBrush(QColor(c.well if selected or not seated else c.card))
        painter.drawRoundedRect(card.adjusted(1, 0.5, -1, -0.5), px(7), px(7))
        if selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.accent))
            tab = QRectF(1, card.y() + 0.5, gutter() - px(6), card.height() - 1)
            painter.drawRoundedRect(tab, px(7), px(7))
        if focused:
            painter.setPen(QPen(QColor(c.text), 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), px(7), px(7))
        painter.setPen(QColor(c.on_accent if selected else c.muted))

    def _paint_standing(self, painter: QPainter, who: int, rect: QRectF) -> None:
        """Bold until the creature has had its turn."""
        text, to_come = self._model.standing(who), self._model.has_turn_left(who)
        painter.setFont(theme.font(14 if len(text) < 3 else 9, bold=to_come))
        painter.drawText(rect.adjusted(0, 0, -px(4), 0), Qt.AlignmentFlag.AlignCenter, text)

    def _paint_name(self, painter: QPainter, who: int, rect: QRectF) -> None:
        c, note = theme.colours(), self._model.note(who)
        note = f" · {note}" if note else ""
        note_width = min(QFontMetricsF(theme.font(11)).horizontalAdvance(note), rect.width() * 0.6)
        for text, font, colour, room in (
            (self._model.name(who), theme.font(bold=True), c.text, rect.width() - note_width),
            (note, theme.font(11), c.muted, note_width + 1),
        ):
            metrics = QFontMetricsF(font)
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(rect, _LEFT | Qt.TextFlag.TextSingleLine, shown)
            rect = rect.translated(metrics.horizontalAdvance(shown), 0)

    def _paint_pool(self, painter: QPainter, pool: Pool, rect: QRectF, sign: QPainterPath) -> float:
        """A bar with its figures above its right end. Returns where the figures begin."""
        c, text = theme.colours(), f"{pool.left}/{pool.total}"
        painter.setFont(theme.font(12))
        start = rect.right() - QFontMetricsF(painter.font()).horizontalAdvance(text)
        painter.setPen(QColor(c.muted))
        painter.drawText(rect, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
        painter.setPen(Qt.PenStyle.NoPen)
        bar = QRectF(rect.x(), rect.bottom(), rect.width(), px(3))
        painter.setBrush(QColor(c.line))
        painter.drawRoundedRect(bar, px(1.5), px(1.5))
        painter.setBrush(c.pool(pool.rule.colour))
        if pool.left:
            bar.setWidth(bar.width() * pool.left / pool.total)
            painter.drawRoundedRect(bar, px(1.5), px(1.5))
        painter.save()
        painter.translate(start - px(12), rect.center().y() - px(9) / 2)
        painter.scale(px(9), px(9))
        painter.drawPath(sign)
        painter.restore()
        return start - px(12)
