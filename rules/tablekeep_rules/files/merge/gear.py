"""Merging gear: what each side gained and used is added up, and containers stay whole."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from tablekeep_rules import limits
from tablekeep_rules.files.merge.fields import Difference, Merger
from tablekeep_rules.names import fold, plain
from tablekeep_rules.sheet.containers import holders, in_loops, packed
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.stacks import Items, alike

Key = tuple[str, int]
"""One stack, in whichever versions have it: the first side that does, and its place there."""


def _kind(item: Gear) -> Gear:
    """What it is, whatever their number and however they are carried."""
    return replace(item, count=1, in_="", wielded=False, equipped=True)


def _pairs(
    old: dict[int, Gear], new: dict[int, Gear], likenesses: Iterable[Callable[[Gear], Hashable]]
) -> dict[int, int]:
    """By a new item's place, that of its old one. Closer likenesses are paired first."""
    pairs: dict[int, int] = {}
    for likeness in likenesses:
        waiting: dict[Hashable, list[int]] = {}
        for place in sorted(old.keys() - pairs.values(), reverse=True):
            waiting.setdefault(likeness(old[place]), []).append(place)
        for place, item in new.items() if waiting else ():
            if place not in pairs and (found := waiting.get(likeness(item))):
                pairs[place] = found.pop()
    return pairs


def _is_renamed(old: Gear, new: Gear) -> bool:
    """A rope sold and a torch bought may be alike in all but name, and are still two things."""
    related = old.text or set(plain(old.name).split()) & set(plain(new.name).split())
    return bool(related) and replace(new, name=old.name, in_=old.in_) == old


def _keys(base: Items, gear: Items, side: str) -> list[Key]:
    likenesses: list[Callable[[Gear], Hashable]] = [
        lambda item: item,
        lambda item: (_kind(item), fold(item.in_)),
        _kind,
        lambda item: fold(item.name),
    ]
    pairs = _pairs(dict(enumerate(base)), dict(enumerate(gear)), likenesses)
    gone = set(range(len(base))) - set(pairs.values())
    for place, item in enumerate(gear):
        was = pairs.get(place - 1, -2) + 1 if place else 0
        if place not in pairs and was in gone and _is_renamed(base[was], item):
            gone.remove(was)
            pairs[place] = was
    return [("base", pairs[at]) if at in pairs else (side, at) for at in range(len(gear))]


class _Side(NamedTuple):
    items: dict[Key, Gear]
    holders: dict[Key, Key]

    @classmethod
    def of(cls, gear: Items, keys: list[Key]) -> "_Side":
        held = {keys[place]: keys[holder] for place, holder in holders(gear).items()}
        return cls(dict(zip(keys, gear, strict=True)), held)

    def number(self, *keys: Key) -> int:
        return sum(self.items[key].count for key in keys if key in self.items)

    def where(self, key: Key) -> Hashable:
        """Its container, or else what its `in` says."""
        return self.holders.get(key) or self.items[key].in_


def _sides(base: Items, mine: Items, theirs: Items) -> tuple[_Side, _Side, _Side]:
    own, other = _keys(base, mine, "mine"), _keys(base, theirs, "theirs")
    gained = [key for key in own if key[0] == "mine"]
    for place, item in enumerate(theirs):
        likes = (key for key in gained if other[place][0] != "base" and alike(mine[key[1]], item))
        if like := min(likes, key=lambda key: mine[key[1]].in_ != item.in_, default=None):
            gained.remove(like)
            other[place] = like
    first = [("base", place) for place in range(len(base))]
    return _Side.of(base, first), _Side.of(mine, own), _Side.of(theirs, other)


def merge_gear(merger: Merger, base: Items, mine: Items, theirs: Items) -> Items:
    return mine if theirs == base else _GearMerger(merger, *_sides(base, mine, theirs)).merged()


class _GearMerger:
    def __init__(self, merger: Merger, base: _Side, mine: _Side, theirs: _Side) -> None:
        self._merger, self._sides = merger, (base, mine, theirs)
        self._base, self._mine, self._theirs = self._sides
        self._any = base.items | theirs.items | mine.items
        self._packed_by: dict[Key, _Side] = {}

    def _sum(self, *keys: Key) -> int:
        return self._mine.number(*keys) + self._theirs.number(*keys) - self._base.number(*keys)

    def merged(self) -> Items:
        order = self._merger.order(("gear",), *(side.items for side in self._sides))
        order += [key for key in self._base.items if key not in order]
        pooled, items = self._pooled(order), {}
        for key in order:
            item = self._pooled_stack(key, pooled[key]) if key in pooled else self._stack(key)
            if item:
                items[key] = item
        return self._repacked(items)

    def _pooled(self, order: list[Key]) -> dict[Key, int]:
        """Counts for stacks of one thing, where one is overdrawn and its likes make that up.

        So it is when one side has poured two quivers into one, and the other has shot from both.
        """
        counts: dict[Key, int] = {}
        for short in (key for key in order if self._sum(key) < 0 and key not in counts):
            item = self._any[short]
            keys = [key for key in order if key not in counts and alike(self._any[key], item)]
            if (left := self._sum(*keys)) < 0:
                continue
            base, mine, theirs = (side.number(*keys) for side in self._sides)
            difference = Difference(("gear", item.name, "count"), base, mine, theirs, left)
            taken = self._merger.takes(difference)
            for key in keys:
                counts[key] = min(max(self._sum(key), 0), left) if taken else self._mine.number(key)
                left -= counts[key]
        return counts

    def _pooled_stack(self, key: Key, count: int) -> Gear | None:
        if key in self._mine.items and key in self._theirs.items:
            return replace(self._details(key), count=count)
        stays = count or (key in self._mine.items and count == self._mine.number(key))
        return replace(self._any[key], count=count) if stays else None

    def _stack(self, key: Key) -> Gear | None:
        base, mine, theirs = (side.items.get(key) for side in self._sides)
        path, count = ("gear", self._any[key].name), self._sum(key)
        if mine and theirs:
            item = self._details(key)
            if count == mine.count:
                return item
            unfit, numbers = not 0 <= count <= limits.NUMBER, (s.number(key) for s in self._sides)
            was, own, other = numbers
            result = other if unfit else count
            change = Difference((*path, "count"), was, own, other, result, unfit, count < 0)
            return replace(item, count=self._merger.offer(change))
        kept = mine or theirs
        edited = bool(base and kept and _kind(kept) != _kind(base))
        left = replace(kept, count=count) if kept and (count > 0 or not base) else None
        conflict = count < 0 or (edited and not count)
        if left == mine and not conflict:
            return mine
        change = Difference(path, base, mine, theirs, theirs if conflict else left, conflict)
        taken: Gear | None = self._merger.offer(replace(change, overdrawn=count < 0))
        return taken

    def _details(self, key: Key) -> Gear:
        """All but the count, of a stack that both sides have."""
        mine, theirs = self._mine.items[key], self._theirs.items[key]
        if not (base := self._base.items.get(key)):
            return replace(mine, price=mine.price or theirs.price)

        def container(*_: str) -> str:
            was, own, other = (side.where(key) for side in self._sides)
            texts = base.in_, mine.in_, theirs.in_
            change = Difference(("gear", mine.name, "in_"), *texts, theirs.in_, own != was)
            if other in (was, own) or not self._merger.takes(change):
                return mine.in_
            self._packed_by[key] = self._theirs
            return theirs.in_

        path = ("gear", mine.name)
        item: Gear = self._merger.record(
            path, base, mine, theirs, count=lambda *_: mine.count, in_=container
        )
        return item

    def _repacked(self, items: dict[Key, Gear]) -> Items:
        """What a lost container held goes to where that container was. None is inside itself."""
        places, wanted = {key: at for at, key in enumerate(items)}, dict[int, int | None]()
        for key, place in places.items():
            side = self._packed_by.get(key, self._mine if key in self._mine.items else self._theirs)
            if holder := side.holders.get(key):
                while holder and holder not in places:
                    holder = side.holders.get(holder)
                wanted[place] = places[holder] if holder else None
        theirs = {places[key] for key in self._packed_by if key in places}
        while looped := in_loops({at: one for at, one in wanted.items() if one is not None}):
            wanted[min(looped & theirs or looped)] = None
        return packed(tuple(items.values()), wanted)
