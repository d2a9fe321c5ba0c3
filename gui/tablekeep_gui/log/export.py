"""Asking where a session's record should go, and writing it there."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tablekeep_gui.window import Window
from tablekeep_rules.files.campaign_sessions import Session
from tablekeep_rules.files.disk import write_file
from tablekeep_rules.host.campaign_sessions import markdown
from tablekeep_rules.host.journal import Sieve


def export_log(window: Window, session: Session, sieve: Sieve, private: bool = True) -> None:
    name = f"session-{session.number}" + ("" if private else "-for-players")
    folder = Path(str(window.settings.value("log_export_folder", Path.home())))
    chosen, _ = QFileDialog.getSaveFileName(
        window, f"Export {session.name}", str(folder / f"{name}.md"), "Markdown (*.md)"
    )
    if not chosen:
        return
    path = Path(chosen)
    window.settings.setValue("log_export_folder", str(path.parent))
    window.store.attempt(
        lambda: write_file(path, markdown(session, sieve, private).encode("utf-8", "replace"))
    )
