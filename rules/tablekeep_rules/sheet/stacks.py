"""Putting items into a list of gear, where more of the same stacks, and taking them out (M2)."""

from collections.abc import Sequence
from dataclasses import replace

from tablekeep_rules.names import same, spliced
from tablekeep_rules.sheet.containers import holders, nested, packed, repacked
from tablekeep_rules.sheet.model import Gear

Items = tuple[Gear, ...]


def alike(one: Gear, other: Gear) -> bool:
    """They differ at most in how many there are and how they are carried, or one has no price."""
    if not same(one.name, other.name):
        return False
    price = one.price if same(one.price, other.price) or not (one.price and other.price) else "?"
    carried = replace(other, count=one.count, wielded=one.wielded, equipped=one.equipped)
    return one == replace(carried, name=one.name, in_=one.in_, price=price)


def _joined(gear: Items, item: Gear, holder: int | None) -> tuple[Items, int]:
    """With the item in that container, and its place. With none, its like may be anywhere."""
    held = holders(gear)
    likes = (at for at, own in enumerate(gear) if alike(own, item))
    fitting = [at for at in likes if holder is None or held.get(at) == holder]
    if fitting:
        place = min(fitting, key=lambda at: (not gear[at].equipped, at in held))
        own = gear[place]
        more = replace(own, count=own.count + item.count, price=own.price or item.price)
        return spliced(gear, place, more), place
    longer = repacked(gear, (*gear, item), range(len(gear)))
    return packed(longer, {len(gear): holder} if holder is not None else {}), len(gear)


def with_items(gear: Items, items: Sequence[Gear]) -> Items:
    """`items` may hold each other, or name a container in `gear`."""
    own, places = holders(items), dict[int, int]()
    for at, _ in nested(items):
        item = items[at]
        holder = places[own[at]] if at in own else holders((*gear, item)).get(len(gear))
        gear, places[at] = _joined(gear, item, holder)
    return gear


def taken_out(gear: Items, place: int, count: int, contents: bool) -> tuple[Items, Items]:
    """What is left, and what was taken. With `contents`, the last one takes what it holds."""
    item = gear[place]
    taken = replace(item, count=count, in_="", wielded=False)
    if count < item.count:
        return spliced(gear, place, replace(item, count=item.count - count)), (taken,)
    inside = [one.place for one in nested(gear, place)] if contents else []
    kept = sorted(set(range(len(gear))) - {place, *inside})
    going = [taken, *(replace(gear[at], wielded=False) for at in inside)]
    left = repacked(gear, [gear[at] for at in kept], kept)
    return left, repacked(gear, going, [place, *inside])
