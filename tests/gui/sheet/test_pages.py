"""The fixed top, the Story page, companions, and resting in a fight."""

import gc
from datetime import date

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from support import sheet as ui
from support.layout import settle
from support.sequence import click, left, popover
from support.sheet import Key
from tablekeep_gui.ui.markdown import MarkdownDocument
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.editing.sheets import SetRank
from tablekeep_rules.table.turns.alone import StartOwnTurn


def story(window):
    """As its file has it."""
    window.autosave.save_now()
    sheet = open_sheet(window.store.keeper.path_of(window.store.current_id)).sheet
    return {chapter.name: chapter.text for chapter in sheet.story}


def test_name_conditions_and_pools_stay_in_sight_on_every_page(window, open_text):
    items = ", ".join(f"{{name: Axe {n}, rank: 1}}" for n in range(40))
    who = open_text(f"name: A\ngear: [{items}]\nstory:\n  Tale: |\n" + "    line\n" * 80)
    window.store.perform(Give((who,), "Crippled"))
    page = ui.page(window)
    for title in ("Play", "Gear", "Story"):
        bar = ui.turn_to(window, title).verticalScrollBar()
        bar.setValue(bar.maximum())
        assert bar.value() > 500
        for part in (page.header.name, page.header.chips, *page.pools.shown):
            assert part.visibleRegion().boundingRect() == part.rect()


def test_a_low_window_keeps_half_of_the_sheet_for_the_page(window, darren):
    page = ui.page(window)
    page.setFixedSize(420, 300)
    assert page.front.height() >= 150 and all(pips.is_thin for pips in page.pools.shown)
    details = ui.entry_of(page.header.menu(), "Details").menu()
    details.aboutToShow.emit()
    assert "Armour 2" in [one.text() for one in details.actions()]


def test_each_sheet_comes_back_on_its_own_page(window, open_text):
    first = open_text("name: A")
    window.commands.find("Gear page").trigger()
    open_text("name: B")
    assert ui.page(window).title == "Play"
    window.store.show(first)
    assert ui.page(window).title == "Gear"


def test_a_tier_moves_no_add_button(window, open_sample):
    who = open_sample("bison")
    adder = ui.blocks(window)["group 0"].adder
    before = adder.geometry()
    window.store.perform(SetRank(who, "Martial", 95))
    assert adder.geometry() == before and adder.isVisible()


def test_looking_at_the_story_writes_nothing(window, open_text):
    open_text("name: A")
    assert list(ui.turn_to(window, "Story").shown) == ["Journal"]
    assert (story(window), window.autosave.state) == ({}, "saved")


def test_headings_are_written_renamed_moved_and_removed(window, open_text):
    open_text("name: A")
    page = ui.turn_to(window, "Story")
    ui.click(page.usual["Looks"])
    QTest.keyClicks(page.editor, "Very **tall**")
    QTest.keyClick(page.editor, Key.Key_Escape)
    assert page.shown["Looks"].text.toPlainText() == "Very tall"
    ui.click(page.adder)
    assert "has Looks already" in ui.save(window, name="looks")
    ui.save(window, name="Debts")
    QTest.keyClicks(page.editor, "Many")
    ui.entry_of(page.menu(page.shown["Debts"]), "Move up").trigger()
    ui.entry_of(page.menu(page.shown["Looks"]), "Rename…").trigger()
    ui.save(window, name="Face")
    assert list(story(window).items()) == [("Debts", "Many"), ("Face", "Very **tall**")]
    ui.entry_of(page.menu(page.shown["Debts"]), "Remove").trigger()
    assert list(story(window)) == ["Face"]
    window.store.host.undo()
    assert story(window)["Debts"] == "Many"


def test_a_journal_entry_is_dated_and_stays_with_its_own_sheet(window, open_text):
    first = open_text("name: A\nstory: {Journal: Earlier.}")
    page = ui.turn_to(window, "Story")
    ui.click(page.shown["Journal"].entry)
    QTest.keyClicks(page.editor, "We won.")
    open_text("name: B")
    ui.turn_to(window, "Story")
    assert story(window) == {} and page.editor.isHidden()
    window.store.show(first)
    assert story(window) == {"Journal": f"Earlier.\n\n### {date.today()}\nWe won."}


@pytest.mark.parametrize(
    "text", ["<b>bold</b>", "<img src='x.png'>", "a < b & c", "<script>x</script>", "one\ntwo"]
)
def test_html_and_line_ends_stay_as_typed(qapp, text):
    document = MarkdownDocument()
    document.read(text)
    assert document.toPlainText() == text


@pytest.mark.parametrize("text", ["![map]({})", "\\\\![map]({})", "![map][a]\n\n[a]: {}"])
def test_a_picture_is_only_named(window, tmp_path, text):
    window.grab().save(str(picture := tmp_path / "p.png"))
    document = MarkdownDocument()
    document.read(text.format(picture.as_uri()))
    assert f"[map {picture.as_uri()}]" in document.toPlainText()
    assert document.size().height() < 100


def names(window):
    return [one.name for one in window.store.table.creatures.values()]


def test_a_companion_is_made_and_comes_and_goes_with_its_owner(window, open_text, qtbot):
    ada = open_text("name: Ada\nruleset: nemron")
    path = window.store.keeper.path_of(ada)
    ui.click(ui.turn_to(window, "Gear").blocks["companions"].adder)
    ui.save(window, name="Rex")
    assert (window.store.current.name, window.store.current.ruleset.name) == ("Rex", "nemron")
    ui.panel(window).tabs.close_tab(ada)
    qtbot.waitUntil(lambda: names(window) == [])
    assert open_sheet(path).sheet.companions == ("rex.yaml",)
    window.open_path(path)
    qtbot.waitUntil(lambda: names(window) == ["Ada", "Rex"])
    assert window.store.current.name == "Ada"
    ui.choose_from_menu(window, "Rex", "Remove", "companions")
    assert window.store.current.sheet.companions == () and path.with_name("rex.yaml").exists()


def test_companions_that_link_to_each_other_or_are_missing_do_no_harm(
    window, tmp_path, qtbot, refusals
):
    (tmp_path / "a.yaml").write_text("name: A\ncompanions: [b.yaml, a.yaml, gone.yaml]")
    (tmp_path / "b.yaml").write_text("name: B\ncompanions: [a.yaml]")
    window.open_path(tmp_path / "a.yaml")
    qtbot.waitUntil(lambda: names(window) == ["A", "B"])
    ui.click_button(window, "gone.yaml", "Open", "companions")
    assert "gone.yaml" in refusals[0]


@pytest.mark.parametrize("ends", [False, True])
def test_rest_asks_first_in_a_fight(window, darren, ends):
    window.store.perform(StartOwnTurn(darren))
    ui.click(ui.page(window).header.rest)
    assert left(window, "Darren", "Grit") == 12
    popover(window).ends.setChecked(ends)
    click(popover(window).go)
    assert (left(window, "Darren", "Grit"), bool(window.store.table.round)) == (15, not ends)


def test_outside_a_fight_rest_is_one_click_for_companions_too(window, tmp_path, open_text, qtbot):
    (tmp_path / "rex.yaml").write_text("name: Rex\nkind: npc\npools: {Grit: {total: 9, used: 4}}")
    ada = open_text("name: Ada\ncompanions: [rex.yaml]\npools: {Grit: {total: 7}}")
    qtbot.waitUntil(lambda: names(window) == ["Ada", "Rex"])
    window.store.perform(Damage((ada,), 2))
    ui.click(ui.page(window).header.rest)
    assert (left(window, "Ada", "Grit"), left(window, "Rex", "Grit")) == (7, 9)


def test_no_widget_is_collected_while_the_text_size_changes(window, darren):
    """Qt restyles from a list of every widget, and crashes on one that has gone meanwhile."""

    class Collector(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.StyleChange and not counts:
                counts.append(len(QApplication.allWidgets()))
                gc.collect()
                counts.append(len(QApplication.allWidgets()))
            return False

    counts, collector, orphan = [], Collector(), QWidget()
    orphan.itself = orphan
    del orphan
    window.installEventFilter(collector)
    window.commands.run("Larger text")
    window.commands.run("Normal text size")
    assert counts[0] == counts[1]


def test_attack_on_a_weapons_row_readies_that_weapon(window, darren):
    ui.click_button(window, "Longbow", "Attack")
    dock = window.docks["Attack"]
    assert dock.seen and dock.content().attack.attacker.weapon.gear.name == "Longbow"


def test_the_dice_stay_in_sight_beside_a_long_list_of_abilities(window, open_text):
    window.docks.switch("player")
    open_text(f"name: A\nabilities: [{', '.join(f'Trick {n}' for n in range(60))}]")
    settle()
    bar = ui.page(window).play.verticalScrollBar()
    before = ui.spot(window, "Power"), ui.spot(window, "Trick 0")
    bar.setValue(500)
    assert ui.spot(window, "Power") == before[0]
    assert ui.spot(window, "Trick 0").y() == before[1].y() - 500
