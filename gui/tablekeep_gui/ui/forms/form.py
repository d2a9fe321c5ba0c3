"""What every form does, whether it is a dialog, a popover or a card in a dock."""

from collections.abc import Callable

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from tablekeep_gui.ui.fields.field import Field, Mistyped, WidgetMixin
from tablekeep_rules.errors import TablekeepError


def _entry(control: QWidget) -> tuple[object, SignalInstance] | None:
    """What it holds, and the signal of a change in that. A plain button may change anything."""
    match control:
        case QLineEdit():
            return control.text(), control.textChanged
        case QPlainTextEdit():
            return control.toPlainText(), control.textChanged
        case QSpinBox():
            return control.value(), control.valueChanged
        case QComboBox():
            return control.currentIndex(), control.currentTextChanged
        case QListWidget():
            items = map(control.item, range(control.count()))
            return [item.checkState() for item in items], control.itemChanged
        case QCheckBox():
            return control.isChecked(), control.toggled
        case QAbstractButton():
            return control.isChecked(), control.clicked
    return None


def controls_in(widget: QWidget) -> dict[QWidget, tuple[object, SignalInstance]]:
    """Each with what it holds and the signal of a change, but none of a dialog opened from it."""
    inside = (widget, *widget.findChildren(QWidget))
    own = (one for one in inside if one.window() is widget.window())
    return {control: entry for control in own if (entry := _entry(control))}


class Form(WidgetMixin):
    """Mixed into the widget that frames it. It does what is asked, or says in place why not."""

    def save(self) -> None:
        """Raises TablekeepError to keep the form as it is."""

    def complain(self, text: str) -> None:
        raise NotImplementedError

    def after_saving(self) -> None:
        raise NotImplementedError

    def point_at(self, field: Field) -> None:
        field.take_focus()

    def attempt(self, run: Callable[[], object]) -> bool:
        try:
            run()
        except TablekeepError as error:
            self.complain(str(error))
            if isinstance(error, Mistyped):
                self.point_at(error.field)
            return False
        return True

    def submit(self) -> bool:
        if saved := self.attempt(self.save):
            self.after_saving()
        return saved
