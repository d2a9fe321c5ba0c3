import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from support.seating import seat
from support.sequence import (
    LEFT,
    PLAIN,
    chip_texts,
    chips,
    choose,
    click,
    click_arrow,
    entries,
    fill,
    left,
    name_point,
    open_menu,
    order_of,
    popover,
    press,
    row_rect,
    rows_of,
    select,
    wholly_in_sight,
    write,
)
from tablekeep_gui.ui import theme
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.turns.roster import Hide, Move, Remove, SetInitiative
from tablekeep_rules.table.turns.sequence import NextTurn, Start, Wait

FOLD = "Goblin ×5"
GOBLINS = [f"Goblin {n}" for n in range(1, 6)]


@pytest.fixture
def goblins(host, panel):
    """Darren has the turn. Five goblins follow, and then Ilsa."""
    seat(host, "darren", 8)
    seat(host, "goblin", 5, copies=5)
    seat(host, "darren", 2, "Ilsa")
    host.perform(Start())
    return host.table.order[1:6]


def selected(window):
    return [window.store.table[who].name for who in window.store.selected]


def heard(window, panel, name):
    index = panel.order.indexAt(row_rect(window, name).center())
    return index.data(Qt.ItemDataRole.AccessibleTextRole)


def right_click(panel, at):
    viewport = panel.order.viewport()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, viewport.mapToGlobal(at))
    QTest.mouseClick(viewport, Qt.MouseButton.RightButton, PLAIN, at)
    if not QApplication.activePopupWidget():
        QApplication.sendEvent(viewport, event)


def drag(panel, start, end):
    viewport = panel.order.viewport()
    QTest.mousePress(viewport, LEFT, PLAIN, start)
    QTest.mouseMove(viewport, end)
    QTest.mouseRelease(viewport, LEFT, PLAIN, end)


def test_three_neighbours_of_one_kind_fold_and_nothing_else_does(window, host, panel):
    seat(host, "goblin", 9, copies=2)
    seat(host, "goblin", 8, "Rat", copies=3)
    seat(host, "darren", 7, copies=3)
    seat(host, "goblin", 6, copies=1)
    darrens = ["Darren 1", "Darren 2", "Darren 3"]
    assert rows_of(window) == ["Goblin 1", "Goblin 2", "Rat ×3", *darrens, "Goblin 3"]


def test_the_arrow_and_the_keys_fold_without_touching_the_table(window, host, panel, goblins):
    table = host.table
    click_arrow(window, FOLD)
    assert rows_of(window) == ["Darren", *GOBLINS, "Ilsa"]
    select(window, "Goblin 4")
    press(window, "Left")
    assert (rows_of(window), selected(window)) == (["Darren", FOLD, "Ilsa"], ["Goblin 4"])
    press(window, "Right", "Down")
    assert selected(window) == ["Goblin 5"]
    click_arrow(window, "Goblin 1")
    assert rows_of(window) == ["Darren", FOLD, "Ilsa"]
    assert host.table is table
    host.undo()
    assert host.table.round == 0


def test_unfolded_copies_stay_so_when_the_first_leaves(window, host, goblins):
    click_arrow(window, FOLD)
    host.perform(Remove(goblins[:1]))
    assert rows_of(window) == ["Darren", *GOBLINS[1:], "Ilsa"]


def test_the_row_sums_them_up_for_the_eye_and_the_ear(window, host, panel, goblins):
    host.perform(Damage(goblins[:1], 9))
    host.perform(Give(goblins[1:2], "Crippled", 2))
    host.perform(Give(goblins[2:3], "Crippled"))
    host.perform(Hide(goblins[4:]))
    assert chip_texts(window, FOLD) == ["Hidden ×1", "Crippled ×2"]
    assert heard(window, panel, FOLD).startswith(
        "Goblin ×5, folded, 4 standing, 4 to come, Initiative 5; "
        "Hidden: Goblin 5; Crippled: Goblin 2, Goblin 3"
    )
    host.perform(Hide(goblins))
    assert heard(window, panel, FOLD).startswith("Goblin ×5, folded, hidden,")


def test_a_mark_shows_its_copys_health(window, host, panel, goblins):
    def red(name):
        image, at = panel.order.viewport().grab().toImage(), name_point(window, name)
        around = (at + QPoint(x, y) for x in range(-10, 11) for y in range(-10, 11))
        return sum(image.pixelColor(one).name() == theme.colours().red for one in around)

    host.perform(Damage(goblins[1:2], 5))
    host.perform(Damage(goblins[2:3], 9))
    assert red("Goblin 1") > red("Goblin 2") > red("Goblin 3") == 0
    at, viewport = name_point(window, "Goblin 2"), panel.order.viewport()
    QApplication.sendEvent(viewport, QHelpEvent(QHelpEvent.Type.ToolTip, at, at))
    assert "Grit 4 of 9" in QToolTip.text()
    QToolTip.hideText()


def test_the_row_stands_for_all_in_one_undo_step(window, host, panel, goblins):
    select(window, FOLD)
    click(panel.damage)
    fill(popover(window).amount, 2)
    click(popover(window).go)
    assert [left(window, name, "Grit") for name in GOBLINS] == [7] * 5
    host.undo()
    assert [left(window, name, "Grit") for name in GOBLINS] == [9] * 5
    select(window, FOLD)
    write("1")
    press(window, "Return")
    assert (rows_of(window), selected(window)) == (["Darren", "Ilsa", FOLD], GOBLINS)
    select(window, FOLD)
    press(window, "Delete")
    assert order_of(window) == ["Darren", "Ilsa"]
    host.undo()
    assert rows_of(window) == ["Darren", "Ilsa", FOLD]


def test_marks_select_one_several_or_a_range(window, panel, goblins):
    select(window, "Goblin 2")
    assert (selected(window), window.store.current.name) == (["Goblin 2"], "Goblin 2")
    assert "Selected: Goblin 2; Sheet in front: Goblin 2" in heard(window, panel, FOLD)
    shift = Qt.KeyboardModifier.ShiftModifier
    QTest.mouseClick(panel.order.viewport(), LEFT, shift, name_point(window, "Goblin 4"))
    assert selected(window) == GOBLINS[1:4]
    select(window, "Goblin 1", "Ilsa", "Goblin 3")
    assert selected(window) == ["Goblin 1", "Goblin 3", "Ilsa"]
    select(window, FOLD, "Goblin 2")
    assert selected(window) == ["Goblin 1", *GOBLINS[2:]]
    press(window, "Escape")
    assert selected(window) == []


def test_shift_and_the_arrows_take_in_a_whole_fold_and_give_it_back(window, goblins):
    select(window, "Darren")
    press(window, "Shift+Down")
    assert selected(window) == ["Darren", *GOBLINS]
    press(window, "Shift+Up")
    assert selected(window) == ["Darren"]


def test_a_chip_finds_those_that_it_counts(window, host, panel, goblins):
    host.perform(Give(goblins[1::2], "Blind"))
    at = chips(window, FOLD)[0].rect.center().toPoint()
    QTest.mouseClick(panel.order.viewport(), LEFT, PLAIN, at)
    assert selected(window) == ["Goblin 2", "Goblin 4"]


def test_what_is_due_is_found_on_the_fold(window, host, panel, goblins):
    host.perform(Give(goblins[:1], "Blind"))
    for _ in range(3):
        host.perform(NextTurn())
    assert [due.who for due in host.table.due] == [goblins[0]]
    assert chip_texts(window, FOLD)[0] == "Due ×1"
    assert "Due: Goblin 1" in heard(window, panel, FOLD)


def test_an_ability_is_aimed_at_one_or_at_all(window, panel, goblins):
    click(panel.order.buttons.use)
    form = popover(window)
    select(window, "Goblin 3")
    assert form.targets.value() == (goblins[2],)
    select(window, FOLD)
    assert form.targets.value() == goblins


def test_an_attack_is_aimed_by_a_mark(window, panel, goblins):
    click(panel.order.buttons.attack)
    select(window, "Goblin 4")
    assert window.docks["Attack"].content().attack.target.who == goblins[3]


def test_the_turn_passes_through_a_fold_and_nothing_moves(window, panel, goblins):
    attack, places = panel.order.buttons.attack, set()
    for done, name in enumerate(GOBLINS, 1):
        click(panel.bar.next)
        assert rows_of(window) == ["Darren", FOLD, name, "Ilsa"]
        assert f"{name} has the turn, {5 - done} to come" in heard(window, panel, FOLD)
        at = attack.mapTo(panel.order.viewport(), QPoint())
        assert row_rect(window, name).contains(at)
        places.add((at.y(), row_rect(window, FOLD).y(), row_rect(window, "Ilsa").y()))
    assert len(places) == 1
    click(panel.bar.next)
    assert rows_of(window) == ["Darren", FOLD, "Ilsa"]


def test_one_who_waits_is_still_to_come(window, host, panel, goblins):
    host.perform(NextTurn())
    host.perform(Wait())
    assert "Goblin 2 has the turn, 4 to come" in heard(window, panel, FOLD)
    assert chip_texts(window, FOLD) == ["Waiting ×1"]


def test_a_fold_is_dragged_whole_and_a_mark_alone(window, host, panel, goblins):
    host.perform(NextTurn())
    drag(panel, name_point(window, "Darren"), row_rect(window, FOLD).bottomLeft() + QPoint(60, -2))
    assert order_of(window) == [*GOBLINS, "Darren", "Ilsa"]
    drag(panel, name_point(window, FOLD), QPoint(60, 500))
    assert order_of(window) == ["Darren", "Ilsa", *GOBLINS]
    press(window, "Escape")
    drag(panel, name_point(window, "Goblin 3"), QPoint(60, 2))
    assert rows_of(window) == ["Goblin 3", "Darren", "Ilsa", "Goblin ×4", "Goblin 1"]


def test_scattered_copies_keep_their_places_until_they_are_gathered(window, host, panel, goblins):
    host.perform(SetInitiative(goblins[:1], 9))
    host.perform(SetInitiative(goblins[1:2], 7))
    host.perform(SetInitiative(goblins[2:3], 1))
    assert rows_of(window) == ["Goblin 1", "Darren", "Goblin ×3", "Ilsa", "Goblin 3"]
    assert "Initiative 7 to 5" in heard(window, panel, "Goblin ×3")
    right_click(panel, name_point(window, "Goblin 3"))
    choose("Select all 5 copies")
    assert sorted(selected(window)) == GOBLINS
    right_click(panel, name_point(window, "Goblin 3"))
    assert "Select all 5 copies" not in entries(open_menu())
    choose("Bring all 5 copies here, at 9")
    assert rows_of(window) == [FOLD, "Darren", "Ilsa"]
    right_click(panel, name_point(window, FOLD))
    choose("Unfold the copies")
    assert rows_of(window) == [*GOBLINS, "Darren", "Ilsa"]


def test_each_of_two_hundred_has_a_mark_in_sight(window, host, panel):
    seat(host, "goblin", 5, copies=200)
    host.perform(Start())
    assert wholly_in_sight(panel.order.buttons.attack)
    assert not panel.order.verticalScrollBar().isVisible()
    for name in ("Goblin 2", "Goblin 117", "Goblin 200"):
        select(window, name)
        assert selected(window) == [name]


def test_the_rows_always_read_in_the_order_of_play(window, host, panel, goblins, qtmodeltester):
    seat(host, "goblin", 4, "Rat", copies=4)
    dice, order = random.Random(1), panel.order
    for _ in range(80):
        one, other = dice.sample(host.table.order, 2)
        dice.choice(
            [
                lambda: host.perform(NextTurn()),
                lambda: host.perform(NextTurn()),
                lambda one=one, other=other: host.perform(Move((one,), other)),
                lambda one=one: host.perform(SetInitiative(goblins, one % 9)),
                lambda one=one: order.set_folded(one, dice.random() < 0.6),
                lambda one=one, other=other: window.store.select((one, other)),
            ]
        )()
        rows, chosen = order.creatures.rows, set(window.store.selected)
        listed = [who for row in rows if row.nest != "turn" for who in row.members]
        assert tuple(listed) == host.table.order
        assert [row.who for row in rows if row.active] == [host.table.active]
        tinted = {index.row() for index in order.selectedIndexes()}
        assert tinted == {at for at, row in enumerate(rows) if set(row.members) <= chosen}
    qtmodeltester.check(order.creatures)
