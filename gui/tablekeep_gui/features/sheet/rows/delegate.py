"""Sizes and paints a row of the sheet, and opens the box in which its number is typed."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from tablekeep_gui.features.sheet.rows.geometry import GAPS, RowGeometry, chip_text, shape, words_of
from tablekeep_gui.features.sheet.rows.row import Row, Style
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.delegate import has_focus
from tablekeep_gui.ui.lists.model import ROW, Index
from tablekeep_gui.ui.painting import (
    Button,
    chip_height,
    paint_box,
    paint_button,
    paint_chip,
    paint_die,
)
from tablekeep_gui.ui.pictures import Pictures
from tablekeep_gui.ui.text import BOLD, CENTRE, RIGHT, SMALL, Face, elided, write
from tablekeep_gui.ui.theme import px

NOWHERE = QPoint(-1, -1)
Part = Button | Literal["value", "dots", "body"]
Ring = Literal["", "focus", "pointer", "above", "below"]
"""What is marked: the keyboard's row, the one that a dragged row would land on, or its edge."""
_PICTURES = Pictures(2.5)


def _paint_dots(painter: QPainter, rect: QRect, hovered: bool) -> None:
    c = theme.colours()
    if hovered:
        paint_box(painter, rect, c.line)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(c.muted))
    for shift in (-1, 0, 1):
        painter.drawEllipse(QRectF(rect).center() + QPointF(shift * px(5), 0), px(3) / 2, px(3) / 2)


def _paint_padlock(painter: QPainter, chip: QRect) -> None:
    unit, ink = chip.height() / 17, QColor(theme.colours().text)
    x, y = chip.x() + 8 * unit, chip.y() + 3.5 * unit
    painter.setPen(QPen(ink, 1.3 * unit))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(x + 1.7 * unit, y, 4.6 * unit, 7 * unit), 2.3 * unit, 2.3 * unit)
    painter.fillRect(QRectF(x, y + 4 * unit, 8 * unit, 6 * unit), ink)


def _paint_row(
    row: Row[object], parts: RowGeometry, style: Style, hovered: bool, painter: QPainter
) -> None:
    c = theme.colours()
    if style == "chip":
        at = QPointF(0, (parts.height - chip_height()) // 2)
        paint_chip(painter, at, row.title, row.tone, parts.width)
        return
    if style in ("entry", "item") and not row.depth:
        painter.fillRect(0, 0, parts.width, 1, QColor(c.line))
    fill = c.accent_soft if row.picked else c.well if hovered else ""
    if fill:
        paint_box(painter, QRect(0, 1, parts.width, parts.height - 1), fill)
    painter.setPen(QColor(c.muted))
    words = parts.words
    if hovered and style == "node":
        words = words_of(row, style, parts.dots.left() - round(parts.words_at.x()))
    words.draw(painter, parts.words_at)
    if row.several and row.value != "0":
        times = parts.die.adjusted(-px(12), 0, -parts.die.width(), 0)
        write(painter, QRectF(times), "×", Face(11), c.muted, CENTRE)
    if row.value:
        room = parts.value.adjusted(-2, 0, 0, 0)
        ink = c.text if row.figure == row.value else c.accent_text
        figure = elided(" ".join(row.figure.split()), room.width(), BOLD)
        write(painter, QRectF(room), figure, BOLD, ink, CENTRE if row.steps else RIGHT)
    for (_, text), rect in zip(row.cells, parts.cells, strict=False):
        write(painter, QRectF(rect.adjusted(px(4), 0, -px(5), 0)), text, SMALL, c.text, RIGHT)
    if row.die:
        inks = (c.accent, c.accent, c.on_accent) if row.picked else (c.outline, c.card, c.text)
        paint_die(painter, QRectF(parts.die), row.die, str(row.die), *inks)
    for button, rect in parts.buttons.items():
        if hovered or not button.shy:
            paint_button(painter, rect, button)
    for chip, rect in parts.chips.items():
        paint_chip(painter, QPointF(rect.topLeft()), chip_text(chip), chip.tone, rect.width() + 1)
        if chip.padlock:
            _paint_padlock(painter, rect)
    if hovered and style != "fact":
        _paint_dots(painter, parts.dots, False)


class RowDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, look: Style) -> None:
        super().__init__(parent)
        self.look: Style = look
        self.width = px(200)
        """The most that a row may take."""
        self.pointer = NOWHERE
        self.ring: Ring = ""

    def shape(self, row: Row[object]) -> RowGeometry:
        return shape(row, self.look, self.width)

    def part_at(self, row: Row[object], point: QPoint) -> Part:
        """`point` is measured from the row's corner."""
        parts = self.shape(row)
        for button, rect in parts.buttons.items():
            if rect.contains(point):
                return button
        if row.typed and parts.value.adjusted(-px(4), 0, px(4), 0).contains(point):
            return "value"
        return "dots" if self.look == "chip" or parts.dots.contains(point) else "body"

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        parts = self.shape(index.data(ROW))
        return QSize(parts.width + px(GAPS[self.look]), parts.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = index.data(ROW), option.rect
        parts, pointed = self.shape(row), rect.contains(self.pointer)
        whole = QRect(rect.x(), rect.y(), parts.width, parts.height)
        hovered = pointed and whole.contains(self.pointer)
        draw = partial(_paint_row, row, parts, self.look, hovered)
        _PICTURES.paint(painter, whole, theme.colours().card, (parts, hovered), draw)
        ringed = self.ring and (has_focus(option) if self.ring == "focus" else pointed)
        if not (hovered or ringed):
            return
        part = self.part_at(row, self.pointer - rect.topLeft())
        painter.save()
        painter.translate(rect.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(part, Button):
            paint_button(painter, parts.buttons[part], part, True)
        elif parts.dots.contains(self.pointer - rect.topLeft()):
            _paint_dots(painter, parts.dots, True)
        if ringed and self.ring in ("above", "below"):
            y = (parts.height - px(3)) * (self.ring == "below")
            painter.fillRect(0, y, parts.width, px(3), QColor(theme.colours().accent))
        elif ringed:
            paint_box(painter, whole.translated(-rect.topLeft()), "", theme.colours().accent, 2)
        painter.restore()

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        row = index.data(ROW)
        part = row and self.part_at(row, event.pos() - option.rect.topLeft())
        if isinstance(part, Button):
            QToolTip.showText(event.globalPos(), tip(part.why_not or part.title), view)
            return True
        return super().helpEvent(event, view, option, index)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        """Qt fills it from the edit role, and hands what is typed to `setData`."""
        editor = QLineEdit(parent)
        editor.setAccessibleName(index.data())
        editor.setAlignment(Qt.AlignmentFlag.AlignRight)
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        right = option.rect.left() + self.shape(index.data(ROW)).value.right() + px(6)
        editor.setGeometry(right - px(56), option.rect.top() + 1, px(56), px(26))
