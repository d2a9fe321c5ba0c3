"""Worked-out numbers, uses, usable items and what effects have left, on the sheet's rows."""

import pytest

from support import sheet as ui
from support.healer import ADA
from support.sequence import click, left, popover, tick
from support.sheet import Key
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.conditions.pools import Spend


@pytest.fixture
def ada(open_text):
    return open_text(ADA)


def chips(window, title, block=None):
    return [chip.text for chip in ui.row_of(window, title, block).chips]


def use_button(window, title):
    view, place = ui.locate(window, title)
    assert view.rows[place].buttons[-1].title == "Use"
    rect = ui.button_rect(view, place, "Use")
    return view.rows[place].buttons[-1], rect.translated(ui.spot(window, title))


def test_a_row_has_the_number_and_its_tooltip_the_formula(window, ada):
    knit, spark = ui.row_of(window, "Knit"), ui.row_of(window, "Spark")
    assert knit.detail == "(1 Energy) · Level 2 · heal 3"
    assert "As written: heal 1 + Level" in knit.tip
    assert spark.detail == "3 Electric damage"  # the wand's rank is its Level
    assert "As written: Level + 1 Electric damage" in spark.tip
    gather = list(filter(None, ui.row_of(window, "Gather").tip))
    assert gather == ["Paid is what you choose to pay, each time."]


def test_uses_run_out_and_can_be_corrected(window, ada, refusals):
    assert chips(window, "Barrier") == ["2 of 2"]
    ui.click_button(window, "Barrier", "Use")
    assert chips(window, "Barrier") == ["2 turns", "1 of 2"]
    ui.press_on(window, "Barrier", Key.Key_Minus)
    reason = "Ada has no uses of Barrier left. They come back after a rest."
    assert use_button(window, "Barrier")[0].why_not == reason
    ui.click_button(window, "Barrier", "Use")
    assert refusals == [reason]
    ui.choose_from_menu(window, "Barrier", "Give back a use")
    assert not use_button(window, "Barrier")[0].why_not
    ui.choose_from_menu(window, "Spark", "Give back a use")
    assert chips(window, "Spark") == ["3 of 3"]


def test_uses_that_are_no_number_stay_as_written(window, open_text):
    open_text("name: A\nabilities: [{name: Hum, cost: {Energy: 1}, uses: unlimited}]")
    assert "0 uses" not in ui.row_of(window, "Hum").detail
    assert chips(window, "Hum") == []


def test_use_is_greyed_when_the_least_cannot_be_paid_or_its_user_is_down(window, open_text):
    who = open_text(
        "name: A\npools: {Luck: {total: 3}}\nabilities: [{name: Wish, cost: {Luck: 2 to 3}}]"
    )
    window.store.perform(Spend(who, 1, "Luck"))
    assert not use_button(window, "Wish")[0].why_not
    window.store.perform(Spend(who, 1, "Luck"))
    assert use_button(window, "Wish")[0].why_not == "A needs 2 Luck, and has 1."
    window.store.perform(Give((who,), "Unconscious"))
    assert use_button(window, "Wish")[0].why_not == "A is Unconscious and cannot act."


def test_a_potion_is_one_click_until_none_is_left(window, ada):
    where = use_button(window, "Cordial")[1]
    ui.click_button(window, "Cordial", "Use")
    assert (left(window, "Ada", "Grit"), chips(window, "Cordial")) == (13, ["×1"])
    ui.press_on(window, "Cordial", Key.Key_Return)
    button, now = use_button(window, "Cordial")
    assert (left(window, "Ada", "Grit"), button.why_not) == (16, "Ada has no Cordial left.")
    assert now == where


def test_a_potion_can_be_given_and_a_bomb_is_always_aimed(window, open_text):
    open_text("name: Bo\npools: {Grit: {total: 9, used: 5}}")
    open_text(ADA)
    ui.choose_from_menu(window, "Cordial", "Use on…")
    tick(popover(window).targets, "Bo")
    click(popover(window).go)
    assert (left(window, "Bo", "Grit"), left(window, "Ada", "Grit")) == (7, 10)
    ui.click_button(window, "Flask", "Use")
    assert popover(window).ability.value() == "Flask"
    assert chips(window, "Flask") == ["×1"]


@pytest.mark.parametrize("title", ["Barrier", "Ward"])
def test_what_is_running_can_be_used_again_and_nothing_moves(window, open_text, title):
    bo, ada = open_text("name: Bo"), open_text(ADA)
    before = use_button(window, title)[1], ui.titles(window, "abilities")
    ui.click_button(window, title, "Use")
    assert [one.title for one in ui.row_of(window, title).buttons] == ["Cease", "Use"]
    assert (use_button(window, title)[1], ui.titles(window, "abilities")) == before
    window.store.perform(Use(ada, title, (bo,)))
    assert use_button(window, title)[1] == before[0]
    ui.click_button(window, title, "Cease")
    assert [use.targets for use in window.store.table.workings] == [(bo,)]


def test_a_weapon_shows_its_ammunition(window, ada):
    assert chips(window, "Blowpipe") == ["10 Needles"]
    ui.click_button(window, "Needles", "One fewer")
    assert chips(window, "Blowpipe") == ["9 Needles"]
    ui.choose_from_menu(window, "Needles", "Remove")
    assert chips(window, "Blowpipe") == ["No Needles"]


def test_an_effect_shows_its_turns_and_what_is_left_of_its_shield(window, ada):
    window.store.perform(Use(ada, "Barrier"))
    window.store.perform(Damage((ada,), 4))
    assert ui.row_of(window, "Barrier", "effects").detail == "shield 2 left"
    assert chips(window, "Barrier", "effects") == ["2 turns"]


def test_a_passive_shield_is_listed_once_it_is_worn(window, open_text):
    who = open_text("name: A\nabilities: [{name: Bark, level: 2, passive: [{shield: 1 + Level}]}]")
    assert ui.titles(window, "effects") == []
    window.store.perform(Damage((who,), 1))
    bark = ui.row_of(window, "Bark", "effects")
    assert bark.detail == "shield 2 left"
    assert "As written: shield 1 + Level" in bark.tip
    window.store.perform(Damage((who,), 2))
    assert chips(window, "Bark", "effects") == ["Used up"]


def test_what_a_condition_does_is_listed_once_among_the_effects(window, open_text):
    open_text("name: A\nruleset: rising-legends\nconditions: {Burning: 5, Encumbered: 1}")
    burning = ui.row_of(window, "Burning", "effects")
    assert burning.detail == "2 Heat damage a round"
    assert "As written: Tier / 2 Heat damage a round" in burning.tip
    assert ui.titles(window, "effects") == ["Burning", "Encumbered"]
    assert ui.chips(window) == ["Burning 5", "Encumbered 1"]


def test_a_lock_with_picks_left_offers_to_choose_more(window, open_text):
    options = "{Heat: [{resist: chosen, by: Level}], Cold: [], Acid: []}"
    lock = f"{{picks: Level, options: {options}, chosen: [Cold]}}"
    open_text(f"name: A\nabilities: [{{name: Tune, level: 2, lock: {lock}}}]")
    assert chips(window, "Tune") == ["1 more to choose", "Locked: Cold"]
    ui.click_button(window, "Tune", "Choose…")
    assert ui.form(window).fields["0"].buttons["Heat"].text() == "Heat: resist Heat by 2"
    assert not ui.form(window).fields["0"].buttons["Cold"].isEnabled()
    assert ui.lock_to(window, "Heat") == ""
    tune = ui.row_of(window, "Tune")
    assert (tune.detail, tune.buttons) == ("Level 2 · resist Heat by 2", ())
