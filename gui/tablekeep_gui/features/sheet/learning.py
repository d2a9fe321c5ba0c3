"""Learning an ability or crafting an item, and the questions that a Lock asks (V5)."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.field import Fields
from tablekeep_gui.ui.fields.locks import FINAL, LockOptions
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find
from tablekeep_rules.sheet.abilities import worked_out
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.in_words import described
from tablekeep_rules.sheet.locks import choices_of, open_locks, with_choices
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.table.editing.entries import (
    AddItem,
    Choose,
    EditItem,
    RemoveItem,
    Section,
    item_at,
    to_learn,
)
from tablekeep_rules.wording import listed


def ask_choices(
    parent: QWidget, character: Character, item: Ability | Gear, then: Callable[[Any], object]
) -> None:
    """Calls `then` with the item once its Locks are chosen, and closes the form that asked."""
    known = find(character.sheet.abilities, item.name) if isinstance(item, Ability) else None
    taken = known.lock.chosen if known and known.lock else ()
    shown = worked_out(character, item)
    fields: Fields = {
        str(n): LockOptions(name, lock, taken if lock is shown.lock else ())
        for n, (name, lock) in enumerate(open_locks(shown))
    }

    def save(form: FieldsDialog) -> None:
        then(with_choices(item, [field.value() for field in fields.values()]))
        if isinstance(parent, FieldsDialog):
            form.accept()
            parent.after_saving()

    title = f"{item.name}'s Lock, for {character.name}"
    FieldsDialog(parent, title, fields, save, verb="Lock it", note=FINAL, rule="V5")


def learn(window: Window, who: int, item: Ability | Gear) -> None:
    """Puts an ability or item on a sheet. Whatever its Locks held before, they are asked anew."""

    def begin() -> None:
        host = window.store.host
        character = host.table[who].character
        new = to_learn(character.sheet, item)
        section: Section = "abilities" if isinstance(new, Ability) else "gear"
        add = partial(AddItem, who, section)
        if open_locks(new):
            ask_choices(window, character, new, lambda made: host.perform(add(made)))
        else:
            host.perform(add(new))

    window.store.attempt(begin)


def choose(window: Window, who: int, place: Place) -> None:
    """For a sheet whose file left a Lock with no choice."""
    host = window.store.host
    item = item_at(host.table, who, place.section, place.index)
    assert isinstance(item, Ability | Gear)

    def lock(made: Ability | Gear) -> None:
        items = getattr(host.table[who].sheet, place.section)
        if item not in items:
            raise Refusal(f"{item.name} has changed on the sheet meanwhile.")
        what = f"lock {item.name} to {listed(choices_of(made))}"
        host.perform(EditItem(who, place.section, items.index(item), made, what))

    ask_choices(window, host.table[who].character, item, lock)


def choose_more(window: Window, who: int, place: Place, action: int | None = None) -> None:
    """For a Lock that has `picks` left after its first choice."""
    host = window.store.host
    section: Literal["abilities", "gear"] = "gear" if place.section == "gear" else "abilities"
    entry, item = (item_at(host.table, who, section, place.index, at) for at in (None, action))
    assert isinstance(entry, Ability | Gear) and isinstance(item, Ability | Gear)
    character = host.table[who].character
    lock = described(character, Part(item, None if action is None else entry)).lock
    assert lock
    options = LockOptions(item.name, lock, lock.chosen)

    def save(form: FieldsDialog) -> None:
        items = getattr(host.table[who].sheet, section)
        if entry not in items:
            raise Refusal(f"{item.name} has changed on the sheet meanwhile.")
        host.perform(Choose(who, section, items.index(entry), options.value(), action=action))

    title = f"{item.name}'s Lock, for {character.name}"
    FieldsDialog(window, title, {"0": options}, save, verb="Lock it", note=FINAL, rule="V5")


def confirm_removal(window: Window, removal: RemoveItem) -> None:
    host = window.store.host
    item = removal.subject(host.table)
    assert isinstance(item, Ability | Gear)

    def remove(form: FieldsDialog) -> None:
        if removal.subject(host.table) != item:
            raise Refusal(f"{item.name} has changed or moved on the sheet meanwhile.")
        host.perform(replace(removal, confirmed=True))

    note = (
        f"{item.name} is locked to {listed(choices_of(item))}. Removing it is the "
        f"{host.table[removal.who].ruleset.words.gm}'s ruling, and goes into the log as one."
    )
    title = f"Remove {item.name}?"
    form = FieldsDialog(window, title, {}, remove, verb="Remove it", note=note, rule="V5")
    form.ok.setDefault(False)
