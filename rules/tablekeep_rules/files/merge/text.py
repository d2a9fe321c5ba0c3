"""Merging two edits of one text, line by line."""

from difflib import SequenceMatcher

_Change = tuple[int, int, tuple[str, ...]]
_MOST_LINES = 3_000


def _changes(base: list[str], other: list[str]) -> list[_Change]:
    steps = SequenceMatcher(None, base, other).get_opcodes()
    return [(a, b, tuple(other[c:d])) for kind, a, b, c, d in steps if kind != "equal"]


def _merged(base: str, mine: str, theirs: str) -> tuple[str, bool]:
    """With both sides' lines wherever they clash, and whether they do."""
    lines, *others = (text.split("\n") for text in (base, mine, theirs))
    if max(map(len, (lines, *others))) > _MOST_LINES:
        known = set(others[0]) | set(lines)
        return "\n".join([mine, *(line for line in others[1] if line not in known)]), True
    merged: list[str] = []
    done, last_start, clash = 0, -1, False
    changes = dict.fromkeys([*_changes(lines, others[0]), *_changes(lines, others[1])])
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        clash |= start < done or start == last_start
        merged += (*lines[done:start], *new)
        done, last_start = max(done, end), start
    return "\n".join(merged + lines[done:]), clash


def merge_text(base: str, mine: str, theirs: str) -> str | None:
    """None if both touch the same lines, or add lines at the same place."""
    merged, clash = _merged(base, mine, theirs)
    return None if clash else merged


def keep_both(base: str, mine: str, theirs: str) -> str:
    """For notes, where a line too many is better than a line lost."""
    if theirs in (base, mine) or mine == base:
        return theirs if mine == base else mine
    return _merged(base, mine, theirs)[0]
