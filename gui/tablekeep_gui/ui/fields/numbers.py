"""Fields for whole numbers, which the up and down keys step."""

from PySide6.QtCore import QRegularExpression, QSize, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import Refusal


class NumberEdit(QLineEdit):
    """A whole number that may be left out, the placeholder saying what that means."""

    def __init__(self, name: str, value: int | None = None, blank: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(blank)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[-+−]?[0-9]{0,7}"), self))
        self.set_value(value)

    def set_value(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))

    def value(self) -> int | None:
        text = self.text().replace("−", "-")
        return int(text) if text.strip("+-") else None

    def required(self) -> int:
        value = self.value()
        if value is None:
            raise Refusal(f"{self.accessibleName()} needs a number.")
        return value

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
