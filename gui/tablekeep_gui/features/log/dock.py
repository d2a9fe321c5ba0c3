"""The Log dock: this session's lines or an earlier one's, searched and filtered."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.log.model import LogModel
from tablekeep_gui.shell.log_view import LogView
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, column, row, set_look, timer, tip
from tablekeep_rules.host.campaign.journal import LogFilter
from tablekeep_rules.host.campaign.sessions import Session

if TYPE_CHECKING:
    from tablekeep_gui.features.log.encounter_notes import EncounterNotes
    from tablekeep_gui.features.log.finder import Finder

_EMPTY = "Every roll and change is written here. Click a node on the sheet, then Roll."


class _Magnifier(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName("Search, earlier logs and export")
        self.setToolTip(tip(self.accessibleName()))
        set_look(self, "quiet")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / 22, self.height() / 22)
            painter.setPen(QPen(QColor(theme.colours().muted), 1.5))
            painter.drawEllipse(QRectF(5.5, 5.5, 8.5, 8.5))
            painter.drawLine(QPointF(13, 13), QPointF(16.5, 16.5))


class LogDock(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._book = window, window.log_book
        self.model = LogModel(self._book.session_log.journal)
        self.view = LogView(self.model)
        self.magnifier = _Magnifier()
        self.encounter: EncounterNotes | None = None
        self._finder: Finder | None = None
        self._session = self._book.session_log.session
        lines = row(self.view, column(self.magnifier, STRETCH), spacing=0)
        self._layout = column(lines, spacing=4, margins=(0, 4, 0, 0), grow=lines)
        self.setLayout(self._layout)

        self._reader = timer(self, 0, self._read_earlier, once=False)
        self.view.scrolled_back.connect(self._reader.start)
        self.view.rule_chosen.connect(window.rule_requested)
        self.magnifier.toggled.connect(self._unfold)
        self._book.sessions_changed.connect(self._on_sessions)
        self._book.written.connect(self._catch_up)
        window.restyled.connect(self._restyle)
        window.docks["Log"].visibilityChanged.connect(self._catch_up)
        self._restyle()
        self._sift()

    def search(self) -> "Finder":
        """Unfolds the search."""
        self.magnifier.setChecked(True)
        assert self._finder is not None
        self._finder.search.setFocus()
        return self._finder

    def read(self, session: Session) -> None:
        self.search().sessions.choose(session)

    def export(self, private: bool) -> None:
        from tablekeep_gui.features.log.export import export_log

        export_log(self._window, self._session, self.model.log_filter, private)

    def _unfold(self, shown: bool) -> None:
        """Folded away, it filters nothing: a log that hid lines unseen would mislead."""
        if self._finder is None:
            from tablekeep_gui.features.log.finder import Finder

            self._finder = Finder(self._book, self.model, self.export)
            self._finder.changed.connect(self._sift)
            self._layout.insertWidget(self._layout.count() - 1, self._finder)
        if shown:
            self._finder.creature.refill()
            self._finder.show()
            self._finder.search.setFocus()
        else:
            self.view.setFocus()
            self._finder.hide()
            self._finder.reset()

    def _on_sessions(self) -> None:
        if self._finder is None:
            self._sift()

    def _sift(self) -> None:
        finder, session_log, journal = self._finder, self._book.session_log, self.model.journal
        shown = self._session
        self._session = finder.sessions.session if finder else session_log.session
        is_latest = self._session.folder == session_log.session.folder
        if is_latest or self._session.folder != shown.folder:
            journal = session_log.journal_of(self._session)
        if finder and journal is not self.model.journal:
            self.model.show(journal, LogFilter())
            finder.creature.reset()
        log_filter = finder.log_filter if finder else LogFilter()
        self.model.show(journal, log_filter)
        self.view.when_empty = _EMPTY if log_filter == LogFilter() else "No line matches."
        self.view.following = True
        self.view.fit()
        if log_filter != LogFilter():
            self._reader.start()

    def _read_earlier(self) -> None:
        if self.model.journal.complete:
            self._reader.stop()
        else:
            self.model.journal.read_earlier()
        self._catch_up()

    def _catch_up(self) -> None:
        if self.isVisible() and not self.visibleRegion().isEmpty():
            if self.encounter is None and self._window.store.table.encounter_notes:
                self._pin_encounter()
            if self._finder:
                self._finder.creature.refill()
            self.view.catch_up()

    def _pin_encounter(self) -> None:
        from tablekeep_gui.features.log.encounter_notes import EncounterNotes

        self.encounter = EncounterNotes(self, self._window, most_lines=2)
        self._layout.insertWidget(0, self.encounter)

    def _restyle(self) -> None:
        self.magnifier.setFixedSize(theme.px(22), theme.px(22))
        self.view.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.magnifier.isChecked():
            self.magnifier.setChecked(False)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._catch_up)
