"""The Play page: what is rolled and used at the table."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.pages.blocks import Cell, place
from tablekeep_gui.features.sheet.pages.notes import NotesBlock
from tablekeep_gui.features.sheet.pages.outline import Band, Outline
from tablekeep_gui.features.sheet.pages.paper import MARGIN, Paper
from tablekeep_gui.ui.theme import px

_TWO_COLUMNS = 880
"""From this width on, what is used stands beside what is rolled."""


class PlayPage(Paper):
    hint = "Click a name to put its die into the roll."

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller, "Play")
        self.notes = NotesBlock(self.paper, controller)
        self.notes.grown.connect(self.arrange)
        self.notes.grown.connect(self._follow_typing)
        self.notes.edit.cursorPositionChanged.connect(self._follow_typing)
        self._outline: Outline | None = None

    def show_creature(self, outline: Outline, before: Sequence[QWidget]) -> None:
        """`before` are the stops for Tab that lead to it."""
        if outline is not self._outline:
            self._outline = outline
            self.notes.edit.show_notes()
        for one in outline.usable:
            one.follow_play()
        bands = (*outline.rolled, *outline.used, *outline.passing)
        self.show_lists([one for _, stacks in bands for _, lists in stacks for one in lists])
        self.order_stops(before, [self.notes.edit])
        self.arrange()

    def _place(self, bands: Sequence[Band], left: int, top: int, width: int) -> int:
        for columns, stacks in bands:
            cells: list[Cell] = [
                (span, [self.blocks[one.key] for one in lists if one.key in self.blocks])
                for span, lists in stacks
            ]
            top = place([cell for cell in cells if cell[1]], columns, left, top, width)
        return top

    def lay_out(self, width: int) -> int:
        if not (outline := self._outline):
            return 0
        beside = 0
        if width >= px(_TWO_COLUMNS):
            whole, width = width, max(width * 9 // 20, px(492))
            left = width + px(20)
            beside = self._place(outline.used, MARGIN + left, 0, whole - left)
        bands = (*outline.rolled, *(() if beside else outline.used), *outline.passing)
        top = self._place(bands, MARGIN, 0, width)
        return max(place([(1, [self.notes])], 1, MARGIN, top, width), beside)

    def commit(self) -> None:
        self.notes.edit.commit()
        super().commit()

    def _follow_typing(self) -> None:
        edit = self.notes.edit
        if edit.hasFocus():
            self.reach(edit.viewport(), edit.cursorRect().center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow_typing()
