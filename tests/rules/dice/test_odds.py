"""Exact odds, against icepool and against the dice themselves."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import sqrt

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.engine import character, sample
from tablekeep_rules.dice.contest import judge
from tablekeep_rules.dice.odds import chance_to_match, chance_to_win, distribution
from tablekeep_rules.dice.roll import throw
from tablekeep_rules.host import one_roll
from tablekeep_rules.ruleset.model import Options
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.rolls import luck_rolls, plan_roll
from tablekeep_rules.sheet.situation import parse_situation

NODES = ["Power", "Agility", "Constitution", "Intellect", "Awareness", "Control", "Focus"]
LEVELS = {"lesser-boon": 1, "greater-boon": 2, "lesser-penalty": -1, "greater-penalty": -2}
SIDES = [4, 6, 8, 10, 12]


class Pool:
    """A generated pool: once as the engine plans it, and once worked out here from the rules."""

    def __init__(self, ranks, tier, words, flat, kind, flat_boons):
        self.ranks, self.tier, self.flat, self.kind = ranks, tier, flat, kind
        self.words, self.flat_boons = words, flat_boons
        levels = [0, *(LEVELS[word] for word in words), -1 if tier == 0 else 0]
        self.level = max(levels) + min(levels)
        self.size = len(ranks) + (tier is not None)

    def __repr__(self):
        return f"Pool({vars(self)})"

    def roll(self):
        ranks = dict(zip(NODES, self.ranks, strict=False))
        one = character(
            f"kind: {self.kind}\nattributes: {ranks}\ntiers: {{Zeal: {self.tier or 0}}}"
        )
        options = Options(boons="flat" if self.flat_boons else "reroll")
        one = Character(one.sheet, replace(one.ruleset, options=options))
        names = [*ranks, *([] if self.tier is None else ["Zeal"])]
        return plan_roll(one, names, parse_situation([*self.words, f"{self.flat:+}"])).roll

    def oracle(self):
        sides = [SIDES[min(rank, 4)] for rank in self.ranks]
        bonus = max([0, *(rank - 4 for rank in self.ranks)]) + self.flat
        if self.kind == "simple":
            mediums = [side // 2 + 1 for side in sides]
            mediums += [] if self.tier is None else [min(6 + self.tier, 11)]
            return icepool.Die([max(mediums) + self.level + bonus])
        sides += [] if self.tier is None else [12] * max(self.tier, 1)
        once = icepool.highest([icepool.d(side) for side in sides])
        if self.flat_boons:
            return once + self.level + bonus
        throws = 1 + abs(self.level)
        return (once.highest(throws) if self.level > 0 else once.lowest(throws)) + bonus

    def beats_in_a_tie(self, other):
        mine, theirs = max(self.level, 0), max(other.level, 0)
        pc_first = self.kind == "pc" and other.kind != "pc"
        if mine != theirs:
            return mine > theirs
        if mine and (self.kind == "pc") != (other.kind == "pc"):
            return pc_first
        return self.size > other.size if self.size != other.size else pc_first


pools = st.builds(
    Pool,
    st.lists(st.integers(0, 7), max_size=4),
    st.none() | st.integers(0, 6),
    st.lists(st.sampled_from(sorted(LEVELS)), max_size=2),
    st.integers(-2, 2),
    st.sampled_from(["pc", "npc", "pc", "npc", "simple"]),
    st.sampled_from([False, False, True]),
).filter(lambda pool: pool.size)


def chances(die):
    return {result: Fraction(ways, die.denominator()) for result, ways in die.items() if ways}


@given(pools)
def test_a_pools_odds_equal_icepools(pool):
    assert distribution(pool.roll()) == chances(pool.oracle())


@given(st.lists(pools, min_size=2, max_size=3))
def test_a_contests_odds_equal_icepools(sides):
    first, *others = sides

    def wins(mine, *results):
        return all(
            mine > theirs or (mine == theirs and first.beats_in_a_tie(other))
            for theirs, other in zip(results, others, strict=True)
        )

    expected = chances(icepool.map(wins, *(side.oracle() for side in sides))).get(True, 0)
    assert chance_to_win([side.roll() for side in sides]) == expected


@pytest.mark.parametrize("zeal", [0, 1, 3])
@pytest.mark.parametrize("event", [1, 4, 12])
def test_lucks_odds_equal_icepools(zeal, event):
    own = icepool.d12.highest(zeal) if zeal else icepool.d12.lowest(2)
    rolls = luck_rolls(character(f"tiers: {{Zeal: {zeal}}}\nconditions: {{Fatigued: 3}}"), event)
    assert chance_to_match(*rolls) == chances(own >= icepool.d12.highest(event))[True]


@pytest.mark.parametrize(
    ("dc", "situation", "expected"),
    [
        (9, [], "47/96"),
        (13, [], "1/12"),
        (14, [], "0"),
        (9, ["lesser-boon"], "6815/9216"),
        (9, ["lesser-penalty"], "2209/9216"),
    ],
)
def test_power_with_grappling(dc, situation, expected):
    odds = one_roll.odds(sample("darren"), ["Power", "Grappling"], dc, situation)
    assert odds == Fraction(expected)


THROWS = 3000


def agrees(hits, chance):
    """Within four standard deviations."""
    return abs(hits - THROWS * chance) <= 4 * sqrt(THROWS * chance * (1 - chance)) + 1


def seeded():
    dice = random.Random(7)
    return lambda sides: dice.randint(1, sides)


@pytest.mark.parametrize("words", [[], ["greater-boon"], ["lesser-penalty"]])
@pytest.mark.parametrize(("ranks", "tier"), [([5, 2], None), ([0], 2), ([], 0)])
def test_seeded_rolls_agree_with_the_odds(ranks, tier, words):
    roll, dice = Pool(ranks, tier, words, 1, "pc", False).roll(), seeded()
    results = Counter(throw(roll, dice).result for _ in range(THROWS))
    odds = distribution(roll)
    assert set(results) <= set(odds)
    assert all(agrees(results[result], chance) for result, chance in odds.items())


def test_seeded_contests_agree_with_the_odds():
    kinds = [([1, 1], [], "npc"), ([2], [], "pc"), ([0], ["lesser-boon"], "npc")]
    rolls = [Pool(ranks, None, words, 0, kind, False).roll() for ranks, words, kind in kinds]
    dice = seeded()
    winners = Counter(judge([throw(roll, dice) for roll in rolls]).winner for _ in range(THROWS))
    assert all(agrees(winners[side], chance_to_win(rolls, side)) for side in range(3))
