"""Group checks (T2). A rank 1 node is a d6, rank 2 a d8, and each roll has a drama d20."""

import pytest

from tablekeep_rules.dice.roll import Faces, Told
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.commands import completions
from tablekeep_rules.table.rolls.group import GroupCheck, group_of
from tablekeep_rules.table.views.party import compared_nodes, shared_pools
from tablekeep_rules.table.views.whole_rolls import whole_rolls

SHEETS = {
    "Ada": "attributes: {Power: 2}\nskills: {Swimming: 1}\ndomains: {Song: 1}",
    "Bo": "skills: {Swords: 2}\ndomains: {Songbird: 1}",
    "Cy": "ruleset: rising-legends\ntiers: {Athletics: 2}",
}
SEATED = "add ada.yaml at 1\nadd goblin.yaml at 5\nadd bo.yaml at 9\n"


@pytest.fixture
def party(play):
    return lambda script, **more: play(SEATED + script, **SHEETS, **more)


def test_each_rolls_in_the_order_of_opening_as_one_step(party):
    story = party("""
        dice 3 10
        roll Ada Power
        dice 7 10 4 20
        roll party Power dc 5   #= last.results: [7, 4]; last.names: [Ada, Bo]
        undo                    #= last.result: 3
        redo                    #= last.successes: [true, false]
    """)
    assert story.log[-1].text == "The party's Power: 1 of 2 succeeds"
    assert [len(roll) for roll in whole_rolls(story.host.rolls())] == [2, 1]


def test_two_in_a_row_stay_two_and_leave_no_roll_open(party):
    story = party("""
        dice 1 10 2 10 3 10 4 10
        roll party Power
        roll party Power        #= last.results: [3, 4]; last.successes: [null, null]
    """)
    assert [len(roll) for roll in whole_rolls(story.host.rolls())] == [2, 2]
    assert group_of(story.host.last).tally == "Highest: 4"
    assert not story.table.open_rolls


def test_a_situation_holds_for_everybody_and_a_secret_for_every_line(party):
    story = party("""
        damage Bo 99
        dice 2 6 10
        roll party Power with lesser-boon +1 dc 7 secret   #= last.results: [7]
    """)
    lines = [event for event in story.log if event.rule == "T2"]
    assert [(event.secret, event.told) for event in lines] == [(True, "")] * 3


def test_the_untrained_roll_as_they_would_alone(party):
    party("""
        dice 2 5 10 3 10
        roll party Power Swimming   #= last.results: [5, 3]
        dice 4 10
        roll party Swimming         #= last.names: [Ada]
    """)


def test_those_who_cannot_roll_are_named_and_stop_nobody(party):
    story = party("""
        add cy.yaml at 3
        give Ada Unconscious
        dice 4 10
        roll party Power   #= last.results: [4]; last.names: [Bo]
    """)
    assert [event.text for event in story.log[-2:]] == [
        "Ada does not roll. Ada is Unconscious and cannot act.",
        "Cy does not roll. Cy has no Power.",
    ]


def test_a_name_means_one_thing_for_everybody(party):
    party("""
        dice 4 10
        roll party Song    #= last.names: [Ada]
        #! roll party Sw => could be Swimming or Swords
        #! roll party Powre => Did you mean Power?
        #! roll party Stealth => Nobody can make that roll
        #! roll party => Name what the party rolls
        #! roll party Power vs => does not belong here
    """)


def test_nobody_to_roll(play):
    play("add goblin.yaml at 1\n#! roll party Power => No player character")


@pytest.mark.parametrize("name", ["Party", "Partygoer"])
def test_a_creature_keeps_the_word(party, name):
    story = party(
        f"add {name.lower()}.yaml at 2\ndice 4 10\nroll party Power  #= last.result: 4",
        **{name: ""},
    )
    assert story.host.last.creatures == (name,)


def test_real_dice_go_to_their_owners_and_are_never_ignored(party):
    story = party("")
    ada, bo = story.id("Ada"), story.id("Bo")
    story.do(GroupCheck(("Power",), entries=((bo, Told(12)), (ada, Faces((8, 10))))))
    story.expect("last.results: [8, 12]")
    with pytest.raises(Refusal, match="Bo's dice: A d6 has no 8"):
        story.do(GroupCheck(("Power",), entries=((bo, Faces((8, 10))),)))
    with pytest.raises(Refusal, match="typed for Bo, who does not roll"):
        story.do(GroupCheck(("Song",), entries=((bo, Told(3)),)))


def test_completion(party):
    scope = party("").game.scope
    assert completions("roll pa", scope)[1] == ["party"]
    assert completions("roll party So", scope)[1][:2] == ["Song", "Songbird"]


def test_the_party_side_by_side(party):
    table = party("add cy.yaml at 3").table
    members = [table[who].character for who in table.pcs]
    nodes = {node.name: node for node in compared_nodes(members)}
    assert [one and one.medium for one in nodes["Power"].held] == [5, 4, None]
    assert nodes["Power"].best == 5
    assert "Stealth" not in nodes
    assert [node.name for node in compared_nodes(members, "stea")] == ["Stealth"]
    assert compared_nodes(members[:2], "Agility")[0].best is None
    assert "Grit" in shared_pools(table) and "Movement" not in shared_pools(table)
