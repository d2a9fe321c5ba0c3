"""Merging two versions of a sheet that grew from one, field by field."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from tablekeep_rules.files.merge.text import merge_text
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.formula import DiceFormula
from tablekeep_rules.ruleset.language.quantities import Comparison, Duration, Span
from tablekeep_rules.sheet.model import Ability, Effect, Gear, LedgerEntry, Lock, PoolEntry, Sheet

_KEYED = {"attributes", "skills", "domains", "tiers", "pools", "conditions", "timers", "effects"}
_KEYED |= {"abilities", "actions", "gear", "ledger", "extra", "cost", "grants", "greatest"}
_KEYED |= {"used_up", "purse", "story"}
_WHOLES = Lock, DiceFormula, Span, Duration, Comparison
"""Records that are taken from one side or the other, and never field by field."""
_OLDEST_FIRST = ("effects", "ledger")
ORDER = "order"


@dataclass(frozen=True)
class Difference:
    """One change on their side. None stands for an entry that is not there."""

    path: tuple[str, ...]
    base: Any
    mine: Any
    theirs: Any
    conflict: bool
    """My side changed it too, in another way."""

    @property
    def breaks_lock(self) -> bool:
        """Taking it would alter or remove a choice that was made (V5)."""
        return bool(made_choices(self.mine) - made_choices(self.theirs))

    @property
    def harmless(self) -> bool:
        return not (self.conflict or self.breaks_lock)


@dataclass(frozen=True)
class Merged:
    sheet: Sheet
    differences: tuple[Difference, ...]


def made_choices(value: object) -> Counter[Hashable]:
    def choices(value: object) -> Iterator[Hashable]:
        if isinstance(value, Lock):
            yield from (option for option in value.options if option.name in value.chosen)
        elif isinstance(value, Ability | Gear):
            for part in (value.lock, *getattr(value, "actions", ())):
                yield from choices(part)

    return Counter(choices(value))


def merge_sheets(
    base: Sheet,
    mine: Sheet,
    theirs: Sheet,
    take: Callable[[Difference], bool] = lambda difference: not difference.conflict,
) -> Merged:
    """`take` says which of their changes to accept. Differences always come in one order."""
    merger = _Merger(take)
    base, theirs = _with_points_added_up(base, mine, theirs)
    return Merged(merger.record((), base, mine, theirs), tuple(merger.differences))


def _with_points_added_up(base: Sheet, mine: Sheet, theirs: Sheet) -> tuple[Sheet, Sheet]:
    """An award on one side and a purchase on the other are no conflict, if the ledgers say so."""
    unexplained = {s.xp - sum(entry.points for entry in s.ledger) for s in (base, mine, theirs)}
    shared = set(mine.ledger) & set(theirs.ledger) - set(base.ledger)
    if len(unexplained) > 1 or shared or mine.ledger == theirs.ledger:
        return base, theirs
    return replace(base, xp=mine.xp), replace(theirs, xp=mine.xp + theirs.xp - base.xp)


def _title(item: Any) -> str:
    if isinstance(item, LedgerEntry):
        return item.text
    return str(item[0] if isinstance(item, tuple) else item.name)


def _by_key(items: tuple[Any, ...]) -> dict[Hashable, Any]:
    """By token, else by name; and by occurrence."""
    seen: Counter[Hashable] = Counter()
    keyed: dict[Hashable, Any] = {}
    for item in items:
        key: Hashable = item if isinstance(item, LedgerEntry) else fold(_title(item))
        if isinstance(item, Effect):
            key = (
                item.token or key,
                fold(item.modifies or item.resist),
                item.when,
                item.shield is None,
            )
        seen[key] += 1
        keyed[key, seen[key]] = item
    return keyed


class _Merger:
    def __init__(self, take: Callable[[Difference], bool]) -> None:
        self.take = take
        self.differences: list[Difference] = []

    def value(self, path: tuple[str, ...], base: Any, mine: Any, theirs: Any) -> Any:
        if theirs in (base, mine):
            return mine
        if all(map(is_dataclass, (base, mine, theirs))) and not any(
            isinstance(side, _WHOLES) for side in (base, mine, theirs)
        ):
            return self.record(path, base, mine, theirs)
        conflict = mine != base
        texts = all(isinstance(side, str) for side in (base, mine, theirs))
        if conflict and texts and (both := merge_text(base, mine, theirs)) is not None:
            theirs, conflict = both, False
        self.differences.append(difference := Difference(path, base, mine, theirs, conflict))
        return theirs if self.take(difference) else mine

    def record(self, path: tuple[str, ...], base: Any, mine: Any, theirs: Any) -> Any:
        merged = {}
        for name in (field.name for field in fields(mine) if field.compare):
            keyed = name in _KEYED and not (name == "effects" and path)
            merge = self.entries if keyed else self.value
            sides = (getattr(side, name) for side in (base, mine, theirs))
            merged[name] = merge((*path, name), *sides)
        return replace(mine, **merged)

    def entries(self, path: tuple[str, ...], *sides: tuple[Any, ...]) -> tuple[Any, ...]:
        if sides[2] in sides[:2]:
            return sides[1]
        base, mine, theirs = map(_by_key, sides)
        merged = []
        for key in self._order(path, base, mine, theirs):
            versions = [side.get(key) for side in (base, mine, theirs)]
            some = next(version for version in versions if version is not None)
            # A pool that a sheet does not list is the same as one listed with nothing in it.
            unlisted = PoolEntry(some.name) if isinstance(some, PoolEntry) else None
            place = (*path, _title(some))
            item = self.value(place, *(unlisted if v is None else v for v in versions))
            if item is not None and (item != unlisted or (key in mine and key in theirs)):
                merged.append(item)
        return tuple(merged)

    def _order(self, path: tuple[str, ...], *sides: dict[Hashable, Any]) -> list[Hashable]:
        base, mine, theirs = sides
        common = base.keys() & mine.keys() & theirs.keys()
        orders = [[key for key in side if key in common] for side in sides]
        leading, other = mine, theirs
        if orders[1] == orders[0] != orders[2]:
            names = [tuple(_title(base[key]) for key in order) for order in orders]
            if self.value((*path, ORDER), *names) is names[2]:
                leading, other = theirs, mine
        order = list(leading)
        place, both_changed = 0, list(mine) != list(base)
        for key in other:
            if key in leading:
                place = order.index(key) + 1
                continue
            while place < len(order) and order[place] not in other and order[place] not in base:
                place += 1
            order.insert(len(order) if both_changed and path[0] in _OLDEST_FIRST else place, key)
            place += 1
        return order
