"""The abilities, gear and money of a new character."""

from dataclasses import replace
from fractions import Fraction

import pytest

from support.parsing import parse_sheet
from tablekeep_rules.files.campaign.campaigns import LIBRARY, example_files
from tablekeep_rules.files.campaign.library import entries_in, parse_entry
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import sheet_text
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.creation import Draft
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.lacks import lacks
from tablekeep_rules.sheet.model import Ability, Gear, Sheet
from tablekeep_rules.sheet.money import money_text
from tablekeep_rules.sheet.outfit import Outfit, choices_due, parts_in

BOW = Gear("Bow", roll=("Agility", "Archery"), ammo="arrows", price="8 Gold", bulk=Fraction(2))
ARROWS = Gear("Arrows", count=20, price="6 Copper", bulk=Fraction(1, 10))
KNIFE = Gear("Knife", damage=1, price="5 Silver", wielded=True, in_="Boot")
VOLLEY = Ability("Volley", ammo="Arrows")


def outfit(*entries):
    made = Outfit()
    for entry in entries:
        made = made.taking(entry, lambda: [BOW, ARROWS, KNIFE])
    return made


def draft(made, game="combined", **choices):
    return Draft(bundled_ruleset(game), Sheet("Ada", game), outfit=made, **choices)


def counts(made):
    return {item.name: item.count for item in made.gear}


def test_ammunition_comes_along_and_goes_with_its_last_user():
    made = outfit(BOW, VOLLEY)
    assert counts(made) == counts(outfit(BOW)) == {"Bow": 1, "Arrows": 20}
    assert counts(made.putting_back(BOW)) == {"Arrows": 20}
    assert made.putting_back(BOW).putting_back(VOLLEY) == Outfit()
    assert counts(outfit(ARROWS, BOW).putting_back(BOW)) == {"Arrows": 20}


@pytest.mark.parametrize("made", [outfit(BOW).putting_back(ARROWS), Outfit().taking(BOW)])
def test_a_weapon_without_ammunition_is_warned_of_but_leaves_a_sound_sheet(made):
    assert [item.count for item in made.gear] == [1, 0]
    assert [text.lower() for text in draft(made).gear_warnings()] == [
        "bow cannot be used without arrows."
    ]
    assert draft(made).flaws == []
    assert made.putting_back(BOW) == Outfit()


def test_only_the_first_weapon_is_wielded():
    made = outfit(ARROWS, BOW, KNIFE)
    assert [item.name for item in draft(made).character.wielded] == ["Bow"]
    assert [item.name for item in draft(made.putting_back(BOW)).character.wielded] == ["Knife"]
    assert draft(made).flaws == []


@pytest.mark.parametrize(
    ("gold", "pays", "left", "warning"),
    [
        (0, False, "nothing", None),
        (12, False, "12 Gold", None),
        (12, True, "1 Gold, 8 Silver", None),
        (10, False, "10 Gold", "2 Silver"),
        (10, True, "nothing", "2 Silver"),
    ],
)
def test_the_price_is_counted_and_never_forbids(gold, pays, left, warning):
    """800 + 20 × 6 + 2 × 50 is 1,020 Copper."""
    made = replace(outfit(BOW, KNIFE).with_count(KNIFE, 2).with_coins("Gold", gold), pays=pays)
    ada = draft(made)
    assert made.price(ada.ruleset) == (Amount("Gold", 10), Amount("Silver", 2))
    assert money_text(ada.character.sheet.purse) == left
    over = [f"The gear costs {warning} more than the purse holds."] * bool(warning)
    assert list(ada.gear_warnings()) == over


def test_a_foreign_coin_is_counted_apart_and_too_much_bulk_is_told():
    ada = draft(outfit(Gear("Idol", price="3 Pearls", count=2, bulk=Fraction(5)), KNIFE))
    assert money_text(ada.outfit.price(ada.ruleset)) == "5 Silver, 6 Pearls"
    assert list(ada.gear_warnings()) == ["Too much to carry: bulk 10 of 9."]


def test_a_lock_can_be_chosen_again_and_follows_its_number_of_picks():
    gift = parse_entry("ability: {name: Gift, lock: {options: [A, B, C], picks: Focus}}")
    made = outfit(gift).with_choice(gift, 0, ["C"]).with_choice(gift, 0, ["A"])
    focused = {"steps": (("attributes", "Focus"),)}
    assert [flaw.text for flaw in draft(made, **focused).flaws] == [
        "Choose an option for Gift, or put it back."
    ]
    made = made.with_choice(gift, 0, ["A", "B"])
    assert draft(made, **focused).flaws == []
    assert draft(made).character.sheet.abilities[0].lock.chosen == ("A",)


def test_what_is_lacking_and_what_learning_it_costs():
    bolt = parse_entry(
        "ability: {name: Bolt, roll: [Control, Storm, Physics, 1d4], damage: Music + Power}"
    )
    ada = draft(outfit(bolt))
    found = lacks(ada.character, bolt)
    assert [(one.name, one.part, one.text.split(", so ")[1]) for one in found] == [
        ("Storm", "domains", "it cannot be rolled."),
        ("Physics", "skills", "the roll has a greater penalty."),
        ("Music", "skills", "that is 0."),
    ]
    assert [flaw.entry.name for flaw in ada.flaws] == ["Bolt"]
    for lack in found:
        ada = ada.learning(lack)
    assert (lacks(ada.character, bolt), ada.flaws) == ([], [])
    assert [budget.left for budget in ada.budgets] == [7 - 2, 5 - 1]
    oren = draft(outfit(bolt), "rising-legends")
    assert {one.part for one in lacks(oren.character, bolt)} == {None}


@pytest.mark.parametrize("game", BUNDLED)
def test_each_example_and_all_together_give_a_sheet_with_no_warning(game):
    library = list(entries_in(example_files(game, LIBRARY)))
    assert len(library) > 40
    for entries in (*([one] for one in library), library):
        made = Outfit()
        for entry in entries:
            made = made.taking(entry, lambda: library)
            for place, part in enumerate(parts_in(entry)):
                if lock := part.item.lock:
                    due = choices_due(draft(made, game).character, part)
                    made = made.with_choice(entry, place, lock.open_options[:due])
        ada = draft(made, game)
        assert (faults(ada.character.sheet, ada.ruleset), list(made.empty_ammunition())) == ([], [])
    assert parse_sheet(sheet_text(ada.character.sheet)).sheet == ada.character.sheet
