"""Restoring an earlier version of a page."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from tablekeep_gui.shell.campaign_index import index_of
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, ComboBox, button, column, row
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.history import FileMove
from tablekeep_rules.host.notebook.kept_page import KeptPage


class PageVersions(Dialog):
    closes_with_table = True

    def __init__(self, window: Window, page: KeptPage) -> None:
        backups, name = page.versions(), page.path.stem
        if not backups:
            raise Refusal(f"{name} has no earlier version yet. One is kept as it changes.")
        super().__init__(window, f"Earlier versions of {name}")
        self._window, self._page, self._backups = window, page, backups
        self.versions = ComboBox("Version")
        for backup in backups:
            self.versions.addItem(f"As it was until {backup.time.astimezone():%a %d %b %Y, %X}")
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The page as it was")
        self.restore = button("Restore it", self.submit, "primary")
        buttons = row(STRETCH, button("Cancel", self.discard), self.restore)
        self.arrange_large(column(self.versions, self.text, self.problem, buttons), 640)
        self.versions.currentIndexChanged.connect(self._show)
        self._show()

    def work(self) -> object:
        return ()

    def _chosen(self) -> str:
        return self._page.text_of(self._backups[self.versions.currentIndex()])

    def _show(self) -> None:
        self.text.clear()
        self.withdraw_complaint()
        self.attempt(lambda: self.text.setPlainText(self._chosen()))

    def save(self) -> None:
        window, page, then = self._window, self._page, self._chosen()

        def put(text: str) -> None:
            window.autosave.save_now()
            page.replace(text)
            index_of(window).look_again()
            window.autosave.save_now()

        window.autosave.save_now()
        steps = FileMove(partial(put, page.text), partial(put, then))
        put(then)
        said = f"An earlier version of {page.path.stem} is restored"
        window.store.host.moved_files(f"restore {page.path.stem}", said, steps)
