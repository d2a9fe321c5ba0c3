"""No dialog loses work without asking, or goes on complaining of what has been mended."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from support import sheet, tour
from support.rolling import choose, click, dialog, type_in
from support.sequence import PLAIN, panel_of, popover
from tablekeep_gui.ui.forms.dialog import Dialog

ESCAPE = Qt.Key.Key_Escape
FIELDS = {
    "New character…": lambda one: one.who.name,
    "Advance…": lambda one: one.reason,
    "Prepare an encounter…": lambda one: one.notes,
    "House rules…": lambda one: one.name,
    "New campaign…": lambda one: one.name,
    "Add an ability…": lambda one: one.fields["text"],
}


@pytest.fixture(autouse=True)
def darren(open_sample):
    return open_sample("darren")


def begin(window, title):
    window.commands.find(title).trigger()
    return sheet.editor(window) if title == "Add an ability…" else dialog(window, Dialog)


def typed_into(window, title):
    one = begin(window, title)
    QTest.keyClicks(FIELDS[title](one), "Salt")
    return one


@pytest.mark.parametrize("title", FIELDS)
@pytest.mark.parametrize("leave", [lambda one: QTest.keyClick(one, ESCAPE), Dialog.close])
def test_only_untouched_work_is_given_up_at_once(window, title, leave):
    leave(begin(window, title))
    assert not tour.opened(window)
    one = typed_into(window, title)
    for _ in range(2):
        leave(one)
        assert one.problem.isVisible() and "not saved" in one.problem.text()
        QTest.keyClicks(FIELDS[title](one), "y")
        assert not one.problem.isVisible()
    leave(one)
    leave(one)
    assert not tour.opened(window)


@pytest.mark.parametrize("title", [title for title in FIELDS if title != "Advance…"])
def test_cancel_does_not_ask(window, title):
    buttons = typed_into(window, title).findChildren(QPushButton)
    click(next(one for one in buttons if one.text() == "Cancel"))
    assert not tour.opened(window)


def test_an_escape_held_down_discards_nothing(window):
    one = typed_into(window, "New character…")
    for repeated in (False, True, True):
        QApplication.sendEvent(one, QKeyEvent(QEvent.Type.KeyPress, ESCAPE, PLAIN, "", repeated))
    assert one.isVisible()


@pytest.mark.parametrize("title", [title for title in FIELDS if title != "Add an ability…"])
def test_quitting_asks_once_about_unsaved_work(window, title):
    one = typed_into(window, title)
    assert not window.close()
    assert one.isVisible() and "do that again" in one.problem.text()
    assert window.close()


def test_quitting_keeps_a_form_that_cannot_be_saved_and_passes_an_idle_dialog(window):
    begin(window, "New character…")
    form = begin(window, "Add an ability…")
    QTest.keyClicks(form.fields["text"], "Calls the rain")
    assert not window.close() and "Name" in form.problem.text()
    sheet.fill(form.fields, name="Storm")
    assert window.close()
    assert window.store.current.sheet.abilities[-1].text == "Calls the rain"


def test_a_choice_is_work_and_a_search_is_not(window):
    maker = begin(window, "New character…")
    choose(maker.frame.strong, "Power")
    assert not maker.close()
    maker.discard()
    rules = begin(window, "House rules…")
    rules.form.setCurrentIndex(1)
    type_in(rules.form.fields["pools", "Grit", "total"], "12")
    assert not rules.close()
    rules.discard()
    editor = begin(window, "Prepare an encounter…")
    type_in(editor.search, "rat")
    assert editor.close()


@pytest.mark.parametrize(
    ("title", "press", "field"),
    [
        ("Add gear…", lambda one: one.ok, lambda one: one.fields["name"]),
        ("Prepare an encounter…", lambda one: one.save_button, lambda one: one.name),
        ("New campaign…", lambda one: one.create_button, lambda one: one.name),
    ],
)
def test_an_error_goes_when_its_field_is_mended(window, title, press, field):
    one = begin(window, title)
    click(press(one))
    assert one.problem.isVisible()
    type_in(field(one), "Rope")
    assert not one.problem.isVisible()


def test_an_error_goes_with_its_line_and_a_doubt_with_its_misspelling(window):
    form = begin(window, "Add an ability…")
    line = sheet.add_line(form.fields["cost"])
    assert "empty" in sheet.save(window, name="Storm")
    tools = line.parentWidget().findChildren(QPushButton)
    click(next(one for one in tools if one.accessibleName() == "Remove"))
    assert not form.problem.isVisible()
    assert sheet.save(window, roll="Powr") and form.ok.text() == "Add anyway"
    sheet.fill(form.fields, roll="Power")
    assert (form.problem.isVisible(), form.ok.text()) == (False, "Add")


def test_a_popovers_error_goes_when_the_dice_are_read_another_way(window, darren):
    window.store.perform(tour.Trouble(darren, "Well?"))
    click(panel_of(window).due.card.type_dice)
    form = popover(window)
    type_in(form.first_dice.field, "=1 1 1")
    click(form.go)
    assert "choose Faces" in form.outcome.text()
    choose(form.first_dice.mode, "Faces")
    assert "choose Faces" not in form.outcome.text()
    QTest.keyClick(form, ESCAPE)
    assert popover(window) is None
