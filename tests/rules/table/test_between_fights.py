"""The public view outside a sequence, and what the GM shows on it."""

from dataclasses import replace

import pytest

from support.secrets import screen
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.state import Handout
from tablekeep_rules.table.editing.showing import SetScene, Show, TakeDown
from tablekeep_rules.table.rolls.checks import Check
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.table.turns.roster import Remove
from tablekeep_rules.table.views.public import PublicHandout, public_view

FIGHT = """add darren.yaml at 9
add goblin.yaml at 5
start
dice 6 10 1 10
contest Darren Agility vs Goblin Agility
end
"""


def test_after_a_fight_neither_its_enemies_nor_their_rolls_show(play):
    story = play(FIGHT + "dice 2 10\nroll Darren Agility\ndice 3 10\nroll Goblin Agility")
    for _ in range(2):
        view = screen(story.host)
        assert [one.name for one in view.creatures] == ["Darren"]
        assert [roll.sides for roll in view.rolls] == [(("Darren", "Agility", "2"),)]
        if "Goblin" in story.data["creatures"]:
            story.do(Remove((story.id("Goblin"),)))


def test_the_next_fight_does_not_open_with_later_rounds_of_the_last(play):
    story = play(FIGHT.replace("start", "start\nnext\nnext") + "start")
    assert screen(story.host).rolls == ()


def test_companions_show_and_the_stash_does_not(play, tmp_path):
    sheets = {"Ada": "companions: [dog.yaml]", "Dog": "kind: npc", "Stash": "kind: pc"}
    story = play("add goblin.yaml at 3\nadd dog.yaml at 2\nadd ada.yaml at 1", **sheets)
    stash = story.tell("add stash.yaml at 1").table[story.id("Stash")].source
    view = public_view(replace(story.table, stash_file=stash))
    assert [one.name for one in view.creatures] == ["Ada", "Dog"]


def test_the_time_shows_once_the_table_uses_the_clock(play):
    story = play(FIGHT.replace("end", "next\nnext\nend"))
    assert story.table.clock
    assert screen(story.host).time == ""
    assert screen(story.tell("pass 90 minutes").host).time == "Day 1, 09:30"
    assert public_view(replace(story.table, clock=0, clock_start=0)).time == "Day 1, 00:00"
    assert screen(story.tell("start").host).time == ""


def test_of_a_scene_only_the_title_and_picture_show_and_only_between_fights(play):
    story = play(FIGHT).do(SetScene(Handout("The ford", "The ferryman lies.", "ford.png")))
    assert screen(story.host).scene == PublicHandout("The ford", "", "ford.png")
    assert screen(story.tell("start").host).scene is None


def test_a_handout_goes_up_and_down_at_once_even_in_a_hidden_turn(play):
    story = play("add darren.yaml at 9\nadd goblin.yaml at 5 hidden\nstart\nnext")
    letter = PublicHandout("Letter", "Come alone.")
    assert screen(story.do(Show(Handout("Letter", "Come alone."))).host).handout == letter
    assert screen(story.do(TakeDown()).host).handout is None
    assert screen(story.tell("undo").host).handout == letter
    assert screen(story.tell("undo").host).handout is None


def test_a_new_scene_takes_a_handout_down_and_clearing_it_does_not(play):
    story = play("").do(Show(Handout("Map"))).do(SetScene(Handout("Inn")))
    assert story.table.handout is None
    assert story.do(Show(Handout("Map"))).do(SetScene(None)).table.handout == Handout("Map")


@pytest.mark.parametrize("secret", [False, True])
def test_eight_checks_in_one_step_show_together_unless_secret(play, secret):
    story = play("add ada.yaml x8 at 1", Ada="attributes: {Power: 3}")
    story.host.type_dice([face for n in range(1, 9) for face in (n, 10)])
    checks = tuple(Check(Side(who, ("Power",)), 5, secret=secret) for who in story.table.pcs)
    rolls = screen(story.do(Batch("roll", checks)).host).rolls
    lines = [(name, result) for roll in rolls for name, _, result in roll.targets]
    assert lines == ([] if secret else [(f"Ada {n}", str(n)) for n in range(1, 9)])
    assert secret or (len(rolls), rolls[0].targets[6][1]) == (1, "Success by 2")
