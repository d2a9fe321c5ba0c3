"""A campaign's first evening and the next, through the widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from support.campaign import click_row, names, pick
from support.rolling import choose, click, create, dialog, panel, type_in
from support.sequence import named, popover
from tablekeep_gui.features.campaign.startup import start
from tablekeep_rules.files.sheets import open_sheet

# Raising a node of rank 1 costs 1, and a Tier of 1 costs 2 (A1, A2).
STORIES = [
    ("Combined", "Fen raider", "attributes/Power", 5 + 3 - 1),
    ("Nemron RPG", "Claim jumper", "attributes/Power", 5 + 3 - 1),
    ("Rising Legends", "Dune bandit", "tiers/Martial", 3 - 2),
]


def make_campaign(window, rules, place):
    click(panel(window, "Campaign").header.new)
    form = dialog(window)
    type_in(form.name, "The Salt Road")
    choose(form.ruleset, rules)
    type_in(form.place, str(place))
    click(form.create_button)


def make_character(window, qtbot):
    click(pick(qtbot, window, "Make a character to begin").buttons[0])
    steps = dialog(window)
    type_in(steps.who.name, "Mira")
    while steps.next.isVisible() and steps.next.isEnabled():
        click(steps.next)
    create(steps)


def prepare_encounter(window, qtbot, enemy):
    click(pick(qtbot, window, "Encounters").buttons[0])
    editor = dialog(window)
    type_in(editor.name, "Roadblock")
    qtbot.waitUntil(lambda: bool(editor.bestiary.pairs))
    click_row(editor.bestiary, [name for name, _ in editor.bestiary.pairs].index(enemy))
    click(editor.add_button)
    click(editor.add_button)
    (group,) = editor.groups
    type_in(group.initiative, "-5")
    click(editor.save_button)


def play_turn(window):
    """Mira attacks; her enemies let their turns go by."""
    sequence = panel(window, "Sequence")
    if window.store.table.active_name == "Mira":
        click(sequence.order.buttons.attack)
        click(panel(window, "Attack").attack.go)
    while window.store.table.due:
        click(panel(window, "Sequence").due.card.settle)
    click(sequence.bar.next)


@pytest.mark.parametrize(("rules", "enemy", "raised", "points_left"), STORIES)
def test_an_evening_and_the_next(
    launch, qtbot, tmp_path, monkeypatch, rules, enemy, raised, points_left
):
    window = launch()
    make_campaign(window, rules, tmp_path)
    make_character(window, qtbot)
    prepare_encounter(window, qtbot, enemy)
    click(panel(window, "Campaign").header.start)
    click(pick(qtbot, window, "Roadblock").buttons[0])
    click(popover(window).go)
    assert names(window) == ["Mira", f"{enemy} 1", f"{enemy} 2"]
    while window.store.table.round < 4:
        play_turn(window)
    qtbot.keyClicks(window.docks["Notes"].reveal().text, "They knew we were coming.")
    window.store.show(named(window, f"{enemy} 2").id)
    left = window.store.table
    assert window.close()

    window = launch()
    start(window, [])
    assert window.store.table == left
    assert (left.active_name, window.store.current.name) == ("Mira", f"{enemy} 2")
    assert window.docks["Notes"].reveal().text.toPlainText() == "They knew we were coming."
    play_turn(window)
    window.commands.find("End the sequence").trigger()
    assert window.store.table.round == 0

    header = panel(window, "Campaign").header
    click(header.award)
    award = popover(window)
    type_in(award.points, "3")
    qtbot.keyClick(award.points, Qt.Key.Key_Return)
    window.store.show(named(window, "Mira").id)
    window.commands.find("Advance…").trigger()
    advancing = dialog(window)
    click(advancing.ladder.rungs[raised].up)
    advancing.close()
    click(header.end)
    assert header.session.text() == "Session 1 is over"

    exported = tmp_path / "session.md"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(exported), ""))
    window.docks["Log"].reveal()
    window.commands.find("Export the log as Markdown…").trigger()
    record = exported.read_text(encoding="utf-8")
    parts = ["They knew we", "Roadblock", *(f"Round {n}" for n in range(1, 5)), "Session 1 ends"]
    assert sorted(parts, key=record.index) == parts
    assert record.count("Mira's turn") == 4
    assert window.close()
    sheet = open_sheet(tmp_path / "The Salt Road" / "party" / "mira.yaml").sheet
    assert (sheet.xp, sheet.ledger[-2].text) == (points_left, "Session 1")
