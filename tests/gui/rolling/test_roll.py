from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from support.engine import character
from support.rolling import choose, click, panel, tick, tick_situation, type_in
from tablekeep_rules.table.rolls.checks import Check
from tablekeep_rules.table.rolls.rolling import Side


@pytest.fixture
def darren(open_sample):
    return open_sample("darren")


@pytest.fixture
def form(window, darren):
    """Power 4+1 with Grappling 2, against 9."""
    window.store.set_picks(darren, ["Power", "Grappling"])
    form = panel(window, "Roll").form
    type_in(form.dc, "9")
    return form


def last(window):
    return window.store.host.last.result


def test_with_nothing_to_roll_the_dock_says_what_to_do(window, open_sample):
    form = panel(window, "Roll").form
    assert "Open a sheet" in form.hint.text()
    open_sample("bison")
    assert form.hint.text().startswith("Click Skills on Bison's sheet")
    assert form.dc_word.text() == "DL"
    assert not form.go.isEnabled()
    assert "Click Skills" in form.go.toolTip()


def test_the_odds_are_exact_and_follow_the_dc_and_boons(form):
    assert (form.chance.figure.text(), form.chance.words.text()) == ("49%", "47 in 96 to succeed")
    assert list(form.histogram.spread) == list(range(2, 14))
    click(form.levels[1])
    assert "6,815 in 9,216 to succeed" in form.chance.words.toolTip()
    assert form.chance.words.text() == "to succeed"
    click(form.levels[-1])
    assert "2,209 in 9,216 to succeed" in form.chance.words.toolTip()
    click(form.levels[-1])
    type_in(form.dc, "14")
    assert form.chance.words.text() == "no chance to succeed"


def test_the_games_words_explain_themselves(window, darren, form):
    assert form.levels[-2].text().split() == ["Greater", "penalty"]
    assert "the worst counts" in form.levels[-2].toolTip()
    assert "number that the roll must reach" in form.dc.toolTip()
    assert "Rank 4+1 rolls a d12 + 1. Medium 8." in form.pool.chips[0].toolTip()
    click(form.go)
    assert "The drama die is thrown beside" in panel(window, "Roll").result.toolTip()
    click(form.clear)
    assert "A node is anything with a rank" in form.hint.text()


def test_a_click_on_a_bar_sets_the_dc(form, qtbot):
    bars = form.histogram
    qtbot.mouseClick(bars, Qt.MouseButton.LeftButton, pos=QPoint(bars.width() - 3, 20))
    assert (form.dc.text(), form.chance.words.text()) == ("13", "1 in 12 to succeed")


def test_a_boon_and_a_penalty_can_both_be_ticked(form):
    tick_situation(form.ticks, "greater-boon", "into-melee")
    assert "6,815 in 9,216 to succeed" in form.chance.words.toolTip()
    assert form.hint.text().endswith("in all, lesser boon")
    assert [level for level, control in form.levels.items() if control.isChecked()] == [2]


def test_flat_adjustment_and_distance(window, darren, form):
    window.store.set_picks(darren, ["Longbow"])
    click(form.ticks)
    type_in(form.ticks.popup.distance, "85m")
    form.ticks.popup.flat.setValue(5)
    form.ticks.popup.close()
    assert form.hint.text() == "+5 from the situation · −2 from range"
    assert min(form.histogram.spread) == 4


def test_only_the_rulesets_own_situations_are_offered(window, form, open_sample):
    tick_situation(form.ticks, "point-blank", "off-hand", "grappling", "specialised", "mobility")
    open_sample("bison")
    click(form.ticks)
    popup = form.ticks.popup
    boons = {f"{size}-{kind}" for size in ("lesser", "greater") for kind in ("boon", "penalty")}
    assert set(popup.boxes) == boons | {"attack", "defense", "mobility", "manifest"}
    assert not popup.distance.isVisible()
    assert not any(box.isChecked() for box in popup.boxes.values())
    popup.close()


def test_names_are_typed_by_their_start_and_removed_by_a_click(window, darren, form, qtbot):
    click(form.clear)
    type_in(form.pool.field, "intel,medic", enter=True)
    assert window.store.picks(darren) == ("Intellect", "Medicine")
    assert form.hint.text() == "Greater penalty (untrained in Medicine)"
    click(form.pool.chips[0])
    assert "Medicine gives Darren no die" in form.hint.text()
    qtbot.keyClick(form.pool.field, Qt.Key.Key_Backspace)
    assert window.store.picks(darren) == ()


def test_the_list_of_names_takes_keys_and_gives_its_choice(window, darren, form, qtbot):
    window.activateWindow()
    form.pool.setFocus()
    qtbot.waitUntil(form.pool.hasFocus)
    type_in(form.pool.field, "s")
    names = QApplication.activePopupWidget()
    qtbot.keyClicks(names, "wi")
    qtbot.keyClick(names, Qt.Key.Key_Return)
    assert window.store.picks(darren) == ("Power", "Grappling", "Swimming")
    assert window.store.host.last is None
    assert form.pool.field.text() == ""


def test_a_misspelt_name_is_kept_with_a_suggestion(window, form):
    type_in(form.pool.field, "Agilty", enter=True)
    assert "Did you mean Agility?" in window.toast.text()
    assert form.pool.field.text() == "Agilty"


def test_typed_faces(window, form):
    click(form.real)
    assert form.dice.field.placeholderText() == "d12 d8, drama d20"
    type_in(form.dice.field, "10, 3 20", enter=True)
    outcome = last(window).outcomes[0]
    assert (outcome.result, outcome.drama, last(window).margin) == (11, "good", 2)
    assert "Success by 2" in panel(window, "Roll").result.accessibleDescription()
    assert form.dice.field.text() == ""


def test_a_typed_result_and_drama(window, form):
    click(form.real)
    type_in(form.dice.field, "=7")
    choose(form.dice.drama, "Bad")
    click(form.go)
    assert (last(window).margin, last(window).outcomes[0].drama) == (-2, "bad")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("10 9 20", "A d8 has no 9"),
        ("10 3", "takes 3 faces"),
        ("ten", "not a whole number"),
        ("=4 5 6", "the result and then the drama die"),
        ("=4 21", "A d20 has no 21"),
    ],
)
def test_bad_dice_are_refused_and_stay_to_be_corrected(window, form, typed, why):
    click(form.real)
    type_in(form.dice.field, typed, enter=True)
    assert why in window.toast.text()
    assert window.store.host.last is None
    assert form.dice.field.text() == typed.lstrip("=")


def test_real_dice_stay_on_in_every_dock(window, form):
    luck = panel(window, "Luck").form
    click(luck.real)
    assert panel(window, "Roll").form.dice.isVisible()
    assert panel(window, "Attack").form.attacker.dice.isVisible()


def test_a_secret_roll(window, form):
    tick(form.secret)
    click(form.go)
    assert window.store.host.last.secret


def test_a_fumble(window, open_sample):
    window.store.set_picks(open_sample("bison"), ["Martial"])
    dock = panel(window, "Roll")
    click(dock.form.real)
    type_in(dock.form.dice.field, "1 9 1", enter=True)
    assert "Fumble" in dock.result.accessibleDescription()


def test_a_simple_enemy_takes_no_dice(window):
    who = window.store.host.open(character("kind: simple\nattributes: {Power: 2}"))
    window.store.set_picks(who, ["Power"])
    form = panel(window, "Roll").form
    click(form.real)
    assert form.hint.text() == "No dice: always 5"
    assert not form.dice.field.isEnabled()


def test_the_card_shows_a_roll_from_anywhere_and_follows_undo(window, darren):
    card = panel(window, "Roll").result
    window.store.perform(Check(Side(darren, ("Focus",))))
    assert card.isVisible()
    assert "Darren rolls Focus" in card.accessibleDescription()
    window.store.host.undo()
    assert not card.shown


def test_a_pick_brings_the_dock_forward_and_the_command_rolls_it(window, darren):
    panel(window, "Luck")
    window.store.toggle_pick(darren, "Agility")
    window.commands.find("Roll").trigger()
    assert last(window).outcomes[0].roll.title == "Agility"


def test_long_names_and_big_pools_do_not_widen_the_dock(window):
    giant = character("tiers: {Zeal: 60}")
    who = window.store.host.open(replace(giant, sheet=replace(giant.sheet, name="<b>W" * 30)))
    window.store.set_picks(who, ["Zeal"])
    for title in ("Roll", "Contest", "Luck", "Attack"):
        dock = panel(window, title)
        dock.form.go.click()
        QApplication.processEvents()
        assert dock.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize(("face", "drama"), [(20, "good"), (1, "bad"), (7, None)])
def test_a_result_takes_the_drama_die_after_it(window, form, face, drama):
    click(form.real)
    type_in(form.dice.field, f"=11 {face}", enter=True)
    assert (last(window).margin, last(window).outcomes[0].drama) == (2, drama)
    assert not form.dice.field.isUndoAvailable()


def test_keys_after_a_click_on_a_node_go_to_the_roll(window, form):
    def press(key, text):
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
        window.roll_key_pressed.emit(event)

    press(Qt.Key.Key_7, "7")
    assert (form.dc.text(), window.focusWidget()) == ("7", form.dc)
    press(Qt.Key.Key_Equal, "=")
    press(Qt.Key.Key_8, "8")
    press(Qt.Key.Key_Return, "")
    assert (last(window).dc, last(window).margin) == (7, 1)


def test_each_sheet_keeps_its_own_pool_dc_and_situation(window, darren, form, open_sample):
    click(form.levels[1])
    open_sample("goblin")
    assert (form.pool.names, form.dc.text(), form.levels[1].isChecked()) == ((), "", False)
    window.store.show(darren)
    assert (form.pool.names, form.dc.text()) == (("Power", "Grappling"), "9")
    assert form.levels[1].isChecked()


def test_half_a_name_goes_with_escape_or_the_focus(window, form, qtbot):
    field = form.pool.field
    window.activateWindow()
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    type_in(field, "Swo")
    qtbot.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape)
    assert field.text() == ""
    assert field.focusPolicy() == Qt.FocusPolicy.StrongFocus
    field.setText("Swo")
    form.dc.setFocus()
    assert field.text() == ""


def test_the_roll_button_and_the_docks_height_hold_still(window, darren):
    dock = panel(window, "Roll")

    def place():
        for _ in range(8):
            QApplication.processEvents()
        return dock.form.go.mapTo(dock, QPoint()), dock.sizeHint().height()

    empty = place()
    window.store.set_picks(darren, ["Power", "Grappling", "Acrobatics", "Swimming"])
    assert place() == empty
    click(dock.form.levels[-1])
    assert place() == empty
    click(dock.form.real)
    assert place()[0] == empty[0]
