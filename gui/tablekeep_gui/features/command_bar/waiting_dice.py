"""A chip in the footer for the real dice that the next rolls will take."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QPushButton

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button, tip

_MOST_SHOWN = 8


class WaitingDice(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._faces: tuple[int, ...] = ()
        self.chip: QPushButton | None = None
        window.store.changed.connect(self._follow)

    def _make_chip(self) -> QPushButton:
        chip = button("", lambda: self._window.store.host.type_dice(()))
        chip.setToolTip(tip("The next rolls take these faces, in order.", "Click to drop them."))
        self._window.footer.insertWidget(0, chip)
        return chip

    def _follow(self) -> None:
        faces = self._window.store.table.typed_dice
        if faces != self._faces:
            self._faces = faces
            self.chip = self.chip or self._make_chip()
            shown = " ".join(map(str, faces[:_MOST_SHOWN])) + " …" * (len(faces) > _MOST_SHOWN)
            self.chip.setText(f"Dice waiting: {shown}  ×")
            self.chip.setAccessibleName(f"Drop the dice waiting: {shown}")
            self.chip.setVisible(bool(faces))
