"""Merging two edits of one text, line by line."""

from collections.abc import Sequence
from difflib import SequenceMatcher

_Lines = tuple[str, ...]
_Change = tuple[int, int, _Lines]
_MOST_LINES = 3_000


def _lines(text: str) -> _Lines:
    return tuple(text.rstrip("\n").split("\n")) if text.strip("\n") else ()


def _shared_start(*texts: Sequence[str]) -> int:
    differing = (at for at, lines in enumerate(zip(*texts, strict=False)) if len(set(lines)) > 1)
    return next(differing, min(map(len, texts)))


def _changes(base: _Lines, other: _Lines) -> list[_Change]:
    # A blank line is like any other, and must not tie unrelated paragraphs together.
    start = _shared_start(base, other)
    steps = SequenceMatcher(lambda line: not line, base[start:], other[start:]).get_opcodes()
    return [
        (start + a, start + b, other[start + c : start + d])
        for kind, a, b, c, d in steps
        if kind != "equal"
    ]


def _one_after_the_other(mine: _Lines, theirs: _Lines) -> _Lines:
    """Paragraphs with which both begin, such as a day's heading, are there once."""
    shared = _shared_start(mine, theirs)
    if shared == min(len(mine), len(theirs)):
        return max(mine, theirs, key=len)
    return mine + theirs[max((at for at in range(shared) if not mine[at]), default=0) :]


def _merged(base: str, mine: str, theirs: str, both_may_add: bool) -> tuple[str, bool]:
    """With both sides' lines wherever they clash, and whether they do."""
    if theirs in (base, mine) or mine == base:
        return theirs if mine == base else mine, False
    texts = [_lines(text) for text in (base, mine, theirs)]
    shared = _shared_start(*texts)
    merged, (lines, own, other) = list(texts[0][:shared]), (text[shared:] for text in texts)
    if len(lines) > _MOST_LINES:
        known = set(own) | set(lines)
        return "\n".join([mine, *(line for line in other if line not in known)]), True
    changes = {(start, end): new for start, end, new in _changes(lines, own)}
    done, clash = 0, False
    for start, end, new in _changes(lines, other):
        if (first := changes.setdefault((start, end), new)) != new:
            clash |= start < end or not both_may_add
            changes[start, end] = _one_after_the_other(first, new)
    last_start = -1
    for (start, end), new in sorted(changes.items()):
        clash |= start < done or (start == last_start and not both_may_add)
        merged += (*lines[done:start], *new)
        done, last_start = max(done, end), start
    ends = [text[len(text.rstrip("\n")) :] for text in (base, mine, theirs)]
    return "\n".join([*merged, *lines[done:]]) + ends[2 if ends[1] == ends[0] else 1], clash


def merge_text(base: str, mine: str, theirs: str, both_may_add: bool = False) -> str | None:
    """None if both touch the same lines, or, unless they may, add lines at the same place."""
    merged, clash = _merged(base, mine, theirs, both_may_add)
    return None if clash else merged


def keep_both(base: str, mine: str, theirs: str) -> str:
    """For notes, where a line too many is better than a line lost."""
    return _merged(base, mine, theirs, True)[0]


def united(mine: str, theirs: str) -> str:
    """Every line of both, where nothing says what either side changed."""
    if holds_lines(mine, theirs) or holds_lines(theirs, mine):
        return mine if holds_lines(mine, theirs) else theirs
    own, merged, done = _lines(mine), list[str](), 0
    for _, end, new in _changes(own, _lines(theirs)):
        merged += (*own[done:end], *[""] * bool(end and new and new[0] and "" in own), *new)
        done = end
    return "\n".join([*merged, *own[done:]])


def holds_lines(text: str, other: str) -> bool:
    """Whether it has every line of the other that is not blank."""
    return set(filter(None, _lines(other))) <= set(_lines(text))
