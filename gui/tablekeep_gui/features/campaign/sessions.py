"""Starting and ending a game session, and its award."""

from functools import partial

from PySide6.QtCore import QTimer

from tablekeep_gui.features.campaign import dialogs
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.campaign.sessions import is_about
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.conditions.pools import NewSession


def install(window: Window) -> None:
    store, book = window.store, window.log_book

    def end() -> None:
        store.attempt(book.session_log.end)
        book.sessions_changed.emit()
        if _keeps_recaps(window) and not book.session_log.session.running:
            from tablekeep_gui.features.campaign import recaps

            recaps.after_end(window)

    def offer_recap() -> None:
        from tablekeep_gui.features.campaign import recaps

        recaps.after_start(window)

    def on_change(change: Change) -> None:
        if is_about(change, "new session") and _keeps_recaps(window):
            QTimer.singleShot(0, window, offer_recap)

    def read_recap() -> None:
        from tablekeep_gui.features.campaign import recaps

        recaps.read_last(window)

    def nobody_to_award() -> str:
        return "" if store.table.pcs else "Open the player characters' sheets first."

    window.commands.add(
        Command("Start a game session", lambda: store.perform(NewSession())),
        Command("Award points…", partial(dialogs.award, window), why_not=nobody_to_award),
        Command("End the game session", end, why_not=lambda: book.session_log.why_not_end()),
        Command("Recap of the last session", read_recap),
    )
    store.changed.connect(on_change)


def _keeps_recaps(window: Window) -> bool:
    return not window.for_player and window.store.keeper.holds_folder
