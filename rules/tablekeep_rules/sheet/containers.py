"""Items that hold other items (M2). An item's `in` names its container."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tablekeep_rules.names import fold, handles
from tablekeep_rules.sheet.model import Gear


class Packed(NamedTuple):
    place: int
    depth: int


class Load(NamedTuple):
    items: int
    """How many stacks are inside, however deep."""
    bulk: Fraction
    """Theirs and the container's."""


def named_holders(gear: Sequence[Gear]) -> dict[int, int]:
    """By an item's place, that of the item which its `in` names. Of namesakes it means another."""
    if not any(item.in_ for item in gear):
        return {}
    places: dict[str, list[int]] = {}
    for place, handle in enumerate(handles([item.name for item in gear])):
        for name in dict.fromkeys((fold(gear[place].name), fold(handle))):
            places.setdefault(name, []).append(place)
    named = ((at, places.get(fold(item.in_))) for at, item in enumerate(gear) if item.in_)
    return {at: next((one for one in found if one != at), at) for at, found in named if found}


def in_loops(named: dict[int, int]) -> set[int]:
    """The items that would be inside themselves."""
    looped, seen = set[int](), set[int]()
    for place in named:
        trail = []
        while place in named and place not in seen:
            seen.add(place)
            trail.append(place)
            place = named[place]
        looped.update(trail[trail.index(place) :] if place in trail else ())
    return looped


def holders(gear: Sequence[Gear]) -> dict[int, int]:
    """As `named_holders`, but an item that would be inside itself is in nothing."""
    named = named_holders(gear)
    looped = in_loops(named)
    return {place: holder for place, holder in named.items() if place not in looped}


def nested(
    gear: Sequence[Gear], within: int | None = None, order: Sequence[int] = ()
) -> Iterator[Packed]:
    """Every item, or all that one holds, each followed by its contents. `order` sorts places."""
    held, inside = holders(gear), dict[int | None, list[int]]()
    for place in reversed(order or range(len(gear))):
        inside.setdefault(held.get(place), []).append(place)
    waiting = [Packed(place, 0) for place in inside.get(within, ())]
    while waiting:
        yield (one := waiting.pop())
        waiting += (Packed(place, one.depth + 1) for place in inside.get(one.place, ()))


def packed_away(gear: Sequence[Gear]) -> set[int]:
    """The places of the items that are inside a stowed container, however deep."""
    held, away = holders(gear), set[int]()
    for place, _ in nested(gear) if held else ():
        if place in held and (held[place] in away or not gear[held[place]].equipped):
            away.add(place)
    return away


def loads(gear: Sequence[Gear]) -> dict[int, Load]:
    """By the place of each item that holds anything."""
    held, found = holders(gear), dict[int, Load]()

    def load(place: int) -> Load:
        return found.get(place) or Load(0, gear[place].bulk * gear[place].count)

    for place, _ in reversed(list(nested(gear))) if held else ():
        if (holder := held.get(place)) is not None:
            own, outer = load(place), load(holder)
            found[holder] = Load(outer.items + own.items + 1, outer.bulk + own.bulk)
    return found


def packed(gear: Sequence[Gear], wanted: dict[int, int | None]) -> tuple[Gear, ...]:
    """With each of those items in that container, or in none."""
    named, names, items = named_holders(gear), handles([item.name for item in gear]), list(gear)
    for place, holder in wanted.items():
        if holder is None or named.get(place) != holder:
            items[place] = replace(items[place], in_="" if holder is None else names[holder])
    return tuple(items)


def repacked(old: Sequence[Gear], new: Sequence[Gear], were: Sequence[int]) -> tuple[Gear, ...]:
    """Keeps things in their containers through a change. `were` are the new items' old places.

    What a removed container held goes to where that container was.
    """
    now, wanted = {was: at for at, was in enumerate(were)}, {}
    # An `in` that was edited names an item as it was called before the change.
    edited = {was: new[at].in_ for was, at in now.items() if new[at].in_ != old[was].in_}
    held = holders(
        [replace(one, in_=edited[n]) if n in edited else one for n, one in enumerate(old)]
    )
    for at, was in enumerate(were):
        if was in held:
            holder: int | None = held[was]
            while holder is not None and holder not in now:
                holder = held.get(holder)
            wanted[at] = None if holder is None else now[holder]
    return packed(new, wanted) if wanted else tuple(new)
