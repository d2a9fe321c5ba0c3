"""Abilities, reactions, supplies and tags in the rolling docks."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support import sequence as order
from support.rolling import choose, click, left, panel, start_fight, tick, tick_situation, type_in
from support.seating import seat
from tablekeep_gui.shell.window_commands import restyle
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.fields.dice_entry import FINAL_INJURY
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.grappling import Grapple
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.due import Resolve
from tablekeep_rules.table.turns import sequence

WOLF = """
name: Wolf
kind: npc
attributes: {Power: 2, Agility: 2}
abilities:
  - {name: Howl, target: other, effects: [{cannot: act}], turns: 1}
  - {name: Bite, target: other, roll: [Power], defense: [Agility], damage: 1, type: Piercing}
"""
ADA = """
name: Ada
attributes: {Power: 1, Agility: 2, Control: 2}
abilities:
  - name: Burst
    cost: {Energy: 1 to 3}
    uses: 1
    target: other
    area: 3 m
    roll: [Control]
    defense: [Agility]
    does: [{damage: 2 * Paid, type: Heat}]
    on_miss: [{damage: Paid, type: Heat}]
  - {name: Spark, target: other, does: [{damage: 2}]}
  - {name: Quills, passive: [{when: is hit, does: [{damage: 1, to: other}]}]}
  - {name: Springy, passive: [{modifies: Jump rolls, add: 2}]}
  - {name: Ward, when: is attacked, cost: {Energy: 1 to 2}, uses: 1,
     effects: [{modifies: defense rolls, add: Paid, once: true}]}
gear:
  - {name: Sling, rank: 1, roll: [Agility], range: 20, ammo: Stones, wielded: true,
     does: [{damage: 1, type: Heat}]}
  - {name: Stones, count: 1}
  - {name: Flask, count: 2, consumable: true,
     actions: [{name: Throw, target: other, roll: [Agility], dc: 5, does: [{damage: 3}]}]}
"""


@pytest.fixture
def host(window):
    return window.store.host


@pytest.fixture
def ada(host):
    return seat(host, ADA, 9)


@pytest.fixture
def wolf(host):
    return seat(host, WOLF, 5)


@pytest.fixture
def goblin(host):
    return seat(host, "goblin", 1)


def attack_with(window, who, weapon=""):
    window.attack_requested.emit(who)
    form = window.docks["Attack"].content().attack
    if weapon:
        choose(form.weapon, weapon)
    return form


def tell(form, *results):
    """The attacker's, then each target's."""
    if not form.real.isChecked():
        click(form.real)
    for dice, result in zip(form.entries, results, strict=False):
        type_in(dice.field, f"={result}")
    click(form.go)


def aim_also_at_the_next(form):
    click(form.target.more)
    targets = form.target.more.popup.list
    targets.setCurrentRow(0)
    QTest.keyClick(targets, Qt.Key.Key_Space)
    form.target.more.popup.close()


def lost(window, who, pool="Grit"):
    return window.store.table[who].character.pool(pool).used


def place(form):
    for _ in range(8):
        QApplication.processEvents()
    return form.main_button.mapTo(form, QPoint())


def test_a_bite_is_three_clicks_as_a_sword_is(window, host, wolf):
    darren = seat(host, "darren", 1)
    form = attack_with(window, wolf)
    assert (form.weapon.currentText(), form.target.who) == ("Bite", darren)
    assert form.weapon.findText("Howl") == -1
    assert not form.target.reactions.isVisible()
    host.type_dice([8, 10, 2, 10])
    click(form.go)
    assert form.aftermath.verdict.text() == "Hit"
    click(form.aftermath.main)
    assert left(window, darren, "Grit") == 12 - (8 - 2 + 1 - 2)
    assert not host.table.due


def test_an_ability_stays_the_usual_attack_until_it_is_spent(window, ada, wolf):
    form = attack_with(window, ada)
    assert form.weapon.currentText() == "Sling"
    choose(form.weapon, "Spark")
    assert (form.go.text(), form.chance.figure.text()) == ("Use", "100%")
    click(form.go)
    click(form.aftermath.main)
    assert lost(window, wolf) == 2
    assert attack_with(window, ada).weapon.currentText() == "Spark"
    tell(attack_with(window, ada, "Burst"), 1, 5)
    assert attack_with(window, ada).weapon.currentText() == "Sling"
    choose(form.weapon, "Burst")
    assert form.hint.text().startswith("Ada has no uses of Burst left")
    assert not form.go.isEnabled()


def test_one_roll_against_several_is_paid_for_shown_and_applied(window, host, ada, wolf, goblin):
    form = attack_with(window, ada, "Burst")
    choose(form.attacker.pay, "Pay 2 Energy")
    aim_also_at_the_next(form)
    assert "1 of 1 use left" in form.chance.words.text()
    assert form.chance.figure.text() == "56%"  # d8 against d8 is 28 in 64, and a PC has the 8 ties
    tell(form, 5, 3, 7)
    card = window.docks["Attack"].content().result
    assert [event.result.winner for event in card.shown] == ["Ada", "Goblin"]
    assert {event.result.purpose for event in card.shown} == {"Burst"}
    assert form.aftermath.verdict.text() == "1 hit"
    type_in(form.aftermath.amount, "5")
    click(form.aftermath.all)
    assert (lost(window, ada, "Energy"), lost(window, wolf), lost(window, goblin)) == (2, 5, 2)
    host.undo()
    assert (form.aftermath.due.who, len(host.table.due)) == (wolf, 2)


def test_selected_rows_are_the_targets_of_an_area(window, ada, wolf, goblin):
    form = attack_with(window, ada, "Burst")
    order.select(window, "Wolf", "Goblin")
    assert tuple(form.target.everyone) == (wolf, goblin)
    choose(form.weapon, "Sling")
    assert tuple(form.target.everyone) == (wolf,)


def test_the_card_shows_every_target_of_a_due_roll(window, host, ada, wolf, goblin):
    host.perform(Use(ada, "Burst", (wolf, goblin)))
    host.perform(Resolve(None, Answer((Told(5), Told(7), Told(3)))))
    shown = panel(window, "Roll").result.shown
    assert [event.result.names[1] for event in shown] == ["Wolf", "Goblin"]


def test_a_cast_says_how_long_it_takes_and_only_begins(window, host, ada, wolf):
    host.perform(sequence.Start())
    form = attack_with(window, ada, "Burst")
    choose(form.attacker.pay, "Pay 3 Energy")
    assert form.hint.text().startswith("Takes 3 turns to cast")
    assert (form.go.text(), form.attacker.extras.ticks.isEnabled()) == ("Begin cast", False)
    click(form.go)
    assert form.aftermath.verdict.text() == "Casting"
    assert [use.turns for use in host.table.casts(ada)] == [3]
    host.undo()
    assert form.go.isVisible()


def test_an_items_action_is_an_attack_and_may_be_secret(window, host, ada, wolf):
    form = attack_with(window, ada, "Flask: Throw")
    assert "2 Flask left" in form.chance.words.text()
    assert not form.target.extras.isVisible()
    tick(form.secret)
    tell(form, 6)
    click(form.aftermath.main)
    assert host.last.secret
    assert (lost(window, wolf), host.table[ada].character.item("Flask").count) == (3, 1)


def test_an_ability_against_somebody_not_at_the_table(window, ada):
    form = attack_with(window, ada, "Burst")
    type_in(form.target.name, "the ogre")
    type_in(form.target.result, "4")
    tell(form, 7)
    assert form.aftermath.verdict.text() == "Hit"
    assert "deals 2 Heat damage to the ogre" in form.aftermath.detail.text()


@pytest.mark.parametrize("weapon", ["Bite", "No weapon"])
def test_a_reaction_changes_the_odds_and_thorns_fall_due_here(window, host, ada, wolf, weapon):
    form = attack_with(window, wolf, weapon)
    before = int(form.chance.figure.text().rstrip("%"))
    choose(form.target.reactions.boxes[ada], "Ada reacts: Ward, paying 2")
    assert int(form.chance.figure.text().rstrip("%")) < before
    assert form.hint.text() == "Ada: +2 from Ward"
    button = place(form)
    host.type_dice([8, 10, 1, 10])
    click(form.go)
    assert place(form) == button
    assert lost(window, ada, "Energy") == 2
    for _ in range(2):
        click(form.aftermath.main)
    assert (lost(window, ada), lost(window, wolf)) == (8 - 3 + (weapon == "Bite"), 1)
    click(form.aftermath.main)
    assert not form.target.reactions.isVisible()


def test_an_ability_rolled_at_once_is_not_logged_as_due(window, host, ada, wolf):
    changes = []
    host.listeners.append(changes.append)
    tell(attack_with(window, wolf), 1, 5)
    assert "due" not in [event.kind for event in changes[-1].events]
    assert not host.table.due


def test_ammunition_is_counted_down_to_a_refusal(window, ada, wolf):
    form = attack_with(window, ada)
    assert "1 Stones left" in form.chance.words.text()
    tell(form, 6, 2)
    for _ in range(3):
        click(form.aftermath.main)
    assert lost(window, wolf) == (6 - 2) + 1
    assert form.hint.text() == "Ada has no Stones left for Sling."
    assert not form.go.isEnabled()


@pytest.mark.parametrize("weapon", ["Sling", "Burst"])
def test_one_who_cannot_act_is_told_why(window, host, ada, wolf, weapon):
    host.perform(Use(wolf, "Howl", (ada,)))
    form = attack_with(window, ada, weapon)
    assert form.hint.text() == "Ada cannot act, because of Howl."
    assert not form.go.isEnabled()


def test_a_tag_is_in_sight_only_for_one_whose_effects_name_it(window, ada, wolf):
    window.store.show(ada)
    window.store.set_picks(ada, ["Power"])
    form = panel(window, "Roll").form
    tick(form.ticks.in_sight.boxes["jump"])
    assert form.hint.text() == "+2 from Springy"
    window.store.show(wolf)
    assert not form.ticks.in_sight.isVisible()
    form = attack_with(window, ada, "Burst")
    tick_situation(form.attacker.extras.ticks, "jump")
    assert form.attacker.extras.ticks.in_sight.boxes["jump"].isChecked()
    assert form.hint.text() == "Ada: +2 from Springy"


def test_a_shot_into_a_known_grapple_is_ticked_and_can_be_unticked(window, host, ada, wolf, goblin):
    host.perform(Grapple(goblin, wolf))
    form = attack_with(window, ada)
    box = form.attacker.extras.ticks.in_sight.boxes["into-grapple"]
    assert box.isChecked()
    assert "shooting into a grapple" in form.hint.text()
    tick(box)
    assert "shooting into a grapple" not in form.hint.text()
    assert (box.isVisible(), box.isChecked()) == (True, False)
    choose(form.target.creature, "Goblin")
    assert box.isChecked()


def test_a_pool_with_grappling_is_part_of_the_grapple_until_unticked(window, goblin, open_sample):
    darren = open_sample("darren")
    window.store.perform(Grapple(goblin, darren))
    window.store.set_picks(darren, ["Power", "Grappling"])
    form = panel(window, "Roll").form
    assert form.hint.text() == ""
    tick(form.ticks.in_sight.boxes["grappling"])
    assert form.hint.text() == "Greater penalty (Grappled)"


def test_ticking_the_off_hand_takes_the_other_weapon(window, open_sample):
    darren = open_sample("darren")
    start_fight(window, darren)
    form = attack_with(window, darren)
    tick_situation(form.attacker.extras.ticks, "off-hand")
    assert form.weapon.currentText() == "Off-hand Dagger"
    tick_situation(form.attacker.extras.ticks, "off-hand")
    assert form.weapon.currentText() == "Dagger"


def test_typed_injury_is_said_to_be_final(window, open_sample):
    bison = open_sample("bison")
    other = start_fight(window, bison, "bison")[0]
    form = attack_with(window, bison)
    choose(form.target.creature, "Bison 1")
    tell(form, 12, 2)
    type_in(form.aftermath.dice.field, "=2")
    assert FINAL_INJURY.rstrip(".") in form.aftermath.detail.text()
    click(form.aftermath.main)
    assert left(window, other, "Grit") == 21 - 2


def test_an_empty_pool_asks_for_nobody_elses_dice(window, ada, wolf):
    window.store.show(ada)
    window.store.set_picks(ada, ["Power"])
    field = panel(window, "Roll").form.dice.field
    assert field.placeholderText() == "d6, drama d20"
    window.store.show(wolf)
    assert field.placeholderText() == "Each die's face"


def test_the_added_rows_fit_at_twice_the_text_size(window, ada, wolf, goblin, qapp, request):
    request.addfinalizer(lambda: theme.apply(qapp))
    window.resize(1280, 720)
    window.settings.setValue("text_size", 200)
    restyle(window)
    window.docks.reset()
    attack_with(window, wolf)
    dock = panel(window, "Attack")
    place(dock.attack)
    assert dock.horizontalScrollBar().maximum() == 0
    form = attack_with(window, ada, "Burst")
    aim_also_at_the_next(form)
    place(form)
    assert dock.horizontalScrollBar().maximum() == 0
    tell(form, 5, 3, 7)
    place(form)
    assert dock.horizontalScrollBar().maximum() == 0
