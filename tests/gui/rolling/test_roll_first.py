"""A player alone rolls first, and hears the GM's number afterwards."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.engine import character
from support.layout import settle
from support.rolling import choose, click, left, panel, type_in
from support.sequence import panel_of
from tablekeep_gui.features.command_bar.bar import CommandBar
from tablekeep_rules.table.abilities.casting import Use


@pytest.fixture
def darren(window, open_sample):
    window.docks.switch("player")
    return open_sample("darren")


def press(window, *keys):
    """On whatever has the keyboard."""
    for key in keys:
        QApplication.processEvents()
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return if key == "Enter" else key)
    QApplication.processEvents()


def last(window):
    return window.store.host.last.result


def check(window, darren, *faces):
    window.store.set_picks(darren, ["Agility"])
    window.store.host.type_dice(faces)
    dock = panel(window, "Roll")
    click(dock.form.go)
    QApplication.processEvents()
    return dock


def test_a_check_takes_its_dc_from_the_keyboard_and_undo_asks_again(window, darren):
    dock = check(window, darren, 7, 10)
    press(window, "5")
    assert dock.hearing.advice.text() == "Success by 2. Press Enter."
    press(window, "Enter")
    assert (last(window).margin, last(window).outcomes[0].throws) == (2, ((7,),))
    assert not dock.hearing.isVisible()
    window.store.host.undo()
    click(dock.hearing.no)
    assert dock.result.accessibleDescription() == "Darren's Agility: 7. Failure"


def test_a_player_who_never_answers_just_rolls_on(window, darren):
    dock = check(window, darren, 7, 10, 3, 10)
    press(window, "Enter")
    assert (last(window).outcomes[0].result, window.store.table.due) == (3, ())
    click(dock.hearing.leave)
    assert not dock.hearing.isVisible()


def test_the_gm_is_not_asked_about_an_npcs_check(window, open_sample):
    assert not check(window, open_sample("goblin")).hearing.isVisible()


def test_a_contest_that_ties_says_who_wins_it(window, darren):
    window.store.set_picks(darren, ["Agility", "Acrobatics"])
    window.store.host.type_dice([7, 2, 10])
    dock = panel(window, "Contest")
    click(dock.form.go)
    press(window, "7", "Enter")
    assert "unless the NPC has a boon, or more than 2 nodes" in dock.hearing.advice.text()
    press(window, "y")
    assert (last(window).winner, last(window).margin) == ("Darren", 1)


def test_an_attack_says_its_damage_once_the_defense_is_heard(window, darren):
    window.attack_requested.emit(darren)
    dock = panel(window, "Attack")
    after = dock.attack.aftermath
    window.store.host.type_dice([8, 2, 2, 10])
    click(dock.attack.go)
    assert not dock.attack.target.result.isEnabled()
    press(window, "4", "Enter")
    assert (after.verdict.text(), after.detail.text()) == ("Hit", "It deals 6 Slashing damage")
    window.store.host.undo()
    assert after.detail.text() == "A hit deals the margin +1 as Slashing damage"
    click(dock.hearing.yes)
    assert after.detail.text() == "It deals 2 Slashing damage, as a win by 1"
    press(window, "Enter")
    assert dock.attack.go.isVisible() and dock.attack.target.result.isEnabled()


def test_an_ability_in_the_attack_dock_is_paid_for_once(window, darren):
    window.attack_requested.emit(darren)
    dock = panel(window, "Attack")
    choose(dock.attack.weapon, "Flame Strike")
    type_in(dock.attack.target.name, "the ogre")
    window.store.host.type_dice([9, 2, 10])
    click(dock.attack.go)
    press(window, "6", "Enter")
    said = dock.attack.aftermath.detail.text()
    assert "Flame Strike deals 5 Heat damage to the ogre" in said and "On a hit" not in said
    assert left(window, darren, "Energy") == 8 - 2


def test_an_ability_from_the_due_items_is_answered_in_the_dock_in_sight(window, darren):
    window.store.perform(Use(darren, "Flame Strike", elsewhere="the ogre"))
    window.store.host.type_dice([9, 2, 10])
    click(panel_of(window).due.card.settle)
    card = panel(window, "Roll").hearing
    assert card.sequel.text().startswith("On a hit, Flame Strike deals 2 Heat damage")
    window.store.set_picks(darren, ["Agility"])
    press(window, "Enter", "h")
    assert card.sequel.text() == "Flame Strike deals 3 Heat damage to the ogre"


def test_an_ability_on_oneself_can_wait_for_its_dc(window):
    knit = "abilities: [{name: Knit, roll: [Control], does: [{heal: Margin}]}]"
    sheet = f"kind: pc\nattributes: {{Control: 3}}\npools: {{Grit: {{total: 9, used: 8}}}}\n{knit}"
    ada = window.store.host.open(character(sheet))
    window.store.perform(Use(ada, "Knit"))
    window.store.host.type_dice([9, 10])
    click(panel_of(window).due.card.roll_first)
    assert left(window, ada, "Grit") == 1
    press(window, "4", "Enter")
    assert left(window, ada, "Grit") == 1 + 5


def test_the_command_bar_keeps_the_keyboard(window, darren):
    bar = window.findChild(CommandBar)
    bar.summon()
    for line in ("dice 7 10", "roll Darren Agility", "hear 9"):
        type_in(bar, line, enter=True)
        QApplication.processEvents()
        assert window.focusWidget() is bar
    assert last(window).margin == -2


def test_the_dice_are_still_there_after_a_restart(window, darren, launch):
    check(window, darren, 7, 10)
    window.close()
    again = launch()
    again.store.keeper.resume()
    dock = panel(again, "Roll")
    assert dock.result.accessibleDescription() == "Darren's Agility: 7"
    type_in(dock.hearing.figure, "4", enter=True)
    assert last(again).margin == 3


@pytest.mark.parametrize("title", ["Roll", "Contest", "Luck", "Attack"])
def test_a_due_roll_takes_its_answer_whichever_dock_is_in_front(window, darren, title):
    dock = panel(window, title)
    window.store.perform(Use(darren, "Flame Strike", elsewhere="Wolf"))
    settle()
    (roll := window.docks["Sequence"].reveal().due.card.settle).setFocus()
    click(roll)
    settle()
    assert window.focusWidget() is dock.hearing.figure
