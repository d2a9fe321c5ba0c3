"""A creature's `alias`, on the player screen and in the players' export."""

import random
import re
from dataclasses import replace

import pytest

from support.engine import Story
from support.secrets import export, screen
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.files.schema.json_data import from_json, to_json
from tablekeep_rules.host.campaign.sessions import SessionLog
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.commands import quote
from tablekeep_rules.table.core.aliases import Disguise
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.editing.sheets import EditDetails
from tablekeep_rules.table.views.status import statuses

HAG = """kind: npc
alias: Shape
abilities:
  - {name: Hag's curse, target: other, duration: 9,
     effects: [{damage: 1}, {modifies: Power, add: -1}]}
  - {name: Bolt, target: other, roll: [Control], defense: [Agility], damage: 1}
  - {name: Chill, target: other, cast: 2, duration: 1, effects: [{modifies: Power, add: -1}]}
gear: [{name: Hag claw, roll: [Agility], damage: 1, wielded: true}]
"""
BO = """attributes: {Constitution: 3}
abilities: [{name: Blast, target: other, roll: [Control], defense: [Agility], damage: 1}]
gear: [{name: Troll Slayer, roll: [Power], damage: 1, wielded: true}]
"""


@pytest.fixture
def table(tmp_path):
    others = {"Troll": "kind: npc\nalias: Shape", "Spy": "kind: npc\nalias: Goblin"}
    story = Story.among_samples(tmp_path, Hag=HAG, Bo=BO, **others)
    story.session_log = SessionLog(story.host, tmp_path)
    story.host.listeners.append(story.session_log.follow)
    return story.tell("add bo.yaml at 5")


def rows(story):
    return [one.name for one in screen(story.host).creatures]


def public(story):
    facts = [fact for event in story.log for fact in event.facts]
    return f"{screen(story.host)!r}\n{export(story.session_log)}\n{facts}"


def edit(story, called, **fields):
    creature = story.table[story.id(called)]
    character = Character(replace(creature.sheet, **fields), creature.ruleset)
    return story.do(EditDetails(creature.id, character, "edit"))


def test_rows_the_turn_rolls_and_the_export_use_the_alias(table):
    table.tell('add hag.yaml x2 at 9\nstart\ndice 6 10 1 10\ncontest "Hag 2" Power vs Bo Power')
    view = screen(table.host)
    assert (rows(table), view.turn) == (["Shape 1", "Shape 2", "Bo"], "Shape 1")
    assert view.rolls[0].notes == ("Shape 2 wins by 5",)
    assert "Shape 1's turn" in export(table.session_log)
    assert table.tell("end").log[-1].facts == ("Shape 1", "Shape 2")
    assert "Hag" not in public(table)
    assert "Hag 1's turn" in [event.text for event in table.log]


@pytest.mark.parametrize(
    ("script", "known"),
    [
        ("add hag.yaml x2 at 1\nadd troll.yaml x2 at 1", [f"Shape {n}" for n in (1, 2, 3, 4)]),
        ("add hag.yaml at 1\nadd troll.yaml at 1", ["Shape", "Shape 2"]),
        ("add hag.yaml x1 at 1\nadd troll.yaml at 1", ["Shape 1", "Shape 2"]),
        ("add goblin.yaml x2 at 1\nadd spy.yaml x1 at 1", ["Goblin 1", "Goblin 2", "Goblin 3"]),
        ("add spy.yaml x1 at 1\nadd goblin.yaml x2 at 1", ["Goblin 1", "Goblin 2", "Goblin 3"]),
        ('add hag.yaml x3 at 1\nremove "Hag 1"\nundo\nremove "Hag 2"', ["Shape 1", "Shape 3"]),
    ],
)
def test_no_two_creatures_are_known_by_one_name(table, script, known):
    assert rows(table.tell(f"{script}\nstart")) == ["Bo", *known]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Rat 1's bite hits Rat 12", "Shape 1's bite hits Rat 12"),
        ("Ratchet, a brat, swings the Rat Catcher", "Ratchet, a brat, swings the Rat Catcher"),
        ("Rat King 2 and Rat 1 (Rat fever)", "Rat King 2 and Shape 1 (Shape fever)"),
        ("Dr. (No) hits Shape 1", r"\1 Rat hits Shape 1"),
        (r"\1 Rat falls", r"\1 Rat falls"),
    ],
)
def test_only_whole_names_are_replaced(text, told):
    aliases = {"Rat 1": "Shape 1", "Dr. (No)": r"\1 Rat"}
    assert Disguise(aliases, ["Rat 12", "Rat King 2", "Rat Catcher"])(text) == told


def test_a_heros_weapon_does_not_give_the_name_away_by_changing(table):
    table.tell("add troll.yaml x1 at 1\ndice 6 10 1 10\nattack Bo vs Troll")
    assert "Troll Slayer" in public(table)
    assert not re.search("Shape Slayer|Troll 1", public(table))


@pytest.mark.parametrize(
    "script",
    [
        'use Hag "Hag\'s curse" on Bo\nremove Hag\npass 12 rounds',
        "start\ndice 6 10 1 10\nattack Hag vs Bo\nremove Hag\nresolve",
        "dice 6 10 1 10\ncontest Hag Power vs Bo Power\nremove Hag",
    ],
)
def test_one_who_has_left_keeps_its_secret_and_is_then_forgotten(table, script):
    table.tell("add hag.yaml x1 at 9")
    for line in script.splitlines():
        table.game.run(line)
        assert "Hag" not in public(table), line
        kept = from_json(Table, to_json(table.table, without=("creatures", "house")))
        assert kept.unnamed == table.table.unnamed
    assert "Shape" in public(table)
    assert table.table.unnamed == ()


def test_revealing_one_or_every_copy_is_one_step(table):
    table.tell('add hag.yaml x3 at 1\nadd troll.yaml x1 at 1\nstart\nname "Hag 2"')
    assert rows(table) == ["Bo", "Shape 1", "Hag 2", "Shape 3", "Shape 4"]
    assert rows(table.tell('name "Hag 2" all')) == ["Bo", "Hag 1", "Hag 2", "Hag 3", "Shape 4"]
    assert "Shape 3 turns out to be Hag 3" in export(table.session_log)
    assert rows(table.tell("undo")) == ["Bo", "Shape 1", "Hag 2", "Shape 3", "Shape 4"]
    table.tell('#! name "Hag 2" => known to the players already\n#! name Bo => no alias for Bo')
    table.tell('dice 3 10\nroll "Hag 2" Power\nname "Hag 1" all hide')
    assert "Hag" not in public(table)
    assert screen(table.host).rolls[0].sides[0][0] == "Shape 2"


def test_an_alias_that_is_given_late_holds_for_what_came_before(table):
    table.tell('add goblin.yaml x2 at 9\nstart\ndice 3 10\nroll "Goblin 2" Power')
    edit(table, "Goblin 2", alias="Child")
    assert rows(table) == ["Goblin 1", "Child 2", "Bo"]
    assert "Child 2 joins the order" in export(table.session_log)
    assert "Goblin 2" not in public(table)
    assert "Goblin 2 joins the order" in export(table.tell("undo").session_log)


def test_an_alias_that_is_emptied_and_given_anew_is_a_new_secret(table):
    table.tell("add hag.yaml at 9\nname Hag\nstart")
    assert rows(edit(edit(table, "Hag", alias=""), "Hag", alias="Crone")) == ["Crone", "Bo"]


def test_a_name_is_hidden_at_once_during_a_hidden_turn(table):
    table.tell("add hag.yaml at 9\nadd goblin.yaml at 7 hidden\nname Hag\nstart\nnext")
    assert rows(table.tell("name Hag hide")) == ["Shape", "Bo"]


def test_portraits_do_not_tell_kinds_with_one_alias_apart(table):
    edit(table.tell("add hag.yaml at 2\nstart"), "Hag", portrait="AAAA")
    assert screen(table.host).creatures[1].portrait == "AAAA"
    table.tell("add troll.yaml at 1")
    assert [one.portrait for one in screen(table.host).creatures] == ["", "", ""]
    assert screen(table.tell("name Troll").host).creatures[1].portrait == "AAAA"


def test_the_gm_sees_the_alias_on_the_row_until_it_is_revealed(table):
    hag = table.tell("add hag.yaml x2 at 1").id("Hag 2")
    (status,) = statuses(table.table, hag)
    assert status.text == "as “Shape 2”"
    table.do(status.actions(table.table, hag)["Reveal the name of every copy"])
    assert not statuses(table.table, hag)
    assert rows(table.tell("start")) == ["Bo", "Hag 1", "Hag 2"]


def test_a_merge_keeps_the_alias_that_one_side_gave(table):
    base = table.table[table.id("Bo")].sheet
    merged = merge_sheets(base, replace(base, xp=3), replace(base, alias="Stranger")).sheet
    assert (merged.xp, merged.alias) == (3, "Stranger")


LINES = [
    *["next", "next", "resolve", "resolve all", "attack {a} with free vs {b}"] * 3,
    *['use {a} "Hag\'s curse" on {b}', "use {a} Bolt on {b} {c}", "use {a} Chill on {b}"] * 2,
    *["use {a} Blast on {b} {c}", "attack {a} vs {b} counter", "distract {a} at {b}", "land {a}"],
    *["attack {a} with free into-grapple vs {b}", "grapple {a} {b}", "release {a} {b}", "wait"],
    *["escape {a} Power vs {b} Power", "contest {a} Power vs {b} Power", "luck {a} 2", "act {a}"],
    *["damage {a} 4", "rest {a}", "give {a} Trauma 2", "exert {a}", "suffocate {a}", "skip"],
    *["remove {a}", "add hag.yaml x2", "add hag.yaml", "add bo.yaml x1", "hide {a}", "reveal {a}"],
    *["start", "start", "end", "pass 3 rounds", "undo", "redo", "interrupt {a}"],
    *["earn {a} 3 Gold", "pay {a} 1 Gold to {b}", "roll {a} Agility dc 4", "concentrate {a}"],
]


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_play_gives_the_name_away(table, seed):
    dice = random.Random(seed)
    table.tell("add hag.yaml x2 at 9\nadd darren.yaml at 3\nstart")
    for _ in range(200):
        names = [quote(one.name) for one in table.table.creatures.values()] or ["Bo"]
        line = dice.choice(LINES).format(**{key: dice.choice(names) for key in "abc"})
        try:
            table.game.run(line)
        except TablekeepError:
            continue
        view = screen(table.host)
        assert "Hag" not in repr(view), line
        assert len({one.name for one in view.creatures}) == len(view.creatures), line
    assert [line for line in public(table).splitlines() if "Hag" in line] == []
    assert "Shape" in export(table.session_log)
