"""The thing that was meant is the thing that changes."""

from dataclasses import replace

import pytest

from support.saving import swap
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.table.due import ask
from tablekeep_rules.table.editing.entries import EditItem, MoveItem, RemoveItem
from tablekeep_rules.table.editing.sheets import EditSheet

BO = "attributes: {Power: 2, Constitution: 2}"
STOW = """
attributes: {Agility: 2}
gear:
  - {name: Knife, rank: 0, roll: [Agility], damage: 1, equipped: false}
  - {name: Knife, rank: 3, roll: [Agility], damage: 5, wielded: true}
  - {name: Dart, rank: 1, roll: [Agility], count: 0}
"""
MAGE = """
skills: {Runes: 2}
pools: {Charge: {total: 4}}
abilities:
  - {name: Spark, cost: {Charge: 1}}
  - {name: Reserve, passive: [{modifies: Charge, add: 1}]}
  - {name: Read, roll: [Intellect, Runes], dc: 4}
  - {name: Charge, target: other, duration: 5, effects: [{modifies: Movement, add: 1}]}
  - {name: Wick, grants: {Flame: 2}, actions: [{name: Flare, cost: {Flame: 1}}]}
"""
DUEL = "add stow.yaml at 9\nadd bo.yaml at 5\n"


def edit(story, section, index, **fields):
    item = getattr(story.table[1].sheet, section)[index]
    return story.do(EditItem(1, section, index, replace(item, **fields)))


@pytest.mark.parametrize("weapon", ["", "Knife", "kni", '"Knife (2)"'])
def test_a_name_means_the_item_in_hand(play, weapon):
    """4 against 1 is a margin of 3, the knife in hand adds 5, and Bo has 11 Grit."""
    attack = f"dice 4 4 10 1 10\nattack Stow {weapon} vs Bo\nresolve  #= Bo.Grit: 3"
    play(DUEL + attack, Stow=STOW, Bo=BO).expect("Stow.nodes.Knife.rank: 3")


def test_a_handle_means_that_very_item(play):
    attack = 'dice 4 4 10 1 10\nattack Stow "Knife (1)" vs Bo\nresolve  #= Bo.Grit: 7'
    story = play(DUEL + attack + "\nset Stow Knife 2", Stow=STOW, Bo=BO)
    assert [item.rank for item in story.table[1].sheet.gear] == [0, 2, 1]


def test_the_last_weapon_stays_the_same_item_as_the_list_changes(play):
    story = play(DUEL + 'dice 1 1 10 6 10\nattack Stow "Knife (1)" vs Bo', Stow=STOW, Bo=BO)

    def remembered():
        return [story.table[1].character.item(n).damage for n in story.table[1].last_attack]

    story.do(MoveItem(1, "gear", 0, 1))
    assert remembered() == [1]
    story.do(RemoveItem(1, "gear", 0))
    assert remembered() == [1]
    edit(story, "gear", 0, name="Shiv")
    assert story.table[1].last_attack == ("Shiv",)


def test_an_item_with_none_left_cannot_be_used(play):
    story = play(DUEL, Stow=STOW, Bo=BO)
    for line in ("attack Stow Dart vs Bo", "roll Stow Agility Dart"):
        story.refuses(line, "Stow has no Dart left")


def test_a_weapon_named_like_a_skill_is_still_the_weapon(play):
    archer = "skills: {Bow: 1}\ngear: [{name: Bow, roll: [Agility, Bow], damage: 4, wielded: true}]"
    script = "add ada.yaml at 9\nadd bo.yaml at 5\ndice 3 2 10 1 10\nattack Ada vs Bo\nresolve"
    play(script, Ada=archer, Bo=BO).expect("Bo.Grit: 5")


def test_the_second_of_two_abilities_with_one_name_can_be_used(play):
    twice = "abilities: [{name: Bolt, cost: {Energy: 1}}, {name: Bolt, cost: {Energy: 3}}]"
    story = play('add ada.yaml at 1\nuse Ada "Bolt (2)"\nuse Ada bo', Ada=twice)
    assert story.table[1].character.pool("Energy").used == 4


def test_a_name_that_two_creatures_share_is_refused(play):
    story = play("add bo.yaml at 1", Bo=BO)
    story.host.open(story.table[1].character)
    story.refuses("give Bo Mark", "2 creatures are called Bo")


@pytest.fixture
def mage(play):
    return play("add mage.yaml at 9\nadd bo.yaml at 5\nuse Mage Spark", Mage=MAGE, Bo=BO)


def test_a_renamed_pool_keeps_its_costs_and_passives(mage):
    edit(mage, "pools", 0, name="Mana").tell("use Mage Spark  #= Mage.Mana: 3; Mage.Mana.total: 5")
    assert mage.table[1].sheet.abilities[3].name == "Charge"


def test_a_pool_renamed_in_its_grant_keeps_what_was_used(mage):
    edit(mage.tell("use Mage Flare"), "abilities", 4, grants=(Amount("Ember", 2),))
    mage.expect("Mage.Ember: 1").tell("use Mage Flare  #= Mage.Ember: 0")


def test_a_renamed_skill_is_rolled_by_what_was_due(mage):
    edit(mage.tell("use Mage Read"), "skills", 0, name="Glyphs")
    mage.tell("dice 1 8 10\nresolve  #= last.result: 8; due: []")


def test_so_is_one_that_is_renamed_in_the_file(mage, tmp_path):
    mage.tell("use Mage Read")
    swap(tmp_path / "mage.yaml", "Runes", "Glyphs")
    mage.game.keeper.refresh()
    mage.tell("dice 1 8 10\nresolve  #= last.result: 8; due: []")


def test_a_renamed_ability_is_renamed_where_it_landed_and_spares_a_pool_of_its_name(mage):
    edit(mage.tell("use Mage Charge on Bo"), "abilities", 3, name="Rush")
    mage.expect("Bo.effects: [Rush 5]").tell("use Mage Spark  #= Mage.Charge: 3")
    mage.tell("cease Mage Rush  #= Bo.effects: []")


def test_a_renamed_condition_keeps_its_timer(mage):
    edit(mage.tell("give Mage Soggy for 1"), "conditions", 0, name="Damp")
    mage.expect("Mage.conditions: {Damp: 1}").tell("pass 1 round  #= Mage.conditions: {}")


def test_due_damage_follows_its_attackers_and_its_weapons_new_names(play):
    story = play(DUEL + "dice 4 4 10 1 10\nattack Stow vs Bo", Stow=STOW, Bo=BO)
    story.do(RemoveItem(1, "gear", 0))
    edit(story, "gear", 0, name="Fang")
    story.do(EditSheet(1, replace(story.table[1].sheet, name="Sly"), "rename"))
    assert "from Sly's Fang" in ask(story.table, story.table.due[0]).detail


def test_renaming_an_item_spares_a_skill_of_its_name(play):
    archer = "skills: {Bow: 1}\ngear: [{name: Bow, roll: [Agility, Bow]}]"
    story = edit(play("add ada.yaml at 9", Ada=archer), "gear", 0, name="Yew")
    assert story.table[1].sheet.gear == (Gear("Yew", roll=("Agility", "Bow")),)


def test_a_refused_rename_changes_nothing(mage):
    before = mage.table
    with pytest.raises(Refusal, match="already knows"):
        edit(mage, "abilities", 0, name="Read")
    assert mage.table is before
