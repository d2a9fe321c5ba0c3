"""Purses, change and prices (M1)."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.engine import character
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.rulesets import bundled_ruleset, load_ruleset
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.money import paid, parse_money
from tablekeep_rules.table.editing.gear import Buy, Sell, cost_of

COMBINED = bundled_ruleset("combined")
WORTH = {"Gold": 100, "Silver": 10, "Copper": 1}


def money(**coins):
    return tuple(Amount(*coin) for coin in coins.items())


@pytest.mark.parametrize(
    ("purse", "payment", "after"),
    [
        ("Gold: 2, Silver: 30", "12 Silver", "Gold: 2, Silver: 18"),
        ("Gold: 1", "5 Copper", "Gold: 0, Silver: 9, Copper: 5"),
        ("Gold: 1, Silver: 3", "5 Silver", "Gold: 0, Silver: 8"),
        ("Silver: 25, Copper: 7", "2 Gold", "Silver: 5, Copper: 7"),
        ("Silver: 9, Copper: 10", "1 Gold", "Silver: 0, Copper: 0"),
        ("Gold: 5, Silver: 1", "3 Copper", "Gold: 5, Silver: 0, Copper: 7"),
        ("Gold: 5, Copper: 4", "1 Silver", "Gold: 4, Copper: 4, Silver: 9"),
        ("Gold: 3, Pearls: 2", "1 pearl 1 gold", "Gold: 2, Pearls: 1"),
    ],
)
def test_paying_makes_change(play, purse, payment, after):
    play(f"add bo.yaml at 1\npay Bo {payment}  #= Bo.purse: {{{after}}}", Bo=f"purse: {{{purse}}}")


def test_a_debt_is_refused_and_a_strange_coin_is_never_changed(play):
    play(
        """
        add bo.yaml at 1
        #! pay Bo 111 Copper => cannot pay 111 Copper, with 1 Gold, 1 Silver, 9 Gems
        #! pay Bo 10 Gems => cannot pay
        #! pay Bo 1 Groat => cannot pay
        #! pay Bo 0 Gold => from 1 to
        #! earn Bo -5 Gold => from 1 to
        #! earn Bo 5 Glod => Did you mean Gold?
        #! earn Bo 5 => The coin is missing
        #! earn Bo 1000000 Gold => holds 1,000,000 Gold at most
        #! pay Bo 1 Gold to Bo => somebody else
        earn Bo 2 go              #= Bo.purse: {Gold: 3, Silver: 1, Gems: 9}
        """,
        Bo="purse: {Gold: 1, Silver: 1, Gems: 9}",
    )


def test_whoever_is_paid_gets_the_coins_named_under_any_ruleset(play):
    play(
        """
        add bo.yaml at 1
        add cy.yaml at 1
        pay Cy 30 Shards to Bo    #= Cy.purse: {Souls: 1, Shards: 70}; Bo.purse.Shards: 30
        pay Bo 4 Silver to Cy     #= Bo.purse.Silver: 6; Cy.purse.Silver: 4
        #! pay Bo 1 Soul => cannot pay
        undo                      #= Bo.purse: {Gold: 1, Shards: 30}; Cy.purse.Souls: 1
        """,
        Bo="purse: {Gold: 1}",
        Cy="ruleset: rising-legends\npurse: {soul: 2}",
    )


@settings(max_examples=300, derandomize=True)
@given(
    st.dictionaries(st.sampled_from(list(WORTH)), st.integers(0, 40)),
    st.dictionaries(st.sampled_from(list(WORTH)), st.integers(1, 40), min_size=1),
)
def test_a_payment_costs_its_worth_and_fails_only_for_want_of_it(purse, payment):
    has, costs = (sum(WORTH[coin] * n for coin, n in one.items()) for one in (purse, payment))
    after = paid(money(**purse), money(**payment), COMBINED)
    assert (after is None) == (has < costs)
    if after is not None:
        assert sum(WORTH[one.name] * one.amount for one in after) == has - costs
        assert all(one.amount >= 0 for one in after)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("25 Gold", money(Gold=25)),
        *((f"25{text}", money(Gold=25)) for text in ("g", " gp", " Gold each", " gold pieces")),
        ("1,200 copper", money(Copper=1200)),
        ("2 Gold, 5 Silver", money(Gold=2, Silver=5)),
        ("2 gold and 5\u00a0silver", money(Gold=2, Silver=5)),
        ("3 river pearls", (Amount("river pearls", 3),)),
    ],
)
def test_a_price_as_people_type_it(text, read):
    assert parse_money(text, COMBINED) == read


@pytest.mark.parametrize("text", ["25", "cheap", "1.5 Gold", "-2 Gold", "Gold 25", "2 Glod"])
def test_what_is_no_price(text):
    with pytest.raises(Refusal, match="Gold"):
        parse_money(text, COMBINED)


@pytest.mark.parametrize(
    ("currency", "coins"),
    [
        ("{Platinum: 1000}", {"Gold": 100, "Silver": 10, "Copper": 1, "Platinum": 1000}),
        ("{Gold: 240, Silver: 12, Copper: none}", {"Gold": 240, "Silver": 12}),
        ("{Crown: 12, Penny: 1}", {"Crown": 12, "Penny": 1}),
        ("gold pieces", WORTH),
        ("{Gold: 0}", WORTH),
    ],
)
def test_a_house_currency(tmp_path, currency, coins):
    (tmp_path / "house.yaml").write_text(f"extends: combined\ncurrency: {currency}")
    assert load_ruleset("house.yaml", tmp_path).currency == money(**coins)


def test_change_that_no_coin_makes_is_refused(tmp_path):
    (tmp_path / "house.yaml").write_text("extends: combined\ncurrency: {Silver: 30, Copper: none}")
    with pytest.raises(Refusal, match="make the change"):
        paid(money(Gold=1), money(Silver=1), load_ruleset("house.yaml", tmp_path))


def test_buying_and_selling(play):
    story = play("add bo.yaml at 1", Bo="purse: {Gold: 2}\ngear: [{name: Nails, count: 5}]")
    nails = Gear("nails", count=30, price="4 Copper")
    assert cost_of(character(""), [nails]) == money(Gold=1, Silver=2)
    story.do(Buy(story.id("Bo"), nails, money(Gold=1, Silver=2)))
    story.expect("Bo.items: {Nails: 35}; Bo.purse: {Gold: 0, Silver: 8}")
    with pytest.raises(Refusal, match="only 35 Nails"):
        story.do(Sell(story.id("Bo"), 0, 36, money(Gold=1)))
    story.do(Sell(story.id("Bo"), 0, 35, money(Gold=1)))
    story.expect("Bo.items: {}; Bo.purse: {Gold: 1, Silver: 8}")


def test_a_player_alone_pays_unnamed_in_coins_of_any_name(play):
    play(
        """
        add bo.yaml at 1
        add goblin.yaml x1 at 1
        pay 2 salt and iron        #= Bo.purse.Salt and Iron: 1
        earn "Goblin 1" 1 Pearl
        pay "Goblin 1" 1 Pearl to Bo   #= Bo.purse: {Salt and Iron: 1, Pearls: 4}
        """,
        Bo="purse: {Salt and Iron: 3, Pearls: 3}",
    )
