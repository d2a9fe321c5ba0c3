"""Paints a row of the sheet, and opens the box in which its number is typed."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tablekeep_gui.features.sheet import drawing
from tablekeep_gui.features.sheet.rows import Index
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.theme import px

if TYPE_CHECKING:
    from tablekeep_gui.features.sheet.row_list import RowList


class RowDelegate(QStyledItemDelegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        parts = self._view.shape(index.row())
        return QSize(parts.width + self._view.gap, parts.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.paint_row(painter, index.row(), option.rect.topLeft())

    def paint_row(self, painter: QPainter, place: int, corner: QPoint) -> None:
        view = self._view
        row, parts = view.rows[place], view.shape(place)
        whole, pointer = QRect(0, 0, parts.width, parts.height), view.pointer - corner
        hovered, marked = whole.contains(pointer), view.is_marked(place)
        draw = partial(drawing.draw_row, row, parts, view.look, hovered)
        key, density = f"{parts.key} {hovered}", view.devicePixelRatioF()
        painter.drawPixmap(corner, drawing.picture(key, whole.size(), density, draw))
        if not (hovered or marked):
            return
        painter.save()
        painter.translate(corner)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if parts.dots.contains(pointer):
            drawing.draw_dots(painter, parts.dots, True)
        for deed, rect in zip(row.buttons, parts.buttons, strict=False):
            if rect.contains(pointer):
                drawing.draw_button(painter, rect, deed, True)
        if marked:
            drawing.rounded(painter, whole, edge=theme.colours().accent, thick=2)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAccessibleName(self._view.rows[index.row()].title)
        editor.setAlignment(Qt.AlignmentFlag.AlignRight)
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        right = option.rect.left() + self._view.shape(index.row()).value.right() + px(6)
        editor.setGeometry(right - px(56), option.rect.top() + 1, px(56), px(26))
