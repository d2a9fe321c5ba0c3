"""Who wins a contest, and which tie-break decided it (R8)."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeep_rules.dice.roll import Outcome, Roll

TIE_BREAKS = (
    "the higher boon",
    "a PC over an NPC with the same boon",
    "more nodes",
    "a PC over an NPC",
)


class Verdict(NamedTuple):
    winner: int | None
    """The index of the winning side; None leaves it to the GM."""
    margin: int
    tie_break: str = ""


def standing(roll: Roll) -> tuple[int, ...]:
    """What ranks a side in a tie, in the order of TIE_BREAKS."""
    boon = max(roll.level, 0)
    return boon, bool(boon) and roll.pc, roll.nodes, roll.pc


def judge(outcomes: Sequence[Outcome]) -> Verdict:
    results = [outcome.result for outcome in outcomes]
    *_, behind, ahead = sorted(results)
    if ahead > behind:
        return Verdict(results.index(ahead), ahead - behind)
    ranks = [(outcome.result, *standing(outcome.roll)) for outcome in outcomes]
    best, second = sorted(ranks, reverse=True)[:2]
    if best == second:
        return Verdict(None, 0)
    reasons = zip(TIE_BREAKS, best[1:], second[1:], strict=True)
    return Verdict(ranks.index(best), 1, next(why for why, a, b in reasons if a != b))
