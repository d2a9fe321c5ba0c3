import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from support.samples import copy_sample
from support.seating import seat
from support.sequence import (
    LEFT,
    PLAIN,
    chip_texts,
    choose,
    click,
    click_arrow,
    command,
    fill,
    name_point,
    named,
    order_of,
    popover,
    press,
    row_rect,
    select,
    tick,
    wholly_in_sight,
    write,
)
from tablekeep_gui.ui import theme
from tablekeep_rules.files.storage.disk import data_folder
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.hazards.suffocation import Suffocate
from tablekeep_rules.table.turns.roster import Remove
from tablekeep_rules.table.turns.sequence import NextTurn, Start


def test_an_empty_table_says_how_to_fill_it(panel):
    assert "Add" in panel.order.when_empty
    assert not panel.bar.next.isEnabled()
    assert "Nobody is at the table" in panel.bar.next.toolTip()


def test_the_model_is_sound_through_every_kind_of_change(host, panel, fight, qtmodeltester):
    qtmodeltester.check(panel.order.creatures)
    bison = seat(host, "bison", 6)
    for action in (NextTurn(), Damage((fight,), 5), Remove((bison,))):
        host.perform(action)
        qtmodeltester.check(panel.order.creatures)
    host.undo()
    assert panel.order.creatures.rowCount() == 4


def test_open_sheets_join_with_a_typed_initiative(window, panel, open_sample):
    open_sample("darren")
    open_sample("goblin")
    click(panel.add)
    form = popover(window)
    tick(form.sheets, "Goblin")
    fill(form.initiative, 7)
    click(form.go)
    assert (order_of(window), named(window, "Goblin").initiative) == (["Goblin"], 7)
    window.store.host.type_dice([8])
    click(panel.notices.outside.button)
    assert order_of(window) == ["Darren", "Goblin"]


def test_start_adds_everybody_when_the_order_is_empty(window, panel, open_sample):
    open_sample("darren")
    open_sample("goblin")
    window.store.host.type_dice([2, 5])
    click(panel.bar.next)
    assert order_of(window) == ["Goblin", "Darren"]
    assert (panel.bar.round.text(), window.store.current.name) == ("Round 1", "Goblin")


def test_a_file_joins_as_hidden_copies_that_share_a_roll(window, host, panel, tmp_path):
    click(panel.add)
    form = popover(window)
    click(form.browse)
    dialog = form.findChild(QFileDialog)
    assert not dialog.isModal()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(copy_sample("goblin", tmp_path)))
    dialog.accept()
    fill(form.copies, 3)
    form.hidden.click()
    host.type_dice([4, 1, 1])
    click(form.go)
    assert order_of(window) == ["Goblin 1", "Goblin 2", "Goblin 3"]
    assert {(c.initiative, c.hidden) for c in host.table.creatures.values()} == {(4, True)}
    click(panel.bar.next)
    command(window, "End the sequence")
    host.type_dice([2, 5, 6])
    click(panel.bar.next)
    assert {c.initiative for c in host.table.creatures.values()} == {2}


def test_an_enemy_with_no_file_is_one_click_further(window, panel, fight):
    click(panel.add)
    click(popover(window).quick)
    assert "enemy" in popover(window).title()


def test_reinforcements_come_from_the_bestiary(window, panel, fight):
    (data_folder() / "bestiary").mkdir(exist_ok=True)
    (data_folder() / "bestiary" / "x.yaml").write_text("name: Bog troll\nkind: npc\n")
    click(panel.add)
    write("bog\t2")
    press(window, "Return")
    assert {"Bog troll 1", "Bog troll 2"} <= set(order_of(window))


def test_one_click_clears_the_last_fights_enemies_and_not_the_next_ones(window, host, panel, fight):
    leftovers = panel.notices.leftovers
    command(window, "End the sequence")
    seat(host, "goblin", 3, "Ogre")
    assert leftovers.remark.text() == "2 enemies from the last fight"
    click(leftovers.button)
    assert (order_of(window), leftovers.isVisible()) == (["Darren", "Ogre"], False)


def test_a_new_fight_rolls_again_for_all_but_those_just_typed(window, host, panel, fight):
    command(window, "End the sequence")
    select(window, "Goblin 1")
    write("5")
    press(window, "Return")
    host.type_dice([1, 6])
    click(panel.bar.next)
    assert (order_of(window), host.table.round) == (["Goblin 2", "Goblin 1", "Darren"], 1)
    host.undo()
    command(window, "Start in the same order")
    assert (order_of(window), host.table.round) == (["Darren", "Goblin 1", "Goblin 2"], 1)


def test_the_turn_is_the_only_solid_block_and_those_who_have_acted_fade(window, panel, fight):
    click(panel.bar.next)
    select(window, "Goblin 2")
    image = panel.order.viewport().grab().toImage()
    spots = (row_rect(window, name).topLeft() + QPoint(5, 14) for name in order_of(window))
    colours = theme.colours()
    expected = [colours.well, colours.accent, colours.accent_soft]
    assert [image.pixelColor(spot).name() for spot in spots] == expected
    assert "has had its turn" in panel.order.creatures.row(fight).lines[0]


def test_the_off_hand_attack_is_on_the_active_row(window, panel, fight, qtbot):
    with qtbot.waitSignal(window.off_hand_requested) as asked:
        click(panel.order.buttons.off_hand)
    assert asked.args == [fight]
    click(panel.bar.next)
    assert (panel.order.buttons.off_hand.isVisible(), chip_texts(window, "Darren")) == (False, [])


def drop(panel, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    panel.order.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN))


def test_a_dropped_enemy_joins_as_a_copy(window, panel, tmp_path):
    drop(panel, copy_sample("goblin", tmp_path))
    click(popover(window).go)
    assert (order_of(window), named(window, "Goblin").source) == (["Goblin"], "")


def test_a_broken_file_is_refused_in_place(window, panel, tmp_path):
    (tmp_path / "broken.yaml").write_text("name: [")
    drop(panel, tmp_path / "broken.yaml")
    assert "broken.yaml" in window.toast.text()
    click(popover(window).go)
    assert "choose a file" in popover(window).outcome.text()


def test_initiative_is_typed_on_a_row_or_rolled_with_real_dice(window, panel, fight):
    select(window, "Goblin 2")
    write("12")
    press(window, "Return")
    assert order_of(window) == ["Goblin 2", "Darren", "Goblin 1"]
    at = row_rect(window, "Goblin 2").topLeft() + QPoint(10, 10)
    QTest.mouseClick(panel.order.viewport(), LEFT, PLAIN, at)
    fill(popover(window).dice.field, 2)
    click(popover(window).go)
    assert (order_of(window)[-1], named(window, "Goblin 2").initiative) == ("Goblin 2", 2)


def drag(window, panel, name, to):
    viewport = panel.order.viewport()
    QTest.mousePress(viewport, LEFT, PLAIN, name_point(window, name))
    QTest.mouseMove(viewport, to)
    panel.order.grab()
    QTest.mouseRelease(viewport, LEFT, PLAIN, to)


def test_dragging_reorders_without_moving_the_turn(window, host, panel, fight):
    drag(window, panel, "Goblin 2", QPoint(60, 2))
    assert order_of(window) == ["Goblin 2", "Darren", "Goblin 1"]
    select(window, "Goblin 2", "Darren")
    drag(window, panel, "Darren", QPoint(60, 500))
    assert order_of(window) == ["Goblin 1", "Goblin 2", "Darren"]
    assert host.table.active == fight


def test_scattered_rows_are_dragged_in_one_step(window, host, panel, fight):
    select(window, "Darren", "Goblin 2")
    drag(window, panel, "Goblin 2", QPoint(60, 500))
    assert order_of(window) == ["Goblin 1", "Darren", "Goblin 2"]
    host.undo()
    assert order_of(window) == ["Darren", "Goblin 1", "Goblin 2"]


def test_keys_reorder_hide_and_remove_the_selected(window, host, panel, fight):
    select(window, "Goblin 2")
    press(window, "Alt+Up", "Alt+Up", "Alt+Up", "Alt+Down")
    assert order_of(window) == ["Darren", "Goblin 2", "Goblin 1"]
    press(window, "Ctrl+Shift+H")
    assert "Goblin 2, hidden" in panel.order.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    press(window, "Ctrl+Shift+H")
    assert not named(window, "Goblin 2").hidden
    press(window, "Delete")
    assert order_of(window) == ["Darren", "Goblin 1"]
    host.undo()
    assert panel.order.creatures.rowCount() == 3


def test_waiting_acting_and_ending(window, host, panel, fight):
    click(panel.bar.wait)
    assert (host.table.active_name, panel.notices.waiting.remark.text()) == (
        "Goblin 1",
        "Darren waiting",
    )
    click(panel.notices.waiting.button)
    assert host.table.active == fight
    click(panel.bar.wait)
    click(panel.bar.next)
    assert panel.bar.round.text() == "Round 2"
    click(panel.bar.wait)
    click(panel.bar.wait)
    click(panel.notices.waiting.button)
    popover(window).which.setCurrentText("Goblin 1")
    click(popover(window).go)
    assert window.store.current.name == host.table.active_name == "Goblin 1"
    click(panel.more)
    choose("End the sequence")
    assert panel.bar.next.text() == "Roll and start"


def test_the_soulweaver_closes_each_round(window, host, panel):
    seat(host, "bison", 3, copies=2)
    turns = []
    for _ in range(4):
        click(panel.bar.next)
        turns.append(
            (host.table.round, host.table.active_name, panel.order.buttons.attack.isVisible())
        )
    assert turns == [
        (1, "Bison 1", True),
        (1, "Bison 2", True),
        (1, "Soulweaver", False),
        (2, "Bison 1", True),
    ]
    select(window, "Soulweaver")
    assert window.store.selected == ()


def test_a_row_shows_everything_at_a_glance(window, host, panel, fight):
    goblin = named(window, "Goblin 1").id
    host.perform(Use(fight, "Frost Ray", (goblin,)))
    host.perform(Use(fight, "Flame Strike", (goblin,)))
    host.perform(Give((goblin,), "Crippled", 3))
    host.perform(Suffocate(goblin, prepared=True))
    assert chip_texts(window, "Darren") == [
        "Frost Ray · as this turn ends",
        "Flame Strike · after Goblin 1",
    ]
    click(panel.bar.next)
    assert "Frost Ray · 2 rounds" in chip_texts(window, "Darren")
    assert chip_texts(window, "Goblin 1") == ["Air 4", "Crippled 3", "Frost Ray · 2 rounds"]
    assert "Grit 12 of 15, Energy 5 of 8" in panel.order.creatures.row(fight).lines


def test_a_cast_names_another_turn_when_the_order_changes(window, host, fight):
    host.perform(Use(fight, "Flame Strike"))
    select(window, "Goblin 2")
    command(window, "Move up")
    assert chip_texts(window, "Darren")[0] == "Flame Strike · after Goblin 2"


def test_attack_is_on_the_active_row(window, panel, fight, qtbot):
    click(panel.bar.next)
    middle = panel.order.buttons.attack.mapTo(
        panel.order.viewport(), panel.order.buttons.attack.rect().center()
    )
    assert row_rect(window, "Goblin 1").contains(middle)
    with qtbot.waitSignal(window.attack_requested) as asked:
        click(panel.order.buttons.attack)
    assert asked.args == [named(window, "Goblin 1").id]


def test_the_sheet_can_stay_put_as_turns_pass(window, panel, fight):
    command(window, "Show the sheet of whoever has the turn")
    click(panel.bar.next)
    assert window.store.current_id == fight


def test_a_hidden_dock_catches_up_when_shown(window, host, panel, fight):
    window.docks["Sequence"].hide()
    host.perform(Give((fight,), "Blind"))
    host.perform(NextTurn())
    window.docks["Sequence"].reveal()
    assert "Blind 1" in chip_texts(window, "Darren")


@pytest.mark.parametrize("copies", [40, 500])
def test_a_turn_in_a_crowd_touches_only_its_rows(window, host, panel, copies):
    seat(host, "goblin", 5, copies=copies)
    host.perform(Start())
    click_arrow(window, f"Goblin ×{copies}")
    changed = []
    panel.order.creatures.dataChanged.connect(lambda a, b: changed.extend({a.row(), b.row()}))
    panel.order.scrollToBottom()
    click(panel.bar.next)
    assert sorted(changed) == [0, 1]
    assert wholly_in_sight(panel.order.buttons.attack)
