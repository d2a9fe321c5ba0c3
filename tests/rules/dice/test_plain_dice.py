"""Plain dice: their odds against icepool, and the command that rolls them."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from support.engine import Story
from support.secrets import screen
from tablekeep_rules.dice.roll import Faces, Told
from tablekeep_rules.host.play import foresee
from tablekeep_rules.ruleset.plain_dice import with_another
from tablekeep_rules.ruleset.plain_odds import plain_odds
from tablekeep_rules.table.rolls.plain import RollDice


def agrees(text, die):
    odds = plain_odds(text)
    throws = sum(odds.ways.values())
    chances = {total: Fraction(ways, throws) for total, ways in odds.ways.items()}
    assert chances == {total: die.probability(total) for total in die.outcomes()}
    assert (odds.span, odds.mean) == ((die.min_outcome(), die.max_outcome()), die.mean())
    for needed in (odds.span[0], round(odds.mean), odds.span[1], odds.span[1] + 1):
        assert odds.chance_to_reach(needed) == die.probability(">=", needed)


@st.composite
def handfuls(draw):
    many, sides = draw(st.integers(1, 6)), draw(st.sampled_from([1, 2, 4, 6, 10, 12]))
    keep, way = draw(st.integers(1, many)), draw(st.sampled_from(["", "kh", "kl"]))
    if not way:
        return f"{many}d{sides}", many @ d(sides)
    pick = d(sides).highest if way == "kh" else d(sides).lowest
    return f"{many}d{sides}{way}{keep}", pick(many, keep)


@given(handfuls(), handfuls(), st.integers(0, 9))
def test_sums_and_kept_dice_have_icepools_odds(one, other, flat):
    agrees(f"{one[0]}+{flat}", one[1] + flat)
    agrees(f"{one[0]} - {other[0]}", one[1] - other[1])


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("d100", d(100)),
        ("D%", d(100)),
        ("d6+d6", 2 @ d(6)),
        ("2d20kh", d(20).highest(2, 1)),
        ("3d6*10", 3 @ d(6) * 10),
        ("(d6-4)/2", (d(6) - 4) // 2),
        ("d6/2+d6/2", 2 @ d(6) // 2),
        ("max(d6, d8, 3)", icepool.highest(d(6), d(8), 3)),
        ("ceil(d6/2)", d(3)),
        ("40d20", 40 @ d(20)),
    ],
)
def test_any_formula_has_icepools_odds(text, die):
    agrees(text, die)


def test_huge_dice_give_what_needs_no_counting_and_guess_nothing():
    odds = plain_odds("999d1000 - d6")
    assert (odds.span, odds.mean, odds.ways) == ((993, 998_999), 999 * 500.5 - 3.5, None)
    assert [odds.chance_to_reach(n) for n in (993, 5_000, 10**6)] == [1, None, 0]
    assert plain_odds("1000d1000kh500").text() == "500 to 500000, no exact odds for these dice"
    assert plain_odds("6/(d6-1)").text() == "No exact odds for these dice"


@pytest.fixture
def story(tmp_path):
    drone = "attributes: {Power: 1}"
    return Story.among_samples(tmp_path, d6=drone, D20Drone=drone)


def test_typed_dice_are_taken_in_order_with_nobody_at_the_table(story):
    story.tell("""
        dice 57 3 4
        roll d100             #= last.result: 57; last.success: null
        roll 2d6 + 1 dc 8     #= last.result: 8; last.success: true; last.throws: [[3, 4]]
        dice 2 6 1 5 3
        roll 4d6kh3-d4        #= last.result: 10
        undo                  #= last.result: 8
        redo                  #= last.result: 10
    """)
    assert story.log[-1].text == "Rolled 4d6kh3-d4: 10 (threw 2, 6, 1, 5, 3; dropped 1)"
    assert story.do(RollDice("2d20kl1", entry=Faces((9, 4)))).data["last"]["result"] == 4
    assert story.do(RollDice("9d6", entry=Told(30))).data["last"]["result"] == 30


def test_a_creature_keeps_its_name(story):
    story.tell("""
        add d6.yaml at 1
        add d20drone.yaml at 1
        dice 4 10  5 10  17  2
        roll d6 Power         #= last.result: 4
        roll d20 Power        #= last.result: 5
        roll d20              #= last.result: 17
        #! roll d6 => Nothing is named
        roll 1d6              #= last.result: 2
    """)


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ("d0", "sides must be from 1"),
        ("0d6", "number of dice must be from 1"),
        ("600d6+600d6", "from 1 to 1,000"),
        ("2d6kh3", "kept must be from 1 to 2"),
        ("2d6+", "Expected a number or dice"),
        ("2d6+Power", "“power” is not a die"),
        ("4d6x3", "“4d6x3” is not a die"),
        ("d6/(d1-1)", "divides by 0"),
        ("(d6+9)^100", "The total must be"),
        ("d6 secret now", "Write: roll DICE"),
        ("Daren 2d6", "Nobody at the table is called"),
    ],
)
def test_what_is_not_dice_is_refused(story, dice, why):
    story.refuses(f"roll {dice}", why)


def test_only_an_open_roll_reaches_the_player_screen(story):
    story.tell("dice 41 73\nroll d100\nroll d100 secret")
    assert [roll.sides for roll in screen(story.host).rolls] == [(("Dice", "d100", "41"),)]


def test_the_command_bar_is_told_the_odds(story):
    assert foresee("roll 2d6+1 dc 9", story.game.scope) == "3 to 13, 8 on average, 42% to reach 9"


@pytest.mark.parametrize(
    ("typed", "after"),
    [
        ("", "d6"),
        ("d6", "2d6"),
        ("d8 + 2d6+1", "d8 + 3d6+1"),
        ("4d6kh3", "4d6kh3+d6"),
        ("9-", "9-d6"),
    ],
)
def test_one_more_die(typed, after):
    assert with_another(typed, 6) == after
