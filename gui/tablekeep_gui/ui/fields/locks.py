"""Choosing one of a Lock's options (V5)."""

from typing import Any

from PySide6.QtWidgets import QRadioButton

from tablekeep_gui.ui.controls import allow, column, literal
from tablekeep_gui.ui.fields.field import Compound, Mistyped
from tablekeep_rules.sheet.in_words import option_text
from tablekeep_rules.sheet.model import Lock

FINAL = "This choice is final. Once it is made it cannot be edited; only Undo takes it back."


class LockOptions(Compound):
    """Starts with none picked, so that a stray Enter locks nothing."""

    def __init__(self, title: str, lock: Lock, taken: tuple[str, ...]) -> None:
        self.buttons: dict[str, QRadioButton] = {}
        for option in lock.options:
            gives = option_text(option)
            choice = QRadioButton(literal(f"{option.name}: {gives}" if gives else option.name))
            choice.setAccessibleName(option.name)
            allow(choice, "It has been chosen already." if option.name in taken else "")
            self.buttons[option.name] = choice
        super().__init__(title[:40], None, column(*self.buttons.values()))
        self.setContentsMargins(0, 3, 0, 0)

    def value(self) -> Any:
        for name, choice in self.buttons.items():
            if choice.isChecked():
                return name
        raise Mistyped(self, "choose one of its options.")
