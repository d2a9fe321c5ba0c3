"""Bringing a sheet's ability or item into line with another version, such as the library's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from typing import Any, Literal, NamedTuple

from tablekeep_rules.names import find, fold, same
from tablekeep_rules.sheet.fresh import reusable
from tablekeep_rules.sheet.locks import choices_of, is_locked, open_locks
from tablekeep_rules.sheet.model import Ability, Gear, Lock
from tablekeep_rules.sheet.parts import Entry
from tablekeep_rules.wording import listed

_KEPT = ("level", "rank", "count", "used", "absorbed", "wielded", "equipped", "in_", "extra")
_WITH_KEYS = ("does", "on_miss", "effects", "passive")

Cause = Literal["library", "both", "sheet"]
"""Which side has changed, to make a difference."""


class Revision(NamedTuple):
    """One way in which the other version differs."""

    actions: tuple[str, ...]
    """The action that it lies in, by its name on the sheet."""
    key: str
    """Empty where that action itself comes or goes."""
    own: Any
    new: Any

    @property
    def place(self) -> tuple[str, ...]:
        return (*map(fold, self.actions), self.key)


Take = Callable[[Revision], bool]


def updated(own: Entry, entry: Ability | Gear, take: Take, within: tuple[str, ...] = ()) -> Entry:
    """With the revisions that `take` accepts. What play or its owner has made of it always stays.

    That is its Level, count, choices, spent uses, wear, place and unknown keys.
    """
    unread = {fold(key) for key, _ in own.extra}
    changes: dict[str, Any] = {}
    for key in (one.name for one in fields(own) if one.name not in (*_KEPT, "actions")):
        mine, new = getattr(own, key), getattr(entry, key)
        if key == "lock":
            new = _lock(mine, new)
        elif key in _WITH_KEYS:
            new = _with_own_keys(mine, new)
        if new != mine and key.rstrip("_") not in unread and take(Revision(within, key, mine, new)):
            changes[key] = new
    if "actions" not in unread:
        changes["actions"] = _actions(own.actions, entry.actions, take, within)
    return replace(own, **changes)


def _with_own_keys(own: tuple[Any, ...], new: tuple[Any, ...]) -> tuple[Any, ...]:
    """An effect's or outcome's unknown keys go to its like, or else to what takes its place."""
    made = list(new)
    for place, one in ((place, one) for place, one in enumerate(own) if one.extra):
        likes = (at for at, other in enumerate(new) if replace(other, extra=one.extra) == one)
        if (at := next(likes, min(place, len(new) - 1))) >= 0:
            made[at] = replace(made[at], extra=tuple(dict(made[at].extra + one.extra).items()))
    return tuple(made)


def _lock(own: Lock | None, new: Lock | None) -> Lock | None:
    """A chosen option stays, even if the entry has lost it (V5)."""
    if not (own and new):
        return own if own and own.chosen else new and replace(new, chosen=())
    options = []
    for option in new.options:
        old = find(own.options, option.name)
        passive = _with_own_keys(old.passive, option.passive) if old else option.passive
        name = old.name if old and old.name in own.chosen else option.name
        options.append(replace(option, name=name, passive=passive))
    gone = (one for one in own.options if one.name in own.chosen and not find(options, one.name))
    options += list(gone)
    # Their order means nothing, and must not make a difference of a kept option.
    alike = len(options) == len(own.options) and all(one in own.options for one in options)
    return replace(own, options=own.options if alike else tuple(options), picks=new.picks)


def _partners(own: Sequence[Ability], new: Sequence[Ability]) -> dict[int, int]:
    """By the place of each of the sheet's actions, that of the entry's. One may be renamed."""
    left, found = list(range(len(new))), dict[int, int]()
    for place, action in enumerate(own):
        if (at := next((at for at in left if same(new[at].name, action.name)), None)) is not None:
            found[place] = at
            left.remove(at)
    lone = [place for place in range(len(own)) if place not in found]
    if len(lone) == len(left) == 1 and _are_mostly_alike(own[lone[0]], new[left[0]]):
        found[lone[0]] = left[0]
    return found


def _are_mostly_alike(*actions: Ability) -> bool:
    """In more than half of what either says, apart from its name."""
    blank, one, other = (vars(reusable(action)) for action in (Ability(""), *actions))
    said = [key for key in blank if key != "name" and not blank[key] == one[key] == other[key]]
    return 2 * sum(one[key] == other[key] for key in said) > len(said) or not said


def _actions(
    own: tuple[Ability, ...], new: tuple[Ability, ...], take: Take, within: tuple[str, ...]
) -> tuple[Ability, ...]:
    partners, made = _partners(own, new), list[Ability]()
    for place, action in enumerate(own):
        inside = (*within, action.name)
        if place in partners:
            made.append(updated(action, new[partners[place]], take, inside))
        elif is_locked(action) or not take(Revision(inside, "", action, None)):
            made.append(action)
    for place, action in enumerate(map(reusable, new)):
        revision = Revision((*within, action.name), "", None, action)
        if place not in partners.values() and take(revision):
            made.insert(place, action)
    return tuple(made)


def revisions(own: Ability | Gear, entry: Ability | Gear) -> list[Revision]:
    found: list[Revision] = []

    def note(revision: Revision) -> bool:
        found.append(revision)
        return False

    updated(own, entry, note)
    return found


def causes(
    own: Ability | Gear, entry: Ability | Gear, earlier: Sequence[Ability | Gear]
) -> Iterator[tuple[Revision, Cause]]:
    """A value is the library's if one of the entry's `earlier` versions had it."""
    before = [revisions(own, version) for version in earlier]
    for one in revisions(own, entry):
        then = [[old for old in version if _overlap(old, one)] for version in before]
        is_old_name = one.place == ("name",) and any(same(own.name, e.name) for e in earlier)
        if not all(then) or (is_old_name and not same(own.name, entry.name)):
            yield one, "library"
        else:
            yield one, "sheet" if all(olds == [one] for olds in then) else "both"


def _overlap(one: Revision, other: Revision) -> bool:
    """They are to one key, or one is to a whole action and the other lies in that."""
    wholes = (side.place[:-1] for side in (one, other) if not side.key)
    within = (one.place[:-1][: len(at)] == other.place[:-1][: len(at)] for at in wholes)
    return one.place == other.place or any(within)


def lock_remarks(own: Ability | Gear, entry: Ability | Gear) -> list[str]:
    """Where an update cannot follow the entry, or leaves a choice to make."""
    remarks = []
    if gone := _lost_choices(own, entry):
        remarks.append(f"Stays locked to {listed(gone)}, which the entry lacks: a Lock is final.")
    if len(open_locks(updated(own, entry, lambda _: True))) > len(open_locks(own)):
        remarks.append("Its new Lock is then to be chosen on the sheet.")
    return remarks


def _lost_choices(own: Ability | Gear, entry: Ability | Gear) -> list[str]:
    options = entry.lock.options if entry.lock else ()
    gone = [name for name in (own.lock.chosen if own.lock else ()) if not find(options, name)]
    partners = _partners(own.actions, entry.actions)
    for place, action in enumerate(own.actions):
        at = partners.get(place)
        gone += choices_of(action) if at is None else _lost_choices(action, entry.actions[at])
    return gone
