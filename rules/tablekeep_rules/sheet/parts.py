"""The parts of a sheet: its sections, and each ability, item and effect with its path."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from tablekeep_rules.ruleset.faults import Path
from tablekeep_rules.ruleset.language.quantities import Quantity
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.containers import packed_away
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Lock, Sheet


def has_section(ruleset: Ruleset, section: str) -> bool:
    """Whether its rules have any use for that list on a sheet."""
    if section in ("attributes", "skills", "domains"):
        return ruleset.has(Mechanic.NODES)
    return section != "tiers" or ruleset.has(Mechanic.TIERS)


Entry = TypeVar("Entry", bound=Ability | Gear)


class Part(NamedTuple):
    """An ability, an item or an action of either, with what an action takes from its parent."""

    item: Ability | Gear
    parent: Ability | Gear | None = None
    packed_away: bool = False
    """It is inside a stowed container."""

    @property
    def level(self) -> Quantity:
        """As it is written. `Character.level_of` works it out."""
        levels = self.item.level, self.parent.level if self.parent else None
        return next((level for level in levels if level is not None), 1)

    @property
    def lock(self) -> Lock | None:
        return self.item.lock or (self.parent.lock if self.parent else None)

    @property
    def chosen(self) -> tuple[str, ...]:
        return self.lock.chosen if self.lock else ()

    @property
    def in_use(self) -> bool:
        owner = self.parent or self.item
        return isinstance(owner, Ability) or (owner.in_use and not self.packed_away)


def parts_of(sheet: Sheet) -> Iterator[Part]:
    items: list[Ability | Gear] = [*sheet.abilities, *sheet.gear]
    away = packed_away(sheet.gear)
    for place, item in enumerate(items, -len(sheet.abilities)):
        yield Part(item, None, place in away)
        for action in item.actions:
            yield Part(action, item, place in away)


def _with_actions(
    path: Path, items: Sequence[Ability | Gear], parent: Ability | Gear | None = None
) -> Iterator[tuple[Path, Part]]:
    for place, item in enumerate(items):
        yield (*path, place), Part(item, parent)
        yield from _with_actions((*path, place, "actions"), item.actions, item)


def placed_parts(sheet: Sheet) -> Iterator[tuple[Path, Part]]:
    yield from _with_actions(("abilities",), sheet.abilities)
    yield from _with_actions(("gear",), sheet.gear)


def items_in(sheet: Sheet) -> Iterator[tuple[Path, Ability | Gear]]:
    return ((path, part.item) for path, part in placed_parts(sheet))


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
