"""What the Campaign dock and an open page both offer for the notebook's files."""

import posixpath
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.campaign_index import index_of
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.picture_files import campaign_picture
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.typed import word
from tablekeep_gui.ui.forms.popover import Popover
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.notebook.handouts import Shown
from tablekeep_rules.host.notebook.notebook import NOTEBOOK, is_picture
from tablekeep_rules.host.notebook.templates import TEMPLATES
from tablekeep_rules.table.core.state import Handout
from tablekeep_rules.table.editing.showing import SetScene, Show

SHOW, SET_SCENE = "Show the players", "Set as the scene"


def show_title(file: str) -> str:
    """Unlike a quote's button, as the rest of its page may hold secrets."""
    return SHOW if is_picture(file) else "Show whole page"


class PagePopover(Popover):
    """It opens over the top of the centre, and goes when another campaign is opened."""

    def __init__(self, window: Window, verb: str, title: str) -> None:
        super().__init__(window, verb, "", title)
        self.main, self.index = window, index_of(window)
        self.notebook = self.index.notebook
        window.store.folder_changed.connect(self.dismiss)

    def open(self, first: QWidget | None = None) -> None:
        centre = self.main.centralWidget()
        self.open_at((centre.pos() if centre else QPoint()) + QPoint(px(12), px(72)), first)


class _Naming(PagePopover):
    def ask_place(self, name: str, folder: str) -> None:
        folders = dict.fromkeys(leaf.folder for leaf in self.notebook.index.find(""))
        self.name = self.add(word("Name", name))
        self.folder = self.add(word("Folder", folder, filter(None, folders), hint="None"))


class NewPage(_Naming):
    def __init__(
        self, window: Window, kind: str = "Page", name: str = "", folder: str = ""
    ) -> None:
        super().__init__(window, "Make it", "New page")
        self.ask_place(name, folder)
        self.kind = self.add(Choice("Kind", list(TEMPLATES), kind))

    def preview(self) -> str:
        return self.notebook.place_for_page(self.name.text(), self.folder.text())

    def save(self) -> None:
        text = TEMPLATES[self.kind.value()]
        path = self.notebook.create(self.name.text(), text, self.folder.text())
        self.index.to_edit = self.notebook.index.file_of(path)
        self.dismiss()
        self.main.page_requested.emit(path)


class RenamePage(_Naming):
    def __init__(self, window: Window, file: str) -> None:
        folder, name = posixpath.split(file.removeprefix(f"{NOTEBOOK}/"))
        super().__init__(window, "Rename", f"Rename or move {name}")
        self._file = file
        self.ask_place(posixpath.splitext(name)[0], folder)

    def preview(self) -> str:
        place = self.notebook.place_for(self._file, self.name.text(), self.folder.text())
        return f"{place}\nThe links to it will follow."

    def save(self) -> None:
        self.main.autosave.save_now()
        self.notebook.rename(self.main.store.host, self._file, self.name.text(), self.folder.text())


def shown_of(window: Window, file: str) -> Shown:
    """With what has just been typed, and the creatures' latest aliases."""
    index = index_of(window)
    index.catch_up()
    page = index.notebook.open(file)
    if not page.was_read:
        raise Refusal(page.reason)
    return Shown(file, page.text, index.notebook.index.names)


def _handout(window: Window, file: str, scene: bool) -> Handout:
    if is_picture(file):
        campaign_picture(window.shelves.home, file)  # so that the GM hears of a damaged one
        return Handout(picture=file)
    shown = shown_of(window, file)
    return shown.scene() if scene else shown.page()


def show(window: Window, file: str) -> None:
    window.store.host.perform(Show(_handout(window, file, scene=False)))


def set_scene(window: Window, file: str) -> None:
    window.store.host.perform(SetScene(scene := _handout(window, file, scene=True)))
    window.say(f"The scene is {scene.title or 'that picture'}")


def remove(window: Window, file: str) -> None:
    index = index_of(window)
    window.autosave.save_now()
    if not is_picture(file):
        index.notebook.open(file).save()
    window.shelves.remove(index.notebook.home / file)
    index.notebook.index.look_at(file)
    index.moved.emit(file, "")
    index.look_again()
    window.say(f"{posixpath.basename(file)} is removed. Undo brings it back")


def showing_commands(window: Window, file: str) -> list[Command]:
    return [
        Command(show_title(file), partial(show, window, file)),
        Command(SET_SCENE, partial(set_scene, window, file)),
    ]


def filing_commands(window: Window, file: str) -> list[Command]:
    return [
        Command("Rename or move…", lambda: RenamePage(window, file).open()),
        Command("Move to the “removed” folder", partial(remove, window, file)),
    ]


def new_commands(window: Window, folder: str = "") -> list[Command]:
    def ask(kind: str) -> None:
        NewPage(window, kind, folder=folder).open()

    return [Command(f"New {kind.lower()}…", partial(ask, kind)) for kind in TEMPLATES]
