"""What stands beside a page only now and then: what the players see, and trouble with its file."""

from PySide6.QtWidgets import QFrame, QPushButton

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import column, note, row, set_look, small_button
from tablekeep_rules.host.notebook.handouts import described
from tablekeep_rules.host.notebook.kept_page import KeptPage
from tablekeep_rules.table.editing.showing import TakeDown


class Showing(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._store = window.store
        self.words = note("bold")
        self.take_down: QPushButton = small_button(
            "Take down", lambda: self._store.perform(TakeDown(), self.take_down), "primary"
        )
        self.setLayout(row(self.words, self.take_down, margins=6, grow=self.words))
        set_look(self, "well")
        self._store.changed.connect(self._show)
        self.hide()
        if self._store.table.handout:
            self._show()

    def _show(self) -> None:
        if handout := self._store.table.handout:
            self.words.setText(f"The players see {described(handout)}")
        self.setHidden(handout is None)


class Trouble(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._page: KeptPage | None = None
        self.words = note("warning")
        self.mend = small_button("Save it there again", self._mend)
        self.setLayout(column(self.words, row(self.mend, None), margins=6))
        set_look(self, "well")
        self.hide()

    def show_page(self, page: KeptPage | None) -> None:
        self._page = page
        self.setVisible(bool(page and page.trouble))
        if page and page.trouble:
            whole = " The page here is whole." * page.was_read
            unread = f"This page's file cannot be read, so it is left alone.{whole}\n{page.reason}"
            gone = f"This page's file is gone.{whole}"
            self.words.setText(gone if page.trouble == "gone" else unread)
            self.mend.setVisible(page.was_read)

    def _mend(self) -> None:
        if self._page and self._window.store.attempt(self._page.write_anew, self.mend):
            self._window.autosave.save_now()
