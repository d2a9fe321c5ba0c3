"""Typing what is left of a pool, its total over its formula, or a pool of one's own."""

from dataclasses import replace

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.field import REQUIRED, Fields, changed, changes
from tablekeep_gui.ui.fields.typed import whole, word
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.host.refills import REFILLS
from tablekeep_rules.names import find
from tablekeep_rules.sheet.model import PoolEntry
from tablekeep_rules.sheet.revising import formula_total, own_pools
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.conditions.pools import SetPool, pool_of
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing.entries import AddItem, AddPool, EditItem


def _refills(entry: PoolEntry, usual: str) -> Choice:
    options: dict[str | None, str] = {None: f"As usual: {usual}"}
    options.update((when, words.when.capitalize()) for when, words in REFILLS.items())
    field = Choice("Refills", options, entry.refills)
    field.short = False
    return field


def add_pool(window: Window, who: int) -> None:
    entry, host = PoolEntry("", 3), window.store.host
    fields: Fields = {
        "name": word("Name", "", blank=REQUIRED),
        "total": whole("Total", entry.total, REQUIRED),
        "refills": _refills(entry, REFILLS["rest"].when),
    }

    def save(form: FieldsDialog) -> None:
        host.perform(AddPool(who, changed(entry, fields)))

    title = f"Add a pool to {host.table[who].name}"
    FieldsDialog(window, title, fields, save, verb="Add", rule="P1")


def edit_pool(window: Window, who: int, name: str) -> None:
    host = window.store.host
    creature = host.table[who]
    pool, entry = pool_of(creature, name), find(creature.sheet.pools, name) or PoolEntry(name)
    own = entry in own_pools(creature.character)
    left = whole("Left", pool.left, REQUIRED)
    total = whole("Total", entry.total, REQUIRED if own else None, "by its formula")
    parts: Fields = {"total": total, "refills": _refills(entry, REFILLS[pool.rule.refills].when)}
    if own:
        parts["name"] = word("Name", entry.name, blank=REQUIRED)

    def save(form: FieldsDialog) -> None:
        now, new = host.table[who], changes(parts)
        entries = now.sheet.pools
        actions: list[Action] = []
        if new and (old := find(entries, name)):
            actions.append(EditItem(who, "pools", entries.index(old), replace(old, **new)))
        elif new:
            actions.append(AddItem(who, "pools", PoolEntry(name, **new), f"edit {name}"))
        if left.value() != left.initial:
            actions.append(SetPool(who, new.get("name", name), left.value()))
        if actions:
            host.perform(Batch(f"edit {now.name}'s {name}", tuple(actions)))

    usual = formula_total(creature.character, name)
    note = "Type a total only to overrule the formula."
    if usual is not None:
        note = f"Its formula gives {usual}. Clear the total to use that again."
    title = f"{creature.name}: {name}"
    FieldsDialog(window, title, {"left": left, **parts}, save, note="" if own else note, rule="P1")
