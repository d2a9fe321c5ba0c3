from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablekeep_gui.features.command_bar.bar import CommandBar


def command(window, line):
    """Types a line into the command bar, and gives the bar."""
    bar = window.findChild(CommandBar)
    bar.summon()
    QTest.keyClicks(bar, line)
    QTest.keyClick(bar, Qt.Key.Key_Return)
    return bar


def click_row(view, row):
    index = view.model().index(row, 0)
    view.scrollTo(index)
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
    )


def pick(qtbot, window, name):
    """Clicks a row of the Campaign dock once it is listed, and gives the dock."""
    dock = window.docks["Campaign"].reveal()
    qtbot.waitUntil(lambda: dock.catalogue.searchable)
    qtbot.waitUntil(lambda: name in [row.name for row in dock.contents.rows])
    click_row(dock.view, [row.name for row in dock.contents.rows].index(name))
    return dock


def names(window):
    return [creature.name for creature in window.store.table.creatures.values()]
