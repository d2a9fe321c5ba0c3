"""The party side by side: the pools and nodes that its members have between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeep_rules.names import find, fold, has_words, sort_key
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character, Pool, RankedNode, Tier
from tablekeep_rules.table.core.state import Table

_SECTIONS = ("attributes", "skills", "domains", "tiers", "gear")


class Compared(NamedTuple):
    section: str
    name: str
    held: tuple[RankedNode | Tier | None, ...]
    """Each member's, if they have it."""

    @property
    def best(self) -> int | None:
        """The highest medium, unless everybody has just that."""
        mediums = [one.medium if one else None for one in self.held]
        return max(filter(None, mediums), default=None) if len(set(mediums)) > 1 else None


def _named(character: Character, others: bool) -> Iterator[tuple[str, str]]:
    yield from ((n.section, n.name) for n in character.nodes if others or n.section != "gear")
    yield from (("tiers", tier.name) for tier in character.tiers)
    if others and character.ruleset.has(Mechanic.NODES):
        yield from (("skills", skill.name) for skill in character.ruleset.skills)


def compared_nodes(party: Sequence[Character], search: str = "") -> list[Compared]:
    """Those that anybody has. A search also finds ranked items, and skills that nobody has."""
    first: dict[str, tuple[str, str]] = {}
    for character in party:
        for section, name in _named(character, bool(search.strip())):
            first.setdefault(fold(name), (section, name))
    found = [
        Compared(section, name, tuple(one.node(name) or one.tier(name) for one in party))
        for section, name in first.values()
        if has_words(name, search)
    ]

    def place(node: Compared) -> tuple[int, tuple[str, ...]]:
        as_ruled = node.section in ("attributes", "tiers")
        return _SECTIONS.index(node.section), () if as_ruled else sort_key(node.name)

    return sorted(found, key=place)


def shared_pools(table: Table) -> list[str]:
    """The names of the rulesets' pools. Those that refill each turn matter only in a sequence."""
    rules = (rule for who in table.pcs for rule in table[who].ruleset.pools)
    return list(
        {fold(r.name): r.name for r in rules if table.round or r.refills != "turn"}.values()
    )


def own_pools_of(character: Character, shared: Sequence[str]) -> list[Pool]:
    """Those that come from its own abilities, items or sheet."""
    ruled, listed = character.ruleset.pools, set(map(fold, shared))
    return [p for p in character.pools if not (find(ruled, p.name) or fold(p.name) in listed)]
