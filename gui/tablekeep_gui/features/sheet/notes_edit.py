"""A sheet's notes, which go onto it as they are typed and before anything else happens."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.shell.notes_field import NotesField
from tablekeep_rules.table.editing.sheets import SetNotes

_PAUSE_SECONDS = 1.5
"""Typing with no longer pause is one undo step."""


class NotesEdit(NotesField):
    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller.window.autosave, "Notes", "Type anything worth remembering.")
        self._controller = controller
        self._who, self._stored_at = 0, 0.0
        self.document().setDocumentMargin(2)

    def show_notes(self) -> None:
        who, notes = self._controller.who, self._controller.creature.sheet.notes
        (self.follow if who == self._who else self.turn_to)(notes)
        self._who = who

    def store(self, text: str) -> None:
        host, now = self._controller.store.host, time.monotonic()
        if self._who in host.table.creatures:
            host.perform(SetNotes(self._who, text), now - self._stored_at < _PAUSE_SECONDS)
            self._stored_at = now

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
