import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLineEdit

from tablekeep_gui.ui.controls import card, row, set_rule
from tablekeep_rules.host.rulebook.summaries import summaries


def test_search_then_read_then_go_back(window, qtbot, qtmodeltester):
    dock = window.docks["Rules"].reveal()
    qtmodeltester.check(dock.list.model(), force_py=True)
    assert dock.list.topLevelItemCount() == len(summaries())
    qtbot.keyClicks(dock.search, "off-hand")
    assert dock.list.topLevelItemCount() == 1
    at = dock.list.visualItemRect(dock.list.topLevelItem(0)).center()
    qtbot.mouseClick(dock.list.viewport(), Qt.MouseButton.LeftButton, pos=at)
    for words in ("Book", "In the window:", "A rule of Combined and Nemron RPG."):
        assert words in dock.text.toPlainText()
    assert dock.text.toPlainText().split()[:3] == ["Dual", "wielding", "K7"]
    qtbot.keyClick(dock.text, Qt.Key.Key_Escape)
    assert dock.list.isVisible()
    qtbot.keyClicks(dock.search, "zzz")
    assert dock.nothing.isVisible()


def test_it_follows_the_ruleset_of_the_sheet_in_front(window, open_sample):
    open_sample("darren")
    window.rule_requested.emit("S5")
    dock = window.docks["Rules"].content()
    assert dock.text.isVisible()
    assert "Casting time: A turn per Energy" in dock.text.toPlainText()
    open_sample("bison")
    assert "Not a rule of Rising Legends" in dock.text.toPlainText()


def test_f1_opens_the_rule_of_the_focused_control_or_the_one_pointed_at(window, qtbot):
    fields = {rule: QLineEdit() for rule in ("K9", "R4", "")}
    for rule, field in fields.items():
        frame = card(row(field))
        set_rule(frame, rule)
        window.centre.addWidget(frame)
    window.activateWindow()
    qtbot.waitUntil(lambda: window.isActiveWindow() and fields[""].isVisible())
    dock = window.docks["Rules"].content()

    def f1(focused, pointed=None):
        fields[focused].setFocus()
        if pointed is not None:
            QCursor.setPos(fields[pointed].mapToGlobal(fields[pointed].rect().center()))
        qtbot.keyClick(fields[focused], Qt.Key.Key_F1)
        return dock.rule

    assert [f1("K9", "R4"), f1("K9", ""), f1(""), f1("R4")] == ["R4", "K9", "", "R4"]


def test_a_house_ruleset_named_like_html_stays_text(window, tmp_path):
    (tmp_path / "house.yaml").write_text("name: <b>Ours</b>\nextends: nemron\n")
    (tmp_path / "ada.yaml").write_text("name: Ada\nruleset: house.yaml\n")
    window.store.keeper.open(tmp_path / "ada.yaml")
    window.rule_requested.emit("R10")
    assert "Not a rule of <b>Ours</b>" in window.docks["Rules"].content().text.toPlainText()


def test_each_menu_entry_that_a_rule_names_is_in_the_window(window):
    entries = [
        " > ".join(filter(None, [one.menu, one.submenu.replace("&", ""), one.title.rstrip("…")]))
        for one in window.commands.all
    ]
    places = " ".join(rule.where for rule in summaries().values())
    starts = re.finditer(r"(File|Edit|Creature|Table|Campaign|View|Help) > ", places)
    named = [places[found.start() :] for found in starts]
    assert len(named) > 30
    assert [text[:40] for text in named if not text.startswith(tuple(entries))] == []
