"""A pool's total changing under a wound (P1, C5, P6). Bo has 11 Grit."""

from dataclasses import replace

import pytest

from support.saving import kept_game
from tablekeep_rules.table.conditions.pools import SetPool
from tablekeep_rules.table.editing.entries import EditItem

BO = "attributes: {Power: 2, Constitution: 2}"
DOWN = "Bo.conditions: {Unconscious: 1}"
UP = "Bo.conditions: {}"


@pytest.fixture
def bo(play):
    return lambda script, more="": play(f"add bo.yaml at 5\n{script}", Bo=f"{BO}\n{more}")


def test_a_curse_that_ends_heals_nothing(bo):
    bo(f"""
        start
        damage Bo 8
        effect Bo Grit -8 for 1   #= Bo.Grit: 0; Bo.Grit.total: 3; {DOWN}
        next                      #= Bo.Grit: 3; Bo.Grit.total: 11; {UP}
    """)


def test_nor_does_one_that_lowers_what_the_total_is_made_of(bo):
    bo(f"damage Bo 10\neffect Bo Constitution -2 for 1  #= {DOWN}\npass 1 round  #= Bo.Grit: 1")


def test_nor_does_putting_a_cursed_ring_on_and_off(bo):
    ring = "gear: [{name: Ring, equipped: false, passive: [{modifies: Grit, divide: 2}]}]"
    story = bo("damage Bo 8", ring)
    for worn, expected in ((True, f"Bo.Grit: 0; {DOWN}"), (False, f"Bo.Grit: 3; {UP}")):
        item = replace(story.table[1].sheet.gear[0], equipped=worn)
        story.do(EditItem(1, "gear", 0, item)).expect(expected)


def test_healing_under_a_curse_counts_in_full(bo):
    bo(f"""
        damage Bo 8
        effect Bo Grit -8 for 1
        restore Bo 2 Grit    #= Bo.Grit: 0; {DOWN}
        restore Bo 4 Grit    #= Bo.Grit: 1; {UP}
        pass 1 round         #= Bo.Grit: 9
    """)


def test_a_blessing_that_ends_can_fell_and_one_that_comes_can_wake(bo):
    bo(f"""
        effect Bo Grit +5 for 1
        damage Bo 14         #= Bo.Grit: 2; {UP}
        pass 1 round         #= Bo.Grit: 0; {DOWN}
        effect Bo Grit +1    #= Bo.Grit: 1; {UP}
    """)


def test_spending_and_editing_count_too(bo):
    bo(f"spend Bo 11 Grit  #= {DOWN}\nset Bo Constitution 3  #= {UP}")


def test_an_enemy_that_wakes_as_its_turn_starts_has_that_turn(play):
    script = "add bo.yaml at 9\nadd ogre.yaml at 5\nstart\ndamage Ogre 8\neffect Ogre Grit -8 for 1"
    play(f"{script}\nnext  #= active: Ogre", Bo=BO, Ogre=f"kind: npc\n{BO}")


def test_the_gm_may_wake_the_fallen_and_put_the_whole_to_sleep(bo):
    story = bo(f"damage Bo 11\nclear Bo Unconscious\neffect Bo Movement +1  #= {UP}")
    story.do(SetPool(1, "Grit", 5)).tell(f"undo  #= Bo.Grit: 0; {UP}")
    story.tell(f"rest Bo\ngive Bo Unconscious\neffect Bo Grit +2  #= {DOWN}")


def test_the_hidden_part_of_a_wound_is_saved_with_the_sheet(tmp_path):
    (tmp_path / "bo.yaml").write_text(f"name: Bo\n{BO}")
    game = kept_game(tmp_path)
    game.play(["add bo.yaml at 5", "damage Bo 8", "effect Bo Grit -8 for 1"])
    assert not game.keeper.save()
    game.keeper.release()
    (tmp_path / "table.json").unlink()
    game = kept_game(tmp_path)
    game.play(["add bo.yaml at 5", "pass 1 round"])
    assert game.host.table[1].character.pool("Grit").left == 3
    assert game.keeper.kept[1].file.warnings == ()


@pytest.mark.parametrize("line", ["spend Bo 6 Energy", "effect Bo Energy -6", "damage Bo 6 Neural"])
def test_running_out_of_energy_is_logged(bo, line):
    story = bo(f"{line}  #= Bo.Energy: 0")
    assert story.log[-1].text == "Bo has no Energy left, and gains 1 Exhausted"
    assert story.tell("effect Bo Energy +9").log[-1].text.endswith("and loses 1 Exhausted")
