"""The Locks on an ability, its sub-actions or an item (V5)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar

from tablekeep_rules.sheet.model import Ability, Gear, Lock, Sheet

Lockable = TypeVar("Lockable", bound=Ability | Gear)


def _locks(item: object) -> Iterator[tuple[str, Lock]]:
    if isinstance(item, Ability | Gear) and item.lock:
        yield item.name, item.lock
    for action in item.actions if isinstance(item, Ability | Gear) else ():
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
    return bool(_named_choices(old) - _named_choices(new))


def _named_choices(sheet: Sheet) -> Counter[tuple[str, str]]:
    locks = (named for item in (*sheet.abilities, *sheet.gear) for named in _locks(item))
    return Counter((name, option) for name, lock in locks for option in lock.chosen)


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
    places: dict[str, list[LockPlace]] = defaultdict(list)
    section: Literal["abilities", "gear"]
    for section in ("abilities", "gear"):
        for n, item in enumerate(getattr(sheet, section)):
            if item.lock:
                places[item.name].append(LockPlace(section, n, None, item.lock))
            for m, action in enumerate(item.actions):
                for name in (action.name, f"{item.name}: {action.name}") if action.lock else ():
                    places[name].append(LockPlace(section, n, m, action.lock))
    return dict(places)


def _rechosen(item: Lockable, choices: Callable[[Lock], tuple[str, ...]]) -> Lockable:
    fields: dict[str, Any] = {"lock": item.lock and replace(item.lock, chosen=choices(item.lock))}
    fields["actions"] = tuple(_rechosen(action, choices) for action in item.actions)
    return replace(item, **fields)


def unlearned(item: Lockable) -> Lockable:
    """As it is before anybody has learned or crafted it."""
    return _rechosen(item, lambda lock: ())


def with_choices(item: Lockable, options: Sequence[str]) -> Lockable:
    """Takes one option for each of `open_locks`, in that order."""
    left = iter(options)
    return _rechosen(item, lambda lock: lock.chosen or (next(left),))
