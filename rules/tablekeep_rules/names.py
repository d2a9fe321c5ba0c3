"""The one rule by which names are matched, searched and sorted.

Two stored names are the same if they differ only in letter case. What a person types also matches
what looks alike or is typed alike on a plain keyboard, and an exact match wins.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar

from tablekeep_rules.errors import Refusal


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
T = TypeVar("T")

# What Unicode does not take apart into a plain letter and its marks.
_AS_TYPED = str.maketrans("øłđðħı‘’‚ʼ“”„‐‒–—−", "olddhi" + "'" * 4 + '"' * 3 + "-" * 5)
_SPELT_OUT = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"})
# Accents, Hebrew and Arabic vowel points, and characters that show nothing.
_UNTYPED = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u00ad\u200b-\u200f\u2060\ufeff]")
_NUMBERED = re.compile(r" \([0-9]+\)")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which names are compared: letter case and outer spaces do not count."""
    return name.strip().casefold()


def same(one: str, other: str) -> bool:
    return fold(one) == fold(other)


def _looks(name: str) -> str:
    return fold(unicodedata.normalize("NFC", name))


def plain(text: str) -> str:
    """As a plain keyboard would give it: "Jäger’s  Ward" is "jager's ward"."""
    if not text.isascii():
        text = _UNTYPED.sub("", unicodedata.normalize("NFKD", text)).casefold()
        text = text.translate(_AS_TYPED).translate(_SPELT_OUT)
    return " ".join(text.lower().split())


def has_words(text: str, typed: str) -> bool:
    """Whether a search for `typed` finds the text."""
    searched = plain(text)
    return all(word in searched for word in plain(typed).split())


@lru_cache(maxsize=8192)
def sort_key(name: str) -> tuple[str, str]:
    """Élan goes among the Es, and Guard 2 before Guard 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), plain(name)), name


def name_and_number(name: str) -> tuple[str, str]:
    """A copy's, into "Goblin" and "3". The first of a kind may have no number."""
    head, _, number = name.rpartition(" ")
    return (head, number) if head and number.isdecimal() and len(number) < 5 else (name, "")


def unnumbered(name: str) -> str:
    """What all copies of a kind share."""
    return name_and_number(name)[0]


def handles(names: Sequence[str]) -> list[str]:
    """A name of its own for each: namesakes become "Knife (1)" and "Knife (2)"."""
    taken, seen, made = Counter(map(fold, names)), Counter[str](), []
    for name in names:
        handle, key = name, fold(name)
        while taken[key] > 1 and fold(handle) in taken:
            seen[key] += 1
            handle = f"{name} ({seen[key]})"
        made.append(handle)
    return made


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


def spliced(items: tuple[T, ...], at: int, *instead: T) -> tuple[T, ...]:
    """With the item at that place replaced, or taken out."""
    return (*items[:at], *instead, *items[at + 1 :])


def nearest(name: str, options: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # only mistakes need it

    by_plain = {plain(option): option for option in options}
    close = get_close_matches(plain(name)[:200], by_plain, n=1, cutoff=cutoff)
    return by_plain[close[0]] if close else None


def suggestion(name: str, options: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no option is close."""
    close = nearest(name, options)
    return f" Did you mean {close}?" if close else ""


def _alike(typed: str, groups: Sequence[Sequence[str]]) -> list[str]:
    """The names that it is, by the strictest likeness and the first group that has any."""
    for key in (fold, _looks, plain):
        wanted = key(typed)
        for group in groups:
            if found := [name for name in group if key(name) == wanted]:
                return [typed] if typed in found else found
    return []


def _started(typed: str, groups: Sequence[Sequence[str]]) -> list[str]:
    for key in (fold, plain):
        wanted = key(typed)
        for group in groups if wanted else ():
            if found := [name for name in group if key(name).startswith(wanted)]:
                # The start of "Knife" is not made ambiguous by "Knife (2)".
                whole = set(found)
                return [n for n in found if (b := _NUMBERED.sub("", n)) == n or b not in whole]
    return []


def spelt(typed: str, options: Iterable[str]) -> str:
    """The option that was meant, for a field that also takes names of one's own."""
    found = _alike(typed, [list(options)])
    return found[0] if len(set(map(fold, found))) == 1 else typed.strip()


def complete(typed: str, *groups: Iterable[str]) -> str | None:
    """The name that `typed` is, or is the only start of; None if it starts none.

    A whole name in any group wins. Otherwise earlier groups are tried first.
    """
    lists = [list(group) for group in groups]
    found = _alike(typed, lists) or _started(typed, lists)
    names = list({fold(name): name for name in found}.values())
    if len(names) > 1:
        shown = names if len(names) <= 6 else [*names[:5], "others"]
        raise Refusal(f"“{typed}” could be {', '.join(shown[:-1])} or {shown[-1]}.")
    return names[0] if names else None


def pick(typed: str, *groups: Iterable[str], missing: str) -> str:
    """As `complete`, but refuses an unknown name: "<missing> “name”. Did you mean ...?"."""
    lists = [list(group) for group in groups]
    name = complete(typed, *lists)
    if name is None:
        options = (option for group in lists for option in group)
        raise Refusal(f"{missing} “{typed}”.{suggestion(typed, options)}")
    return name
