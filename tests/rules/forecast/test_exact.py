"""Forecasts of duels, against the exact solutions of their Markov chains."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, sqrt

import pytest

import tablekeep_rules as tablekeep
from support.forecasts import fighter, script
from tablekeep_rules.host.forecast.matchups import matchup_in
from tablekeep_rules.table.forecast.matchup import Arena
from tablekeep_rules.table.forecast.tally import Difficulty, Tally, difficulty_of, wilson


def nemron_blow(attack, defense, damage, by_pc, armour=0):
    """The chance of each loss: the margin plus the weapon, less armour. A PC wins a tie by 1."""
    losses = Counter()
    for mine, theirs in product(range(1, attack + 1), range(1, defense + 1)):
        hits = mine > theirs or (mine == theirs and by_pc)
        loss = max(max(mine - theirs, 1) + damage - armour, 0) if hits else 0
        losses[loss] += Fraction(1, attack * defense)
    return losses


def legends_blow(attack, defense, dice, by_pc):
    """The highest of so many d12 each. Then each die of damage injures on 3 or more."""

    def highest(many):
        return {n: Fraction(n**many - (n - 1) ** many, 12**many) for n in range(1, 13)}

    pairs = product(highest(attack).items(), highest(defense).items())
    hit = sum(p * q for (mine, p), (theirs, q) in pairs if mine + by_pc > theirs)
    each = Fraction(10, 12)
    losses = Counter(
        {n: hit * comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(dice + 1)}
    )
    losses[0] += 1 - hit
    return losses


def solve(first, second, first_health, second_health):
    """For the one who strikes first: the chance to win, the mean rounds and its mean health."""

    @cache
    def from_state(mine, theirs):
        total = [Fraction(0)] * 3
        for dealt, p in first.items():
            for taken, q in second.items():
                if dealt >= theirs:
                    after = 1, 0, mine
                elif taken >= mine:
                    after = 0, 0, 0
                elif dealt or taken:
                    after = from_state(mine - taken, theirs - dealt)
                else:
                    continue
                total = [old + p * q * new for old, new in zip(total, after, strict=True)]
        leaves = 1 - first[0] * second[0]
        return total[0] / leaves, (total[1] + 1) / leaves, total[2] / leaves

    return from_state(first_health, second_health)


def is_near(share, exact, fights):
    """Within four standard errors."""
    return abs(share - exact) <= 4 * sqrt(exact * (1 - exact) / fights)


ADA, ORC = nemron_blow(8, 6, 1, by_pc=True), nemron_blow(10, 6, 1, by_pc=False)


@pytest.fixture
def duel(tmp_path):
    return script(tmp_path, Ada=fighter(), Orc=fighter("npc", body=8, power=3))


def test_a_duel_comes_out_as_its_chain_does(duel):
    win, rounds, health = solve(ADA, ORC, 6, 8)
    found = tablekeep.forecast(duel, fights=3000, seed=1)
    assert is_near(found["win"], win, 3000) and found["undecided"] == 0
    assert found["rounds"] == pytest.approx(rounds, abs=0.1)
    assert found["creatures"]["Ada"]["health"] == pytest.approx(health, abs=0.2)
    assert found["creatures"]["Ada"]["down"] == pytest.approx(1 - found["win"])
    assert found["creatures"]["Orc"]["down"] == found["win"]


def test_the_interval_holds_the_exact_chance_as_often_as_it_should(duel):
    exact, fights, forecasts = solve(ADA, ORC, 6, 8)[0], 25, 300
    arena, held = Arena(matchup_in(duel, seed=2)), 0
    for start in range(0, fights * forecasts, fights):
        tally = Tally(arena.line_up)
        tally.add(map(arena.play, range(start, start + fights)))
        held += tally.interval[0] <= exact <= tally.interval[1]
    # Wilson's interval holds each count whose score is within 1.96, which makes about 95%.
    inside = (
        n
        for n in range(fights + 1)
        if (n - fights * exact) ** 2 <= 1.96**2 * fights * exact * (1 - exact)
    )
    should = float(sum(comb(fights, n) * exact**n * (1 - exact) ** (fights - n) for n in inside))
    assert 0.93 < should < 0.98
    assert abs(held - forecasts * should) <= 2.5 * sqrt(forecasts * should * (1 - should))


def test_armour_and_a_fight_that_is_under_way(tmp_path):
    ada = fighter(body=9, gear="  - {name: Mail, armour: 2}")
    path = script(tmp_path, "damage Orc 3\nnext", Ada=ada, Orc=fighter("npc", body=12, power=3))
    orc_wins = solve(nemron_blow(10, 6, 1, by_pc=False, armour=2), ADA, 9, 9)[0]
    assert is_near(tablekeep.forecast(path, fights=1500, seed=3)["win"], 1 - orc_wins, 1500)


def test_a_duel_where_damage_is_dice(tmp_path):
    def legend(kind, martial, dice):
        return (
            f"ruleset: rising-legends\nkind: {kind}\npools: {{Grit: {{total: 4}}}}\n"
            f"tiers: {{Martial: {martial}, Elude: 1, Endure: 3, Nature: 3}}\n"
            f"gear: [{{name: Spear, roll: [Martial], damage: {dice}, wielded: true}}]"
        )

    path = script(tmp_path, Ada=legend("pc", 2, 2), Orc=legend("npc", 3, 3))
    win = solve(legends_blow(2, 1, 2, by_pc=True), legends_blow(3, 1, 3, by_pc=False), 4, 4)[0]
    assert is_near(tablekeep.forecast(path, fights=1500, seed=4)["win"], win, 1500)


def test_an_encounter_rolls_initiative_afresh(tmp_path):
    """Each rolls a d6, and a PC goes first on a tie. Whoever starts is far the likelier to win."""
    sheets = {"party": fighter(body=1, power=4), "bestiary": fighter("npc", body=1, power=4)}
    for shelf, text in (*sheets.items(), ("encounters", "creatures: [bestiary/one.yaml]")):
        (tmp_path / shelf).mkdir()
        (tmp_path / shelf / "one.yaml").write_text(f"name: {shelf}\n{text}", encoding="utf-8")
    ada, orc, starts = nemron_blow(12, 6, 1, True), nemron_blow(12, 6, 1, False), Fraction(21, 36)
    win = starts * solve(ada, orc, 1, 1)[0] + (1 - starts) * (1 - solve(orc, ada, 1, 1)[0])
    found = tablekeep.forecast(tmp_path / "encounters" / "one.yaml", fights=1500, seed=5)
    assert is_near(found["win"], win, 1500)


@pytest.mark.parametrize(
    ("wins", "fights", "interval"),
    # Newcombe, "Two-sided confidence intervals for the single proportion" (1998), table I.
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_wilsons_interval(wins, fights, interval):
    assert wilson(wins, fights) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("win", "falls", "word"),
    [(49, 99, "Deadly"), (50, 99, "Hard"), (79, 0, "Hard"), (80, 0, "Moderate"),
     (94, 0, "Moderate"), (100, 50, "Moderate"), (95, 49, "Easy"), (98, 0, "Easy"),
     (100, 10, "Easy"), (99, 9, "Trivial")],
)  # fmt: skip
def test_the_words_of_rule_t5(win, falls, word):
    assert difficulty_of(Fraction(win, 100), Fraction(falls, 100)) == Difficulty[word.upper()]
