"""Putting aliases in the place of the names that the players have not been told."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count

from tablekeep_rules.names import fold, name_and_number, unnumbered
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.table.core.state import Creature, Table


def numbered_alias(table: Table, creature: Creature) -> Amount | None:
    """A copy keeps its own number, unless the players would then know two creatures by one name.

    Kinds that share an alias are counted through as one, so that the numbers do not part them.
    """
    alias = creature.sheet.alias
    if not (alias and table.is_played(creature)):
        return None
    others = (one for one in table.playing.values() if one.id != creature.id)
    known = (fold(one.alias or one.name) for one in others)
    taken = {name for name in known if fold(alias) in (name, unnumbered(name))}
    own = "" if creature.source else name_and_number(creature.name)[1]
    first = int(own) if own else 1 + (fold(alias) in taken) if taken else 0
    return Amount(alias, next(n for n in count(first) if fold(f"{alias} {n}") not in taken))


@lru_cache(maxsize=256)
def _whole_words(phrases: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


class Disguise:
    """Rewrites text for the players. A name counts as whole words, in its own letter case.

    It also counts without a copy's number, as in "Troll claw". Inside any of the `plain` phrases
    it is left alone: changing a hero's "Troll Slayer" would give away who the troll is.
    """

    def __init__(self, aliases: Mapping[str, str], plain: Iterable[str] = ()) -> None:
        kinds = {unnumbered(name): unnumbered(alias) for name, alias in aliases.items()}
        kept = (one for one in {*plain, *aliases.values()} if any(map(one.__contains__, kinds)))
        self._words = {**kinds, **{phrase: phrase for phrase in kept}, **aliases}

    def __call__(self, text: str) -> str:
        if found := frozenset(filter(text.__contains__, self._words)):
            return _whole_words(found).sub(lambda name: self._words[name[0]], text)
        return text


def _plain_phrases(creatures: Iterable[Creature]) -> Iterator[str]:
    for creature in creatures:
        yield creature.public_name
        if not creature.is_disguised:
            sheet = creature.sheet
            yield from (one.name for one in sheet.abilities)
            yield from (one.name for one in sheet.gear)
            yield from (one.name for one in sheet.skills)


def _has_alias(creatures: Iterable[Creature]) -> bool:
    for one in creatures:  # noqa: SIM110 - any() takes twice as long, for each action
        if one.character.sheet.alias:
            return True
    return False


def disguise_at(table: Table, former: Sequence[Creature] = ()) -> Disguise | None:
    """None if nobody has an alias. `former` are creatures that have left."""
    if not (table.unnamed or former or _has_alias(table.creatures.values())):
        return None
    aliases = dict(table.unnamed)
    aliases |= {one.name: one.public_name for one in former if one.is_disguised}
    playing = table.playing.values()
    for name in aliases.keys() & {one.name for one in playing}:
        del aliases[name]
    aliases |= {one.name: one.public_name for one in playing if one.is_disguised}
    return Disguise(aliases, _plain_phrases(playing)) if aliases else None
