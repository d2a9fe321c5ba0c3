"""The Notes dock: a page for each game session, saved as it is typed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tablekeep_gui.log.book import log_book
from tablekeep_gui.log.encounter_notes import EncounterNotes
from tablekeep_gui.log.session_box import SessionBox
from tablekeep_gui.widgets.basics import column, note, say
from tablekeep_gui.window import Window
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign_notes import Notes

_SAVE_MILLISECONDS = 800


class NotesDock(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._notes: Notes | None = None
        self._warned = False
        self.sessions = SessionBox(log_book(window))
        self.text = QPlainTextEdit()
        self.text.setPlaceholderText("Notes for this game session: names, promises, loose ends.")
        self.text.setAccessibleName("Session notes")
        self.text.setTabChangesFocus(True)
        self.text.setMinimumHeight(40)
        self.problem = note("bad")
        self.encounter = EncounterNotes(self, window, most_lines=8)
        layout = column(self.encounter, self.sessions, self.problem, self.text, spacing=4)
        layout.setContentsMargins(0, 4, 0, 0)
        self.setLayout(layout)
        self._saver = QTimer(self, singleShot=True, interval=_SAVE_MILLISECONDS)
        self._saver.timeout.connect(self.save)
        self.text.textChanged.connect(self._on_edit)
        self.sessions.chosen.connect(self._turn_page)
        log_book(window).record_moving.connect(self.save)
        window.close_guards.append(self._may_close)
        self._turn_page()

    def _on_edit(self) -> None:
        if not self._saver.isActive():
            self._saver.start()

    def save(self) -> bool:
        if self._notes is None:
            return True
        # Untouched text is not taken from the editor, which would turn some spaces into others.
        typed = self.text.toPlainText() if self.text.document().isModified() else self._notes.text
        try:
            kept = self._notes.save(typed)
        except TablekeepError as error:
            say(self.problem, f"{error} Copy your notes somewhere else before closing.")
            return False
        if kept != typed:
            self.text.setPlainText(kept)
        self.text.document().setModified(False)
        say(self.problem, "")
        return True

    def _turn_page(self) -> None:
        session = self.sessions.session
        if self._notes and self._notes.session.folder == session.folder:
            return
        # What could not be saved moves on to the next page, rather than be lost.
        unsaved = "" if self.save() else self.text.toPlainText()
        try:
            self._notes = Notes(session)
        except TablekeepError as error:
            self._notes = None
            say(self.problem, str(error))
        else:
            say(self.problem, "")
        self.text.setReadOnly(self._notes is None)
        parts = [self._notes.text if self._notes else "", unsaved]
        self.text.setPlainText("\n\n".join(filter(None, parts)))
        self.text.document().setModified(bool(unsaved))

    def _may_close(self) -> bool:
        """Unsaved notes keep the window open once, so that they can be copied."""
        if self.save() or self._warned:
            return True
        self._warned = True
        self._window.docks["Notes"].reveal()
        return False


def notes_dock(window: Window) -> NotesDock:
    dock = window.docks["Notes"].reveal()
    assert isinstance(dock, NotesDock)
    return dock
