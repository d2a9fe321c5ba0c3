"""What triggers and reactions know of their event, and effects on DLs and Environments."""

import pytest

from support.engine import character
from tablekeep_rules.sheet.abilities import worked_out
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.subjects import tags_to_offer

LEGENDS = "ruleset: rising-legends\ntraining_limit: 6\ngear: [{name: Axe, damage: 1}]\n"


@pytest.fixture
def two(play):
    def tell(script, ada, bo=""):
        sheets = {"Ada": f"{LEGENDS}abilities: [{ada}]", "Bo": f"{LEGENDS}abilities: [{bo}]"}
        return play(f"add ada.yaml at 9\nadd bo.yaml at 5\n{script}", **sheets)

    return tell


def trigger(when, only="1", amount="1"):
    """Its holder loses Luck when it fires."""
    does = f"does: [{{drain: {amount}, pool: Luck}}]"
    return f"{{name: Omen, passive: [{{when: {when}, if: {only}, {does}}}]}}"


def test_succeeding_and_failing_need_something_to_beat(two):
    script = """
        dice 9
        roll Ada Guile                  #= Ada.Luck: 6
        dice 9
        roll Ada Guile dc 7             #= Ada.Luck: 4
        dice 5
        roll Bo Guile dc 6              #= Bo.Luck: 5
        dice 8 5
        contest Ada Guile vs Bo Poise   #= Ada.Luck: 1; Bo.Luck: 2
        dice 5 8
        contest Ada Guile vs Bo Poise   #= Ada.Luck: 1; Bo.Luck: 2
    """
    two(script, trigger("succeeds", amount="Margin"), trigger("fails", amount="-Margin"))


def test_a_tag_that_a_trigger_looks_for_can_be_ticked(two):
    script = """
        dice 9
        roll Ada Guile dc 7             #= Ada.Luck: 6
        dice 9
        roll Ada Guile dc 7 with Social #= Ada.Luck: 5
    """
    story = two(script, trigger("succeeds", "With Social"))
    assert tags_to_offer(story.table[story.id("Ada")].character) == ["Social"]


def test_a_type_of_damage_is_a_tag(two):
    script = """
        damage Ada 1 Cold   #= Ada.Luck: 6
        damage Ada 1 Fire   #= Ada.Luck: 5
    """
    two(script, trigger("takes damage", "With Fire"))


def test_a_tag_outside_an_event_is_warned_of():
    ada = character("abilities: [{name: Odd, does: [{heal: 1, if: With Fire}]}]")
    assert "“With Fire” is always 0 here" in faults(ada.sheet, ada.ruleset)[0].message


def test_a_reaction_to_an_attack_keeps_to_its_if(two):
    script = """
        #! attack Bo Axe vs Ada react Block => only if Unarmed
        dice 2 9
        attack Bo Martial vs Ada react Block    #= Ada.Luck: 5
    """
    two(script, "{name: Block, when: is attacked, if: Unarmed, cost: {Luck: 1}}")


def test_a_reaction_does_not_pass_on_the_amount_that_it_answers(two):
    lash = "{name: Lash, when: takes damage, target: other, roll: [Zeal], dc: 2, damage: 2}"
    script = """
        dice 9 2  3
        attack Bo Martial vs Ada
        resolve     #= Ada.Grit: 5
        resolve
        dice 9  3 3
        resolve
        resolve     #= Bo.Grit: 4; Ada.Luck: 4
    """
    two(script, f"{lash}, {trigger('deals damage', 'Unarmed = 0', 'Amount')}")


def test_ongoing_damage_keeps_the_tags_of_its_ability(two):
    script = """
        use Bo Scald on Ada
        pass 1 rounds   #= Ada.Grit: 6
    """
    scald = "{name: Scald, tags: [Spell], duration: 3, effects: [{damage: 2, type: Heat}]}"
    two(script, "{name: Ward, passive: [{resist: Spell, by: all}]}", scald)


def test_the_sheet_shows_a_dc_under_its_effects():
    ada = character(
        "abilities: [{name: Bolt, tags: [Spell], roll: [Control], dc: 6},"
        " {name: Knack, passive: [{modifies: Spell DC, add: -2}, {modifies: DC, add: -1}]}]"
    )
    assert worked_out(ada, ada.sheet.abilities[0]).dc == 3
    assert not faults(ada.sheet, ada.ruleset)


def test_an_effect_can_bring_an_environment_for_a_time(two):
    script = """
        use Ada Haar        #= environments: {Fog: 2}
        environment Fog 1   #= environments: {Fog: 3}
        cease Ada Haar      #= environments: {Fog: 1}
    """
    two(script, "{name: Haar, effects: [{modifies: Fog Environment, add: 2}]}")
