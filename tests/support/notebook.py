"""Using the notebook's pages as a person does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablekeep_gui.features.notebook.tabs import PageTabs
from tablekeep_gui.shell.campaign_index import index_of


def front(window):
    """The `PageView` in front, if there is one."""
    return window.findChild(PageTabs).front


def open_page(qtbot, window, path):
    """Gives its view, once its links are known and all of it is laid out."""
    index_of(window).catch_up()
    window.page_requested.emit(path)
    view = front(window)
    qtbot.waitUntil(lambda: not view.reader.busy)
    return view


def point_at(reader, words):
    """Scrolls to the first place where they stand, and gives a point just inside them."""
    found = reader.document().find(words, 0, reader.document().FindFlag.FindCaseSensitively)
    assert not found.isNull(), f"{words!r} is not in {reader.toPlainText()!r}"
    found.setPosition(found.selectionStart() + 1)
    reader.setTextCursor(found)
    return reader.cursorRect(found).center()


def click_link(reader, words, modifier=Qt.KeyboardModifier.NoModifier):
    point = point_at(reader, words)
    QTest.mouseClick(reader.viewport(), Qt.MouseButton.LeftButton, modifier, point)


def select(field, first, last):
    """From the start of the first words to the end of the last, in a reader or an editor."""
    start = field.document().find(first)
    cursor = field.textCursor()
    cursor.setPosition(start.selectionStart())
    end = field.document().find(last, start.selectionStart()).selectionEnd()
    cursor.setPosition(end, cursor.MoveMode.KeepAnchor)
    field.setTextCursor(cursor)
