"""The sheet's lists and the order, as Qt and assistive technology see them."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint
from PySide6.QtGui import QAccessible, QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from support import sequence
from support import sheet as ui
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.conditions.exerting import Exert
from tablekeep_rules.table.conditions.pools import Rest
from tablekeep_rules.table.core.status import OnSheet, Status
from tablekeep_rules.table.turns.roster import Join
from tablekeep_rules.table.views import status

ROWS = (QAccessible.Role.ListItem, QAccessible.Role.Cell)


def spoken(view):
    whole = QAccessible.queryAccessibleInterface(view)
    children = map(whole.child, range(whole.childCount()))
    return [child.text(QAccessible.Text.Name) for child in children if child.role() in ROWS]


def test_every_row_of_the_sheet_gives_its_text(window, darren):
    for action in (
        Exert(darren),
        Give((darren,), "Crippled", 2),
        Use(darren, "Frost Ray", elsewhere="Wolf"),
    ):
        window.store.host.perform(action)
    ui.click_row(window, "Power")
    page, header = ui.page(window).play, ui.page(window).header
    assert {"line 0", "skills", "abilities", "attacks", "conditions", "effects"} <= set(page.blocks)
    for view in (*ui.views(window), ui.view_of(window, "gear")):
        for text, row in zip(spoken(view), view.rows, strict=True):
            assert text.startswith(row.title) and row.value in text and row.detail in text
    assert spoken(page.blocks["line 0"].view)[0] == "Power, 4+1, d12, in the roll"
    assert spoken(page.blocks["abilities"].view)[1].endswith(", 2 rounds")
    assert [text.split(", ")[0] for text in spoken(header.chips)] == ["Crippled 2", "Exert"]


def test_every_row_of_the_order_gives_its_text(window, darren, open_sample):
    goblin = open_sample("goblin")
    for action in (Join((darren,), 9), Join((goblin,), 1), Give((goblin,), "Crippled", 2)):
        window.store.host.perform(action)
    first, second = spoken(sequence.panel_of(window).order)
    assert first == "Darren, Initiative 9; Grit 12 of 15, Energy 8 of 8"
    assert second.startswith("Goblin, Initiative 1; Grit 9 of 9, Energy 4 of 4; Crippled 2")


def test_a_new_mechanics_status_shows_with_its_actions(window, darren, monkeypatch):
    def offers(table, who, key):
        return {"Sleep": Rest((who,))}

    def weary(table, creature):
        if creature.character.pool("Grit").used and creature.initiative:
            shown = OnSheet("conditions", "Worn out", "bad")
            yield Status("weary", "Weary", "", "P4", offers=offers, on_sheet=shown)

    monkeypatch.setattr(status, "ALL", status.ALL._replace(statuses=weary))
    window.store.host.perform(Join((darren,), 9))
    assert (ui.titles(window, "conditions"), ui.chips(window)) == (["Worn out"], ["Worn out"])
    assert sequence.chip_texts(window, "Darren") == ["Weary"]
    ui.click_button(window, "Worn out", "Sleep", "conditions")
    assert ui.titles(window, "conditions") == ui.chips(window) == []


def test_the_model_moves_only_entries_of_one_section(window, open_text):
    open_text("name: A\nabilities: [{name: Storm, actions: [{name: Bolt}]}, {name: Calm}]")
    model, top = ui.blocks(window)["abilities"].view.model(), QModelIndex()
    for first, gap in ((1, 0), (2, 1), (0, 0), (0, 1), (0, 9)):
        assert not model.moveRow(top, first, top, gap)
    assert model.moveRow(top, 0, top, 3)
    assert ui.titles(window, "abilities") == ["Calm", "Storm", "Bolt"]


def test_a_drag_that_ends_on_its_own_row_is_a_click(window, darren):
    view, place = ui.locate(window, "Swords")
    start = view.rect_of(place).topLeft() + QPoint(12, 12)
    QTest.mousePress(view.viewport(), ui.LEFT, pos=start)
    QTest.mouseMove(view.viewport(), start + QPoint(30, 0))
    QTest.mouseRelease(view.viewport(), ui.LEFT, pos=start + QPoint(30, 0))
    assert window.store.picks(darren) == ("Swords",)


def test_a_painted_button_says_why_it_is_greyed(window, open_text):
    open_text("name: A\ngear: [{name: Arrows, count: 0}]")
    view, place = ui.locate(window, "Arrows")
    for at, words in (
        (ui.button_rect(view, place, "One fewer").center(), "None is left."),
        (QPoint(12, 12), "Arrows"),
    ):
        asking = QHelpEvent(QEvent.Type.ToolTip, at, view.mapToGlobal(at))
        QApplication.sendEvent(view.viewport(), asking)
        assert words in QToolTip.text()
    QToolTip.hideText()
