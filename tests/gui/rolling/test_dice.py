from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.rolling import click, panel, tick, type_in
from tablekeep_gui.features.command_bar.bar import CommandBar


def total(window):
    return window.store.host.last.result.outcomes[0].result


def test_plain_dice_need_no_sheet(window):
    window.commands.find("Roll dice…").trigger()
    dock = panel(window, "Roll")
    form = dock.form
    assert form.formula.hasFocus() and not form.go.isEnabled()
    type_in(form.formula, "2d6+1")
    assert (form.chance.figure.text(), form.chance.words.text()) == (
        "8",
        "on average\nfrom 3 to 13",
    )
    type_in(form.needed, "9")
    assert form.chance.words.text().startswith("5 in 12 to reach 9")
    window.store.host.type_dice([6, 3, 1, 1])
    QTest.keyClick(form.needed, Qt.Key.Key_Return)
    assert dock.result.accessibleDescription().endswith("10 (threw 6, 3). Success by 1")
    tick(form.secret)
    window.commands.find("Roll").trigger()
    assert (total(window), window.store.host.last.secret) == (3, True)


def test_clicked_dice_add_up_and_start_over_after_a_roll(window):
    dock = panel(window, "Roll")
    click(dock.form.plain)
    form = dock.form
    for sides in (6, 6, 8):
        click(form.keys[sides])
    assert form.formula.text() == "2d6+d8"
    click(form.real)
    type_in(form.dice.field, "1 2 8", enter=True)
    assert total(window) == 11
    click(form.keys[100])
    assert form.formula.text() == "d100"


def test_mistakes_and_huge_dice_say_what_they_are(window):
    window.commands.find("Roll dice…").trigger()
    dock = panel(window, "Roll")
    form = dock.form
    type_in(form.formula, "2d6kh3")
    assert (form.hint.text(), form.go.isEnabled()) == (
        "The number of dice kept must be from 1 to 2.",
        False,
    )
    type_in(form.needed, "500000")
    type_in(form.formula, "1000d1000", enter=True)
    assert (form.chance.figure.text(), form.histogram.isVisible()) == ("500500", False)
    assert "not counted" in form.hint.text()
    assert total(window) == sum(window.store.host.last.result.outcomes[0].throws[0])
    assert dock.result.heightForWidth(300) == dock.result.sizeHint().height()


def test_dice_typed_into_the_pool_and_a_click_on_the_sheet_turn_the_page(window, open_sample):
    darren, dock = open_sample("darren"), panel(window, "Roll")
    place = dock.form.go.mapTo(window, dock.form.go.rect().center())
    type_in(dock.form.pool.field, "d100", enter=True)
    assert panel(window, "Roll").form.formula.text() == "d100"
    assert dock.form.go.mapTo(window, dock.form.go.rect().center()) == place
    window.store.toggle_pick(darren, "Power")
    assert dock.form.pool.isVisible() and dock.form.pool.names == ("Power",)


def test_the_command_bar_takes_the_dice_alone(window):
    bar = window.findChild(CommandBar)
    bar.summon()
    type_in(bar, "2d6+1")
    assert bar.panel.chosen.detail == "3 to 13, 8 on average"
    window.store.host.type_dice([2, 5])
    QTest.keyClick(bar, Qt.Key.Key_Return)
    assert (total(window), bar.text()) == (8, "")
