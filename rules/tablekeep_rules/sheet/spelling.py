"""A sheet's names in the spelling of its ruleset, and of what they refer to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from tablekeep_rules.names import Named, fold, plain, spelt
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.sheet.money import respelt_coins
from tablekeep_rules.sheet.parts import parts_of
from tablekeep_rules.sheet.renaming import Renaming


def _respelt(items: tuple[Any, ...], spellings: dict[str, str]) -> tuple[Any, ...]:
    """A look-alike keeps its own spelling where the sheet has the ruleset's as well."""
    taken, respelt = {fold(item.name) for item in items}, []
    alike = {} if taken <= spellings.keys() else {plain(name): name for name in spellings.values()}
    for item in items:
        name = spellings.get(fold(item.name)) or alike.get(plain(item.name), item.name)
        if fold(item.name) not in spellings and fold(name) in taken:
            name = item.name
        taken.add(fold(name))
        respelt.append(item if name == item.name else replace(item, name=name))
    return tuple(respelt)


def _references_respelt(sheet: Sheet, ruleset: Ruleset) -> Sheet:
    """An effect on "Jager" means the skill Jäger."""
    grants = (grant for part in parts_of(sheet) for grant in part.item.grants)
    named: list[Named] = [*sheet.attributes, *sheet.skills, *sheet.domains, *sheet.tiers]
    named += (*sheet.gear, *sheet.abilities, *sheet.pools, *grants)
    named += (*ruleset.attributes, *ruleset.tiers, *ruleset.pools, *ruleset.values)
    names = [one.name for one in named]
    if all(plain(name) == fold(name) for name in names):
        return sheet
    known = set(map(fold, names))

    @cache
    def meant(name: str) -> str:
        return name if fold(name) in known or not name else spelt(name, names)

    # Pools are left to `Character.pool`: two costs respelt alike would be an error.
    return Renaming(meant, str, meant).sheet(sheet)


def _spellings(rules: Iterable[Named]) -> dict[str, str]:
    return {fold(rule.name): rule.name for rule in rules}


def respelt(sheet: Sheet, ruleset: Ruleset) -> Sheet:
    aliases = {fold(alias): pool.name for pool in ruleset.pools for alias in pool.aliases}
    own = {fold(grant.name) for part in parts_of(sheet) for grant in part.item.grants}
    own |= {fold(entry.name) for entry in sheet.pools if entry.total is not None}
    aliases |= {fold(n): p.name for p in ruleset.pools for n in p.also_called if fold(n) not in own}
    lines = {fold(line): line for line in ruleset.lines}
    attributes = tuple(
        replace(node, line=lines.get(fold(node.line), node.line)) if node.line else node
        for node in sheet.attributes
    )
    conditions = _spellings(ruleset.conditions)
    sheet = replace(
        sheet,
        attributes=_respelt(attributes, _spellings(ruleset.attributes)),
        skills=_respelt(sheet.skills, _spellings(ruleset.skills)),
        tiers=_respelt(sheet.tiers, _spellings(ruleset.tiers)),
        pools=_respelt(sheet.pools, aliases | _spellings(ruleset.pools)),
        conditions=_respelt(sheet.conditions, conditions),
        timers=_respelt(sheet.timers, conditions),
        purse=respelt_coins(sheet.purse, ruleset.currency),
    )
    return _references_respelt(sheet, ruleset)
