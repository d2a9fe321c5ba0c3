"""Money, items, the story and companions, where both sides have played."""

import random

import pytest

from support.parsing import parse_sheet
from support.spending import PEDLAR, holdings, trade
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.host.host import Host
from tablekeep_rules.sheet.containers import holders
from tablekeep_rules.sheet.model import Chapter, Sheet


def merged(key, *values, **ways):
    sheets = (None if v is None else parse_sheet(f"name: A\n{key}: {v}").sheet for v in values)
    return merge_sheets(*sheets, **({"apart": True} | ways))


def coins(result):
    return {one.name: one.amount for one in result.sheet.purse if one.amount}


def stacks(result):
    return ", ".join(f"{i.count} {i.name} {i.in_}".strip() for i in result.sheet.gear)


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "left"),
    [
        ("{Gold: 20}", "{Gold: 15}", "{Gold: 15}", {"Gold": 10}),
        ("{Gold: 20}", "{Gold: 15}", "{Gold: 27}", {"Gold": 22}),
        ("{}", "{Shells: 2}", "{shells: 2}", {"Shells": 4}),
        ("{Gold: 1}", "{Silver: 7}", "{Silver: 9, Copper: 5}", {"Silver": 6, "Copper": 5}),
        ("{Gold: 2, Silver: 5}", "{Gold: 2}", "{Gold: 2, Silver: 1}", {"Gold": 1, "Silver": 6}),
        ("{Gold: 10}", "{Gold: 5}", "{Gold: 5}", {}),
    ],
)
def test_what_both_paid_and_earned_adds_up(base, mine, theirs, left):
    result = merged("purse", base, mine, theirs)
    assert coins(result) == left
    assert not any(one.conflict for one in result.differences)


def test_an_identical_copy_is_not_a_second_payment():
    result = merged("purse", "{Gold: 20}", "{Gold: 15}", "{Gold: 15}", apart=False)
    assert (coins(result), result.differences) == ({"Gold": 15}, ())


def test_spending_more_than_there_was_is_a_conflict_of_those_coins_alone():
    sides = "{Gold: 20, Shells: 5}", "{Gold: 5, Shells: 4}", "{Gold: 8, Shells: 3}"
    result = merged("purse", *sides)
    assert [(d.path, d.overdrawn) for d in result.differences] == [
        (("purse",), True),
        (("purse", "Shells"), False),
    ]
    assert coins(result) == {"Gold": 5, "Shells": 2}
    assert coins(merged("purse", *sides, take=bool)) == {"Gold": 8, "Shells": 2}


def test_a_purse_past_its_limit_is_a_conflict():
    (one,) = merged("purse", "{}", "{Gold: 600000}", "{Gold: 600000}").differences
    assert (one.conflict, one.overdrawn) == (True, False)


def arrows(count, more=""):
    return f"{{name: Arrows, count: {count}{more}}}"


@pytest.mark.parametrize(
    ("base", "one", "other", "left"),
    [
        (arrows(20), arrows(17), arrows(17), "14 Arrows"),
        (arrows(20), "", arrows(25), "5 Arrows"),
        (arrows(20), arrows(0), arrows(25), "5 Arrows"),
        (arrows(6), arrows(3), arrows(3), "0 Arrows"),
        ("", arrows(2), arrows(2), "4 Arrows"),
        ("Sword", "", "{name: Sword, wielded: yes}", ""),
        (arrows(20), "{name: Elf arrows, count: 20}", arrows(17), "17 Elf arrows"),
        ("Rope", "Torch", "{name: Rope, count: 3}", "1 Torch, 2 Rope"),
        (
            f"Pack, {arrows(20)}, {arrows(10, ', in: Pack')}",
            f"Pack, {arrows(30)}",
            f"Pack, {arrows(20)}, {arrows(7, ', in: Pack')}",
            "1 Pack, 27 Arrows",
        ),
        (
            f"{arrows(20)}, {arrows(5, ', text: Silver')}",
            arrows(5, ", text: Silver"),
            f"{arrows(20)}, {arrows(4, ', text: Silver')}",
            "4 Arrows",
        ),
        ("Pack, Rope", "Rope", "Pack, {name: Rope, in: Pack}", "1 Rope"),
        ("Pack", "Big pack", "Pack, {name: Rope, in: Pack}", "1 Big pack, 1 Rope Big pack"),
        (
            "Cart, {name: Box, in: Cart}",
            "Cart",
            "Cart, {name: Box, in: Cart}, {name: Gem, in: Box}",
            "1 Cart, 1 Gem Cart",
        ),
    ],
)
def test_what_both_gained_and_used_adds_up(base, one, other, left):
    for mine, theirs in ((one, other), (other, one)):
        result = merged("gear", f"[{base}]", f"[{mine}]", f"[{theirs}]")
        assert sorted(stacks(result).split(", ")) == sorted(left.split(", "))
        assert not any(one.conflict for one in result.differences)


@pytest.mark.parametrize(
    ("mine", "theirs", "left"),
    [(arrows(5), arrows(8), "5 Arrows"), ("", arrows(17), ""), (arrows(17), "", "17 Arrows")],
)
def test_using_more_than_there_were_is_a_conflict(mine, theirs, left):
    result = merged("gear", f"[{arrows(20)}]", f"[{mine}]", f"[{theirs}]")
    assert ([one.overdrawn for one in result.differences], stacks(result)) == ([True], left)


def test_two_bags_put_into_each_other_are_not_inside_themselves():
    result = merged("gear", "[A, B]", "[{name: A, in: B}, B]", "[A, {name: B, in: A}]")
    assert stacks(result) == "1 A B, 1 B"


@pytest.mark.parametrize("seed", range(300))
def test_a_merge_in_which_both_sides_traded_conserves_everything(seed):
    dice, host, start = random.Random(seed), Host(), parse_sheet(PEDLAR).character
    tally, sides = holdings(start.sheet), [host.open(start), host.open(start)]
    for who in sides * dice.randint(1, 8):
        tally.update(trade(host, who, dice))
    mine, theirs = (host.table[who].sheet for who in sides)
    result = merge_sheets(start.sheet, mine, theirs, lambda d: not d.overdrawn, apart=True)
    short = {name for name, amount in tally.items() if amount < 0}
    overdrawn = {(*d.path, "worth")[1] for d in result.differences if d.overdrawn}
    assert overdrawn == short
    held = holdings(result.sheet)
    assert all(held[name] == tally[name] for name in {*tally, *held} - short)
    assert all(amount >= 0 for amount in held.values())
    gear = result.sheet.gear
    assert holders(gear).keys() == {place for place, item in enumerate(gear) if item.in_}
    assert merge_sheets(start.sheet, mine, theirs, lambda _: False).sheet == mine
    assert merge_sheets(start.sheet, start.sheet, theirs).sheet == theirs


def story(heading, *texts):
    chapters = (() if text is None else (Chapter(heading, text),) for text in texts)
    return [Sheet("A", story=one) for one in chapters]


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "both"),
    [
        (None, "Mine.", "Theirs.", "Mine.\nTheirs."),
        ("a\n\nb\n", "a\n\nb\n\nc\n", "a\n\nb\n\nd\n", "a\n\nb\n\nc\n\nd\n"),
        ("a", "a\n\n# May\n\nc", "a\n\n# May\n\nd", "a\n\n# May\n\nc\n\nd"),
        ("a\nb", "A\nb\nc", "a\nb\nd", "A\nb\nc\nd"),
        ("a", "a\nb", "a\nb\nc", "a\nb\nc"),
        ("a\n\n" * 2000, "a\n\n" * 2000 + "c", "a\n\n" * 2000 + "d", "a\n\n" * 2000 + "c\n\nd"),
    ],
    ids=range(6),
)
@pytest.mark.parametrize("heading", ["Journal", "Bonds"])
def test_what_both_added_to_the_story_is_kept(heading, base, mine, theirs, both):
    result = merge_sheets(*story(heading, base, mine, theirs))
    assert result.sheet.story == (Chapter(heading, both),)
    assert [(one.theirs, one.conflict) for one in result.differences] == [(theirs, False)]


def test_one_line_rewritten_twice_is_a_conflict_but_not_in_the_journal():
    assert merge_sheets(*story("Looks", "Tall", "Short", "Thin")).differences[0].conflict
    assert merge_sheets(*story("Journal", "a", "b", "c")).sheet.story[0].text == "b\nc"


def test_journals_with_no_known_ancestor_keep_every_entry():
    (one,) = merge_sheets(None, *story("Journal", "a\n\nb", "a\n\nc")).differences
    assert (one.result, one.only_adds) == ("a\n\nb\n\nc", True)


def test_companions_merge_as_a_set():
    sides = (Sheet("A", companions=tuple(links)) for links in ("abc", "bacd", "aced"))
    assert merge_sheets(*sides).sheet.companions == tuple("acde")
