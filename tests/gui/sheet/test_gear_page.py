"""The purse, the table of gear, and trading from it."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support import sheet as ui
from support.sequence import click, popover
from support.sheet import Key
from tablekeep_rules.table.turns.roster import Add

PACK = """name: Ada
purse: {Gold: 3, Silver: 4}
gear:
  - {name: Rope, bulk: 2, price: 5 Silver}
  - {name: Sack, bulk: 1, tags: [Container]}
  - {name: Candle, count: 10, bulk: 0.1, price: 2 Copper, in: Sack}
  - {name: Axe, rank: 1, bulk: 3, price: 2 Gold}
  - {name: Biscuit, count: 9, in: Sack}
"""


@pytest.fixture
def gear(window, open_text):
    open_text(PACK)
    return ui.turn_to(window, "Gear")


def purse(window, who=None):
    sheet = window.store.table[who].sheet if who else window.store.current.sheet
    return {coin.name: coin.amount for coin in sheet.purse if coin.amount}


def carried(window):
    return {item.name: (item.count, item.in_) for item in window.store.current.sheet.gear}


def type_coins(gear, coin, text):
    ui.retype(gear.purse.boxes[coin], text)
    QTest.keyClick(gear.purse.boxes[coin], Key.Key_Return)


@pytest.mark.parametrize(
    ("coin", "text", "after"),
    [
        ("Copper", "-25", {"Gold": 3, "Silver": 1, "Copper": 5}),
        ("Silver", "−25", {"Silver": 9}),
        ("Gold", "+1,000", {"Gold": 1003, "Silver": 4}),
        ("Gold", "1", {"Gold": 1, "Silver": 4}),
        ("Gold", "3-2", {"Gold": 1, "Silver": 4}),
        ("Gold", "-3 silver", {"Gold": 3, "Silver": 1}),
    ],
)
def test_a_coins_box_takes_a_change_or_an_amount(window, gear, coin, text, after):
    type_coins(gear, coin, text)
    assert purse(window) == after
    assert {
        name: int(box.text()) for name, box in gear.purse.boxes.items() if box.text() != "0"
    } == after
    window.store.host.undo()
    assert purse(window) == {"Gold": 3, "Silver": 4}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("-4", "cannot pay 4 Gold"),
        ("lots", "Type -25"),
        ("-1.5", "Type -25"),
        ("-2,5", "Type -25"),
        ("+5k", "no coin called"),
    ],
)
def test_a_debt_or_a_slip_is_refused_and_the_box_goes_back(window, gear, refusals, text, reason):
    type_coins(gear, "Gold", text)
    assert reason in refusals[0]
    assert (purse(window), gear.purse.boxes["Gold"].text()) == ({"Gold": 3, "Silver": 4}, "3")


def test_what_is_typed_goes_to_its_own_sheet_when_another_comes_forward(window, gear, open_text):
    ada = window.store.current_id
    ui.retype(gear.purse.boxes["Gold"], "-1")
    open_text("name: Bo\npurse: {Gold: 9}")
    assert (purse(window, ada), purse(window)) == ({"Gold": 2, "Silver": 4}, {"Gold": 9})


def test_a_new_kind_of_coin_gets_a_box_and_somebody_can_be_paid(window, open_text):
    bo, _ = open_text("name: Bo"), open_text(PACK)
    gear = ui.turn_to(window, "Gear")
    ui.click(gear.purse.earn)
    ui.retype(popover(window).money, "2 Pearls")
    click(popover(window).go)
    assert list(gear.purse.boxes) == ["Gold", "Silver", "Copper", "Pearls"]
    ui.click(gear.purse.pay)
    ui.fill(
        {"money": popover(window).money, "to": popover(window).to}, money="1 pearl 5 s", to="Bo"
    )
    click(popover(window).go)
    assert purse(window, bo) == {"Pearls": 1, "Silver": 5}
    assert purse(window) == {"Gold": 2, "Silver": 9, "Pearls": 1}


def test_contents_follow_their_container_with_each_stacks_bulk(window, gear):
    rows = [(row.title, row.depth, row.value, *dict(row.cells).values()) for row in gear.view.rows]
    assert rows == [
        ("Rope", 0, "1", "2", "5 Silver"),
        ("Sack", 0, "1", "1", ""),
        ("Candle", 1, "10", "1", "2 Copper"),
        ("Biscuit", 1, "9", "", ""),
        ("Axe", 0, "1", "3", "2 Gold"),
    ]
    assert ui.row_of(window, "Sack").detail.startswith("holds 2 items, bulk 2 in all")


def test_a_heading_sorts_up_then_down_then_not_at_all(window, gear):
    before = window.store.current.sheet
    for wanted in (
        ["Sack", "Biscuit", "Candle", "Rope", "Axe"],
        ["Axe", "Rope", "Sack", "Candle", "Biscuit"],
        ["Rope", "Sack", "Candle", "Biscuit", "Axe"],
    ):
        ui.click(gear.head.titles["price"])
        assert ui.titles(window, "gear") == wanted
    assert window.store.current.sheet == before


def test_a_change_of_count_moves_nothing_even_when_sorted_by_it(window, gear):
    ui.click(gear.head.titles["count"])

    def places():
        parts = [ui.parts_of(gear.view, n) for n in range(len(gear.view.rows))]
        buttons = [list(one.buttons.values()) for one in parts]
        return ui.titles(window, "gear"), buttons, gear.view.geometry()

    before = places()
    for _ in range(10):
        ui.click_button(window, "Candle", "One fewer")
        assert places() == before
    assert carried(window)["Candle"] == (0, "Sack")


def test_the_filter_keeps_the_container_of_what_it_finds(window, gear):
    ui.retype(gear.search, "cand")
    assert ui.titles(window, "gear") == ["Sack", "Candle"]
    ui.retype(gear.search, "anvil")
    assert "anvil" in gear.empty.text() and gear.empty.isVisible()


@pytest.mark.parametrize(("text", "count"), [("4", 4), ("+5", 15), ("-3", 7), ("-11", 10)])
def test_a_count_is_typed_or_changed(window, gear, text, count):
    ui.type_value(window, "Candle", text)
    assert carried(window)["Candle"][0] == count


def drag(window, title, onto, down=13):
    view, start = ui.locate(window, title, "gear")
    ends = (
        view.rect_of(n).topLeft() + QPoint(40, down) for n in (start, ui.locate(window, onto)[1])
    )
    QTest.mousePress(view.viewport(), ui.LEFT, pos=next(ends))
    QTest.mouseMove(view.viewport(), end := next(ends))
    QTest.mouseRelease(view.viewport(), ui.LEFT, pos=end)


def test_a_drag_packs_and_unpacks_but_a_key_only_moves(window, gear):
    drag(window, "Rope", "Sack")
    drag(window, "Biscuit", "Axe", down=26)
    assert (carried(window)["Rope"], carried(window)["Biscuit"]) == ((1, "Sack"), (9, ""))
    ui.press_on(window, "Axe", Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    assert ui.titles(window, "gear") == ["Axe", "Sack", "Rope", "Candle", "Biscuit"]


def test_a_weapon_in_a_stowed_container_leaves_the_attacks_until_it_is_wielded(window, gear):
    homes = ui.entry_of(gear.view.menu(ui.locate(window, "Axe")[1]), "Put in").menu()
    homes.aboutToShow.emit()
    assert [one.text() for one in homes.actions()] == ["Sack", "Something else"]
    homes.actions()[0].trigger()
    ui.click_button(window, "Sack", "Stow")
    assert ui.row_of(window, "Candle").dim and ui.titles(window, "attacks") == []
    ui.choose_from_menu(window, "Axe", "Wield", "gear")
    assert (carried(window)["Axe"], ui.titles(window, "attacks")) == ((1, ""), ["Axe"])


def test_selling_asks_the_price_unless_another_is_typed(window, gear):
    ui.choose_from_menu(window, "Candle", "Sell…")
    ui.retype(popover(window).count, "4")
    click(popover(window).go)
    ui.choose_from_menu(window, "Axe", "Sell…")
    ui.retype(popover(window).money, "1")
    click(popover(window).go)
    assert purse(window) == {"Gold": 4, "Silver": 4, "Copper": 8}
    assert carried(window)["Candle"] == (6, "Sack") and "Axe" not in carried(window)


def test_a_container_is_handed_over_with_what_it_holds(window, open_text):
    bo, _ = open_text("name: Bo"), open_text(PACK)
    ui.choose_from_menu(window, "Sack", "Hand to…", "gear")
    click(popover(window).go)
    assert list(carried(window)) == ["Rope", "Axe"]
    window.store.show(bo)
    assert carried(window) == {"Sack": (1, ""), "Candle": (10, "Sack"), "Biscuit": (9, "Sack")}


def test_tenths_of_a_bulk_read_and_are_typed_as_the_game_writes_them(window, open_text):
    open_text("name: A\nruleset: rising-legends\ngear: [{name: Pin, bulk: N1, count: 4}]")
    assert dict(ui.row_of(window, "Pin").cells)["bulk"] == "N4"
    ui.press_on(window, "Pin", Key.Key_F2)
    assert ui.form(window).fields["bulk"].text() == "N1"
    assert ui.save(window, bulk="n5", price="3 shards") == ""
    assert dict(ui.row_of(window, "Pin").cells) == {"bulk": "2", "price": "3 Shards"}


def test_add_and_the_columns_stay_in_sight_above_a_long_table(window, open_text):
    open_text(f"name: A\ngear: [{', '.join(f'Thing {n}' for n in range(60))}]")
    gear = ui.turn_to(window, "Gear")
    gear.verticalScrollBar().setValue(600)
    for part in (gear.adder, gear.head.titles["price"]):
        assert part.visibleRegion().boundingRect() == part.rect()


def test_any_item_takes_what_is_dropped_on_its_middle_and_is_passed_at_its_edge(window, gear):
    drag(window, "Axe", "Rope", down=2)
    assert ui.titles(window, "gear")[:2] == ["Axe", "Rope"] and carried(window)["Axe"] == (1, "")
    drag(window, "Axe", "Rope")
    assert carried(window)["Axe"] == (1, "Rope")


def test_half_a_number_is_not_paid_when_another_window_comes_forward(window, gear):
    box = gear.purse.boxes["Copper"]
    ui.retype(box, "-2")
    QApplication.sendEvent(box, QFocusEvent(QEvent.Type.FocusOut, Qt.ActiveWindowFocusReason))
    QTest.keyClicks(box, "5")
    QTest.keyClick(box, Key.Key_Return)
    assert purse(window) == {"Gold": 3, "Silver": 1, "Copper": 5}


def test_what_was_typed_for_a_creature_that_has_gone_reaches_nobody_else(window, gear):
    ada = window.store.current
    window.store.perform(Add(ada.character, copies=1, initiative=1))
    window.store.show(max(window.store.table.creatures))
    ui.retype(ui.turn_to(window, "Gear").purse.boxes["Gold"], "1")
    window.store.host.undo()
    ui.page(window).commit()
    assert (purse(window, ada.id), gear.purse.boxes["Gold"].text()) == (
        {"Gold": 3, "Silver": 4},
        "3",
    )


def test_selling_and_buying_more_keep_to_their_own_namesake(window, open_text):
    gems = ", ".join(f"{{name: Gem, price: {n} Gold}}" for n in (1, 5, 900))
    open_text(f"name: A\ngear: [{gems}]")
    view = ui.view_of(window, "gear")
    ui.entry_of(view.menu(1), "Buy more…").trigger()
    ui.form(window).library.read_all()
    assert ui.form(window).fields["price"].text() == "5 Gold"
    ui.entry_of(view.menu(1), "Sell…").trigger()
    ui.entry_of(view.menu(0), "Remove").trigger()
    click(popover(window).go)
    assert [item.price for item in window.store.current.sheet.gear] == ["900 Gold"]
