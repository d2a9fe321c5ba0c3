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
    snug = False
    """It stands in a sentence, and is only as wide as what it holds."""

    def edits(self, title: str, initial: Any) -> None:
        self.title, self.initial = title, initial
        self.setAccessibleName(title)

    def value(self) -> Any:
        """Raises Mistyped."""
        return self.initial

    def draft(self) -> Any:
        """For a preview. What cannot be read yet stays as it was given."""
        try:
            return self.value()
        except Mistyped:
            return self.initial

    def part(self, key: str | int) -> "Field | None":
        """The field inside it that edits that key or place of its value."""
        return None

    def take_focus(self) -> None:
        """Its first control does, with the text selected so that typing replaces it."""
        for control in [one for one in tab_stops(self) if one is self or one.isVisibleTo(self)][:1]:
            control.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(control, QLineEdit):
                control.selectAll()


class Compound(Field, QWidget):
    """A field of several controls."""

    def __init__(self, title: str, initial: Any, layout: QLayout) -> None:
        super().__init__()
        self.edits(title, initial)
        self.setLayout(layout)


class Several(Compound):
    """Edits several attributes of a record, so its value is a dict of them."""


class Mistyped(Refusal):
    def __init__(self, field: Field, reason: str) -> None:
        super().__init__(f"{field.title}: {reason}")
        self.field, self.reason = field, reason


Fields = dict[str, Field]
"""By the name of the record's attribute that each edits."""


def changes(fields: Fields, draft: bool = False) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, field in fields.items():
        if (value := field.draft() if draft else field.value()) != field.initial:
            found |= value if isinstance(field, Several) else {key: value}
    return found


def changed(record: Any, fields: Fields, draft: bool = False) -> Any:
    """A value takes the place of one that a file held under its key, and that did not fit."""
    new = changes(fields, draft)
    if new and (extra := getattr(record, "extra", ())):
        keys = {key.rstrip("_") for key in new}
        new["extra"] = tuple(pair for pair in extra if pair[0] not in keys)
    return replace(record, **new)
