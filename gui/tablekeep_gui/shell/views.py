"""What opens in the centre beside the sheets, each under a tab: a page, the party."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.store import Store


@dataclass
class View:
    title: str
    make: Callable[[], QWidget]
    """Called when it first comes to the front."""
    closable: bool = True
    widget: QWidget | None = None


class Views(QObject):
    changed = Signal()
    """One has been added, closed or retitled, or something else is in front."""
    file_moved = Signal(str, str)
    """A file of the notebook that one may be for: see `CampaignIndex.moved`."""

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.all: dict[str, View] = {}
        self.front = ""
        """The key of the one that covers the sheet, if any does."""
        store.sheet_wanted.connect(lambda: self.show(""))

    def add(self, key: str, view: View) -> None:
        """Gives it a tab, unless that key has one."""
        if key not in self.all:
            self.all[key] = view
            self.changed.emit()

    def content(self, key: str) -> QWidget:
        view = self.all[key]
        view.widget = view.widget or view.make()
        return view.widget

    def show(self, key: str) -> None:
        """With no key, the sheet comes back."""
        if key != self.front:
            self.front = key
            self.changed.emit()

    def retitle(self, key: str, title: str) -> None:
        if self.all[key].title != title:
            self.all[key].title = title
            self.changed.emit()

    def close(self, key: str) -> None:
        """Its widget gets a close event, and is then deleted."""
        if view := self.all.pop(key, None):
            self.front = "" if self.front == key else self.front
            if view.widget:
                view.widget.close()
                view.widget.deleteLater()
            self.changed.emit()
