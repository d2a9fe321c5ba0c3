"""Free text that is saved as it is typed, and may be changed elsewhere meanwhile."""

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from tablekeep_gui.shell.autosave import Autosave
from tablekeep_gui.ui.controls import ENTER
from tablekeep_rules.host.campaign.notes import keep_both

# Qt would end a paragraph at each of these, so others stand in for them in the field.
_BREAKS, _STAND_INS = "\u2029\ufdd0\ufdd1", "\ufde0\ufde1\ufde2"


def _swapped(text: str, old: str, new: str) -> str:
    for one, other in zip(old, new, strict=True):
        text = text.replace(one, other)
    return text


class NotesField(QPlainTextEdit):
    def __init__(self, autosave: Autosave, name: str, hint: str) -> None:
        super().__init__()
        self.unsaved = False
        self._autosave, self._stored, self._showing = autosave, "", False
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._on_typing)
        autosave.typing.append(self)

    def store(self, text: str) -> None:
        """Raises TablekeepError if the text cannot be taken."""
        raise NotImplementedError

    def _on_typing(self) -> None:
        if not self._showing:
            self.unsaved = True
            self._autosave.note_change()

    def unsaved_text(self) -> str:
        # toPlainText would turn each no-break space into a plain one.
        return _swapped(self.document().toRawText().replace("\u2029", "\n"), _STAND_INS, _BREAKS)

    def retire(self) -> None:
        """Before it is deleted."""
        self._autosave.typing.remove(self)

    def save(self) -> None:
        if self.unsaved:
            before, self._stored, self.unsaved = self._stored, self.unsaved_text(), False
            try:
                self.store(self._stored)
            except BaseException:
                self._stored, self.unsaved = before, True
                raise

    def turn_to(self, text: str) -> None:
        """Other notes altogether."""
        self._stored, self.unsaved = text, False
        if text or not self.document().isEmpty() or self.document().isUndoAvailable():
            self._show(text)

    def follow(self, text: str) -> None:
        """These notes as they now stand. What is being typed stays, and the cursor with it."""
        if text == self._stored:
            return
        merged = keep_both(self._stored, self.unsaved_text(), text) if self.unsaved else text
        cursor, scrolled = self.textCursor(), self.verticalScrollBar().value()
        line, was, place = cursor.block().text(), cursor.blockNumber(), cursor.positionInBlock()
        self._stored = text
        self._show(merged)
        lines = merged.split("\n")
        number = min(range(len(lines)), key=lambda n: (lines[n] != line, abs(n - was)))
        block = self.document().findBlockByNumber(number)
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + min(place, block.length() - 1))
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(scrolled)

    def _show(self, text: str) -> None:
        self._showing = True
        self.setPlainText(_swapped(text, _BREAKS, _STAND_INS))
        self._showing = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Shift+Enter would type a line separator, which is no line end to other programs."""
        if event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event = QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier, "\r")
        super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A file that is dropped here is meant for the window."""
        files = any(url.isLocalFile() for url in source.urls())
        return not files and super().canInsertFromMimeData(source)
