"""A sheet's notes, which go onto it as they are typed and before anything else happens."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_gui.widgets.notes_field import NotesField
from tablekeep_rules.table.editing import SetNotes

_PAUSE_SECONDS = 1.5
"""Typing with no longer pause is one undo step."""


class NotesEdit(NotesField):
    def __init__(self, scribe: Scribe) -> None:
        super().__init__(scribe.window.autosave, "Notes", "Type anything worth remembering.")
        self._scribe = scribe
        self._who, self._stored_at = 0, 0.0
        self.document().setDocumentMargin(2)

    def show_notes(self) -> None:
        who, notes = self._scribe.who, self._scribe.creature.sheet.notes
        (self.follow if who == self._who else self.turn_to)(notes)
        self._who = who

    def store(self, text: str) -> None:
        host, now = self._scribe.store.host, time.monotonic()
        if self._who in host.table.creatures:
            host.perform(SetNotes(self._who, text), now - self._stored_at < _PAUSE_SECONDS)
            self._stored_at = now

    def commit(self) -> None:
        self._scribe.store.attempt(self.save, self)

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
