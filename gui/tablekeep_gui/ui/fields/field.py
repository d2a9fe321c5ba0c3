"""What every field is. One that is left alone gives back exactly what it was given."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from tablekeep_gui.ui.controls import tab_stops
from tablekeep_rules.errors import Refusal

if TYPE_CHECKING:
    WidgetMixin = QWidget
else:
    WidgetMixin = object  # PySide allows a class only one Qt base

REQUIRED = object()
"""Stands for `blank` in a field that may not be left empty."""


class Field(WidgetMixin):
    """Mixed into the control that edits the value."""

    short = False
    """Two such fields share a line of a dialog."""

    def edits(self, title: str, initial: Any) -> None:
        self.title, self.initial = title, initial
        self.setAccessibleName(title)

    def value(self) -> Any:
        """Raises Mistyped."""
        return self.initial

    def take_focus(self) -> None:
        """Its first control does, with the text selected so that typing replaces it."""
        for control in tab_stops(self)[:1]:
            control.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(control, QLineEdit):
                control.selectAll()


class Compound(Field, QWidget):
    """A field of several controls."""

    def __init__(self, title: str, initial: Any, layout: QLayout) -> None:
        super().__init__()
        self.edits(title, initial)
        self.setLayout(layout)


class Mistyped(Refusal):
    def __init__(self, field: Field, reason: str) -> None:
        super().__init__(f"{field.title}: {reason}")
        self.field = field


Fields = dict[str, Field]
"""By the name of the record's attribute that each edits."""


def changes(fields: Fields) -> dict[str, Any]:
    values = {key: field.value() for key, field in fields.items()}
    return {key: value for key, value in values.items() if value != fields[key].initial}


def changed(record: Any, fields: Fields) -> Any:
    return replace(record, **changes(fields))
