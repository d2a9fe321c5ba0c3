"""Writing a session's record where it is wanted."""

from tablekeep_gui.shell.exports import ask_export
from tablekeep_gui.shell.log_book import log_book
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.campaign.index import name_in
from tablekeep_rules.files.campaign.sessions import Session
from tablekeep_rules.files.storage.disk import write_file
from tablekeep_rules.host.campaign.export import markdown
from tablekeep_rules.host.campaign.journal import LogFilter


def _players(window: Window) -> set[str]:
    seated = window.store.table.creatures.values()
    party = map(name_in, window.campaign.party() if window.campaign else ())
    others = {creature.name for creature in seated if not creature.is_pc}
    return {*party, *(creature.name for creature in seated)} - others


def export_log(
    window: Window, session: Session, log_filter: LogFilter, private: bool = True
) -> None:
    def write() -> None:
        assert path is not None
        window.autosave.save_now()
        if log_book(window).unsaved:
            raise Refusal("The log is not saved yet. Settle the notice about it first.")
        text = markdown(session, log_filter, None if private else _players(window))
        write_file(path, text.encode("utf-8", "replace"))
        window.say(f"Exported to {path}")

    name = f"session-{session.number}" + ("" if private else "-for-players")
    if path := ask_export(window, f"Export {session.name}", f"{name}.md", "Markdown (*.md)"):
        window.store.attempt(write)
