"""The lines of a log that the players may know, as things stand at its end."""

from collections.abc import Iterable
from dataclasses import replace

from tablekeep_rules.host.log import Line
from tablekeep_rules.table.core.aliases import Disguise
from tablekeep_rules.table.core.secrecy import is_withheld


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
            event = replace(event, told="" if event.topic == "named" else disguise(event.told))
        if event.facts and later and event.topic != "scene":
            facts = map(Disguise(dict(later.values()), everybody), event.facts)
            event = replace(event, facts=tuple(facts))
        kept.append(Line(event, line.time))
    return kept[::-1]


def known_to_players(lines: Iterable[Line]) -> list[Line]:
    """They may be told only each one's `told` and `facts`."""
    standing = _disguised([line for line in lines if not line.undone])
    last_seen = {who: who in line.event.hidden for line in standing for who in line.event.ids}
    hidden = {who for who, was_hidden in last_seen.items() if was_hidden}
    return [line for line in standing if not is_withheld(line.event, hidden)]
