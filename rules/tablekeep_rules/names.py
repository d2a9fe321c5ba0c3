"""Matching the names that people type."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol, TypeVar

from tablekeep_rules.errors import Refusal


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which names are compared: letter case and outer spaces do not count."""
    return name.strip().casefold()


def same(one: str, other: str) -> bool:
    return fold(one) == fold(other)


def find(items: Iterable[N], name: str) -> N | None:
    wanted = fold(name)
    for item in items:
        if fold(item.name) == wanted:
            return item
    return None


def put(items: tuple[N, ...], item: N) -> tuple[N, ...]:
    """Replace the item of that name in its place, or append."""
    old = find(items, item.name)
    return (*items, item) if old is None else tuple(item if i is old else i for i in items)


def without(items: tuple[N, ...], name: str) -> tuple[N, ...]:
    return tuple(item for item in items if not same(item.name, name))


def nearest(name: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # only mistakes need it

    spelt = {fold(option): option for option in options}
    close = get_close_matches(fold(name)[:200], spelt, n=1, cutoff=cutoff)
    return spelt[close[0]] if close else None


def suggestion(name: str, options: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no option is close."""
    close = nearest(name, options)
    return f" Did you mean {close}?" if close else ""


def complete(typed: str, *groups: Iterable[str]) -> str | None:
    """The name that `typed` is, or is the only start of; None if it starts none.

    An exact match in any group wins. Otherwise earlier groups are tried first.
    """
    wanted = fold(typed)
    spellings = [{fold(name): name for name in group} for group in groups]
    for spelt in spellings:
        if wanted in spelt:
            return spelt[wanted]
    for spelt in spellings:
        starts = [name for key, name in spelt.items() if wanted and key.startswith(wanted)]
        if len(starts) > 1:
            shown = starts if len(starts) <= 6 else [*starts[:5], "others"]
            raise Refusal(f"“{typed}” could be {', '.join(shown[:-1])} or {shown[-1]}.")
        if starts:
            return starts[0]
    return None


def pick(typed: str, *groups: Iterable[str], missing: str) -> str:
    """As `complete`, but refuses an unknown name: "<missing> “name”. Did you mean ...?"."""
    lists = [list(group) for group in groups]
    name = complete(typed, *lists)
    if name is None:
        options = (option for group in lists for option in group)
        raise Refusal(f"{missing} “{typed}”.{suggestion(typed, options)}")
    return name
