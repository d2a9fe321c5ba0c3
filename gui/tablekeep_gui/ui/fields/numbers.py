"""Fields for whole numbers, which the up and down keys step."""

from PySide6.QtCore import QRegularExpression, QSize, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox

from tablekeep_gui.ui.fields.field import Field
from tablekeep_gui.ui.fields.parsing import parse_whole
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import Refusal


def _whole_or_begun(text: str) -> int | None:
    return parse_whole(text) if text.strip("+-−") else None


class NumberEdit(Typed):
    """Takes only a whole number. It may be left out, `blank` saying what that means."""

    def __init__(self, name: str, value: int | None = None, blank: str = "") -> None:
        super().__init__(name, value, read=_whole_or_begun, blank=None, hint=blank)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[-+−]?[0-9]{0,7}"), self))

    def set_value(self, value: int | None) -> None:
        super().set_value(value)
        self.end(False)

    def required(self) -> int:
        if (value := self.value()) is None:
            raise Refusal(f"{self.accessibleName()} needs a number.")
        return int(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if step:
            self.selectAll()
            self.insert(str((self.value() or 0) + step))
        else:
            super().keyPressEvent(event)


class NarrowNumberEdit(NumberEdit):
    def __init__(self, name: str, blank: str = "none") -> None:
        super().__init__(name, blank=blank)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(52), super().sizeHint().height())


class SpinBox(QSpinBox, Field):
    def __init__(self, name: str, least: int, most: int, value: int = 0, unset: str = "") -> None:
        """`unset` is shown in place of the least value."""
        super().__init__()
        self.setSpecialValueText(unset)
        self.edits(name, value)
        self.setRange(least, most)
        self.setValue(value)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
