"""A game session's record as Markdown: the whole of it, or what the players may know."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from tablekeep_rules.files.campaign_sessions import Session
from tablekeep_rules.host.journal import Journal, Sieve
from tablekeep_rules.host.log import Line
from tablekeep_rules.table.events import Event

_MARKUP = re.compile(r"[\\`*_\[\]<>~&|#]")
_DETAILS = re.compile(r" \(|[,:;] ")
_AIR = "K11"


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


def _told(event: Event, players: Collection[str]) -> str:
    """Of anybody but a player character: what happened, but not its totals, armour or costs."""
    if event.secret:
        return ""
    if not event.creatures:
        # Housekeeping, such as saving a creature to the bestiary, may give away what is to come.
        return "" if event.kind == "table" else event.text
    subject = event.creatures[0]
    if subject in players or event.kind in ("roll", "turn", "table"):
        return event.text
    if event.kind != "change" or event.rule == _AIR:
        return ""
    past_name = event.text.find(subject) + len(subject) if subject in event.text else 0
    details = _DETAILS.search(event.text, past_name)
    return event.text[: details.start()] if details else event.text


def _for_players(lines: Iterable[Line], players: Collection[str]) -> Iterator[Line]:
    for line in lines:
        if not line.undone and (text := _told(line.event, players)):
            yield Line(replace(line.event, text=text), line.time)


def markdown(session: Session, sieve: Sieve, players: Collection[str] | None = None) -> str:
    """Given the names of the player characters, it holds only what their players may know."""
    every = Journal(session.log_file).read_all()
    lines = sieve.sift(every if players is None else _for_players(every, players))
    parts = [f"# {_escaped(session.name)}"]
    if session.started:
        parts.append(_escaped(" to ".join(filter(None, [session.started, session.ended]))))
    if players is None and (notes := session.read_notes().strip()):
        parts += ["## Notes", notes]
    parts.append("## Log")
    if chosen := ", ".join(filter(None, [sieve.creature, sieve.words.strip()])):
        parts.append(f"Only lines that match: {_escaped(chosen)}")
    entries = "\n".join(map(_entry, lines))
    parts.append(entries.replace("\n\n\n", "\n\n").strip() or "Nothing was logged.")
    return "\n\n".join(parts) + "\n"
