"""Merging two edits of one text, line by line."""

from difflib import SequenceMatcher

_Change = tuple[int, int, tuple[str, ...]]
_MOST_LINES = 3_000


def _changes(base: list[str], other: list[str]) -> set[_Change]:
    steps = SequenceMatcher(None, base, other).get_opcodes()
    return {(a, b, tuple(other[c:d])) for kind, a, b, c, d in steps if kind != "equal"}


def merge_text(base: str, mine: str, theirs: str) -> str | None:
    """None if both touch the same lines, or add lines at the same place."""
    lines, *others = (text.split("\n") for text in (base, mine, theirs))
    if max(map(len, (lines, *others))) > _MOST_LINES:
        return None
    merged: list[str] = []
    done, last_start = 0, -1
    for start, end, new in sorted(_changes(lines, others[0]) | _changes(lines, others[1])):
        if start < done or start == last_start:
            return None
        merged += (*lines[done:start], *new)
        done, last_start = end, start
    return "\n".join(merged + lines[done:])
