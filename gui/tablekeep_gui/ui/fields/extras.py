"""Names and a situation for one creature's roll, on one line."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeep_gui.ui.controls import column
from tablekeep_gui.ui.fields.dice_pool import PoolEdit
from tablekeep_gui.ui.fields.situation import SituationButton
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.situation import Situation


class Extras(QWidget):
    changed = Signal()
    submitted = Signal()

    def __init__(
        self, name: str = "Added nodes", hint: str = "Add a node", without: tuple[str, ...] = ()
    ) -> None:
        super().__init__()
        self._character: Character | None = None
        self.pool = PoolEdit(name, hint)
        self.ticks = SituationButton(f"{name}: situation", without)
        self.line = FoldingRow(self.pool, self.ticks, spacing=4)
        self.setLayout(column(self.line, self.ticks.in_sight, spacing=3))
        self.setFocusProxy(self.pool)
        self.pool.edited.connect(self._follow_pool)
        self.pool.edited.connect(self.changed)
        self.ticks.edited.connect(self.changed)
        self.pool.submitted.connect(self.submitted)

    def set_character(
        self, character: Character | None, names: tuple[str, ...] | None = None
    ) -> None:
        """Keeps the names, unless given others."""
        if names is None:
            self.pool.follow(character)
        else:
            self.pool.set_pool(character, names)
        self._character = character
        self._follow_pool()

    def _follow_pool(self) -> None:
        self.ticks.set_roller(self._character, (*self.pool.given, *self.pool.names))

    def names(self) -> tuple[str, ...]:
        return self.pool.names

    def situation(self) -> Situation:
        return self.ticks.situation
