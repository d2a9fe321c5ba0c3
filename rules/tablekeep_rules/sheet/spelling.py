"""A sheet's names in the spelling of its ruleset."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tablekeep_rules.names import Named, fold
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.model import Sheet


def _respelt(items: tuple[Any, ...], spellings: dict[str, str]) -> tuple[Any, ...]:
    names = (spellings.get(fold(item.name), item.name) for item in items)
    return tuple(
        item if name == item.name else replace(item, name=name)
        for item, name in zip(items, names, strict=True)
    )


def _spellings(rules: Iterable[Named]) -> dict[str, str]:
    return {fold(rule.name): rule.name for rule in rules}


def respelt(sheet: Sheet, ruleset: Ruleset) -> Sheet:
    aliases = {fold(alias): pool.name for pool in ruleset.pools for alias in pool.aliases}
    lines = {fold(line): line for line in ruleset.lines}
    attributes = tuple(
        replace(node, line=lines.get(fold(node.line), node.line)) if node.line else node
        for node in sheet.attributes
    )
    conditions = _spellings(ruleset.conditions)
    return replace(
        sheet,
        attributes=_respelt(attributes, _spellings(ruleset.attributes)),
        skills=_respelt(sheet.skills, _spellings(ruleset.skills)),
        tiers=_respelt(sheet.tiers, _spellings(ruleset.tiers)),
        pools=_respelt(sheet.pools, aliases | _spellings(ruleset.pools)),
        conditions=_respelt(sheet.conditions, conditions),
        timers=_respelt(sheet.timers, conditions),
    )
