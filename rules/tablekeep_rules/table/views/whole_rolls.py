"""A group check, or one roll against several targets, has a line for each and is shown as one."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from tablekeep_rules.table.core.events import Event, Result


def whole_rolls(rolls: Iterable[Event]) -> Iterator[tuple[Event, ...]]:
    """`rolls` come newest first, and so do these. Within one, the lines keep their order."""
    for shared, run in groupby(rolls, lambda roll: roll.result and roll.result.part_of):
        if shared:
            yield tuple(run)[::-1]
        else:
            yield from ((roll,) for roll in run)


def target_verdict(result: Result) -> str:
    """For the second side of a contest with one of several targets."""
    if result.won_by is None:
        return "Tie"
    return f"{'Miss' if result.won_by else 'Hit'} by {result.margin}"
