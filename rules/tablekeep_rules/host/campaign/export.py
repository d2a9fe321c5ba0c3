"""A game session's record as Markdown: the whole of it, or what the players may know."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from tablekeep_rules.files.campaign.sessions import Session
from tablekeep_rules.host.campaign.campaign import Campaign, name_in
from tablekeep_rules.host.campaign.journal import Journal, LogFilter
from tablekeep_rules.host.campaign.known import known_to_players
from tablekeep_rules.host.log import Line
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.wording import escaped

_TIME = "S4"


def _one_line(text: str) -> str:
    return escaped(" ".join(text.split()))


def _entry(line: Line) -> str:
    event, text = line.event, _one_line(line.event.text)
    if line.undone:
        text = f"~~{text}~~ (undone)"
    elif event.kind == "round":
        return f"\n### {text}\n"
    elif event.kind == "turn":
        text = f"**{text}**"
    return f"- {datetime.fromtimestamp(line.time):%H:%M} {text}" + " (secret)" * event.secret


def _told_then(event: Event, players: Collection[str]) -> str:
    """For a line that was logged without the players' words: only what is safe as it stands."""
    if not event.creatures:
        return event.text if event.kind != "table" and event.rule != _TIME else ""
    return event.text if event.creatures[0] in players or event.kind in ("roll", "turn") else ""


def _for_players(lines: Iterable[Line], players: Collection[str]) -> Iterator[Line]:
    for line in known_to_players(lines):
        event = line.event
        if text := _told_then(event, players) if event.told is None else event.told:
            yield Line(replace(event, text=text), line.time)


def player_names(table: Table, campaign: Campaign | None) -> set[str]:
    seated = table.creatures.values()
    party = map(name_in, campaign.party() if campaign else ())
    others = {creature.name for creature in seated if not creature.is_pc}
    return {*party, *(creature.name for creature in seated)} - others


def markdown(
    session: Session, log_filter: LogFilter, players: Collection[str] | None = None
) -> str:
    """Given the names of the player characters, it holds only what their players may know."""
    every = Journal(session.log_file).read_all()
    lines = log_filter.sift(every if players is None else _for_players(every, players))
    parts = [f"# {_one_line(session.name)}"]
    if session.started:
        parts.append(_one_line(" to ".join(filter(None, [session.started, session.ended]))))
    if players is None and (notes := session.read_notes().strip()):
        parts += ["## Notes", notes]
    parts.append("## Log")
    if chosen := ", ".join(filter(None, [log_filter.creature, log_filter.words.strip()])):
        sifted = f"Only lines that match: {_one_line(chosen)}"
        parts.append(sifted if players is None else "Only some of the lines")
    entries = "\n".join(map(_entry, lines))
    parts.append(entries.replace("\n\n\n", "\n\n").strip() or "Nothing was logged.")
    return "\n\n".join(parts) + "\n"
