"""Fields that hold several things: costs and grants, effects, a Lock's options."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from tablekeep_gui.ui.controls import column, label, row
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.field import REQUIRED, Compound, Field, Fields, Mistyped, changes
from tablekeep_gui.ui.fields.lists import ListField, RecordField
from tablekeep_gui.ui.fields.typed import exact, whole, word
from tablekeep_gui.ui.theme import px
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Cost, Effect, Grant, Lock, LockOption
from tablekeep_rules.sheet.subjects import subjects
from tablekeep_rules.wording import listed


def amounts(title: str, initial: Sequence[Amount], noun: str, pools: Iterable[str]) -> ListField:
    known = list(pools)

    def make(amount: Amount) -> RecordField:
        parts: Fields = {
            "amount": whole(f"{title} amount", amount.amount, REQUIRED),
            "name": word(f"{title} pool", amount.name, known, blank=REQUIRED, hint="Pool"),
        }
        parts["amount"].setFixedWidth(px(56))
        return RecordField(title, amount, parts, row(*parts.values()))

    return ListField(
        title,
        initial,
        noun,
        make,
        type(initial[0])("", 1) if initial else (Cost if title == "Cost" else Grant)("", 1),
    )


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
        self.way = Choice("Kind of effect", _WAYS, way)
        parts: Fields = {
            "way": self.way,
            "amount": exact("Amount", amount, REQUIRED),
            "modifies": word("What it changes", effect.modifies, known, blank=REQUIRED, hint=hint),
            "type": word("Type of damage", effect.type, types, hint="Type, dealt each round"),
            "text": word("Note", effect.text, hint="Note"),
        }
        parts["way"].setFixedWidth(px(108))
        parts["amount"].setFixedWidth(px(56))
        layout = row(*parts.values(), grow={**dict.fromkeys(parts.values(), 2), parts["text"]: 1})
        super().__init__("Effect", effect, parts, layout)
        self.way.currentIndexChanged.connect(self._show_way)
        self._show_way()

    def _in_use(self) -> Fields:
        own = {"text": (), "damage": ("amount", "type")}
        subject = own.get(self.way.value(), ("amount", "modifies"))
        return {key: self.parts[key] for key in ("way", *subject, "text")}

    def _show_way(self) -> None:
        for key, part in self.parts.items():
            part.setVisible(key in self._in_use())

    def value(self) -> Any:
        used, way = self._in_use(), self.way.value()
        new = changes(used)
        if new.pop("way", None):
            new = dict.fromkeys(("add", "multiply", "divide", "damage"))
            new |= {"modifies": "", "type": ""}
            new |= {key: part.value() for key, part in used.items() if key != "way"}
        if (amount := new.pop("amount", None)) is not None:
            if way == "damage" and amount.denominator != 1:
                raise Mistyped(self.parts["amount"], "damage is a whole number.")
            new[way] = int(amount) if way == "damage" else amount
        return replace(self.initial, **new)


NEW_EFFECT = Effect(add=Fraction(1))


def effects(title: str, initial: Sequence[Effect], noun: str, character: Character) -> ListField:
    return ListField(title, initial, noun, partial(EffectField, character), NEW_EFFECT)


class _OpenLock(ListField):
    def __init__(self, lock: Lock | None, character: Character) -> None:
        def make(option: LockOption) -> RecordField:
            name = word("Option", option.name, blank=REQUIRED, hint="Name of the option")
            noun = "an effect of this option"
            passive = effects("Option's effects", option.passive, noun, character)
            passive.setContentsMargins(px(14), 0, 0, 0)
            layout = column(name, passive, spacing=3)
            return RecordField("Option", option, {"name": name, "passive": passive}, layout)

        super().__init__("Lock", lock.options if lock else (), "an option", make, LockOption(""))
        self.initial = lock

    def value(self) -> Any:
        options = super().value()
        return replace(self.initial or Lock(()), options=options) if options else None


class _MadeLock(Compound):
    def __init__(self, lock: Lock) -> None:
        words = f"Locked to {listed(lock.chosen)}. The choice is final, and cannot be edited."
        super().__init__("Lock", lock, row(label(words, "muted", wrap=True)))
        self.setAccessibleName(words)


def lock_field(lock: Lock | None, character: Character) -> Field:
    return _MadeLock(lock) if lock and lock.chosen else _OpenLock(lock, character)
