"""A first draft of a game session's recap, from what its log let the players know."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from tablekeep_rules.files.campaign.notebook import folder_in, is_page
from tablekeep_rules.files.campaign.sessions import Session
from tablekeep_rules.host.campaign.known import known_to_players
from tablekeep_rules.host.log import Line
from tablekeep_rules.names import unnumbered
from tablekeep_rules.table.core.clock import length_text
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.wording import count, escaped, listed, number, with_count

FOLDER = "Recaps"
_TELL_THE_TIME = ("new session", "session ends", "time passes", "party rests", "clock set")
_NOTHING = "%% The log has no fight, loot or award. Write what happened here. %%"
_WORTH_TELLING = 600
"""Seconds that pass together."""


def page_name(session: Session) -> str:
    return f"Session {session.number}" + f" - {session.title}" * bool(session.title)


def page_of(home: Path, session: Session) -> Path | None:
    """The newest page of recaps whose name starts with its number, as it may be given a title."""
    named = re.compile(rf"(?i)session 0*{session.number}(?![0-9])")
    pages = (one for one in folder_in(home, FOLDER).glob("*") if is_page(one.name))
    found = (one for one in pages if named.match(one.name) and one.is_file())
    return max(found, key=lambda page: page.stat().st_mtime_ns, default=None)


def _names(names: Iterable[str]) -> str:
    return escaped(listed(list(dict.fromkeys(names))))


def _kinds(names: Iterable[str]) -> str:
    """Numbered copies are counted together."""
    kinds = Counter(map(unnumbered, dict.fromkeys(names)))
    return _names(with_count(kind, many) for kind, many in kinds.items())


def _losses(falls: list[Event]) -> list[str]:
    dead = [one.facts[0] for one in falls if one.topic == "dies"]
    down = [one.facts[0] for one in falls if one.topic == "falls" and one.facts[0] not in dead]
    return [f"{_names(who)} {what}." for who, what in ((down, "fell"), (dead, "died")) if who]


def _fight(end: Event, falls: list[Event]) -> str:
    """A foe that fell may have been taken out of the order since, or have had its name revealed."""
    fallen = [
        next((name for name in one.creatures if name in end.facts), one.facts[0])
        for one in falls
        if one.topic == "foe falls"
    ]
    if not (foes := [*end.facts, *fallen]):
        return " ".join(_losses(falls))
    rounds = "".join(f", over {count(many, 'round')}" for many in end.numbers[:1])
    beaten = "Every foe" if set(fallen) == set(foes) and len(set(foes)) > 1 else _kinds(fallen)
    won = [f"{beaten} went down."] if fallen else []
    return " ".join([f"A fight with {_kinds(foes)}{rounds}.", *won, *_losses(falls)])


def _story(events: list[Event]) -> Iterator[str]:
    falls: list[Event] = []
    seconds = 0
    for event, following in zip(events, [*events[1:], None], strict=True):
        if event.topic in ("falls", "dies", "foe falls"):
            falls.append(event)
            if not event.round:
                yield " ".join(_losses(falls))
                falls = []
        elif event.topic == "fight ends":
            yield _fight(event, falls)
            falls = []
        elif event.topic == "scene":
            yield f"**{_names(event.facts)}**"
        elif event.topic == "party rests":
            yield "The party rested."
        elif event.topic == "time passes":
            seconds += sum(event.numbers[1:])
            if not (following and following.topic == "time passes"):
                yield f"{length_text(seconds)} passed." if seconds >= _WORTH_TELLING else ""
                seconds = 0
    if falls or (events and events[-1].round and events[-1].topic != "fight ends"):
        fallen = [one.facts[0] for one in falls if one.topic == "foe falls"]
        won = [f"{_kinds(fallen)} went down."] if fallen else []
        yield " ".join(["A fight is still going on.", *won, *_losses(falls)])


def _awards(events: list[Event]) -> Iterator[str]:
    points = Counter[tuple[str, ...]]()
    for event in events:
        if event.topic == "award":
            points[event.facts] += sum(event.numbers)
    shares: dict[str, list[str]] = {}
    for (name, *word), gained in points.items():
        if gained:
            shares.setdefault(" ".join([number(gained), *word]), []).append(name)
    for share, names in shares.items():
        yield f"{escaped(share)}{' each' * (len(names) > 1)} for {_names(names)}."


def _span(events: list[Event]) -> str:
    """Setting the clock before anything has happened says when the session begins."""
    times = [one for one in events if one.topic in _TELL_THE_TIME]
    while (
        times[1:]
        and times[0].topic in ("new session", "clock set")
        and times[1].topic == "clock set"
    ):
        times.pop(0)
    moments = dict.fromkeys(one.facts[0] for one in times[:1] + times[-1:])
    return f"*{escaped(' to '.join(moments))}*" if moments else ""


def draft(lines: Iterable[Line]) -> str:
    """Markdown."""
    standing = (line.event for line in known_to_players(lines))
    events = [one for one in standing if one.facts or one.topic == "fight ends"]
    loot = [escaped(fact) for one in events if one.topic == "loot" for fact in one.facts]
    awards = " ".join(_awards(events))
    parts = [
        "\n".join(f"- {entry}" for entry in _story(events) if entry),
        f"**Loot:** {listed(loot)}." if loot else "",
        awards and f"**Earned:** {awards}",
    ]
    parts = [_span(events), *(parts if any(parts) else [_NOTHING])]
    return "\n\n".join(filter(None, parts)) + "\n"
