"""Puts the sheet into the window, with its commands."""

from functools import partial
from pathlib import Path

from tablekeep_gui.features.sheet.panel import SheetPanel
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.hover import HoverEnder
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.table.editing.entries import NOUNS


def install(window: Window) -> None:
    panel = SheetPanel(window)
    window.centre.addWidget(panel, 1)
    controller = panel.controller
    HoverEnder(window)

    def no_sheet() -> str:
        return "" if window.store.current else "No sheet is open."

    def learn(who: int, item: Ability | Gear) -> None:
        from tablekeep_gui.features.sheet import learning

        learning.learn(window, who, item)

    def edit_entry(path: Path) -> None:
        from tablekeep_gui.features.sheet.editors.library_entry import open_entry_editor

        window.store.attempt(partial(open_entry_editor, window, path))

    for section, noun in NOUNS.items():
        run, why_not = partial(controller.add, section), partial(controller.why_not_add, section)
        window.commands.add(Command(f"Add {noun}…", run, why_not=why_not))
    window.commands.add(
        Command("Edit details…", controller.edit_details, "Ctrl+E", no_sheet),
        Command("Next sheet", partial(panel.tabs.cycle, 1), "Ctrl+Tab", no_sheet),
        Command("Previous sheet", partial(panel.tabs.cycle, -1), "Ctrl+Shift+Tab", no_sheet),
        Command("Go to the sheet", panel.page.take_focus, "F6", no_sheet),
    )
    window.learn_requested.connect(learn)
    window.library_edit_requested.connect(edit_entry)
