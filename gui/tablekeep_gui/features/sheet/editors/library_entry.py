"""Editing an ability or item of the library, in the form that a sheet uses."""

from pathlib import Path

from tablekeep_gui.features.sheet.editors.entry_dialog import EntryDialog
from tablekeep_gui.features.sheet.editors.home import Home
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.library import read_entry, rewrite_entry
from tablekeep_rules.sheet.advice import Advice, advice_on
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Gear, Sheet

_NOTE = "This changes the library's entry. You can then update the sheets that have it."


def open_entry_editor(window: Window, path: Path) -> None:
    item = read_entry(path)
    home = Home(Character(Sheet("Anybody"), window.shelves.ruleset), for_anybody=True)

    def advice(entry: Ability | Gear) -> list[Advice]:
        return advice_on(*home.placed(entry), for_anybody=True)

    def save(form: EntryDialog, edited: Ability | Gear) -> None:
        known = {one.text for one in advice(item)}
        new = [one for one in advice(edited) if one.text not in known]
        if errors := [one.text for one in new if one.error]:
            raise Refusal(errors[0])
        form.confirm([one.text for one in new])
        if edited != item:
            rewrite_entry(path, edited)
            window.library_changed.emit(path, item)
        window.say(f"{edited.name} is saved in the library")

    EntryDialog(window, f"Library: {item.name}", home, item, save, note=_NOTE)
