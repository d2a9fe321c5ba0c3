import pytest

from tablekeep_rules.dice.contest import Verdict, judge
from tablekeep_rules.dice.roll import Adjustment, Die, Faces, Outcome, Roll, Told, throw
from tablekeep_rules.errors import Refusal


def side(result, level=0, nodes=1, pc=False):
    return Outcome(Roll((Die(6),), boons=(Adjustment(level, ""),), nodes=nodes, pc=pc), result)


@pytest.mark.parametrize(
    ("loser", "winner", "why"),
    [
        (side(5, 1, 4, pc=True), side(5, 2), "the higher boon"),
        (side(5, 0, 4, pc=True), side(5, 1), "the higher boon"),
        (side(5, 1, 4), side(5, 1, pc=True), "a PC over an NPC with the same boon"),
        (side(5, 1), side(5, 1, 2), "more nodes"),
        (side(5, 0, pc=True), side(5, -2, 2), "more nodes"),
        (side(5), side(5, -1, pc=True), "a PC over an NPC"),
    ],
)
def test_a_broken_tie_wins_by_one(loser, winner, why):
    assert judge([loser, winner]) == Verdict(1, 1, why)
    assert judge([winner, side(2, 2), loser]) == Verdict(0, 1, why)


def test_the_highest_wins_by_its_lead_over_the_next():
    assert judge([side(2), side(9), side(6, 2)]) == Verdict(1, 3)


def test_an_unbroken_tie_has_no_winner():
    assert judge([side(5), side(5, -1), side(4, 2)]) == Verdict(None, 0)


def test_typed_faces_must_fit_the_roll():
    roll = Roll((Die(6), Die(8)), drama_die=20)
    outcome = throw(roll, None, Faces((2, 7, 20)))
    assert (outcome.result, outcome.counted, outcome.drama) == (7, 1, "good")
    with pytest.raises(Refusal, match="takes 3 faces: d6, d8, d20"):
        throw(roll, None, Faces((2, 7)))
    with pytest.raises(Refusal, match="A d6 has no 7"):
        throw(roll, None, Faces((7, 2, 5)))


def test_a_told_result_has_drama_only_where_a_drama_die_is_thrown():
    assert throw(Roll((Die(6),), drama_die=20), None, Told(9, "bad")).drama == "bad"
    outcome = throw(Roll((Die(6),)), None, Told(9, "bad"))
    assert (outcome.result, outcome.drama) == (9, None)
