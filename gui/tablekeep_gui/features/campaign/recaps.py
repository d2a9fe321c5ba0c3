"""A game session's recap: a page that is drafted at its end, and offered at the next one."""

from functools import partial
from pathlib import Path

from tablekeep_gui.shell import page_commands
from tablekeep_gui.shell.campaign_index import index_of
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign import recap
from tablekeep_rules.host.campaign.sessions import Session

GROUP = "recap"


def _draft(window: Window, session: Session) -> Path:
    lines = window.log_book.session_log.journal_of(session).read_all()
    notebook = index_of(window).notebook
    return notebook.add_page(recap.page_name(session), recap.draft(lines), recap.FOLDER)


def _page(window: Window, session: Session) -> Path:
    return recap.page_of(window.shelves.home, session) or _draft(window, session)


def read(window: Window, session: Session) -> None:
    window.page_requested.emit(_page(window, session))


def _last(window: Window) -> Session | None:
    over = (one for one in window.log_book.session_log.sessions() if not one.running)
    return next((one for one in over if one.number), None)


def read_last(window: Window) -> None:
    if not (session := _last(window)):
        raise Refusal("No game session has ended yet.")
    read(window, session)


def after_end(window: Window) -> None:
    """A page from an end that was undone may have been edited, so it is never written over."""
    session = window.log_book.session_log.session

    def draft_another() -> None:
        window.notices.post(GROUP)
        window.page_requested.emit(_draft(window, session))

    window.notices.post(GROUP)
    if recap.page_of(window.shelves.home, session):
        title = f"Session {session.number} has a recap already, which may lack the latest."
        again = {"Draft another": partial(window.store.attempt, draft_another)}
        window.notices.answer(GROUP, Notice(title, actions=again))
    else:
        window.say("The recap is drafted. Edit it as you like")
    read(window, session)


def after_start(window: Window) -> None:
    if not (session := _last(window)):
        return

    def show() -> None:
        window.notices.post(GROUP)
        file = index_of(window).notebook.index.file_of(_page(window, session))
        page_commands.show(window, file)

    actions = {
        page_commands.SHOW: partial(window.store.attempt, show),
        "Read it": partial(window.store.attempt, partial(read, window, session)),
    }
    title = f"Begin with the recap of session {session.number}?"
    window.notices.answer(GROUP, Notice(title, actions=actions))
