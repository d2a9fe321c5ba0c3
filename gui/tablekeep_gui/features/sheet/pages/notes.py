"""Text that goes onto a sheet as it is typed, in a box that grows with it, and the notes."""

import time

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.shell.notes_field import NotesField
from tablekeep_gui.ui.controls import label
from tablekeep_gui.ui.text import whole_height, whole_width
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing.sheets import SetNotes

_MOST_LINES = 24
_INDENT = 58
_PAUSE_SECONDS = 1.5
"""Typing with no longer pause is one undo step."""


class SheetText(NotesField):
    def __init__(self, controller: SheetController, name: str, hint: str) -> None:
        super().__init__(controller.window.autosave, name, hint)
        self._controller = controller
        self.who, self._stored_at = 0, 0.0
        self.document().setDocumentMargin(2)
        self.unsaved = False  # Qt takes the margin for a change of the text

    def writing(self, text: str) -> Action:
        raise NotImplementedError

    def store(self, text: str) -> None:
        host, now = self._controller.store.host, time.monotonic()
        if self.who in host.table.creatures:
            host.perform(self.writing(text), now - self._stored_at < _PAUSE_SECONDS)
            self._stored_at = now

    def lines(self) -> int:
        room = max(self.width() - px(40), 1)
        paragraphs = self.toPlainText().removesuffix("\n").split("\n", _MOST_LINES)[:_MOST_LINES]
        return sum(1 + whole_width(text[:4000], self) // room for text in paragraphs)

    def wanted_height(self, least: int = 1) -> int:
        """With a line to spare, but for a single line that is not being typed."""
        lines = self.lines()
        lines += lines > 1 or self.hasFocus()
        return max(min(lines, _MOST_LINES), least) * whole_height(self) + px(18)

    def commit(self) -> None:
        self._controller.store.attempt(self.save, self)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # A shortcut that the editor leaves to the window may save, print or close the sheet.
        if event.type() == QEvent.Type.ShortcutOverride and not event.isAccepted():
            assert isinstance(event, QKeyEvent)
            control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if control and event.key() != Qt.Key.Key_Control:
                self.commit()
        return handled


class NotesEdit(SheetText):
    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller, "Notes", "Type anything worth remembering.")

    def writing(self, text: str) -> Action:
        return SetNotes(self.who, text)

    def show_notes(self) -> None:
        who, notes = self._controller.who, self._controller.creature.sheet.notes
        (self.follow if who == self.who else self.turn_to)(notes)
        self.who = who


class NotesBlock(QWidget):
    grown = Signal()

    def __init__(self, parent: QWidget, controller: SheetController) -> None:
        super().__init__(parent)
        self._heading, self.edit = label("NOTES", "heading"), NotesEdit(controller)
        self._heading.setParent(self)
        self.edit.setParent(self)
        self.edit.textChanged.connect(self._on_typing)

    def _on_typing(self) -> None:
        if self.edit.hasFocus() and self.edit.wanted_height() != self.edit.height():
            self.grown.emit()

    def fit(self, width: int) -> int:
        left = px(_INDENT)
        self._heading.setGeometry(px(8), px(6), left - px(8), px(22))
        self.edit.resize(width - left, self.edit.height())
        self.edit.setGeometry(left, 0, width - left, self.edit.wanted_height())
        bar = Qt.ScrollBarPolicy
        policy = bar.ScrollBarAsNeeded if self.edit.lines() > 1 else bar.ScrollBarAlwaysOff
        self.edit.setVerticalScrollBarPolicy(policy)
        return self.edit.geometry().bottom() + 1
