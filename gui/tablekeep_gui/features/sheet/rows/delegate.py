"""Sizes and paints a row of the sheet, and opens the box in which its number is typed."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from tablekeep_gui.features.sheet.rows import drawing
from tablekeep_gui.features.sheet.rows.geometry import GAPS, RowGeometry, shape
from tablekeep_gui.features.sheet.rows.row import Button, Row, Style
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.delegate import has_focus
from tablekeep_gui.ui.lists.model import ROW, Index
from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.theme import px

NOWHERE = QPoint(-1, -1)
Part = Button | Literal["value", "dots", "body"]


class RowDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, look: Style) -> None:
        super().__init__(parent)
        self.look: Style = look
        self.width = px(200)
        """The most that a row may take."""
        self.pointer = NOWHERE
        self.ring: Literal["", "focus", "pointer"] = ""
        """Which row is ringed: the keyboard's, or the one where a dragged row would land."""

    def shape(self, row: Row[object]) -> RowGeometry:
        return shape(row, self.look, self.width)

    def part_at(self, row: Row[object], point: QPoint) -> Part:
        """`point` is measured from the row's corner."""
        parts = self.shape(row)
        for button, rect in zip(row.buttons, parts.buttons, strict=False):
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
        parts, corner = self.shape(row), rect.topLeft()
        whole, pointed = QRect(0, 0, parts.width, parts.height), rect.contains(self.pointer)
        hovered = pointed and whole.contains(self.pointer - corner)
        draw = partial(drawing.draw_row, row, parts, self.look, hovered)
        drawing.draw_kept(painter, corner, whole.size(), f"{parts.key} {hovered}", draw)
        ringed = self.ring and (has_focus(option) if self.ring == "focus" else pointed)
        if not (hovered or ringed):
            return
        painter.save()
        painter.translate(corner)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if parts.dots.contains(self.pointer - corner):
            drawing.draw_dots(painter, parts.dots, True)
        for button, place in zip(row.buttons, parts.buttons, strict=False):
            if place.contains(self.pointer - corner):
                drawing.draw_button(painter, place, button, True)
        if ringed:
            paint_box(painter, whole, edge=theme.colours().accent, thick=2)
        painter.restore()

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        row = index.data(ROW)
        if row and isinstance(
            part := self.part_at(row, event.pos() - option.rect.topLeft()), Button
        ):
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
