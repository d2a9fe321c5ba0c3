"""The forms that add a companion, and name a heading of the story."""

from collections.abc import Callable
from functools import partial

from tablekeep_gui.shell.file_dialogs import ask_sheets
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button
from tablekeep_gui.ui.fields.field import REQUIRED
from tablekeep_gui.ui.fields.typed import word
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.host import companions
from tablekeep_rules.table.editing.story import AddChapter, RenameChapter

_NOTE = "A companion has a sheet of its own, which is kept beside this one and opens with it."


def add_companion(window: Window, who: int) -> None:
    store, name = window.store, word("Name", "", blank=REQUIRED, hint="for a new, blank sheet")

    def create(form: FieldsDialog) -> None:
        store.show(companions.create(store.keeper, who, name.value()))

    def link() -> None:
        paths = ask_sheets(window, "Choose the companion's sheet")
        if paths and all(
            form.attempt(partial(companions.link, store.keeper, who, p)) for p in paths
        ):
            form.accept()

    title = f"Add a companion to {store.table[who].name}"
    form = FieldsDialog(window, title, {"name": name}, create, verb="Add", note=_NOTE)
    form.buttons.insertWidget(0, button("From a file…", link))


def add_chapter(window: Window, who: int, then: Callable[[str], object]) -> None:
    name = word("Heading", "", blank=REQUIRED, hint="like Family, or Goals")

    def save(form: FieldsDialog) -> None:
        window.store.host.perform(AddChapter(who, name.value()))
        window.store.show(who)
        then(name.value())

    title = f"Add to {window.store.table[who].name}'s story"
    FieldsDialog(window, title, {"name": name}, save, verb="Add")


def rename_chapter(window: Window, who: int, old: str) -> None:
    name = word("Heading", old, blank=REQUIRED)

    def save(form: FieldsDialog) -> None:
        window.autosave.save_now()  # what is being typed under the old heading
        window.store.host.perform(RenameChapter(who, old, name.value()))

    FieldsDialog(window, f"Rename {old}", {"name": name}, save)
