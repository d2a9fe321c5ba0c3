"""A chip in the footer for the real dice that the next rolls will take."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QPushButton

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button

_MOST_SHOWN = 8
_HINT = "The next rolls take these faces, in order.\nClick to drop them."


class WaitingDice(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._faces: tuple[int, ...] = ()
        self.chip: QPushButton | None = None
        window.store.changed.connect(self._follow)

    def _follow(self) -> None:
        store = self._window.store
        faces = store.table.typed_dice
        if faces != self._faces:
            self._faces = faces
            if self.chip is None:
                self.chip = button("", lambda: store.host.type_dice(()), hint=_HINT)
                self._window.footer.insertWidget(0, self.chip)
            shown = " ".join(map(str, faces[:_MOST_SHOWN])) + " …" * (len(faces) > _MOST_SHOWN)
            self.chip.setText(f"Dice waiting: {shown}  ×")
            self.chip.setAccessibleName(f"Drop the dice waiting: {shown}")
            self.chip.setVisible(bool(faces))
