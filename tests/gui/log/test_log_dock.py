import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from support.campaign import click_row, command
from tablekeep_gui.features.campaign.startup import start
from tablekeep_gui.features.log.finder import Finder
from tablekeep_gui.shell.log_view import laid_out
from tablekeep_rules.table.core.events import Event


@pytest.fixture
def log(window, open_sample):
    open_sample("darren")
    open_sample("goblin")
    return window.docks["Log"].reveal()


def texts(log):
    return [log.model.index(row).data() for row in range(log.model.rowCount())]


def flood(window, count):
    window.store.host.log.append(Event("change", f"line {n}") for n in range(count))
    window.store.host.note("last")


def in_sight(log, row):
    return log.view.viewport().rect().contains(log.view.visualRect(log.model.index(row)))


def test_an_undone_roll_stays_and_is_marked(window, log, qtmodeltester):
    command(window, "roll Darren Power dc 5")
    (rolled,) = texts(log)
    command(window, "undo")
    assert texts(log) == [f"{rolled} · undone"]
    command(window, "redo")
    assert texts(log) == [rolled]
    qtmodeltester.check(log.model)


@pytest.mark.parametrize("way_back", ["button", "escape"])
def test_a_click_opens_the_rule_and_one_more_comes_back(window, log, qtbot, way_back):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    command(window, "join Darren at 3")
    click_row(log.view, 0)
    rules = window.docks["Rules"].content()
    qtbot.waitUntil(lambda: window.docks["Rules"].seen)
    assert (rules.rule, rules.back.text()) == ("S1", "‹ Log")
    if way_back == "button":
        qtbot.mouseClick(rules.back, Qt.MouseButton.LeftButton)
    else:
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: window.docks["Log"].seen)


def test_every_creature_named_is_bold(window, log):
    event = Event("change", "Rat 1 bites Rat 12, then Oda", ("Rat 1", "Oda"))
    window.store.host.log.append([event])
    window.store.host.note("last")
    spans = laid_out(log.model.rows[0], 300).formats()
    bold = [event.text[s.start :][: s.length] for s in spans if s.format.fontWeight() > 500]
    assert bold == ["Rat 1", "Oda"]


def test_search_and_filter_also_sift_new_lines(window, log, qtbot):
    for line in ("spend Darren 1 Energy", "spend Goblin 1 Energy", "spend Darren 1 Resolve"):
        command(window, line)
    qtbot.mouseClick(log.magnifier, Qt.MouseButton.LeftButton)
    finder = log.findChild(Finder)
    qtbot.keyClicks(finder.search, "ENERGY")
    assert len(texts(log)) == 2
    qtbot.keyClicks(finder.creature, "G")
    command(window, "spend Darren 1 Energy")
    command(window, "spend Goblin 1 Energy")
    assert [text.split()[0] for text in texts(log)] == ["Goblin", "Goblin"]
    qtbot.keyClick(finder.search, Qt.Key.Key_Escape)
    assert (finder.isVisible(), len(texts(log))) == (False, 5)


def test_a_long_line_wraps_and_the_newest_is_in_sight(window, log):
    flood(window, 500)
    window.store.host.note("word " * 25)
    assert log.view.rowHeight(501) > 2 * log.view.rowHeight(500)
    assert in_sight(log, 501)


def test_a_reader_who_scrolled_back_is_left_there(window, log):
    flood(window, 500)
    log.view.verticalScrollBar().setValue(100)
    window.store.host.note("more")
    assert log.view.rowAt(0) == 100


def test_the_log_comes_back_and_its_start_is_read_on_demand(window, log, launch, qtbot):
    flood(window, 3_000)
    window.close()
    again = launch()
    again.settings.setValue("campaign", "")
    start(again, [])
    log = again.docks["Log"].reveal()
    qtbot.waitUntil(lambda: texts(log)[-1:] == ["last"])
    assert log.model.rowCount() < 1_000
    log.view.verticalScrollBar().setValue(10)
    top = texts(log)[10]
    qtbot.waitUntil(lambda: log.model.rowCount() == 3_001)
    assert texts(log)[log.view.rowAt(0)] == top


def test_a_dock_behind_a_tab_catches_up_when_shown(window, log, qtbot):
    window.docks["Notes"].reveal()
    qtbot.waitUntil(log.visibleRegion().isEmpty)
    command(window, "spend Darren 1 Energy")
    assert not texts(log)
    window.docks["Log"].reveal()
    qtbot.waitUntil(lambda: len(texts(log)) == 1)


def test_earlier_sessions_keep_their_log_and_notes(window, log, qtbot, monkeypatch, tmp_path):
    command(window, "session")
    command(window, "give Darren Muddy")
    notes = window.docks["Notes"].reveal()
    qtbot.keyClicks(notes.text, "Ask the miller.")
    command(window, "session")
    assert notes.text.toPlainText() == ""
    qtbot.keyClick(notes.sessions, Qt.Key.Key_Down)
    assert notes.text.toPlainText() == "Ask the miller."

    window.docks["Log"].reveal().read(notes.sessions.session)
    assert any("Muddy" in text for text in texts(log))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "1.md"), ""))
    window.commands.find("Export the log as Markdown…").trigger()
    assert "Muddy" in (tmp_path / "1.md").read_text()
    assert window.flash.text().startswith("Exported to ")


def test_undoing_a_sessions_start_undoes_it_whole(window, log, qtbot, data_folder):
    command(window, "give Darren Muddy")
    header = window.docks["Campaign"].content().header
    header.start.click()
    notes = window.docks["Notes"].reveal()
    qtbot.keyClicks(notes.text, "Ask the miller.")
    window.docks["Log"].reveal()
    command(window, "undo")
    qtbot.waitUntil(lambda: "Muddy" in texts(log)[0])
    assert (header.session.text(), notes.text.toPlainText()) == ("No session yet", "")
    assert list((data_folder / "sessions").iterdir()) == []
    command(window, "redo")
    assert (header.session.text(), notes.text.toPlainText()) == ("Session 1", "Ask the miller.")
    assert texts(log) == ["A new game session begins"]


def test_notes_being_typed_are_saved_on_closing(window, qtbot, data_folder):
    qtbot.keyClicks(window.docks["Notes"].reveal().text, "half a sent")
    window.close()
    assert (data_folder / "notes.md").read_text() == "half a sent"


def test_notes_that_are_only_read_are_not_rewritten(window, data_folder):
    written = "10\u00a0m\r\n".encode()
    (data_folder / "notes.md").write_bytes(written)
    window.docks["Notes"].reveal()
    window.autosave.save_now()
    assert window.autosave.state == "saved"
    assert (data_folder / "notes.md").read_bytes() == written


def test_notes_that_cannot_be_saved_stay_and_say_so(window, qtbot, data_folder, monkeypatch):
    monkeypatch.setattr(QMessageBox, "warning", lambda *_: QMessageBox.StandardButton.Cancel)
    notes = window.docks["Notes"].reveal()
    (data_folder / "notes.md").mkdir()
    qtbot.keyClicks(notes.text, "precious")
    assert not window.close()
    assert notes.text.toPlainText() == "precious"
    assert ["notes" in notice.title for notice in window.notices.shown] == [True]


def test_rows_are_measured_again_when_the_scroll_bar_comes(window, log, qtbot):
    log.view.fit()
    window.store.host.log.append(Event("change", "i " * n) for n in range(60, 20, -1))
    window.store.host.note("last")
    qtbot.waitUntil(log.view.verticalScrollBar().isVisible)
    for row in range(log.view.rowAt(0), 40):
        needed = laid_out(log.model.rows[row], log.view.viewport().width()).boundingRect()
        assert log.view.rowHeight(row) >= needed.height()
