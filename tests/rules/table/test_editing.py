from dataclasses import replace
from fractions import Fraction

import pytest

from support.samples import SAMPLES
from support.seating import seat
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.rulesets import bundled_ruleset
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.host import Host
from tablekeep_rules.ruleset.model import Amount, AttributeRule
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Node, PoolEntry
from tablekeep_rules.sheet.revising import checked, under
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.conditions.pools import Spend
from tablekeep_rules.table.editing.entries import (
    AddItem,
    AddPool,
    Choose,
    EditItem,
    MoveItem,
    RemoveItem,
    to_learn,
)
from tablekeep_rules.table.editing.sheets import EditDetails, EditSheet, ReplaceSheet, SetRank

DARREN = open_sheet(SAMPLES / "darren.yaml")
WARD = DARREN.sheet.abilities[2]
WHO = 1


@pytest.fixture
def host():
    host = Host(1)
    assert host.open(Character(DARREN.sheet, DARREN.ruleset)) == WHO
    return host


def ward(**lock):
    return replace(WARD, lock=replace(WARD.lock, **lock))


@pytest.mark.parametrize(
    "action",
    [
        EditItem(WHO, "abilities", 2, ward(chosen=("Cold",))),
        EditItem(WHO, "abilities", 2, ward(chosen=())),
        EditItem(WHO, "abilities", 2, ward(options=WARD.lock.options[:2])),
        EditItem(WHO, "abilities", 2, replace(WARD, lock=None)),
        EditItem(WHO, "abilities", 0, replace(ward(chosen=()), name="Flame Strike")),
        EditSheet(WHO, replace(DARREN.sheet, abilities=()), "forget everything"),
        AddItem(WHO, "abilities", WARD),
        AddItem(WHO, "abilities", replace(ward(chosen=()), name="Other Ward")),
        Choose(WHO, "abilities", 2, "Cold"),
        RemoveItem(WHO, "abilities", 2),
    ],
)
def test_no_edit_gets_round_a_lock(host, action):
    with pytest.raises(Refusal, match=r"Lock|locked|chosen already"):
        host.perform(action)
    assert host.table[WHO].sheet == DARREN.sheet


def test_two_abilities_never_share_a_name(host):
    with pytest.raises(Refusal, match="already knows Frost Ray"):
        host.perform(EditItem(WHO, "abilities", 0, Ability("frost ray")))


def test_a_granted_pool_leaves_with_its_ability(host):
    host.perform(AddItem(WHO, "abilities", Ability("Rage", grants=(Amount("Fury", 2),))))
    host.perform(Spend(WHO, 1, "Fury"))
    host.perform(RemoveItem(WHO, "abilities", 3))
    assert host.table[WHO].sheet == DARREN.sheet


def test_an_attribute_that_the_new_rules_lack_stays_in_its_line():
    plain = bundled_ruleset("combined")
    house = replace(plain, attributes=(*plain.attributes, AttributeRule("Grace", "Spirit")))
    old = Character(replace(DARREN.sheet, attributes=(Node("Grace", 3),)), house)
    new, _ = checked(old, under(old, plain, "combined"))
    assert new.sheet.attributes == (Node("Grace", 3, "Spirit"),)


@pytest.mark.parametrize(("chosen", "kind"), [(("Cold",), "ruling"), (("Heat", "Cold"), "edit")])
def test_another_version_that_drops_a_choice_is_a_ruling(host, chosen, kind):
    version = Character(replace(DARREN.sheet, abilities=(ward(chosen=chosen),)), DARREN.ruleset)
    assert host.perform(ReplaceSheet(WHO, version, "import")).events[0].kind == kind


BOW = DARREN.sheet.gear[3]


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (SetRank(WHO, "agility", 5), "Darren's Agility is now 4+1 (was 2)"),
        (AddItem(WHO, "skills", Node("Dance", 2)), "Darren learns Dance at rank 2"),
        (AddItem(WHO, "gear", Gear("Arrows", count=9)), "Darren gains Arrows ×9"),
        (
            AddItem(WHO, "effects", Effect("Slow", "Movement", Fraction(-1), rounds=2)),
            "Ruling: Darren is under Slow for 2 rounds: −1 Movement",
        ),
        (
            AddItem(WHO, "pools", PoolEntry("Energy", 40)),
            "Ruling: Darren's Energy total is now 40 (was 8)",
        ),
        (EditItem(WHO, "gear", 3, replace(BOW, wielded=True)), "Darren wields Longbow"),
        (
            EditItem(WHO, "gear", 3, replace(BOW, range="70m")),
            "Darren's Longbow: range is now 70m (was 60m)",
        ),
        (MoveItem(WHO, "gear", 3, 0), "Darren's Longbow moves up the list"),
        (RemoveItem(WHO, "gear", 3), "Darren no longer has Longbow"),
    ],
)
def test_the_log_tells_of_an_edit_in_a_sentence(host, action, said):
    assert host.perform(action).events[0].text == said


def test_a_new_name_carries_over_to_all_but_what_names_somebody_elses(host):
    boost = (Effect(modifies="swords rolls", add=Fraction(1)),)
    feint = Ability("Feint", roll=("Swords",), defense=("Swords",), target="other")
    host.perform(AddItem(WHO, "abilities", replace(feint, effects=boost, passive=boost)))
    host.perform(EditItem(WHO, "skills", 2, Node("Blades", 3)))
    sheet = host.table[WHO].sheet
    feint = sheet.abilities[-1]
    assert (sheet.gear[1].roll, feint.roll) == (("Power", "Blades"), ("Blades",))
    assert feint.passive[0].modifies == "Blades rolls"
    assert (feint.defense, feint.effects) == (("Swords",), boost)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (AddItem(WHO, "skills", Node("power", 1)), "power is on the sheet already."),
        (AddItem(WHO, "conditions", Amount("Power", 1)), "Power is on the sheet already."),
        (AddPool(WHO, PoolEntry("energy", 3)), "Darren has Energy already."),
        (AddItem(WHO, "abilities", Ability("frost ray")), "Darren already knows Frost Ray."),
    ],
)
def test_a_name_that_is_taken_is_refused(host, action, why):
    assert why_not(host.table, action).startswith(why)


def test_a_pool_of_ones_own_can_be_renamed_but_not_to_anothers_name(host):
    host.perform(AddPool(WHO, PoolEntry("Fury", 3)))
    index = len(host.table[WHO].sheet.pools) - 1
    with pytest.raises(Refusal, match="has Energy already"):
        host.perform(EditItem(WHO, "pools", index, PoolEntry("Energy", 3)))
    host.perform(EditItem(WHO, "pools", index, PoolEntry("FURY", 3)))
    assert host.table[WHO].character.pool("fury").name == "FURY"


def test_an_ability_is_learned_again_until_its_options_run_out(host):
    assert to_learn(DARREN.sheet, Ability(WARD.name)) == ward(chosen=())
    for option in WARD.lock.open_options:
        host.perform(AddItem(WHO, "abilities", ward(chosen=(option,))))
    with pytest.raises(Refusal, match="has chosen every option"):
        to_learn(host.table[WHO].sheet, WARD)
    assert "has chosen every option" in why_not(host.table, AddItem(WHO, "abilities", WARD))
    with pytest.raises(Refusal, match="already knows Frost Ray"):
        to_learn(DARREN.sheet, Ability("Frost Ray"))


@pytest.mark.parametrize(
    ("ruleset", "section", "item", "noun"),
    [
        ("nemron", "tiers", Amount("Luck", 1), "a Tier"),
        ("rising-legends", "skills", Node("Dance", 1), "a skill"),
    ],
)
def test_nothing_is_added_where_the_ruleset_has_no_place_for_it(host, ruleset, section, item, noun):
    who = seat(host, f"ruleset: {ruleset}\nname: Tam", 1)
    assert why_not(host.table, AddItem(who, section, item)).endswith(f"has no place for {noun}.")


def test_names_are_unique_in_the_order_but_not_outside_it(host):
    goblin, _ = seat(host, "goblin", 4), seat(host, "bison", 2)

    def renaming(who, name):
        old = host.table[who].character
        return EditDetails(who, Character(replace(old.sheet, name=name), old.ruleset), "rename")

    assert why_not(host.table, renaming(goblin, "bison")) == "Another bison is in the order."
    assert host.perform(renaming(goblin, "Darren")).events[0].text == "Goblin is now called Darren"
    assert not why_not(host.table, renaming(WHO, "Bison"))
