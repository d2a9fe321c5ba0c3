"""A player arrives, makes a healer, shops, plays an evening, sends, receives, advances and prints.

It all goes through the widgets. The numbers are worked out by hand from the Combined ruleset and
the starter library's prices.
"""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QPushButton

from support import sheet as ui
from support.layout import settle
from support.pdfs import Pdf
from support.rolling import click, create, dialog, left, panel, tick, type_in
from support.sequence import popover
from tablekeep_gui.features.campaign.startup import arrive
from tablekeep_gui.features.campaign.welcome import Welcome
from tablekeep_gui.features.saving.review import Review
from tablekeep_rules import show


@pytest.fixture
def with_file(monkeypatch):
    """Runs a command of the menus, and answers the system's file dialog."""

    def with_file(window, title, path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
        window.commands.find(title).trigger()
        settle()

    return with_file


def press(window, text):
    settle()
    click(next(b for b in window.findChildren(QPushButton) if b.isVisible() and b.text() == text))


def saved(window):
    window.autosave.save_now()
    return show(window.store.keeper.path_of(window.store.current_id))


def copper(window):
    purse = saved(window)["purse"]
    return 100 * purse.get("Gold", 0) + 10 * purse.get("Silver", 0) + purse.get("Copper", 0)


def type_coins(window, coin, text):
    type_in(ui.turn_to(window, "Gear").purse.boxes[coin], text, enter=True)


def make_a_healer(window):
    arrive(window, [])
    settle()
    click(window.findChild(Welcome).new_character)
    steps = dialog(window)
    type_in(steps.who.name, "Mira")
    while not steps.abilities.isVisible():
        if steps.skills.isVisible():
            tick(steps.skills.boxes["Archery"])
        elif steps.spend.isVisible():
            click(steps.spend.ladder.rungs["attributes/Willpower"].up)
        click(steps.next)
    type_in(steps.abilities.search, "Moss Poultice", enter=True)
    click(steps.next)
    type_in(steps.gear.basket.coins["Gold"], "20")
    create(steps)
    settle()
    assert window.for_player and not window.notices.shown
    assert "heal 4" in ui.row_of(window, "Moss Poultice").detail  # 1 + Level 1 + Willpower 2


def shop(window):
    click(ui.turn_to(window, "Gear").head.buy)
    shop = ui.form(window)
    shop.library.read_all()
    for name in ("Fowling bow", "Wicker creel"):
        ui.fill(shop.fields, name=name)
        click(shop.another)
    assert ui.save(window, name="Willow draught", in_="Wicker creel") == ""
    assert ui.titles(window, "gear") == ["Arrows", "Fowling bow", "Wicker creel", "Willow draught"]
    type_coins(window, "Copper", "-25")
    assert copper(window) == 2000 - 800 - 20 * 5 - 80 - 2 * 300 - 25


def play_an_evening(window):
    mira, host = window.store.current_id, window.store.host
    ui.click_row(window, "Willpower")
    host.type_dice([6, 10])
    click((dock := panel(window, "Roll")).form.go)
    type_in(dock.hearing.figure, "4", enter=True)
    assert (host.last.result.success, host.last.result.margin) == (True, 2)

    press(window, "Start my turn")
    ui.click_button(window, "Fowling bow", "Attack", "attacks")
    host.type_dice([2, 5, 3, 10])
    click((dock := panel(window, "Attack")).form.go)
    type_in(dock.hearing.figure, "2", enter=True)
    assert host.last.result.note == "It deals 4 Piercing damage"  # won by 3, and the bow's Level
    press(window, "End my turn")
    press(window, "Damage")
    type_in(popover(window).amount, "6", enter=True)

    press(window, "Start my turn")
    ui.choose_from_menu(window, "Moss Poultice", "Use")
    form = popover(window)
    form.targets.tick_only([mira])
    click(form.go)
    press(window, "End my turn")
    assert left(window, mira, "Grit") == 9 - 6 + 4
    click(ui.page(window).header.rest)
    tick(popover(window).ends)
    click(popover(window).go)
    assert (left(window, mira, "Grit"), window.store.table.round) == (9, 0)
    assert saved(window)["items"]["Arrows"] == 19

    story = ui.turn_to(window, "Story")
    click(story.shown["Journal"].entry)
    QTest.keyClicks(story.editor, "Shot a raider on the causeway.")
    QTest.keyClick(story.editor, Qt.Key.Key_Escape)


def test_a_players_first_evening(launch, monkeypatch, with_file, tmp_path):
    def at(home):
        (tmp_path / home).mkdir(exist_ok=True)
        monkeypatch.setenv("TABLEKEEP_HOME", str(tmp_path / home))

    at("player")
    player = launch()
    make_a_healer(player)
    shop(player)
    play_an_evening(player)
    with_file(player, "Send…", tmp_path / "to-gm.yaml")

    at("gm")
    gm = launch()
    with_file(gm, "Receive…", tmp_path / "to-gm.yaml")
    type_coins(gm, "Gold", "-1")
    ui.type_value(gm, "Arrows", "-4", "gear")
    gm.commands.find("Advance…").trigger()
    type_in(dialog(gm).points, "3")
    type_in(dialog(gm).reason, "The causeway", enter=True)
    with_file(gm, "Send…", tmp_path / "to-player.yaml")

    at("player")
    type_coins(player, "Gold", "-1")
    ui.type_value(player, "Arrows", "-4", "gear")
    with_file(player, "Receive…", tmp_path / "to-player.yaml")
    click(dialog(player, Review).apply_button)
    assert (copper(player), saved(player)["items"]["Arrows"]) == (395 - 200, 19 - 8)

    player.commands.find("Advance…").trigger()
    click(dialog(player).ladder.rungs["skills/Archery"].up)
    dialog(player).close()
    assert (saved(player)["xp"], saved(player)["nodes"]["Archery"]["die"]) == (5 - 1 + 3 - 1, 8)

    with_file(player, "Export PDF…", tmp_path / "mira.pdf")
    pdf = Pdf(tmp_path / "mira.pdf")
    assert pdf.missing("Mira", "Fowling bow", "Moss Poultice", "heal 4", "Gold", page=0) == []
    assert pdf.missing("Wicker creel", "Shot a raider on the causeway.") == []
