"""Driving the rolling docks and the character dialogs as a person would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from support.engine import sample
from tablekeep_rules.table.turns import roster, sequence


def click(widget):
    QApplication.processEvents()
    assert widget.isVisible()
    assert widget.isEnabled(), widget.toolTip()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def tick(box):
    assert box.isVisible()
    QTest.keyClick(box, Qt.Key.Key_Space)


def type_in(field, text, enter=False):
    assert field.isVisible()
    field.selectAll()
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)


def choose(box, text):
    index = box.findText(text)
    assert index >= 0, [box.itemText(i) for i in range(box.count())]
    box.setCurrentIndex(index)
    box.activated.emit(index)


def tick_situation(button, *words):
    click(button)
    for word in words:
        tick(button.popup.boxes[word])
    button.popup.close()


def panel(window, title):
    content = window.docks[title].reveal()
    QApplication.processEvents()
    return content


def dialog(window, kind=QDialog):
    QApplication.processEvents()
    return next(one for one in window.findChildren(kind) if one.isVisible())


def create(steps):
    """Clicks Create, and again if it only asks about free skills or increases that are left."""
    click(steps.finish)
    if steps.isVisible() and steps.problem.text().startswith("You can still"):
        click(steps.finish)


def start_fight(window, first, enemy="goblin"):
    """`first` acts, and two copies of the enemy follow. Gives the copies' ids."""
    window.store.host.perform(roster.Join((first,), 20))
    window.store.host.perform(roster.Add(sample(enemy), copies=2, initiative=1))
    window.store.host.perform(sequence.Start())
    return window.store.table.order[1:]


def left(window, who, pool):
    return window.store.table[who].character.pool(pool).left
