"""Setting a table, and working the Sequence dock as a person would."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tablekeep_gui.features.sequence.geometry import OrderGeometry, gutter
from tablekeep_gui.ui.forms.popover import Popover
from tablekeep_gui.ui.lists.model import ROW

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def named(window, name):
    return next(c for c in window.store.table.creatures.values() if c.name == name)


def left(window, name, pool):
    return named(window, name).character.pool(pool).left


def order_of(window):
    table = window.store.table
    return [table[who].name for who in table.order]


def log_of(window):
    return [line.event.text for line in window.store.host.log.lines]


def panel_of(window):
    QApplication.processEvents()
    return window.docks["Sequence"].content()


def click(control):
    QApplication.processEvents()
    assert control.isVisible()
    assert control.isEnabled(), control.toolTip()
    QTest.mouseClick(control, LEFT)
    QApplication.processEvents()


def row_rect(window, name):
    """For a copy that is folded away, its fold's."""
    order = panel_of(window).order
    model = order.creatures
    names = [row.name for row in model.rows]
    at = names.index(name) if name in names else model.places[named(window, name).id]
    return order.visualRect(model.index(at))


def name_point(window, name):
    """For a copy that is folded away, the middle of its mark."""
    order, rect = panel_of(window).order, row_rect(window, name)
    row = order.indexAt(rect.center()).data(ROW)
    if row.name == name:
        return rect.topLeft() + QPoint(50, 10)
    marks = OrderGeometry(rect.width(), order.delegate.padding).marks(len(row.copies))
    return rect.topLeft() + marks.cell(row.members.index(named(window, name).id)).center()


def rows_of(window):
    return [row.name for row in panel_of(window).order.creatures.rows]


def click_arrow(window, name):
    """Folds or unfolds the copies that this row starts."""
    at = row_rect(window, name).topLeft() + QPoint(gutter() + 4, 10)
    QTest.mouseClick(panel_of(window).order.viewport(), LEFT, PLAIN, at)


def select(window, *names):
    viewport = panel_of(window).order.viewport()
    for at, name in enumerate(names):
        held = Qt.KeyboardModifier.ControlModifier if at else PLAIN
        QTest.mouseClick(viewport, LEFT, held, name_point(window, name))


def chips(window, name):
    """Those that are painted on the row."""
    order, rect = panel_of(window).order, row_rect(window, name)
    return order.delegate.chips(order.indexAt(rect.center()), rect)


def chip_texts(window, name):
    return [chip.text for chip in chips(window, name)]


def popover(window):
    QApplication.processEvents()
    return next((form for form in window.findChildren(Popover) if form.isVisible()), None)


def fill(field, text):
    edit = field.lineEdit() if hasattr(field, "lineEdit") else field
    edit.selectAll()
    QTest.keyClick(edit, Qt.Key.Key_Delete)
    QTest.keyClicks(edit, str(text))


def tick(checklist, name):
    item = checklist.findItems(name, Qt.MatchFlag.MatchStartsWith)[0]
    checklist.scrollToItem(item)
    QTest.mouseClick(checklist.viewport(), LEFT, PLAIN, checklist.visualItemRect(item).center())


def command(window, title):
    window.commands.find(title).trigger()
    return popover(window)


def open_menu():
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    return menu


def entries(menu):
    return {a.text().replace("&", "").partition("\t")[0]: a for a in menu.actions() if a.text()}


def choose(title):
    menu = open_menu()
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(entries(menu)[title]).center())
    if entries(menu)[title].menu():
        QTest.keyClick(menu, Qt.Key.Key_Right)
    QApplication.processEvents()


def press(window, *keys):
    """Each is a key such as "Ctrl+D", sent to whatever has the focus."""
    for key in keys:
        QApplication.processEvents()
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or window
        combination = QKeySequence(key)[0]
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
    QApplication.processEvents()


def write(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)


def wholly_in_sight(widget):
    QApplication.processEvents()
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()
