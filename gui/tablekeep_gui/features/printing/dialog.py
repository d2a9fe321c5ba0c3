"""The Print dialog: choose the pages, see them, then export or print."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar

from tablekeep_gui.features.printing import output, printer
from tablekeep_gui.features.printing.choices import Choices
from tablekeep_gui.features.printing.documents import Printout, lay_out
from tablekeep_gui.features.printing.exporting import ask_for_pdf, confirm_export
from tablekeep_gui.features.printing.job import OF_A_RULESET, Cancelled, Job, Kind, Progress
from tablekeep_gui.features.printing.preview import Preview
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import STRETCH, allow, button, column, label, row, set_look, timer
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.wording import count

PATIENCE = 0.1
"""Seconds of work before progress shows, and then between two looks at the Cancel button."""
_NOBODY = "Tick a creature to print. To have one here, open its sheet."


def _why_not(job: Job) -> str:
    return job.why_empty if job.characters or job.kind in OF_A_RULESET else _NOBODY


def open_print_dialog(
    window: Window,
    characters: Sequence[Character],
    kind: Kind = "sheets",
    title: str = "",
    files: Sequence[str] = (),
) -> "PrintDialog":
    for earlier in window.findChildren(PrintDialog):
        if not earlier.busy:
            earlier.reject()
    dialog = PrintDialog(window, characters, kind, title, files)
    dialog.show()
    dialog.choices.kind.setFocus()
    dialog.refresh()
    return dialog


class PrintDialog(QDialog):
    def __init__(
        self,
        window: Window,
        characters: Sequence[Character],
        kind: Kind,
        title: str,
        files: Sequence[str],
    ) -> None:
        super().__init__(window)
        self.setWindowTitle("Print and export")
        self._window = window
        self.document: Printout | None = None
        self._job: Job | None = None
        self._at, self.busy, self._cancelled = 0, False, False

        self.choices, self.preview = Choices(window, characters, kind, title, files), Preview()
        self.status = label(wrap=True)
        self.status.setMargin(4)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", self._give_up)
        self.export = button("Export PDF…", self.ask_for_file, "primary")
        self.print = button("Print…", self.ask_for_printer)
        self.previous = button("‹ Previous", lambda: self._turn_to(self._at - 1), "quiet")
        self.next = button("Next ›", lambda: self._turn_to(self._at + 1), "quiet")
        self.previous.setShortcut(QKeySequence("PgUp"))
        self.next.setShortcut(QKeySequence("PgDown"))
        self.place = label()
        self.zoom = button("Zoom")
        self.zoom.setCheckable(True)
        self.zoom.toggled.connect(self.preview.set_zoomed)

        heading, working = label("Print and export", "title"), row(self.bar, self.cancel)
        buttons = row(self.export, self.print, button("Close", self.reject))
        side = column(heading, self.choices, self.status, working, buttons, spacing=8)
        side.setStretchFactor(self.choices, 1)
        turning = row(STRETCH, self.previous, self.place, self.next, STRETCH, self.zoom)
        pages = column(self.preview, turning)
        self.setLayout(row(side, pages, spacing=12, margins=(14, 12, 14, 12), grow=pages))
        self.status.setFixedWidth(theme.px(280))
        room = self.screen().availableSize()
        self.resize(min(theme.px(860), room.width()), min(theme.px(820), room.height() - 60))

        self._stale = timer(self, 120, self.refresh)
        self.choices.changed.connect(self._stale.start)
        window.closing.connect(self.reject)
        self._show_busy(False)

    def refresh(self) -> None:
        """Lays the pages out again for what is now chosen."""
        self._stale.stop()
        self.document = None
        self._job = job = self.choices.job()

        def work(progress: Progress) -> None:
            self.document = lay_out(job, progress)
            self._say(self.document.warning, "warning")

        if reason := _why_not(job):
            self._say(reason, "muted")
        else:
            self._watch("Laying out", work)
        for control in (self.export, self.print):
            allow(control, reason)
        self._turn_to(self._at)

    def ask_for_file(self) -> None:
        document = self._ready()
        path = document and ask_for_pdf(self._window, document.title, self)
        if path and self.export_to(path):
            self.accept()

    def export_to(self, path: Path) -> bool:
        if not (document := self._ready()):
            return False

        def work(progress: Progress) -> None:
            output.export(document, path, progress)
            self._say("", "")
            confirm_export(self._window, document, path)

        return self._watch("Exporting page", work)

    def ask_for_printer(self) -> None:
        if not (document := self._ready()):
            return
        device = printer.printer_for(document)
        chooser = QPrintDialog(device, self)
        chooser.setMinMax(1, len(document.pages))
        # Only `exec` shows the system's own dialog on Windows and macOS.
        if chooser.exec():
            self.print_on(device)
        chooser.deleteLater()

    def print_on(self, device: QPrinter) -> None:
        if not (document := self._ready()):
            return

        def work(progress: Progress) -> None:
            sent = printer.send(document, device, progress)
            done = f"Printed {count(sent, 'page')}. {document.warning}".strip()
            self._say(done, "warning" if document.warning else "good")

        self._watch("Printing page", work)

    def done(self, result: int) -> None:
        """Work in hand stops at its next step, and the dialog goes only after that."""
        self._give_up()
        self._stale.stop()
        super().done(result)
        if not self.busy:
            self.deleteLater()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        back = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if back and self._job and not self.busy and self._job != self.choices.job():
            self._stale.start()

    def _ready(self) -> Printout | None:
        self._stale.stop()
        if self.document is None or self._job != self.choices.job():
            self.refresh()
        return self.document

    def _watch(self, doing: str, work: Callable[[Progress], None]) -> bool:
        """Whether `work` got done. The window breathes between its steps once it proves slow."""
        looked = time.monotonic()

        def progress(done: int, total: int) -> None:
            nonlocal looked
            if time.monotonic() - looked >= PATIENCE:
                self._show_busy(True)
                self.bar.setRange(0, total)
                self.bar.setValue(done)
                self._say(f"{doing} {done} of {total}…", "muted")
                QApplication.processEvents()
                looked = time.monotonic()
            if self._cancelled:
                raise Cancelled

        self._cancelled, focused = False, self.focusWidget()
        try:
            work(progress)
        except Cancelled:
            self._say("Cancelled.", "muted")
        except TablekeepError as error:
            self._say(str(error), "bad")
        else:
            return True
        finally:
            closed = self.busy and not self.isVisible()
            self._show_busy(False)
            if closed:
                self.deleteLater()
            elif focused:
                focused.setFocus()
        return False

    def _show_busy(self, busy: bool) -> None:
        self.busy = busy
        for widget in (self.bar, self.cancel):
            widget.setVisible(busy)
        for control in (self.choices, self.export, self.print):
            allow(control, "Wait for this to finish, or cancel it." if busy else "")

    def _give_up(self) -> None:
        self._cancelled = True

    def _say(self, words: str, look: str) -> None:
        self.status.setText(words)
        set_look(self.status, look if words else "")

    def _turn_to(self, at: int) -> None:
        pages = self.document.pages if self.document else []
        self._at = max(0, min(at, len(pages) - 1))
        self.preview.show_page(pages[self._at] if pages else None)
        self.place.setText(f"Page {self._at + 1} of {len(pages)}" if pages else "No pages")
        allow(self.previous, "" if self._at else "This is the first page.")
        allow(self.next, "" if self._at + 1 < len(pages) else "This is the last page.")
