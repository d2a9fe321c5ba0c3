"""Buttons above a page that is being edited, each of which types Markdown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtWidgets import QPushButton

from tablekeep_gui.features.notebook.editor import PageEditor
from tablekeep_gui.shell.picture_files import ask_picture, read_picture
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import small_button
from tablekeep_gui.ui.flow import Flow
from tablekeep_rules.host.notebook.templates import TEMPLATES


class WritingBar(Flow):
    def __init__(self, window: Window, editor: PageEditor) -> None:
        def add_picture() -> None:
            if path := ask_picture(window, "Add a picture"):
                read_picture(path)  # so that the GM hears of a damaged one
                dropped = QMimeData()
                dropped.setUrls([QUrl.fromLocalFile(path)])
                editor.insertFromMimeData(dropped)

        lead, wrap = partial(partial, editor.lead_lines), partial(partial, editor.wrap)
        ways: dict[str, tuple[Callable[[], object], str]] = {
            "Heading": (lead("## "), "## starts a heading"),
            "Bold": (wrap("**"), "** stands round bold words"),
            "List": (lead("- "), "- starts an item of a list"),
            "Passage": (lead("> "), "> starts a passage with its own button, to show the players"),
            "Secret": (wrap("%%"), "%% stands round what the players are never shown"),
            "Link": (editor.begin_link, "[[ links to a page, creature, encounter, item or table"),
            "Table": (partial(editor.add_block, TEMPLATES["Table"]), "A table to roll on"),
            "Picture…": (add_picture, "You can also drop or paste one"),
        }
        buttons: dict[str, QPushButton] = {}
        for title, (run, hint) in ways.items():
            made = small_button(title, partial(window.store.attempt, run), "quiet", hint=hint)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            made.clicked.connect(lambda: editor.setFocus())
            buttons[title] = made
        super().__init__(*buttons.values(), spacing=2)
        self.buttons = buttons
        self.hide()
        window.restyled.connect(self.reflow)
