from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.campaign import pick
from support.notices import answer, said
from support.rolling import click, dialog, type_in
from support.sequence import named
from tablekeep_gui.features.campaign.opening import move_to
from tablekeep_gui.features.campaign.row_commands import row_commands
from tablekeep_gui.features.campaign.startup import start
from tablekeep_gui.features.library.offers import Offers
from tablekeep_gui.features.library.review import UpdateReview
from tablekeep_gui.ui.forms.dialog import may_quit
from tablekeep_gui.ui.forms.fields_dialog import FieldsDialog
from tablekeep_rules.files.campaign.library import read_entry
from tablekeep_rules.files.sheets import open_sheet, write_sheet
from tablekeep_rules.names import find
from tablekeep_rules.sheet.model import Gear, Sheet
from tablekeep_rules.table.editing.entries import AddItem

EVERY_ENTRY = "Update sheets from the library…"


@pytest.fixture
def crossbow(window):
    """Oda has taken it, and so has a guard of the bestiary."""
    start(window, [])
    path = window.campaign.folder / "library" / "gear" / "crossbow.yaml"
    window.store.perform(AddItem(named(window, "Oda").id, "gear", read_entry(path)))
    guard(window, path)
    return path


def guard(window, entry, name="Guard"):
    sheet = Sheet(name, kind="npc", gear=(read_entry(entry),))
    write_sheet(window.campaign.bestiary_folder / f"{name.lower()}.yaml", sheet)


def ranges(window):
    closed = open_sheet(window.campaign.bestiary_folder / "guard.yaml")
    return [find(one.sheet.gear, "Crossbow").range for one in (named(window, "Oda"), closed)]


def settled(qtbot, window):
    qtbot.waitUntil(lambda: bool(one := window.findChild(Offers)) and not one.slices.busy)


def review(qtbot, window):
    found = dialog(window, UpdateReview)
    qtbot.waitUntil(lambda: not found.slices.busy)
    return found


def rows(found):
    model = found.view.rows
    return [[model.item(at, n).text() for n in (0, 2)] for at in range(model.rowCount())]


def edit_elsewhere(qtbot, window, path, old="60m", new="80m"):
    settled(qtbot, window)
    path.write_text(path.read_text().replace(old, new))
    window.came_back.emit()
    qtbot.waitUntil(lambda: bool(said(window)))


def test_an_edit_is_offered_reviewed_taken_and_undone(window, crossbow, qtbot):
    click(pick(qtbot, window, "Crossbow").buttons[1])
    form = dialog(window, FieldsDialog)
    type_in(form.fields["name"], "Arbalest")
    click(form.ok)
    settled(qtbot, window)
    assert said(window) == "Arbalest has changed in the library. 2 sheets have an older version."
    answer(window, "Review and update…")
    found, change = review(qtbot, window), "Name: Crossbow → Arbalest"
    assert rows(found) == [["Oda", change], ["Guard (bestiary)", change]]
    click(found.apply_button)
    qtbot.waitUntil(lambda: window.store.host.undo_label == "update Arbalest on 2 sheets")
    assert find(named(window, "Oda").sheet.gear, "Arbalest") and not said(window)
    window.commands.run("Undo")
    assert ranges(window) == ["60m", "60m"]


def test_another_editors_change_is_noticed_and_a_dismissed_offer_is_not_lost(
    window, crossbow, qtbot
):
    edit_elsewhere(qtbot, window, crossbow)
    answer(window, "Dismiss")
    window.commands.run(EVERY_ENTRY)
    found = review(qtbot, window)
    assert rows(found)[0] == ["Oda", "Range: 60m → 80m"]
    assert found.apply_button.text() == "Update 2 sheets"
    QTest.keyClick(found.view, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: found.apply_button.text() == "Update 1 sheet")
    QTest.keyClick(found.view, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: ranges(window) == ["60m", "80m"])


def test_replacing_an_entry_from_a_sheet_offers_it_to_the_others(window, crossbow, qtbot):
    window.library_save_requested.emit(replace(read_entry(crossbow), damage=4))
    answer(window, "Replace it")
    settled(qtbot, window)
    assert "2 sheets have an older version" in said(window)


def test_a_change_that_no_sheet_would_take_is_not_offered(window, crossbow, qtbot):
    window.library_save_requested.emit(replace(read_entry(crossbow), rank=4, count=3))
    answer(window, "Replace it")
    settled(qtbot, window)
    assert not said(window)
    commands = row_commands(window, pick(qtbot, window, "Crossbow").current)
    window.store.run(next(one for one in commands if one.title == "Update the sheets…"))
    found = review(qtbot, window)
    assert found.summary.text() == "No sheet differs from the library's Crossbow."
    assert not found.apply_button.isEnabled()


def test_two_changes_share_a_notice_that_goes_with_its_campaign(window, crossbow, qtbot):
    window.library_save_requested.emit(Gear("Bell"))
    window.store.perform(AddItem(named(window, "Quill").id, "gear", Gear("Bell")))
    edit_elsewhere(qtbot, window, crossbow)
    window.library_save_requested.emit(Gear("Bell", text="Loud"))
    answer(window, "Replace it")
    settled(qtbot, window)
    assert said(window).startswith("Crossbow and Bell have changed in the library. 3 sheets have")
    move_to(window, None)
    assert not said(window)


def test_leaving_in_the_middle_finishes_the_update_as_one_step(window, crossbow, qtbot):
    for number in range(20):
        guard(window, crossbow, f"Guard{number}")
    edit_elsewhere(qtbot, window, crossbow)
    answer(window, "Review and update…")
    click(review(qtbot, window).apply_button)
    assert may_quit(window)
    assert window.store.host.undo_label == "update Crossbow on 22 sheets"


def test_a_sheet_that_could_not_be_updated_is_named(window, crossbow, qtbot):
    edit_elsewhere(qtbot, window, crossbow)
    answer(window, "Review and update…")
    found = review(qtbot, window)
    (window.campaign.bestiary_folder / "guard.yaml").write_text("name: [Guard")
    click(found.apply_button)
    qtbot.waitUntil(lambda: "1 sheet could not be updated" in said(window))
    assert "guard.yaml" in said(window)
    assert find(named(window, "Oda").sheet.gear, "Crossbow").range == "80m"
