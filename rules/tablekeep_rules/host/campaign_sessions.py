"""Game sessions as they are played: which one the log goes to, and its export."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.campaign_sessions import (
    Session,
    all_sessions,
    create_session,
    latest_session,
)
from tablekeep_rules.host.host import Change, Host
from tablekeep_rules.host.journal import Journal, Sieve
from tablekeep_rules.host.log import Line

_MARKUP = re.compile(r"[\\`*_\[\]<>~&|#]")


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d %H:%M}"


def _starts_session(change: Change) -> bool:
    return change.cause == "action" and any(
        event.kind == "table" and event.rule == "P4" for event in change.events
    )


@dataclass(frozen=True)
class _Stretch:
    """From the host's line `first` on, lines went to `journal`, numbered from `number`."""

    first: int
    journal: Journal
    number: int


class Chronicle:
    """Copies the host's log into the latest game session kept in `home`, from line `first` on."""

    def __init__(self, host: Host, home: Path, first: int = 0, writes: bool = True) -> None:
        self.host, self.home, self.writes = host, home, writes
        self.session = latest_session(home)
        self._copied = first
        self._stretches: list[_Stretch] = []
        self._turn_to(self.session)

    @property
    def journal(self) -> Journal:
        return self._stretches[-1].journal

    def sessions(self) -> list[Session]:
        return all_sessions(self.home)

    def journal_of(self, session: Session) -> Journal:
        current = session.folder == self.session.folder
        return self.journal if current else Journal(session.log_file)

    def _turn_to(self, session: Session) -> None:
        self.session, journal = session, Journal(session.log_file)
        if not self.writes:
            journal.path = None
        self._stretches.append(_Stretch(self._copied, journal, journal.next_number))

    def follow(self, change: Change) -> None:
        """Raises TablekeepError if the disk refuses; the lines are then written with later ones."""
        try:
            if self.writes and _starts_session(change):
                self._close()
                self._turn_to(create_session(self.home, _now()))
        finally:
            self._copy(change)

    def _copy(self, change: Change) -> None:
        log = self.host.log
        self.journal.add(log.lines[max(self._copied - log.first, 0) :])
        self._copied = log.end
        if struck := change.struck:
            stretch = next((s for s in reversed(self._stretches) if s.first <= struck[0]), None)
            if stretch:
                first = stretch.number + struck[0] - stretch.first
                stretch.journal.strike(range(first, first + len(struck)), change.cause == "undo")
        for stretch in self._stretches:
            stretch.journal.flush()

    def _close(self) -> None:
        if self.session.running:
            self.session = replace(self.session, ended=_now()).saved()

    def why_not_end(self) -> str:
        return "" if self.session.running else "No game session is running: start one first."

    def end(self) -> None:
        if reason := self.why_not_end():
            raise Refusal(reason)
        self._close()
        self.host.note(f"Session {self.session.number} ends")

    def retitle(self, session: Session, title: str) -> None:
        renamed = replace(session, title=title.strip()).saved()
        if session.folder == self.session.folder:
            self.session = renamed


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _entry(line: Line) -> str:
    event, text = line.event, _escaped(line.event.text)
    if line.undone:
        text = f"~~{text}~~ (undone)"
    elif event.kind == "round":
        return f"\n### {text}\n"
    elif event.kind == "turn":
        text = f"**{text}**"
    return f"- {datetime.fromtimestamp(line.time):%H:%M} {text}" + " (secret)" * event.secret


def _is_public(line: Line) -> bool:
    """Housekeeping, such as saving a creature to the bestiary, may give away what is to come."""
    event = line.event
    return not event.secret and (event.kind != "table" or bool(event.creatures))


def markdown(session: Session, sieve: Sieve, private: bool = True) -> str:
    """A session's record. Without `private` it has no notes, secret rolls or hidden creatures."""
    lines = sieve.sift(Journal(session.log_file).read_all())
    parts = [f"# {_escaped(session.name)}"]
    if session.started:
        parts.append(_escaped(" to ".join(filter(None, [session.started, session.ended]))))
    if private and (notes := session.read_notes().strip()):
        parts += ["## Notes", notes]
    parts.append("## Log")
    if chosen := ", ".join(filter(None, [sieve.creature, sieve.words.strip()])):
        parts.append(f"Only lines that match: {_escaped(chosen)}")
    entries = "\n".join(_entry(line) for line in lines if private or _is_public(line))
    parts.append(entries.replace("\n\n\n", "\n\n").strip() or "Nothing was logged.")
    return "\n\n".join(parts) + "\n"
