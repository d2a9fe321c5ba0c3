"""A sheet's notes, which are committed after a pause in typing and before anything else happens."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_rules.table.editing import SetNotes

PAUSE_MILLISECONDS = 800


class NotesEdit(QPlainTextEdit):
    def __init__(self, scribe: Scribe) -> None:
        super().__init__()
        self._scribe = scribe
        self._shown = (0, "")
        self.setAccessibleName("Notes")
        self.setPlaceholderText("Type anything worth remembering.")
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(2)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._store)
        self.textChanged.connect(self._pause.start)

    def show_notes(self) -> None:
        """What is being typed wins over a change from elsewhere."""
        notes = (self._scribe.who, self._scribe.creature.sheet.notes)
        if notes != self._shown and not self._pause.isActive():
            if notes[1] or not self.document().isEmpty() or self.document().isUndoAvailable():
                self.setPlainText(notes[1])
            self._shown = notes
            self._pause.stop()

    def commit(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._store()

    def _store(self) -> None:
        who, store = self._shown[0], self._scribe.store
        # toPlainText would turn each no-break space into a plain one.
        text = self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
        if who in store.table.creatures:
            self._shown = (who, text)
            store.perform(SetNotes(who, text), self)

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
