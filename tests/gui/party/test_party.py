import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtTest import QTest

from support.campaign import command as typed
from support.layout import cut_text, settle
from support.party import (
    LEFT,
    PLAIN,
    card,
    cell,
    click_cell,
    click_node,
    drag,
    gear_page,
    held,
    overview,
    results,
)
from support.rolling import panel
from support.sequence import choose, click, fill, left, named, popover, press, write
from support.sheet import form
from tablekeep_gui.features.campaign.opening import open_campaign
from tablekeep_gui.features.sheet.panel import SheetPanel
from tablekeep_gui.ui.drops import ENTRY_MIME
from tablekeep_resources import ROOT
from tablekeep_rules.host.campaign.campaign import new_campaign
from tablekeep_rules.host.campaign.library import entry_text
from tablekeep_rules.sheet.model import Ability, Gear


@pytest.fixture
def folder(window, tmp_path):
    """Brannoch, Ilsabet, Oda and Quill are at the table."""
    campaign = new_campaign(tmp_path / "Fens", "Fens", "combined", examples=True, party=True)
    open_campaign(window, campaign.folder)
    window.activateWindow()
    settle()
    return campaign.folder


def tabs(window):
    bar = window.findChild(SheetPanel).tabs
    return [bar.tabText(at) for at in range(bar.count())]


def test_the_tab_comes_with_a_party_and_is_built_only_when_shown(window, open_sample):
    open_sample("darren")
    open_sample("goblin")
    assert "Party" not in tabs(window)
    second = window.store.keeper.open(
        shutil.copy(ROOT / "starter/combined/party/oda.yaml", window.store.keeper.folder / "o.yaml")
    )
    assert tabs(window)[0] == "Party" and window.views.all["party"].widget is None
    window.docks.switch("player")
    assert "Party" not in tabs(window)
    window.docks.switch("gm")
    assert "Party" in tabs(window)
    window.store.keeper.close(second)
    assert "Party" not in tabs(window)


def test_it_rests_while_hidden_and_a_name_opens_the_sheet(window, folder):
    page = overview(window)
    members = page.grid.members
    spot = QPoint(members.sectionViewportPosition(2) + 20, 8)
    QTest.mouseClick(members.viewport(), LEFT, PLAIN, spot)
    assert (window.views.front, window.store.current.name) == ("", "Oda")
    typed(window, "spend Oda 2 Grit")
    assert cell(page, "Grit", "Oda").data() == "12/12"
    assert cell(overview(window), "Grit", "Oda").data() == "10/12"


def test_one_click_rolls_for_everybody_and_moves_nothing(window, folder):
    page = overview(window)
    window.store.host.type_dice([6, 10, 2, 10, 5, 20, 4, 10])
    fill(page.dc, 5)
    click(page.secret)

    def place():
        settle()
        return page.grid.viewport().mapTo(
            window, page.grid.visualRect(cell(page, "Focus")).center()
        )

    before = place()
    click_node(page, "Agility")
    assert results(page) == {
        "Brannoch": ("6", True),
        "Ilsabet": ("2", False),
        "Oda": ("5", True),
        "Quill": ("4", False),
    }
    assert page.grid.corner.text().endswith("2 of 4 succeed") and place() == before
    assert [event.secret for event in panel(window, "Roll").result.shown] == [True] * 4
    window.store.host.undo()
    assert results(page)["Oda"] == ("", None)


def test_a_second_node_and_a_boon_last_for_one_roll(window, folder):
    page = overview(window)
    page.boon.set_value("lesser-boon")
    click(page.joining)
    click_node(page, "Power")
    assert window.store.host.last is None
    click_node(page, "Swimming")
    roll = window.store.host.last.result.outcomes[0].roll
    assert (roll.title, roll.level) == ("Power › Swimming", 1)
    click_node(page, "Focus", plus=True)
    page.grid.setFocus()
    page.grid.setCurrentIndex(cell(page, "Control"))
    press(window, "Return")
    roll = window.store.host.last.result.outcomes[0].roll
    assert (roll.title, roll.level) == ("Focus › Control", 0)


def test_real_dice_with_blanks_rolled(window, folder):
    page = overview(window)
    click(page.real)
    click_node(page, "Agility")
    write("9 10")
    press(window, "Return")
    assert popover(window).outcome.text() == "Brannoch's dice: A d6 has no 9."
    fill(popover(window).entries[named(window, "Brannoch").id].field, "3 10")
    press(window, "Tab", "Tab")
    write("=14")
    window.store.host.type_dice([1, 10, 2, 10])
    press(window, "Return")
    assert [result for result, _ in results(page).values()] == ["3", "1", "14", "2"]


def test_search_finds_a_skill_that_nobody_has(window, folder):
    page = overview(window)
    click_node(page, "Agility", plus=True)
    fill(page.search, "accoun")
    assert [line.name for line in page.grid.party.lines] == ["SKILLS", "Accounting"]
    page.search.setFocus()
    press(window, "Return")
    assert window.store.host.last.text.startswith("Quill rolls Agility › Accounting")


def test_pools_by_mouse_and_by_key(window, folder):
    page = overview(window)
    click_cell(page, "Grit", "Quill")
    choose("Damage…")
    window.activateWindow()
    settle()
    write("4")
    press(window, "Return")
    assert left(window, "Quill", "Grit") < 11
    click_cell(page, "Energy", "Oda")
    choose("Spend 1")
    window.activateWindow()
    settle()
    page.grid.setFocus()
    write("--+")
    assert cell(page, "Energy", "Oda").data() == "7/9"
    assert window.store.subjects == (named(window, "Oda").id,) and window.views.front == "party"


def test_eight_of_three_games_fit(window, folder):
    for name in ("nemron/pell", "nemron/tamsin", "rising-legends/kesh", "rising-legends/sorrel"):
        source = ROOT / "starter" / f"{name.replace('/', '/party/')}.yaml"
        window.store.keeper.open(shutil.copy(source, folder / "party" / source.name))
    window.resize(1280, 700)
    page = overview(window)
    click_node(page, "Power")
    settle()
    assert page.grid.horizontalScrollBar().maximum() == 0
    assert [head.name for head in page.grid.party.heads if head.note == "No roll"] == [
        "Kesh",
        "Sorrel",
    ]
    page = gear_page(window)
    drag(page, "Kesh", "War spear", "Stash")
    drag(page, "Stash", "War spear", "Pell")
    assert "War spear" in held(page, "Pell")
    assert not cut_text(window)


def test_dragging_asks_only_where_there_is_a_choice(window, folder):
    page = gear_page(window)
    assert not (folder / "party-stash.yaml").exists()
    drag(page, "Oda", "Boathook", "Stash")
    assert popover(window) is None
    drag(page, "Quill", "Arrows ×20", "Stash")
    write("5")
    press(window, "Return")
    drag(page, "Oda", "4 Gold", "Stash")
    press(window, "Return")
    assert held(page, "Stash") == ["4 Gold", "Boathook", "Arrows ×5"]
    click(page.split)
    assert (held(page, "Oda")[0], held(page, "Quill")[0]) == ("1 Gold", "3 Gold")
    assert len(window.store.host.history.done) == 4
    assert "Stash" not in tabs(window)


def test_by_keyboard_and_selling(window, folder):
    page = gear_page(window)

    def open_menu(name, text):
        window.activateWindow()
        settle()
        view = card(page, name).view
        view.setFocus()
        view.setCurrentIndex(view.held.index(held(page, name).index(text)))
        press(window, "Return")

    open_menu("Oda", "Tarred rope")
    choose("Hand to Stash")
    open_menu("Stash", "Tarred rope")
    choose("Sell…")
    popover(window).submit()
    assert held(page, "Stash") == ["5 Silver"]


def test_adding_to_the_stash(window, folder):
    page, refusals = gear_page(window), []
    window.store.refused.connect(lambda reason, _: refusals.append(reason))
    for entry in (Ability("Sing"), Gear("Idol")):
        data = QMimeData()
        data.setData(ENTRY_MIME, entry_text(entry).encode())
        card(page, "Stash").take(data)
    click(page.add_coins)
    write("12 gold")
    press(window, "Return")
    click(page.add_gear)
    fill(form(window).name, "Zinc key")
    form(window).submit()
    assert held(page, "Stash") == ["12 Gold", "Idol", "Zinc key"]
    assert refusals == ["The stash only holds the party's gear and coins."]


def test_a_sheet_offers_the_stash_before_there_is_one(window, folder):
    window.commands.run("Pay…", (named(window, "Oda").id,))
    write("2 gold")
    popover(window).to.setCurrentText("Stash")
    window.store.keeper.open(folder / "bestiary" / "marsh-rat.yaml")  # takes the next id
    popover(window).submit()
    assert held(gear_page(window), "Stash") == ["2 Gold"]


def test_it_is_found_again_and_opens_as_the_gear_page(window, folder, launch):
    typed(window, "hand Oda Boathook to stash")
    assert window.close()
    (folder / "table.json").unlink()
    open_campaign(later := launch(), folder)
    settle()
    assert later.store.table.stash
    later.open_path(folder / "party-stash.yaml")
    page = later.views.content(later.views.front).gear
    assert page.isVisible() and held(page, "Stash") == ["Boathook"]
    assert later.store.current.is_pc


def test_the_stash_takes_no_part_in_play(window, folder):
    typed(window, "earn stash 1 gold")
    refusals = []
    window.store.refused.connect(lambda reason, _: refusals.append(reason))
    for title in ("Rest the party", "Add every open sheet", "Start, or next turn"):
        window.commands.run(title)
    table = window.store.table
    assert not refusals and sorted(table.order) == sorted(table.pcs)
    assert [
        line.event.text for line in window.store.host.log.lines if "Stash" in line.event.text
    ] == ["Stash gains 1 Gold, and has 1 Gold"]


def test_an_item_of_the_stash_is_edited_where_it_lies(window, folder):
    typed(window, "hand Oda Boathook to stash")
    page = gear_page(window)
    page.menu(card(page, "Stash").view.held.rows[0]).popup(QPoint())
    choose("Read or edit…")
    fill(form(window).fields["name"], "Gaff")
    form(window).submit()
    assert held(page, "Stash") == ["Gaff"]
