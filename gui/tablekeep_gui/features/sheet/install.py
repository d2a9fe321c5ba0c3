"""Puts the sheet into the window, with its commands."""

from functools import partial

from PySide6.QtWidgets import QDialog

from tablekeep_gui.features.sheet.controller import NOUNS
from tablekeep_gui.features.sheet.editors import FORM
from tablekeep_gui.features.sheet.panel import SheetPanel
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.forms.dialog import may_quit
from tablekeep_gui.ui.hover import HoverEnder


def install(window: Window) -> None:
    panel = SheetPanel(window)
    window.centre.addWidget(panel, 1)
    add, controller = window.commands.add, panel.controller

    def close_forms() -> None:
        """They are about creatures of the table that has just been left."""
        for form in window.findChildren(QDialog, FORM):
            form.done(QDialog.DialogCode.Rejected)

    window.store.folder_changed.connect(close_forms)
    window.close_guards.insert(0, partial(may_quit, window))
    HoverEnder(window)

    def no_sheet() -> str:
        return "" if window.store.current else "No sheet is open."

    add("Edit", 10, "&Edit details…", controller.edit_details, "Ctrl+E", why_not=no_sheet)
    for section, noun in NOUNS.items():
        run, why_not = partial(controller.add, section), partial(controller.why_not_add, section)
        add("Edit/Add to the sheet", 11, f"Add {noun}…", run, why_not=why_not)
    for title, by, keys in (("Next", 1, "Ctrl+Tab"), ("Previous", -1, "Ctrl+Shift+Tab")):
        add("View", 10, f"{title} sheet", partial(panel.tabs.cycle, by), keys, why_not=no_sheet)
    add("View", 11, "Go to the sheet", panel.page.take_focus, "F6", why_not=no_sheet)
