import random
from dataclasses import replace

import pytest

from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.rulesets import bundled_ruleset
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.money import held, money_text, parse_money, shares, worth


@pytest.mark.parametrize(
    ("pile", "ways", "each", "rest"),
    [
        ("12 Gold", 4, "3 Gold", "nothing"),
        ("12 Gold", 5, "2 Gold, 4 Silver", "nothing"),
        ("1 Gold", 3, "3 Silver, 3 Copper", "1 Copper"),
        ("300 Copper", 3, "100 Copper", "nothing"),
        ("7 Pearls, 1 Silver", 2, "5 Copper, 3 Pearls", "1 Pearls"),
        ("5 Gold", 0, "nothing", "5 Gold"),
    ],
)
def test_a_split_breaks_only_what_is_left_over(pile, ways, each, rest):
    ruleset = bundled_ruleset("combined")
    split = shares(parse_money(pile, ruleset), ways, ruleset)
    assert tuple(map(money_text, split)) == (each, rest)


def test_a_split_loses_nothing_whatever_the_coins_are_worth():
    dice, names = random.Random(14), ("Crown", "Mark", "Bit")
    for _ in range(300):
        currency = tuple(Amount(name, dice.randint(1, 24)) for name in names)
        ruleset = replace(bundled_ruleset("combined"), currency=currency)
        pile = tuple(Amount(name, dice.randrange(40)) for name in (*names, "Pearl"))
        each, rest = shares(pile, ways := dice.randint(1, 7), ruleset)
        assert worth(each, ruleset) * ways + worth(rest, ruleset) == worth(pile, ruleset)
        assert held(each, "Pearl") * ways + held(rest, "Pearl") == held(pile, "Pearl")
        assert all(one.amount < ways for one in rest)


@pytest.mark.parametrize("text", ["3d6 gold", "d20 Silver", "2 Gold, 1D4 Silver"])
def test_dice_are_no_sum_of_money(text):
    with pytest.raises(Refusal, match="has dice in it"):
        parse_money(text, bundled_ruleset("combined"))
