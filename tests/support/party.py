"""Driving the Party tab."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def _page(window, title):
    window.commands.run(title)
    QApplication.processEvents()
    return window.views.content("party")


def overview(window):
    return _page(window, "Party").overview


def gear_page(window):
    return _page(window, "Party gear and stash").gear


def cell(page, line, name=None):
    """The index of a row's cell, under that player character or the first."""
    party = page.grid.party
    column = [head.name for head in party.heads].index(name) if name else 0
    index = party.index([one.name for one in party.lines].index(line), column)
    page.grid.scrollTo(index)
    return index


def click_cell(page, line, name):
    spot = page.grid.visualRect(cell(page, line, name)).center()
    QTest.mouseClick(page.grid.viewport(), LEFT, PLAIN, spot)


def click_node(page, name, plus=False):
    names, row = page.grid.names, cell(page, name).row()
    spot = names.plus(row).center()
    QTest.mouseClick(names.viewport(), LEFT, PLAIN, spot if plus else QPoint(8, spot.y()))


def results(page):
    return {head.name: (head.result, head.success) for head in page.grid.party.heads}


def card(page, name):
    return next(one for one in page.cards.values() if one.name.text() == name)


def held(page, name):
    return [one.text for one in card(page, name).view.held.rows]


def drag(page, name, text, to):
    """Offscreen, Qt runs no drag, so this gives the target what the list would carry."""
    model = card(page, name).view.held
    card(page, to).take(model.mimeData([model.index(held(page, name).index(text))]))
    QApplication.processEvents()
