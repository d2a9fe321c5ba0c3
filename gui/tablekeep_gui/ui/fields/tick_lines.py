"""A few tick boxes that stay in sight, on two lines at most."""

from collections.abc import Container, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep_gui.ui.controls import column, holding, literal, tip
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_gui.ui.text import elided, whole_width
from tablekeep_gui.ui.theme import px

_LINES, _ON_A_LINE = 2, 4
_LINE_WIDTH, _BOX_WIDTH, _LONGEST = 280, 32, 160


class TickLines(QWidget):
    """It takes no room while it has nothing to offer."""

    ticked = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[str, Tick] = {}
        self._offered: Mapping[str, tuple[str, str]] = {}
        self._spare = [[Tick("Tag") for _ in range(_ON_A_LINE)] for _ in range(_LINES)]
        self._lines = [holding(FoldingRow(*line, None, spacing=10)) for line in self._spare]
        self.setLayout(column(*self._lines, spacing=2))
        for box in (box for line in self._spare for box in line):
            box.clicked.connect(self._tell)
        self.hide()

    def offer(self, words: Mapping[str, tuple[str, str]], ticked: Container[str]) -> None:
        """Each word has a title and a tooltip. The last ones are left out if they do not fit."""
        if words != self._offered:
            self._offered = words
            self._share_out()
        for word, box in self.boxes.items():
            box.setChecked(word in ticked)

    def _share_out(self) -> None:
        self.boxes, waiting = {}, list(self._offered)
        for line, boxes in zip(self._lines, self._spare, strict=True):
            room = px(_LINE_WIDTH)
            line.setVisible(bool(waiting))
            for box in boxes:
                title, hint = self._offered[waiting[0]] if waiting else ("", "")
                shown = elided(title, px(_LONGEST), self)
                room -= whole_width(shown, self) + px(_BOX_WIDTH)
                box.setVisible(fits := bool(waiting) and room >= 0)
                if fits:
                    self.boxes[waiting.pop(0)] = box
                    box.setText(literal(shown))
                    box.setAccessibleName(title)
                    box.setToolTip(tip(hint))
        self.setVisible(bool(self.boxes))

    def _tell(self) -> None:
        for word, box in self.boxes.items():
            if box is self.sender():
                self.ticked.emit(word, box.isChecked())
                return
