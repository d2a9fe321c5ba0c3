"""The place of the notes on a sheet, which grows with them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.notes_edit import NotesEdit
from tablekeep_gui.ui.controls import label
from tablekeep_gui.ui.text import whole_height, whole_width
from tablekeep_gui.ui.theme import px

_MOST_LINES = 24
_INDENT = 58


class NotesBlock(QWidget):
    grown = Signal()

    def __init__(self, parent: QWidget, controller: SheetController) -> None:
        super().__init__(parent)
        self._heading, self.edit = label("NOTES", "heading"), NotesEdit(controller)
        self._heading.setParent(self)
        self.edit.setParent(self)
        self.edit.textChanged.connect(self._on_typing)

    def _lines(self) -> int:
        room = max(self.edit.width() - px(40), 1)
        paragraphs = (
            self.edit.toPlainText().removesuffix("\n").split("\n", _MOST_LINES)[:_MOST_LINES]
        )
        return sum(1 + whole_width(text[:4000], self.edit) // room for text in paragraphs)

    def _height(self) -> int:
        """With a line to spare, but for a single line that is not being typed."""
        lines = self._lines()
        lines += lines > 1 or self.edit.hasFocus()
        return min(lines, _MOST_LINES) * whole_height(self.edit) + px(18)

    def _on_typing(self) -> None:
        if self.edit.hasFocus() and self._height() != self.edit.height():
            self.grown.emit()

    def fit(self, width: int) -> int:
        left = px(_INDENT)
        self._heading.setGeometry(px(8), px(6), left - px(8), px(22))
        self.edit.resize(width - left, self.edit.height())
        self.edit.setGeometry(left, 0, width - left, self._height())
        bar = Qt.ScrollBarPolicy
        long = self._lines() > 1
        self.edit.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if long else bar.ScrollBarAlwaysOff
        )
        return self.edit.geometry().bottom() + 1
