"""Adds the Log and Notes docks, with their commands."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.log.dock import LogDock
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.campaign.journal import LogFilter
from tablekeep_rules.host.campaign.sessions import Session

if TYPE_CHECKING:
    from tablekeep_gui.features.log.notes import NotesDock


def install(window: Window) -> None:
    def make_notes() -> QWidget:
        from tablekeep_gui.features.log.notes import NotesDock

        return NotesDock(window)

    def export(session: Session) -> None:
        from tablekeep_gui.features.log.export import export_log

        export_log(window, session, LogFilter())

    def read_notes(session: Session) -> None:
        cast("NotesDock", notes.reveal()).sessions.choose(session)

    def log() -> LogDock:
        return cast(LogDock, window.docks["Log"].reveal())

    window.docks.add("Log", lambda: LogDock(window), "right-below")
    notes = window.docks.add("Notes", make_notes, "right-below")
    window.commands.add(
        Command("Search the log", lambda: log().search()),
        Command("Export the log as Markdown…", lambda: log().export(True)),
        Command("Export the log for the players…", lambda: log().export(False)),
    )
    window.log_requested.connect(lambda session: log().read(session))
    window.notes_requested.connect(read_notes)
    window.log_export_requested.connect(export)
