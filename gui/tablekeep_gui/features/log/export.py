"""Writing a session's record where it is wanted."""

from functools import partial
from pathlib import Path

from tablekeep_gui.shell.file_dialogs import ask_export
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.export import markdown, player_names
from tablekeep_rules.host.campaign.journal import LogFilter
from tablekeep_rules.host.campaign.sessions import Session
from tablekeep_rules.host.disk import write_text


def export_log(
    window: Window, session: Session, log_filter: LogFilter, private: bool = True
) -> None:
    def write(path: Path) -> None:
        window.autosave.save_now()
        if window.log_book.unsaved:
            raise Refusal("The log is not saved yet. Settle the notice about it first.")
        players = None if private else player_names(window.store.table, window.campaign)
        write_text(path, markdown(session, log_filter, players))
        window.say(f"Exported to {path}")

    name = f"session-{session.number}" + ("" if private else "-for-players")
    if path := ask_export(window, f"Export {session.name}", f"{name}.md", "Markdown (*.md)"):
        window.store.attempt(partial(write, path))
