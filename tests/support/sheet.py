"""Clicking and typing on the sheet in front."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tablekeep_gui.features.sheet.page import TITLES
from tablekeep_gui.features.sheet.panel import SheetPanel
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog

LEFT = Qt.MouseButton.LeftButton
Key = Qt.Key


def panel(window):
    return window.findChild(SheetPanel)


def page(window):
    return panel(window).page


def turn_to(window, title):
    """Clicks a page's tab, and gives that page."""
    tabs = page(window).tabs
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(TITLES.index(title)).center())
    return page(window).front


def blocks(window):
    return turn_to(window, "Play").blocks


def view_of(window, block):
    """Turns to the page that has the list. None if it is not shown."""
    wanted = "Gear" if block in ("gear", "companions") else "Play"
    front = page(window).front if page(window).title == wanted else turn_to(window, wanted)
    if block == "gear":
        return front.view
    return front.blocks[block].view if block in front.blocks else None


def views(window):
    """Those of the header and of the page in front."""
    header, front = page(window).header, page(window).front
    lists = [block.view for block in front.blocks.values()]
    return [header.facts, *lists, *([front.view] if hasattr(front, "view") else []), header.chips]


def titles(window, block):
    """A list that is not shown has none."""
    view = view_of(window, block)
    return [row.title for row in view.rows] if view else []


def chips(window):
    return [row.title for row in page(window).header.chips.rows]


def spot(window, title, block=None):
    """Where the row is on the page."""
    view, place = locate(window, title, block)
    return view.mapTo(page(window), view.rect_of(place).topLeft())


def locate(window, title, block=None):
    """The first view with a row of that title, and the row's place in it."""
    seen = []
    for other in (None,) if block else (None, "Play", "Gear"):
        if other:
            turn_to(window, other)
        for view in [view_of(window, block)] if block else views(window):
            for place, row in enumerate(view.rows):
                if row.title == title:
                    return view, place
            seen += (row.title for row in view.rows)
    raise AssertionError(f"No row “{title}” in {seen}")


def row_of(window, title, block=None):
    view, place = locate(window, title, block)
    return view.rows[place]


def parts_of(view, place):
    return view.delegate.shape(view.rows[place])


def _click(view, place, point):
    QTest.mouseClick(view.viewport(), LEFT, pos=view.rect_of(place).topLeft() + point)


def click_row(window, title, block=None):
    _click(*locate(window, title, block), QPoint(12, 12))


def click_button(window, title, button, block=None):
    view, place = locate(window, title, block)
    _click(view, place, button_rect(view, place, button).center())


def button_rect(view, place, button):
    return next(rect for one, rect in parts_of(view, place).buttons.items() if one.title == button)


def type_value(window, title, text, block=None):
    view, place = locate(window, title, block)
    _click(view, place, parts_of(view, place).value.center())
    editor = view.indexWidget(view.model().index(place))
    QTest.keyClicks(editor, text)
    QTest.keyClick(editor, Key.Key_Return)
    QApplication.processEvents()


def press_on(window, title, key, modifier=Qt.KeyboardModifier.NoModifier, block=None):
    view, place = locate(window, title, block)
    view.setCurrentIndex(view.model().index(place))
    QApplication.sendEvent(view, QFocusEvent(QEvent.Type.FocusIn, Qt.FocusReason.TabFocusReason))
    QTest.keyClick(view, key, modifier)


def entry_of(menu, title):
    return next(action for action in menu.actions() if action.text() == title)


def choose_from_menu(window, title, entry, block=None):
    view, place = locate(window, title, block)
    entry_of(view.menu(place), entry).trigger()


def pips_of(window, pool):
    return next(pips for pips in page(window).pools.shown if pips.pool.name == pool)


def point_at(widget):
    QApplication.sendEvent(widget, QEnterEvent(*[widget.rect().center()] * 3))


def pool_tip(window, pool):
    point_at(pips_of(window, pool))
    return pips_of(window, pool).toolTip()


def edit_details(window):
    entry_of(page(window).header.menu(), "Edit details…").trigger()


def click_pip(window, pool, number):
    """The first pip is number 1."""
    pips = pips_of(window, pool)
    QTest.mouseClick(pips, LEFT, pos=pips.pips()[number - 1].center().toPoint())


def forms(window):
    return [form for form in window.findChildren(FieldsDialog) if form.isVisible()]


def form(window):
    """The one opened last."""
    return forms(window)[-1]


def editor(window):
    """The form opened last, but for the library's, from which it goes on to make one's own."""
    if own := getattr(form(window), "own", None):
        click(own)
    return form(window)


def click(button):
    QTest.mouseClick(button, LEFT, pos=QPoint(6, button.height() // 2))


def retype(box, text):
    box.selectAll()
    QTest.keyClick(box, Key.Key_Delete)
    if text.isascii():
        QTest.keyClicks(box, text)
    else:  # QTest has no keys for other letters
        box.insert(text)
    if completer := getattr(box, "completer", lambda: None)():
        completer.popup().hide()


def fill(fields, **texts):
    for key, text in texts.items():
        if isinstance(fields[key], Choice):
            fields[key].setCurrentText(text)
        else:
            retype(fields[key], text)


def save(window, **texts):
    """Fills in the open form and presses its button; gives its complaint, if it stays open."""
    one = form(window)
    fill(one.fields, **texts)
    click(one.ok)
    return one.problem.text() if one.isVisible() else ""


def pick(opener, entry):
    """Clicks a button, and then the entry of its menu that starts so."""
    click(opener)
    menu = opener.findChildren(QMenu)[-1]
    next(action for action in menu.actions() if action.text().startswith(entry)).trigger()
    menu.hide()


def add_line(field, kind="", **texts):
    if kind:
        pick(field.adder, kind)
    else:
        click(field.adder)
    line = field.lines[-1]
    if texts:
        fill(line.parts, **texts)
    return line


def lock_to(window, *options):
    for field, option in zip(form(window).fields.values(), options, strict=True):
        click(field.buttons[option])
    return save(window)
