"""A sheet's notes, which are committed after a pause in typing and before anything else happens."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_gui.theme import px
from tablekeep_gui.widgets.basics import label
from tablekeep_rules.table.editing import SetNotes

PAUSE_MILLISECONDS = 800
_MOST_LINES = 24
_INDENT = 58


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


class Notes(QWidget):
    grown = Signal()

    def __init__(self, parent: QWidget, scribe: Scribe) -> None:
        super().__init__(parent)
        self._heading, self.edit = label("NOTES", "heading"), NotesEdit(scribe)
        self._heading.setParent(self)
        self.edit.setParent(self)
        self.edit.textChanged.connect(self._on_typing)

    def _lines(self) -> int:
        metrics, room = self.edit.fontMetrics(), max(self.edit.width() - px(40), 1)
        paragraphs = (
            self.edit.toPlainText().removesuffix("\n").split("\n", _MOST_LINES)[:_MOST_LINES]
        )
        return sum(1 + metrics.horizontalAdvance(text[:4000]) // room for text in paragraphs)

    def _height(self) -> int:
        """With a line to spare, but for a single line that is not being typed."""
        lines = self._lines()
        lines += lines > 1 or self.edit.hasFocus()
        return min(lines, _MOST_LINES) * self.edit.fontMetrics().lineSpacing() + px(18)

    def _on_typing(self) -> None:
        if self.edit.hasFocus() and self._height() != self.edit.height():
            self.grown.emit()

    def fit(self, width: int) -> int:
        left = px(_INDENT)
        self._heading.setGeometry(px(8), px(6), left - px(8), px(22))
        self.edit.resize(width - left, self.edit.height())
        self.edit.setGeometry(left, 0, width - left, self._height())
        bar = Qt.ScrollBarPolicy
        long = self._lines() > 1
        self.edit.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if long else bar.ScrollBarAlwaysOff
        )
        return self.edit.geometry().bottom() + 1
