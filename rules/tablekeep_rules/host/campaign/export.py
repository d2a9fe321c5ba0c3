"""A game session's record as Markdown: the whole of it, or what the players may know."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from tablekeep_rules.files.campaign.sessions import Session
from tablekeep_rules.host.campaign.campaign import Campaign, name_in
from tablekeep_rules.host.campaign.journal import Journal, LogFilter
from tablekeep_rules.host.log import Line
from tablekeep_rules.table.core.aliases import Disguise
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.core.secrecy import for_players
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


def _disguised(lines: list[Line]) -> list[Line]:
    """An alias that was given late, or taken up again, also holds for the lines before that."""
    later: dict[int, tuple[str, str]] = {}
    everybody = {name for line in lines for name in line.event.creatures}
    kept = []
    for line in reversed(lines):
        event = line.event
        if event.topic == "alias" and event.numbers and event.creatures and event.facts:
            later.setdefault(event.numbers[0], (event.creatures[0], event.facts[0]))
        if event.told and (aliases := dict(later[who] for who in event.ids if who in later)):
            disguise = Disguise(aliases, (name for name in everybody if name in event.text))
            told = "" if event.topic == "named" else disguise(event.told)
            line = Line(replace(event, told=told), line.time)
        kept.append(line)
    return kept[::-1]


def _for_players(lines: Iterable[Line], players: Collection[str]) -> Iterator[Line]:
    standing = _disguised([line for line in lines if not line.undone])
    last_seen = {who: who in line.event.hidden for line in standing for who in line.event.ids}
    hidden = {who for who, was_hidden in last_seen.items() if was_hidden}
    for line in standing:
        event = line.event
        if event.told is None:
            event = replace(event, told=_told_then(event, players))
        if text := for_players(event, hidden):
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
