"""Fields that hold several things: costs and grants, effects, a Lock's options."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from tablekeep_gui.features.sheet.editors import fields
from tablekeep_gui.features.sheet.editors.fields import (
    REQUIRED,
    Choice,
    Field,
    Fields,
    changed,
    changes,
)
from tablekeep_gui.ui.controls import STRETCH, button, column, label, row
from tablekeep_gui.ui.theme import px
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Effect, Lock, LockOption
from tablekeep_rules.sheet.subjects import subjects
from tablekeep_rules.wording import listed


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def take_focus(widget: QWidget) -> None:
    """Gives it to the first control, with its text selected so that typing replaces it."""
    for one in (widget, *widget.findChildren(QWidget)):
        if one.focusPolicy() & Qt.FocusPolicy.TabFocus and one.isEnabled():
            one.setFocus(Qt.FocusReason.TabFocusReason)
            if isinstance(one, QLineEdit):
                one.selectAll()
            return


def order_stops(widget: QWidget) -> None:
    """Makes Tab follow the layout, whatever order the controls were made in."""

    def stops(layout: QLayout | None) -> list[QWidget]:
        found = []
        for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
            child = item.widget()
            if child is not None and child.focusPolicy() & Qt.FocusPolicy.TabFocus:
                found.append(child)
            else:
                found += stops(child.layout() if child is not None else item.layout())
        return found

    for one, following in pairwise(stops(widget.layout())):
        QWidget.setTabOrder(one, following)


class RecordField(Field):
    """Part of a list: a record, edited by a few fields side by side."""

    def __init__(self, title: str, record: Any, parts: Fields, layout: QLayout) -> None:
        super().__init__(title, holder(layout), record)
        self.parts = parts

    def value(self) -> Any:
        return changed(self.initial, self.parts)


@dataclass(frozen=True)
class _Entry:
    field: Field
    widget: QWidget


class ListField(Field):
    def __init__(
        self, title: str, initial: Sequence[Any], noun: str, make: Callable[[Any], Field], new: Any
    ) -> None:
        self._lines = column(spacing=4)
        self.adder = button(f"+ Add {noun}", lambda: self._add_new(new), "quiet")
        layout = column(self._lines, row(self.adder, STRETCH), spacing=2)
        super().__init__(title, holder(layout), tuple(initial))
        self._make = make
        self._entries: list[_Entry] = []
        for item in initial:
            self._append(item)

    @property
    def lines(self) -> list[Field]:
        return [entry.field for entry in self._entries]

    def _append(self, item: Any) -> Field:
        field, layout = self._make(item), row(spacing=0)
        entry = _Entry(field, holder(layout))
        layout.addWidget(field.widget, 1)
        for face, name, run in (
            ("↑", "Move up", partial(self._move, entry, -1)),
            ("↓", "Move down", partial(self._move, entry, 1)),
            ("×", "Remove", partial(self._remove, entry)),
        ):
            tool = button(face, run, "quiet")
            tool.setAccessibleName(name)
            tool.setToolTip(name)
            layout.addWidget(tool, 0, Qt.AlignmentFlag.AlignTop)
        self._entries.append(entry)
        self._lines.addWidget(entry.widget)
        return field

    def _add_new(self, item: Any) -> None:
        field = self._append(item)
        self._entries[-1].widget.show()
        self._reorder()
        take_focus(field.widget)

    def _move(self, entry: _Entry, by: int) -> None:
        place = max(0, min(self._entries.index(entry) + by, len(self._entries) - 1))
        self._entries.remove(entry)
        self._entries.insert(place, entry)
        self._lines.removeWidget(entry.widget)
        self._lines.insertWidget(place, entry.widget)
        self._reorder()

    def _remove(self, entry: _Entry) -> None:
        self._entries.remove(entry)
        self.adder.setFocus()
        self._lines.removeWidget(entry.widget)
        entry.widget.hide()
        entry.widget.deleteLater()

    def _reorder(self) -> None:
        order_stops(self.widget.window().findChild(QWidget, "fields") or self.widget)

    def value(self) -> Any:
        return tuple(field.value() for field in self.lines)


def amounts(title: str, initial: Sequence[Amount], noun: str, pools: Iterable[str]) -> ListField:
    known = list(pools)

    def make(amount: Amount) -> RecordField:
        parts: Fields = {
            "amount": fields.whole(f"{title} amount", amount.amount, REQUIRED),
            "name": fields.word(f"{title} pool", amount.name, known, blank=REQUIRED, hint="Pool"),
        }
        parts["amount"].widget.setFixedWidth(px(56))
        return RecordField(title, amount, parts, row(*(part.widget for part in parts.values())))

    return ListField(title, initial, noun, make, Amount("", 1))


_WAYS = {
    "add": "Add",
    "multiply": "Multiply by",
    "divide": "Divide by",
    "damage": "Damage",
    "text": "Note only",
}


class EffectField(RecordField):
    def __init__(self, character: Character, effect: Effect) -> None:
        numbers, rolls = subjects(character)
        conditions = [rule.name for rule in character.ruleset.conditions]
        types = [rule.name for rule in character.ruleset.damage_types]
        way = next(w for w in _WAYS if w == "text" or getattr(effect, w) is not None)
        amount = None if way == "text" else Fraction(getattr(effect, way))
        known, hint = [*numbers, *rolls, *conditions], "What it changes"
        self.way = Choice("Kind of effect", way, _WAYS)
        parts: Fields = {
            "way": self.way,
            "amount": fields.exact("Amount", amount, REQUIRED),
            "modifies": fields.word(
                "What it changes", effect.modifies, known, blank=REQUIRED, hint=hint
            ),
            "type": fields.word(
                "Type of damage", effect.type, types, hint="Type, dealt each round"
            ),
            "text": fields.word("Note", effect.text, hint="Note"),
        }
        parts["way"].widget.setFixedWidth(px(108))
        parts["amount"].widget.setFixedWidth(px(56))
        layout = row()
        for key, part in parts.items():
            layout.addWidget(part.widget, 1 if key == "text" else 2)
        super().__init__("Effect", effect, parts, layout)
        self.way.widget.currentIndexChanged.connect(self._show_way)
        self._show_way()

    def _in_use(self) -> Fields:
        subject = {"text": (), "damage": ("amount", "type")}.get(
            self.way.value(), ("amount", "modifies")
        )
        return {key: self.parts[key] for key in ("way", *subject, "text")}

    def _show_way(self) -> None:
        for key, part in self.parts.items():
            part.widget.setVisible(key in self._in_use())

    def value(self) -> Any:
        used, way = self._in_use(), self.way.value()
        new = changes(used)
        if new.pop("way", None):
            new = dict.fromkeys(("add", "multiply", "divide", "damage")) | {
                "modifies": "",
                "type": "",
            }
            new |= {key: part.value() for key, part in used.items() if key != "way"}
        if (amount := new.pop("amount", None)) is not None:
            if way == "damage" and amount.denominator != 1:
                raise fields.Mistyped(self.parts["amount"], "damage is a whole number.")
            new[way] = int(amount) if way == "damage" else amount
        return replace(self.initial, **new)


NEW_EFFECT = Effect(add=Fraction(1))


def effects(title: str, initial: Sequence[Effect], noun: str, character: Character) -> ListField:
    return ListField(title, initial, noun, partial(EffectField, character), NEW_EFFECT)


class _OpenLock(ListField):
    def __init__(self, lock: Lock | None, character: Character) -> None:
        def make(option: LockOption) -> RecordField:
            name = fields.word("Option", option.name, blank=REQUIRED, hint="Name of the option")
            passive = effects(
                "Option's effects", option.passive, "an effect of this option", character
            )
            passive.widget.setContentsMargins(px(14), 0, 0, 0)
            layout = column(name.widget, passive.widget, spacing=3)
            return RecordField("Option", option, {"name": name, "passive": passive}, layout)

        super().__init__("Lock", lock.options if lock else (), "an option", make, LockOption(""))
        self.initial = lock

    def value(self) -> Any:
        options = super().value()
        return replace(self.initial or Lock(()), options=options) if options else None


class _MadeLock(Field):
    def __init__(self, lock: Lock) -> None:
        words = f"Locked to {listed(lock.chosen)}. The choice is final, and cannot be edited."
        super().__init__("Lock", label(words, "muted", wrap=True), lock)
        self.widget.setAccessibleName(words)

    def value(self) -> Any:
        return self.initial


def lock_field(lock: Lock | None, character: Character) -> Field:
    return _MadeLock(lock) if lock and lock.chosen else _OpenLock(lock, character)
