"""The Locks on an ability, its sub-actions or an item (V5)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar

from tablekeep_rules.sheet.model import Ability, Gear, Lock, Sheet

Lockable = TypeVar("Lockable", bound=Ability | Gear)


def _locks(item: object) -> Iterator[tuple[str, Lock]]:
    if isinstance(item, Ability | Gear) and item.lock:
        yield item.name, item.lock
    for action in item.actions if isinstance(item, Ability) else ():
        yield from _locks(action)


def open_locks(item: object) -> list[tuple[str, Lock]]:
    """Those with no choice yet, each with the name of what it is on."""
    return [(name, lock) for name, lock in _locks(item) if not lock.chosen]


def choices_of(item: object) -> list[str]:
    return [option for _, lock in _locks(item) for option in lock.chosen]


def is_locked(item: object) -> bool:
    return bool(choices_of(item))


def made_locks(*items: object) -> Counter[tuple[object, ...]]:
    """The Locks that have a choice, all of which an edit must keep."""
    locks = (lock for item in items for _, lock in _locks(item) if lock.chosen)
    return Counter((repr(lock.options), lock.chosen) for lock in locks)


def loses_a_choice(old: Sheet, new: Sheet) -> bool:
    """Learning an ability again only adds to its choices, and so loses none."""
    before, after = (
        Counter(option for item in (*s.abilities, *s.gear) for option in _named_choices(item))
        for s in (old, new)
    )
    return bool(before - after)


def _named_choices(item: object) -> Iterator[tuple[str, str]]:
    return ((name, option) for name, lock in _locks(item) for option in lock.chosen)


def unchosen(sheet: Sheet) -> Iterator[tuple[Literal["abilities", "gear"], int]]:
    yield from (("abilities", n) for n, item in enumerate(sheet.abilities) if open_locks(item))
    yield from (("gear", n) for n, item in enumerate(sheet.gear) if open_locks(item))


class LockPlace(NamedTuple):
    section: Literal["abilities", "gear"]
    entry: int
    action: int | None
    lock: Lock


def lock_places(sheet: Sheet) -> dict[str, list[LockPlace]]:
    """Every Lock, by the name of what it is on. A sub-action is also "Ability: Action"."""
    places: dict[str, list[LockPlace]] = {}
    for n, ability in enumerate(sheet.abilities):
        if ability.lock:
            places.setdefault(ability.name, []).append(
                LockPlace("abilities", n, None, ability.lock)
            )
        for m, action in enumerate(ability.actions):
            if action.lock:
                for name in (action.name, f"{ability.name}: {action.name}"):
                    places.setdefault(name, []).append(LockPlace("abilities", n, m, action.lock))
    for n, item in enumerate(sheet.gear):
        if item.lock:
            places.setdefault(item.name, []).append(LockPlace("gear", n, None, item.lock))
    return places


def unlearned(item: Lockable) -> Lockable:
    """As it is before anybody has learned or crafted it."""
    fields: dict[str, Any] = {"lock": item.lock and replace(item.lock, chosen=())}
    if isinstance(item, Ability):
        fields["actions"] = tuple(map(unlearned, item.actions))
    return replace(item, **fields)


def with_choices(item: Lockable, options: Sequence[str]) -> Lockable:
    """Takes one option for each of `open_locks`, in that order."""
    return _choose(item, iter(options))


def _choose(item: Lockable, options: Iterator[str]) -> Lockable:
    fields: dict[str, Any] = {}
    if item.lock and not item.lock.chosen:
        fields["lock"] = replace(item.lock, chosen=(next(options),))
    if isinstance(item, Ability):
        fields["actions"] = tuple(_choose(action, options) for action in item.actions)
    return replace(item, **fields)
