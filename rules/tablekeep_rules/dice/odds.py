"""Exact odds in closed form: the highest die is at most n when every die is."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import prod

from tablekeep_rules.dice.contest import standing
from tablekeep_rules.dice.roll import Roll


def _ways(roll: Roll) -> tuple[dict[int, int], int]:
    """How many equally likely throws give each result, and how many there are in all."""
    if roll.fixed is not None:
        return {roll.result(roll.fixed): 1}, 1
    dice = [die.sides for die in roll.dice]
    one_throw, throws, worst = prod(dice), roll.throws, roll.level < 0
    total = one_throw**throws
    ways: dict[int, int] = {}
    below, bonus = 0, roll.bonus
    topped, larger = 1, len(dice)  # the ways of dice smaller than the face; how many are not
    for face in range(1, max(dice) + 1):
        at_most = topped * face**larger
        if many := dice.count(face):
            topped, larger = topped * face**many, larger - many
        at_most = total - (one_throw - at_most) ** throws if worst else at_most**throws
        result = roll.scaled(face + bonus)
        ways[result] = ways.get(result, 0) + at_most - below
        below = at_most
    return ways, total


def distribution(roll: Roll) -> dict[int, Fraction]:
    """The chance of each possible result, lowest first."""
    ways, total = _ways(roll)
    return {result: Fraction(ways[result], total) for result in sorted(ways)}


def chance_to_reach(roll: Roll, needed: int) -> Fraction:
    ways, total = _ways(roll)
    return Fraction(sum(many for result, many in ways.items() if result >= needed), total)


def chance_to_match(roll: Roll, other: Roll) -> Fraction:
    """The chance that `roll` is at least as high as `other`, with no tie-breaks (R10)."""
    return _chance_to_beat(roll, [(other, True)])


def chance_to_win(rolls: Sequence[Roll], side: int = 0, needed: int | None = None) -> Fraction:
    """Tie-breaks are included; an unbroken tie is nobody's win. It must also reach `needed`."""
    mine = standing(rolls[side])
    others = [(roll, mine > standing(roll)) for i, roll in enumerate(rolls) if i != side]
    if needed is not None:
        others.append((Roll((), fixed=needed), True))
    return _chance_to_beat(rolls[side], others)


def leads(roll: Roll, other: Roll, needed: int | None = None) -> dict[tuple[int, int], float]:
    """The chance of each result and margin with which `roll` wins. A broken tie is won by 1."""
    (ways, total), (other_ways, other_total) = _ways(roll), _ways(other)
    wins_ties, found = standing(roll) > standing(other), defaultdict[tuple[int, int], float](float)
    for result, many in ways.items():
        for theirs, others in other_ways.items() if needed is None or result >= needed else ():
            if result + wins_ties > theirs:
                found[result, max(result - theirs, 1)] += many * others / (total * other_total)
    return found


def _chance_to_beat(roll: Roll, others: Sequence[tuple[Roll, bool]]) -> Fraction:
    wins, total = _ways(roll)
    for other, wins_ties in others:
        ways, other_total = _ways(other)
        total *= other_total
        results = sorted(ways)
        below = [0, *accumulate(ways[result] for result in results)]
        for result in wins:
            wins[result] *= below[bisect_left(results, result + wins_ties)]
    return Fraction(sum(wins.values()), total)
