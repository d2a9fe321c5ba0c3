from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton, QTabBar, QWidget

from support import sheet as ui
from support.samples import copy_sample
from tablekeep_gui import app
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.table.conditions.pools import Spend
from tablekeep_rules.table.turns.roster import Add, Join, Remove


def tab_names(window):
    tabs = ui.panel(window).tabs
    return [tabs.tabText(place) for place in range(tabs.count())]


def close_tab(window, place):
    ui.click(ui.panel(window).tabs.tabButton(place, QTabBar.ButtonPosition.RightSide))


def test_with_nothing_open_it_offers_a_new_character(window, qtbot):
    panel = ui.panel(window)
    assert panel.empty.isVisible() and not panel.page.isVisible()
    with qtbot.waitSignal(window.new_character_requested):
        ui.click(panel.empty.findChild(QPushButton))


def test_with_nothing_open_it_offers_to_open_a_sheet(window, tmp_path, monkeypatch):
    path = copy_sample("goblin", tmp_path)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    ui.click(ui.panel(window).empty.findChildren(QPushButton)[1])
    assert tab_names(window) == ["Goblin"]


def test_tabs_switch_and_close(window, open_sample):
    bison, _, darren = map(open_sample, ("bison", "goblin", "darren"))
    tabs = ui.panel(window).tabs
    QTest.mouseClick(tabs, ui.LEFT, pos=tabs.tabRect(0).center() - tabs.tabRect(0).center() / 2)
    assert (window.store.current_id, ui.page(window).header.name.text()) == (bison, "Bison")
    window.commands.find("Previous sheet").trigger()
    assert window.store.current_id == darren
    close_tab(window, 2)
    assert (tab_names(window), window.store.current.name) == (["Bison", "Goblin"], "Goblin")
    assert darren not in window.store.table.creatures
    close_tab(window, 0)
    close_tab(window, 0)
    assert ui.panel(window).empty.isVisible()


def test_closing_the_tab_of_a_creature_in_the_order_leaves_it_there(window, open_sample):
    _, darren = map(open_sample, ("goblin", "darren"))
    window.store.perform(Join((darren,), 5))
    close_tab(window, 1)
    window.store.perform(Spend(darren, 1, "Energy"))
    assert (tab_names(window), window.store.table.order) == (["Goblin"], (darren,))
    window.store.perform(Remove((darren,), keep_open=True))
    assert tab_names(window) == ["Goblin", "Darren"]


def test_a_crowd_of_copies_adds_no_widgets_and_one_tab(window, open_sample):
    store = window.store
    open_sample("goblin")
    store.perform(Add(store.current.character, copies=500, initiative=3))
    assert tab_names(window) == ["Goblin"]
    widgets = len(ui.page(window).findChildren(QWidget))
    for who in store.table.order[:12]:
        store.show(who)
        tabs = ui.panel(window).tabs
        assert tabs.tabText(tabs.currentIndex()) == store.current.name
    assert tab_names(window) == ["Goblin", "Goblin 12"]
    assert len(ui.page(window).findChildren(QWidget)) == widgets


def test_the_same_tabs_come_back(window, launch, open_sample):
    store = window.store
    _, goblin, _ = map(open_sample, ("bison", "goblin", "darren"))
    store.perform(Add(store.table[goblin].character, copies=3, initiative=3))
    store.show(store.table.order[1])
    ui.panel(window).tabs.moveTab(2, 0)
    assert window.close()
    again = launch()
    again.store.keeper.resume()
    assert tab_names(again) == ["Darren", "Bison", "Goblin", "Goblin 2"]
    assert again.store.current.name == "Goblin 2"


def test_the_tabs_are_in_sight_after_reopening(window, open_sample, qtbot):
    _, darren = map(open_sample, ("goblin", "darren"))
    window.store.perform(Join((darren,), 5))
    assert window.close()
    again = app.make_window()
    qtbot.addWidget(again)
    again.store.keeper.resume()
    again.show()
    qtbot.waitExposed(again)
    tabs = ui.panel(again).tabs
    assert tabs.isVisible() and tabs.height() >= tabs.tabRect(0).height() > 0
    closers = [tabs.tabButton(n, QTabBar.ButtonPosition.RightSide) for n in range(tabs.count())]
    assert [closer.in_sight for closer in closers] == [False, True]


def test_notes_are_kept_after_a_pause_and_undone(window, open_sample, qtbot):
    open_sample("goblin")
    notes = ui.page(window).notes.edit
    QTest.keyClicks(notes, "Limps")
    qtbot.waitUntil(lambda: window.store.current.sheet.notes == "Limps")
    assert notes.textCursor().position() == 5
    window.store.host.undo()
    assert notes.toPlainText() == ""


def test_notes_being_typed_survive_play_switching_and_closing(window, open_sample):
    bat, goblin = map(open_sample, ("bat", "goblin"))
    store, notes = window.store, ui.page(window).notes.edit
    QTest.keyClicks(notes, "Limps")
    store.perform(Spend(goblin, 1, "Energy"))
    store.show(bat)
    assert (store.table[goblin].sheet.notes, notes.toPlainText()) == ("Limps", "")
    QTest.keyClicks(notes, "Squeaks")
    path = store.keeper.path_of(bat)
    window.close()
    assert open_sheet(path).sheet.notes == "Squeaks"


def test_a_rank_being_typed_goes_to_the_sheet_it_was_typed_on(window, open_sample):
    goblin, darren = map(open_sample, ("goblin", "darren"))
    before = window.store.table[goblin].sheet
    ui.press_on(window, "Focus", ui.Key.Key_4)
    window.store.show(goblin)
    assert window.store.table[darren].character.node("Focus").rank == 4
    assert window.store.table[goblin].sheet == before


def test_each_sheet_keeps_its_place_on_the_page(window, open_sample):
    goblin, darren = map(open_sample, ("goblin", "darren"))
    ui.page(window).setFixedHeight(500)
    bar = ui.page(window).play.verticalScrollBar()
    bar.setValue(20)
    window.store.show(goblin)
    assert bar.value() == 0
    window.store.show(darren)
    assert bar.value() == 20


def test_a_form_does_not_outlive_its_table(window, darren, tmp_path):
    ui.edit_details(window)
    assert ui.forms(window)
    window.store.move_to(tmp_path / "elsewhere")
    assert not ui.forms(window)


def test_the_front_sheet_is_remembered_without_closing(window, open_sample, qtbot):
    goblin, darren = map(open_sample, ("goblin", "darren"))
    front_first = str([darren, goblin, darren])
    qtbot.waitUntil(lambda: front_first in str(window.settings.value("sheet_tabs")))
