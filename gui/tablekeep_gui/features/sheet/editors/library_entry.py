"""Editing an ability or item of the library, in the form that a sheet uses."""

from pathlib import Path

from tablekeep_gui.features.sheet.editors.abilities import WIDE, ability_fields, gear_fields
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.field import changed
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.host.campaign.library import read_entry, rewrite_entry
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Sheet

_NOTE = "This changes the library's entry. Sheets that have it already keep their own."


def open_entry_editor(window: Window, path: Path) -> None:
    item, anybody = read_entry(path), Character(Sheet("Anybody"), window.shelves.ruleset)
    if isinstance(item, Ability):
        fields = ability_fields(anybody, item)
    else:
        fields = gear_fields(anybody, item)

    def save(_: FieldsDialog) -> None:
        edited = changed(item, fields)
        rewrite_entry(path, edited)
        window.say(f"{edited.name} is saved in the library")

    FieldsDialog(window, f"Library: {item.name}", fields, save, note=_NOTE, width=WIDE)
