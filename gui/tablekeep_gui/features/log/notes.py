"""The Notes dock: a page for each game session, saved as it is typed."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.log.encounter_notes import EncounterNotes
from tablekeep_gui.features.log.session_box import SessionBox
from tablekeep_gui.shell.notes_field import NotesField
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import column, note, say
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign.notes import Notes

_HINT = "Notes for this game session: names, promises, loose ends."


class _Page(NotesField):
    notes: Notes | None = None

    def store(self, text: str) -> None:
        if self.notes:
            self.notes.text = text


class NotesDock(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._book = window.log_book
        self.sessions = SessionBox(self._book)
        self.text = _Page(window.autosave, "Session notes", _HINT)
        self.text.setMinimumHeight(40)
        self.problem = note("bad")
        self.encounter = EncounterNotes(self, window, most_lines=8)
        parts = self.encounter, self.sessions, self.problem, self.text
        self.setLayout(column(*parts, spacing=4, margins=(0, 4, 0, 0)))
        self.sessions.chosen.connect(self._turn_page)
        self._book.record_moving.connect(self.text.save)
        self._book.written.connect(self._show)
        window.autosave.checked.connect(self._catch_up)
        self._turn_page()

    def _show(self) -> None:
        if self.text.notes:
            self.text.follow(self.text.notes.text)

    def _catch_up(self) -> None:
        if self.text.notes is None:
            self._turn_page()
        else:
            with suppress(TablekeepError):  # the next save says so
                self.text.notes.catch_up()
            self._show()

    def _turn_page(self) -> None:
        self.text.save()
        try:
            notes, problem = self._book.session_log.notes(self.sessions.session), ""
        except TablekeepError as error:
            notes, problem = None, str(error)
        say(self.problem, problem)
        self.text.setReadOnly(notes is None)
        if notes is not self.text.notes:
            self.text.notes = notes
            self.text.turn_to(notes.text if notes else "")
