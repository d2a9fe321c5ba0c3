from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.log.dock import LogDock, log_dock
from tablekeep_gui.shell.log_book import log_book
from tablekeep_gui.shell.window import Window


def install(window: Window) -> None:
    def notes() -> QWidget:
        from tablekeep_gui.features.log.notes import NotesDock

        return NotesDock(window)

    log_book(window)
    window.docks.add("Log", lambda: LogDock(window), "right-below")
    window.docks.add("Notes", notes, "right-below")
    add = window.commands.add
    add("Campaign", 40, "Search the &log", lambda: log_dock(window).search())
    add("Campaign", 41, "Export the log as &Markdown…", lambda: log_dock(window).export(True))
    add("Campaign", 42, "Export the log for the players…", lambda: log_dock(window).export(False))
