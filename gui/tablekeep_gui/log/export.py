"""Asking where a session's record should go, and writing it there."""

from tablekeep_gui.widgets.file_dialogs import ask_save
from tablekeep_gui.window import Window
from tablekeep_rules.files.campaign_sessions import Session
from tablekeep_rules.files.disk import write_file
from tablekeep_rules.host.campaign_sessions import markdown
from tablekeep_rules.host.journal import Sieve


def export_log(window: Window, session: Session, sieve: Sieve, private: bool = True) -> None:
    name = f"session-{session.number}" + ("" if private else "-for-players")
    title = f"Export {session.name}"
    if path := ask_save(window, window.settings, title, f"{name}.md", "Markdown (*.md)"):
        window.store.attempt(
            lambda: write_file(path, markdown(session, sieve, private).encode("utf-8", "replace"))
        )
