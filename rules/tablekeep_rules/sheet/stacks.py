"""Putting items into a list of gear, where more of the same stacks, and taking them out (M2)."""

from dataclasses import replace

from tablekeep_rules.names import same, spliced
from tablekeep_rules.sheet.containers import holders, nested, packed, packed_away, repacked
from tablekeep_rules.sheet.model import Gear

Items = tuple[Gear, ...]


def alike(one: Gear, other: Gear) -> bool:
    """They differ at most in how many there are and how they are carried, or one has no price."""
    if not same(one.name, other.name):
        return False
    price = one.price if same(one.price, other.price) or not (one.price and other.price) else "?"
    carried = replace(other, count=one.count, wielded=one.wielded, equipped=one.equipped)
    return one == replace(carried, name=one.name, in_=one.in_, price=price)


def can_stack(own: Gear, item: Gear) -> bool:
    """Not if a stack would share the uses or charges of one, or stow something that is in use."""
    has_charges = item.grants or any(action.uses is not None for action in item.actions)
    works = item.is_weapon or item.armour or item.passive or item.actions or item.does
    return alike(own, item) and not has_charges and (own.equipped == item.equipped or not works)


def stacked(own: Gear, item: Gear) -> Gear:
    wielded = item.wielded or (own.wielded and own.count > 0)
    return replace(
        own, count=own.count + item.count, price=own.price or item.price, wielded=wielded
    )


def with_item_stacked(gear: Items, item: Gear) -> Items:
    """If it names no container, it joins its like wherever that is at hand."""
    held, away, last = holders(gear), packed_away(gear), len(gear)
    holder, filled = holders((*gear, item)).get(last), set(held.values())
    likes = (at for at, own in enumerate(gear) if can_stack(own, item) and at not in filled)
    fitting = [at for at in likes if held.get(at) == holder or (holder is None and at not in away)]
    if fitting:
        place = min(fitting, key=lambda at: (not gear[at].equipped, at in held))
        return spliced(gear, place, stacked(gear[place], item))
    longer = repacked(gear, (*gear, item), range(last))
    return longer if holder is None else packed(longer, {last: holder})


def with_taken(gear: Items, taken: Items) -> Items:
    """With what `taken_out` gave. A container that holds something never stacks."""
    if len(taken) == 1:
        return with_item_stacked(gear, taken[0])
    first = len(gear)
    inside = {first + at: first + holder for at, holder in holders(taken).items()}
    return packed((*gear, *taken), {**holders(gear), **inside})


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
