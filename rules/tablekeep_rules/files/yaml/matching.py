"""Which entry of a changed list or mapping is which of the old one."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from tablekeep_rules.files.yaml.emit import Fields
from tablekeep_rules.names import fold


def fingerprint(data: Any) -> Hashable:
    """Equal for equal data. Order counts, except among a record's keys."""
    if isinstance(data, dict):
        pairs = tuple((key, fingerprint(value)) for key, value in data.items())
        return frozenset(pairs) if isinstance(data, Fields) else pairs
    if isinstance(data, list):
        return (list, *map(fingerprint, data))
    return str(data).lower() if isinstance(data, bool) else str(data)


def name_of(data: Any) -> Hashable:
    return fold(str(data["name"])) if isinstance(data, dict) and "name" in data else object()


def origins(
    old: Sequence[Any], new: Sequence[Any], *likenesses: Callable[[Any], Hashable]
) -> list[int | None]:
    """Each new entry's old place: by each likeness in turn, then by standing in its stead."""
    found: list[int | None] = [None] * len(new)
    free = set(range(len(old)))
    for likeness in likenesses:
        places: dict[Hashable, list[int]] = {}
        for place in sorted(free, reverse=True):
            places.setdefault(likeness(old[place]), []).append(place)
        for place, entry in enumerate(new):
            if found[place] is None and (alike := places.get(likeness(entry))):
                found[place] = origin = alike.pop()
                free.remove(origin)
    expected = 0
    for place in range(len(new)):
        if found[place] is None and expected in free:
            found[place] = expected
            free.remove(expected)
        if (taken := found[place]) is not None:
            expected = taken + 1
    return found
