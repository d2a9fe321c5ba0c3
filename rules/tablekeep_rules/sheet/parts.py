"""The parts of a sheet: its sections, and each ability, item and effect with its path."""

from collections.abc import Iterator, Sequence

from tablekeep_rules.ruleset.faults import Path
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Sheet


def has_section(ruleset: Ruleset, section: str) -> bool:
    """Whether its rules have any use for that list on a sheet."""
    if section in ("attributes", "skills", "domains"):
        return ruleset.has(Mechanic.NODES)
    return section != "tiers" or ruleset.has(Mechanic.TIERS)


def _with_actions(path: Path, abilities: Sequence[Ability]) -> Iterator[tuple[Path, Ability]]:
    for place, ability in enumerate(abilities):
        yield (*path, place), ability
        yield from _with_actions((*path, place, "actions"), ability.actions)


def items_in(sheet: Sheet) -> Iterator[tuple[Path, Ability | Gear]]:
    yield from _with_actions(("abilities",), sheet.abilities)
    yield from ((("gear", place), item) for place, item in enumerate(sheet.gear))


def effects_in(sheet: Sheet) -> Iterator[tuple[Path, Effect]]:
    lists: list[tuple[Path, Sequence[Effect]]] = [(("effects",), sheet.effects)]
    for path, item in items_in(sheet):
        lists.append(((*path, "passive"), item.passive))
        if isinstance(item, Ability):
            lists.append(((*path, "effects"), item.effects))
        for place, option in enumerate(item.lock.options if item.lock else ()):
            lists.append(((*path, "lock", "options", place), option.passive))
    for path, effects in lists:
        yield from (((*path, place), effect) for place, effect in enumerate(effects))
