"""Rolling first, and hearing the GM's number afterwards (R12)."""

import pytest

from support.engine import Story
from support.secrets import screen
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.reports import table_data
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.table.combat.hearing import Hear, LeaveUnanswered
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.due import Resolve
from tablekeep_rules.table.views.open_rolls import prompt

ADA = """kind: pc
training_limit: 3
attributes: {Power: 2, Agility: 2, Control: 3, Focus: 2, Constitution: 2, Willpower: 2}
pools: {Grit: {total: 20, used: 10}, Energy: {total: 9}, Resolve: {total: 9, used: 9}}
abilities:
  - name: Leech
    cost: {Energy: 1}
    roll: [Control]
    defense: [Agility]
    target: other
    damage: 1d4
    does: [{heal: Margin, to: self}, {give: Slow, if: Margin >= 3}]
    on_miss: [{drain: 2, pool: Energy, to: self}]
  - {name: Hex, roll: [Control], defense: [Focus], dc: 4, target: other, duration: 1 + Margin,
     effects: [{modifies: Movement, add: -1}]}
  - {name: Knit, cost: {Energy: 1}, roll: [Control], does: [{heal: 2 + Margin}]}
  - {name: Whet, effects: [{modifies: damage, add: 5, once: true}]}
  - {name: Pride, passive: [{when: succeeds, does: [{restore: Margin, pool: Resolve}]}]}
  - {name: Relish, passive: [{when: hits, does: [{give: Mobility}]}]}
gear:
  - {name: Sling, roll: [Agility], damage: 1d6, ammo: Stones, wielded: true}
  - {name: Stones, count: 5}
"""


@pytest.fixture
def story(tmp_path):
    return Story.among_samples(tmp_path, Ada=ADA).tell("add ada.yaml at 1")


def said(story):
    return [event.text for event in story.log]


def test_a_check_takes_its_dc_once(story):
    story.tell("""
        dice 6 10
        roll Ada Power  #= last.success: null; due: []; Ada.Resolve: 0
        hear 4          #= last.result: 6; last.margin: 2; last.throws: [[6]]; Ada.Resolve: 2
        #! hear 3 => No roll is waiting
        undo            #= last.success: null; Ada.Resolve: 0
        #! hear 7 hit => 6 fails against 7
        hear 6          #= last.success: true; last.margin: 0
        undo
        hear miss       #= last.success: false; last.margin: -1
    """)


def test_a_house_rule_decides_whether_meeting_the_dc_is_enough(tmp_path):
    story = Story.among_samples(tmp_path, "options: {meeting_dc: fails}", Ada=ADA)
    story.tell("add ada.yaml at 1\ndice 6 10\nroll Ada Power\nhear 6 #= last.success: false")


def test_a_contest_takes_a_result_and_then_the_tie_break(story):
    story.tell("""
        dice 6 10
        contest Ada Power vs ?
        hear 8          #= last.winner: Somebody; last.margin: 2; last.results: [6, 8]
        undo
        hear 6          #= last.success: null; Ada.Resolve: 0
    """)
    advice = prompt(story.table, story.table.open_rolls[-1]).advice
    assert advice.endswith("unless the NPC has a boon, or more than 1 node in its roll.")
    story.tell("hear hit #= last.winner: Ada; last.margin: 1; Ada.Resolve: 1")


BY_ONE = "It deals 6 damage, as a win by 1"


@pytest.mark.parametrize(
    ("answer", "note", "after"),
    [
        ("4", "It deals 8 damage", "Ada.conditions: {Mobility: 1}; Ada.Resolve: 3"),
        ("hit", BY_ONE, "Ada.conditions: {Mobility: 1}; Ada.Resolve: 1"),
        ("7 hit", BY_ONE, "Ada.conditions: {Mobility: 1}; Ada.Resolve: 1"),
        ("9", "", "Ada.conditions: {}; last.margin: -2"),
        ("miss", "", "Ada.conditions: {}; last.margin: -1"),
    ],
)
def test_an_attack_is_paid_for_once_and_keeps_its_damage_die(story, answer, note, after):
    story.tell("restore Ada 1 Grit\nbegin Ada\ndice 7 10 5\nattack Ada vs ?")
    assert story.host.last.result.note == "A hit deals the margin +5 as damage"
    story.tell(f"hear {answer} #= Ada.items.Stones: 4; Ada.Major Action: 0; due: []")
    story.expect(after.partition("; ")[2])
    assert ("Mobility" in story.data["creatures"]["Ada"]["conditions"]) == ("Mobility" in after)
    assert story.host.last.result.note == note


def test_an_ability_holds_back_what_it_does_for_its_user(story):
    story.tell("""
        use Ada Leech
        dice 9 10 3
        resolve dc ?    #= Ada.Energy: 8; Ada.Grit: 10; due: []
        hear 5          #= Ada.Energy: 8; Ada.Grit: 14; Ada.Resolve: 4; last.margin: 4
    """)
    assert "Leech deals 7 damage to somebody not at the table" in said(story)
    assert sum("Slow" in line for line in said(story)) == 1
    story.tell("undo\nhear 10 #= Ada.Energy: 6; Ada.Grit: 10; Ada.Resolve: 0")


@pytest.mark.parametrize("theirs", [2, 8, 9, 10])
@pytest.mark.parametrize("ability", ["Leech", "Hex"])
def test_it_comes_to_the_same_as_with_the_target_at_the_table(tmp_path, ability, theirs):
    sheets = {"Ada": ADA, "Orc": "kind: npc\nattributes: {Agility: 4, Focus: 4}"}

    def after(name, script, answer):
        story = Story.among_samples(tmp_path / name, **sheets).tell(f"add ada.yaml at 1\n{script}")
        story.host.type_dice([3])
        story.do(Resolve(answer=answer))
        for number in [theirs] * bool(story.table.open_rolls):
            story.do(Hear(number, True if theirs == 9 else None))
        return story.data["creatures"]["Ada"], [use.rounds for use in story.table.workings]

    script = f"add orc.yaml at 1\nuse Ada {ability} on Orc"
    at_the_table = after("a", script, Answer((Told(9), Told(theirs))))
    assert after("b", f"use Ada {ability}", Answer((Told(9),))) == at_the_table
    assert after("c", f"use Ada {ability}", Answer((Told(9),), dc=theirs)) == at_the_table


def test_an_unanswered_ability_is_tracked_and_a_miss_ends_it(story):
    story.tell("use Ada Hex\ndice 9 10\nresolve dc ? #= Ada.Resolve: 0")
    assert [use.stage for use in story.table.workings] == ["landed"]
    assert not story.tell("hear miss").table.workings
    story.tell("use Ada Hex\ndice 3 10\nresolve dc ? #= last.margin: -1")
    assert not (story.table.workings or story.table.open_rolls)


def test_a_script_still_takes_a_hit_on_trust(story):
    for verb in ("resolve", "resolve all"):
        story.tell(f"use Ada Hex\ndice 9 10\n{verb} #= last.margin: 5")
        assert not story.table.open_rolls
    story.tell("use Ada Leech\ndice 9 10 3\nresolve dc 9 #= last.success: true; last.margin: 0")


def test_an_ability_at_the_table_waits_if_asked_to(story):
    story.tell("""
        use Ada Knit
        dice 9 10
        resolve dc ?    #= Ada.Grit: 10; Ada.Energy: 8; due: []
        hear 6          #= Ada.Grit: 15; Ada.Energy: 8
        undo
    """)
    story.do(LeaveUnanswered()).expect("Ada.Grit: 10")
    assert said(story)[-1] == "Ada's Knit comes to nothing"
    story.tell(
        "add goblin.yaml at 1\nuse Ada Leech on Goblin\n#! resolve dc ? => no number to hear"
    )


def test_a_turns_attacks_wait_together_and_share_a_bonus_once(story):
    story.tell("""
        use Ada Whet
        begin Ada
        dice 7 10 1  7 10 1  50
        attack Ada vs ?
        attack Ada with free vs ?
        roll d100
        hear 6
    """)
    assert story.host.last.result.note == "It deals 7 damage"
    assert story.tell("hear 6").host.last.result.note == "It deals 2 damage"


def test_what_nobody_answers_lapses_and_holds_nothing_up(story):
    story.tell("""
        dice 6 10 50  7 10 1  7 10 1
        roll Ada Power
        roll d100
        #! hear 3 => No roll is waiting
        attack Ada vs ?
        pass 1 rounds
        #! hear 3 => No roll is waiting
        begin Ada
        attack Ada vs ?
        finish
        begin Ada       #= round: 2; due: []
        #! hear 3 => No roll is waiting
    """)


def test_the_answer_to_a_secret_roll_is_secret(story):
    story.tell("dice 6 10\nroll Ada Power secret\nhear 4")
    assert screen(story.host).rolls == ()


def test_an_open_roll_survives_a_restart(story, tmp_path):
    story.tell("use Ada Leech\ndice 9 10 3\nresolve dc ?")
    first, second = Host(), Host()
    first.restore(story.table)
    keeper = Keeper(first, tmp_path)
    assert not keeper.save()
    keeper.release()
    keeper = Keeper(second, tmp_path)
    keeper.resume()
    assert second.table.open_rolls == story.table.open_rolls
    events = second.perform(Hear(5)).events
    keeper.release()
    assert "Leech deals 7 damage to somebody not at the table" in [one.text for one in events]
    assert table_data(second.table, second.last)["last"]["margin"] == 4
