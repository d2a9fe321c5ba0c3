"""The running encounter's notes, pinned above the log and the session's own."""

from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import column, note, set_look, tip
from tablekeep_gui.ui.text import cut_to_height, elided, metrics_of, whole_height, wrapped_height

_LONGEST = 4_000


class EncounterNotes(QFrame):
    def __init__(self, parent: QWidget, window: Window, most_lines: int) -> None:
        super().__init__(parent)
        self._store, self._most_lines = window.store, most_lines
        self._words, self._notes_dock = "", window.docks["Notes"]
        self.text = note("")
        self.text.setAccessibleName("The encounter's notes")
        self.setLayout(column(self.text, margins=(8, 4, 8, 4)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        set_look(self, "card")
        self.hide()
        self._store.changed.connect(self._follow)
        window.restyled.connect(self._fit)
        self._follow()

    def _follow(self) -> None:
        table = self._store.table
        notes = table.encounter_notes[:_LONGEST]
        words = " ".join(f"{table.encounter}: {notes}".split()) if notes else ""
        if words != self._words:
            self._words = words
            self.setToolTip(tip(table.encounter, notes))
            self.text.setAccessibleDescription(words)
            self._fit()
            self.setVisible(bool(words))

    def _fit(self) -> None:
        """Cuts the words to the lines allowed; the tooltip has them all."""
        width = max(self.width() - 18, 40)
        pitch = whole_height(self.text) + round(metrics_of(self.text).leading())
        # With large text, all of them would leave the dock above no room.
        lines = min(self._most_lines, self.screen().availableSize().height() // 5 // pitch)
        begun = elided(self._words, lines * width, self.text)
        words = cut_to_height(begun, width, lines * pitch, self.text)
        self.text.setText(words)
        self.text.setFixedHeight(wrapped_height(words, width, self.text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._notes_dock.reveal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
