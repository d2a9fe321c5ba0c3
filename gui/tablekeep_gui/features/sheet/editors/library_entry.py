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


def open_entry_editor(window: Window, entry: Path | Ability | Gear) -> None:
    """A blank ability or item makes a new entry."""
    path, item = (entry, read_entry(entry)) if isinstance(entry, Path) else (None, entry)
    home = Home(Character(Sheet("Anybody"), window.shelves.ruleset), for_anybody=True)

    def advice(version: Ability | Gear) -> list[Advice]:
        return advice_on(*home.placed(version), for_anybody=True)

    def save(form: EntryDialog, edited: Ability | Gear) -> None:
        known = {one.text for one in advice(item)} if path else set()
        new = [one for one in advice(edited) if one.text not in known]
        if errors := [one.text for one in new if one.error]:
            raise Refusal(errors[0])
        form.confirm([one.text for one in new])
        if path is None:
            window.library_save_requested.emit(edited)
            return
        if edited != item:
            rewrite_entry(path, edited)
            window.library_changed.emit(path, item)
        window.say(f"{edited.name} is saved in the library")

    title = f"Library: {item.name}" if path else "New for the library"
    EntryDialog(window, title, home, item, save, note=_NOTE if path else "")
