"""The Play page: what is rolled and used at the table."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.pages.blocks import Cell, place
from tablekeep_gui.features.sheet.pages.notes import NotesBlock
from tablekeep_gui.features.sheet.pages.outline import Band, Outline
from tablekeep_gui.features.sheet.pages.paper import MARGIN, Paper
from tablekeep_gui.ui.theme import px

_TWO_COLUMNS = 880
"""From this width on, attacks and abilities stand beside the rest."""


class PlayPage(Paper):
    hint = "Click a name to put its die into the roll."

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller, "Play")
        self.notes = NotesBlock(self.paper, controller)
        self.notes.grown.connect(self.arrange)
        self.notes.grown.connect(self._follow_typing)
        self.notes.edit.cursorPositionChanged.connect(self._follow_typing)
        self._outline: Outline | None = None
        self._pinned: list[tuple[QWidget, int]] = []
        self._pinned_height = 0
        self.verticalScrollBar().valueChanged.connect(self._pin)

    def show_creature(self, outline: Outline, before: Sequence[QWidget]) -> None:
        """`before` are the stops for Tab that lead to it."""
        if outline is not self._outline:
            self._outline = outline
            self.notes.edit.show_notes()
        for one in outline.usable:
            one.follow_play()
        bands = (*outline.rolled, *outline.used, *outline.items, *outline.passing)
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
        used = () if beside else outline.used
        top = self._place(
            (*outline.rolled, *used, *outline.items, *outline.passing), MARGIN, 0, width
        )
        bottom = place([(1, [self.notes])], 1, MARGIN, top, width)
        parts = (*self.blocks.values(), self.notes) if beside > bottom else ()
        self._pinned = [(one, one.y()) for one in parts if one.x() < MARGIN + width]
        self._pinned_height = bottom
        self._pin()
        return max(bottom, beside)

    def _pin(self) -> None:
        """A shorter left column stops scrolling at its end, so that the dice stay in sight."""
        hidden = max(self._pinned_height - self.viewport().height(), 0)
        down = max(self.verticalScrollBar().value() - hidden, 0)
        for part, top in self._pinned:
            part.move(part.x(), top + down)

    def reach(self, view: QWidget, point: QPoint) -> None:
        """What is above the top of a pinned column comes back only where that scrolls again."""
        above = view.mapTo(self.viewport(), point).y() < 0
        for part, top in self._pinned if above else ():
            if part.isAncestorOf(view):
                point = point - QPoint(0, part.y() - top)
        super().reach(view, point)

    def commit(self) -> None:
        self.notes.edit.commit()
        super().commit()

    def _follow_typing(self) -> None:
        edit = self.notes.edit
        if edit.hasFocus():
            self.reach(edit.viewport(), edit.cursorRect().center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._pin()
        self._follow_typing()
