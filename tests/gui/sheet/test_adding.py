"""Add offers the library as one types, buys, and goes on to another."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support import sheet as ui
from support.sheet import Key
from tablekeep_rules.sheet.model import Gear


@pytest.fixture(autouse=True)
def ada(open_text):
    return open_text("name: Ada\npurse: {Gold: 10}\ngear: [{name: Bolts, count: 2}, {name: Sack}]")


def begin(window, title, typed=""):
    window.commands.find(title).trigger()
    form = ui.form(window)
    form.library.read_all()
    ui.retype(form.name, typed)
    return form


def counts(window):
    return [(item.name, item.count) for item in window.store.current.sheet.gear[2:]]


def purse(window):
    return {coin.name: coin.amount for coin in window.store.current.sheet.purse if coin.amount}


def test_typing_narrows_the_library_and_the_keys_pick_from_it(window):
    form = begin(window, "Add an ability…", "green handful")
    assert form.library.entries[0].name == "Moss Poultice" and form.library.chosen is None
    QTest.keyClick(form.name, Key.Key_Down)
    QTest.keyClick(form.name, Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert (form.isVisible(), form.name.text()) == (True, "")
    assert form.done_so_far.text() == "Ada learns Moss Poultice"
    assert ui.save(window, name="moss poultice") == "Ada already knows Moss Poultice."
    assert ui.titles(window, "abilities") == ["Moss Poultice"]


def test_ones_own_entry_comes_before_the_example_of_its_name(window):
    window.shelves.save(Gear("Arrows", price="1 Gold"))
    form = begin(window, "Add gear…", "arrows")
    assert [one.price for one in form.library.entries if one.name == "Arrows"] == ["1 Gold"]


def test_a_name_is_enough_for_an_item_and_the_container_stays_for_the_next(window):
    form = begin(window, "Add gear…", "Chalk")
    ui.fill(form.fields, count="3", price="2 c", in_="sa")
    ui.click(form.another)
    assert ui.save(window, name="Twine") == ""
    assert window.store.current.sheet.gear[2:] == (
        Gear("Chalk", count=3, price="2 Copper", in_="Sack"),
        Gear("Twine", in_="Sack"),
    )


def test_more_of_what_is_carried_stacks_though_the_library_has_another(window):
    begin(window, "Buy…", "bolts")
    assert ui.save(window, count="5") == ""
    assert window.store.current.sheet.gear[0] == Gear("Bolts", count=7, price="1 Silver")
    assert purse(window) == {"Gold": 9, "Silver": 5}


def test_a_bow_is_bought_with_its_arrows_in_one_step(window):
    form = begin(window, "Buy…", "Fowling bow")
    assert form.pays.text() == "Pay 9 Gold (the purse has 10 Gold)"  # 8 Gold, and 20 at 5 Copper
    assert ui.save(window) == ""
    assert (sorted(counts(window)), purse(window)) == (
        [("Arrows", 20), ("Fowling bow", 1)],
        {"Gold": 1},
    )
    window.store.host.undo()
    assert (counts(window), purse(window)) == ([], {"Gold": 10})


@pytest.mark.parametrize(
    ("name", "reason"), [("Plate harness", "cannot pay 150 Gold"), ("Chalk", "Price: type one")]
)
def test_what_cannot_be_paid_for_is_not_bought(window, name, reason):
    begin(window, "Buy…", name)
    assert reason in ui.save(window)
    assert (counts(window), purse(window)) == ([], {"Gold": 10})


def test_a_lock_is_asked_for_and_then_the_next_entry(window):
    form = begin(window, "Buy…", "Carved charm")
    ui.click(form.another)
    option = next(iter(ui.form(window).fields["0"].buttons))
    ui.lock_to(window, option)
    assert ui.forms(window) == [form] and form.name.text() == "" and form.ok.isEnabled()
    assert (window.store.current.sheet.gear[-1].lock.chosen, purse(window)) == (
        (option,),
        {"Gold": 2},
    )


def test_a_new_name_for_an_ability_goes_on_to_the_editor_and_back(window):
    ui.click(begin(window, "Add an ability…", "Whistle").ok)
    (editor,) = ui.forms(window)
    assert editor.fields["name"].text() == "Whistle"
    ui.click(editor.another)
    assert ui.titles(window, "abilities") == ["Whistle"]
    assert [form.name.text() for form in ui.forms(window)] == [""]


def test_an_entry_can_be_changed_first(window):
    ui.click(begin(window, "Add gear…", "Peat spade").change)
    assert ui.save(window, name="Gran's spade") == ""
    assert ui.titles(window, "attacks") == ["Gran's spade"]


def test_the_attacks_heading_offers_weapons(window):
    ui.click(ui.blocks(window)["attacks"].adder)
    assert {entry.is_weapon for entry in ui.form(window).library.entries} == {True}
    editor = ui.editor(window)
    assert editor.patterns["Weapon"].isChecked()


def test_skills_are_added_one_after_another(window):
    window.commands.find("Add a skill…").trigger()
    ui.fill(ui.form(window).fields, name="Swimming")
    ui.click(ui.form(window).another)
    assert len(ui.forms(window)) == 1 and ui.save(window, name="Music") == ""
    assert ui.titles(window, "skills") == ["Swimming", "Music"]


def test_part_of_a_name_picks_an_ability_but_is_questioned_for_an_item(window):
    assert begin(window, "Add an ability…", "poul").library.chosen.name == "Moss Poultice"
    assert ui.editor(window).fields["name"].text() == "poul"
    ui.form(window).discard()
    begin(window, "Add gear…", "Peat")
    assert "For Peat spade, pick it" in ui.save(window)
    assert ui.save(window) == "" and counts(window) == [("Peat", 1)]


def test_what_is_changed_first_is_still_paid_for(window):
    ui.click(begin(window, "Buy…", "Plate harness").change)
    assert ui.form(window).ok.text() == "Buy" and "cannot pay 150 Gold" in ui.save(window)
    assert ui.save(window, price="9") == ""
    assert (counts(window), purse(window)) == ([("Plate harness", 1)], {"Gold": 1})


def test_it_closes_with_its_sheet(window, ada):
    begin(window, "Buy…")
    window.store.keeper.close(ada)
    assert ui.forms(window) == []
