"""The layout settles, and no button or label is smaller than its text."""

import random
from itertools import chain

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QPushButton, QTextEdit, QWidget

from support import sheet, tour
from support.layout import cut_text, settle
from support.seating import seat
from support.sequence import LEFT, PLAIN, click, panel_of, wholly_in_sight
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import button, column, label
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.table.editing.sheets import SetNotes

SPINNING = (
    "and foreign which duke mill Brannoch smuggler lantern silver at ferryman silver mill lantern "
    "him three and Brannoch met coin smuggler the met at a lantern a silver him kept ferryman coin "
    "paid coin smuggler him the lantern the causeway duke in silver silver the foreign ferryman "
    "coin which\n"
)
EVENINGS = [
    ("combined", "gm", 100),
    ("nemron", "player", 125),
    ("rising-legends", "gm", 110),
    ("combined", "player", 175),
    ("nemron", "gm", 150),
    ("rising-legends", "player", 200),
]


@pytest.fixture(autouse=True)
def small_screen(monkeypatch):
    """The least that the window is made for. With no display, Qt's own is 800 pixels wide."""
    screen = QRect(0, 0, 1280, 720)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(screen))
    monkeypatch.setattr(QScreen, "availableSize", lambda _: screen.size())


def shake(window, chance):
    """Moves the focus, and now and then the edges of the window and its docks, which is slow."""
    for _ in range(chance.randint(1, 5)):
        QWidget.focusNextPrevChild(QApplication.activeWindow() or window, True)
    if chance.random() > (0.15 if tour.opened(window) else 0.6):
        return
    least_height = 640 if theme.px(100) < 150 else 720
    window.resize(chance.randint(1000, 1900), chance.randint(least_height, 1000))
    docks = list(window.docks.all.values())
    if chance.random() < 0.6:
        window.docks.deal_widths()
    else:
        widths = [chance.randint(100, 450)] * len(docks)
        window.resizeDocks(docks, widths, Qt.Orientation.Horizontal)


@pytest.mark.parametrize(
    "seed", range(len(EVENINGS)), ids=lambda n: "{}-{}-{}".format(*EVENINGS[n])
)
def test_an_evening_settles_with_no_text_cut(window, tmp_path, seed):
    (game, layout, text_size), chance = EVENINGS[seed], random.Random(seed)
    tour.set_text_size(window, text_size)
    window.docks.switch(layout)
    tour.open_examples(window, game, tmp_path / "campaign")
    parts = (part(window, chance) for part in (tour.notes, tour.notices, tour.evening, tour.fight))
    # Each form is opened on two evenings: one with small text, and one with large.
    scenes = chain(*parts, tour.forms(window, slice(seed % 3, None, 3)))
    faults, seen = {}, set()
    for scene in scenes:
        seen.add(scene)
        # First as the scene left it, since a new size would mend a stale layout.
        for shaken in (False, True):
            if shaken:
                shake(window, chance)
            settle()
            for fault in cut_text(window):
                faults.setdefault(fault, f"{scene}, at {window.width()}×{window.height()}")
    assert not faults, "\n".join(f"{fault} ({where})" for fault, where in faults.items())
    assert "something due" in seen and len(seen) > 20


def test_notes_of_any_length_settle_at_any_width(window, open_sample):
    who, chance = open_sample("bat"), random.Random(0)
    for text in (SPINNING, *(tour.prose(chance, 70) + "\n" for _ in range(60))):
        window.store.perform(SetNotes(who, text))
        settle()
        assert sheet.page(window).notes.edit.toPlainText() == text
        if chance.random() < 0.2:
            window.resize(chance.randint(1000, 1500), 768)


@pytest.mark.parametrize("kind", [QPlainTextEdit, QTextEdit])
def test_no_text_editor_has_a_horizontal_bar_to_toggle(window, kind):
    edit = kind(window)
    edit.show()
    assert edit.horizontalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff


def test_the_checks_see_a_loop_and_each_kind_of_cut(window):
    class Restless(QWidget):
        def event(self, event):
            if event.type() == QEvent.Type.LayoutRequest:
                QApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))
            return super().event(event)

    holder = Restless(window)
    holder.resize(200, 200)
    for control, place in (
        (button("End my turn"), QRect(0, 0, 60, 30)),
        (label("one two three four", wrap=True), QRect(0, 40, 60, 20)),
        (label("Astray"), QRect(190, 80, 60, 20)),
    ):
        control.setParent(holder)
        control.setGeometry(place)
    holder.show()
    assert [fault.partition(": ")[2].partition(" by")[0] for fault in cut_text(window)] == [
        "“End my turn” is too narrow",
        "“one two three four” is too short",
        "“Astray” is cut at the side",
    ]
    holder.setLayout(column())
    QApplication.postEvent(holder, QEvent(QEvent.Type.LayoutRequest))
    with pytest.raises(AssertionError, match="never settles"):
        settle()
    holder.deleteLater()


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_focus_never_changes_a_buttons_size(window, qtbot, text_size):
    tour.set_text_size(window, text_size)
    with qtbot.waitActive(window):
        window.activateWindow()
    for look in ("", "primary", "quiet", "warning"):
        for variant in ("usual", "small", "narrow"):
            one, sizes = button("", look=look), []
            one.setProperty(variant, True)
            one.setParent(window)
            one.show()
            for change in (one.setFocus, one.clearFocus):
                change()
                one.setText("")
                one.setText("End my turn")
                sizes.append((one.hasFocus(), one.sizeHint()))
            assert sizes == [(True, sizes[1][1]), (False, sizes[0][1])], (look, variant)


def test_a_rolling_dock_settles_at_its_narrowest(window, tmp_path):
    tour.open_examples(window, "nemron", tmp_path / "campaign")
    window.store.set_picks(window.store.current_id, ("Agility", "Awareness", "Power"))
    tour.run(window, "roll Pell Agility Awareness Power dc 9 with greater-boon")
    window.resize(1366, 1000)
    for width in range(230, 150, -8):
        window.resizeDocks([window.docks["Roll"]], [width], Qt.Orientation.Horizontal)
        settle()
        assert cut_text(window) == []


def test_a_change_of_text_size_in_a_fight_leaves_nothing_stale(window, tmp_path):
    tour.open_examples(window, "combined", tmp_path / "campaign")
    click(panel_of(window).bar.next)
    window.store.perform(tour.Trouble(window.store.current_id, "Well?"))
    window.docks["Campaign"].content()
    rolling = window.docks["Roll"].content()
    for text_size in (150, 200, 100):
        tour.set_text_size(window, text_size)
        settle()
        assert cut_text(window) == [] and rolling.result.height() == text_size
    assert not rolling.verticalScrollBar().isVisible()


def test_a_due_card_is_measured_for_the_item_that_it_now_shows(window):
    darren = seat(window.store.host, "darren", 8)
    window.store.perform(tour.Trouble(darren, SPINNING[:150]))
    card = panel_of(window).due.card
    click(card.skip)
    settle()
    assert card.due.kind == "ruling"
    assert cut_text(window) == [] and wholly_in_sight(card)


def test_the_buttons_of_a_notice_wrap_and_follow_the_text_size(window):
    notice = Notice("The file has changed.", actions=dict.fromkeys(tour.ANSWERS, list))
    window.notices.post("test", notice)
    buttons, lines = window.notices.shown[notice].findChildren(QPushButton), []
    for text_size in (100, 200):
        tour.set_text_size(window, text_size)
        settle()
        assert cut_text(window) == [] and all(map(wholly_in_sight, buttons))
        lines.append(len({one.y() for one in buttons}))
    assert len(buttons) == 4 and lines[0] == 1 < lines[1]


def _on_window(window, send, point):
    """By way of the window's handle, so that Qt finds the control and passes on what it ignores."""
    send(window.windowHandle(), LEFT, PLAIN, point)
    settle()


def test_a_result_card_gets_its_room_until_the_line_under_it_is_dragged(window, tmp_path):
    tour.open_examples(window, "rising-legends", tmp_path / "campaign")
    settle()
    dock, pips = window.docks["Roll"], sheet.pips_of(window, "Grit")
    _on_window(window, QTest.mouseClick, pips.mapTo(window, pips.pips()[-1].center().toPoint()))
    assert pips.pool.used == 1
    tour.run(window, "roll Kesh Martial Athletics dc 9 with greater-boon")
    settle()
    assert wholly_in_sight(dock.content().result)

    line, height = QPoint(dock.geometry().center().x(), dock.geometry().bottom() + 3), dock.height()
    _on_window(window, QTest.mousePress, line)
    QTest.mouseMove(window.windowHandle(), line - QPoint(0, 60))
    settle()
    _on_window(window, QTest.mouseRelease, line - QPoint(0, 60))
    tour.run(window, "roll Kesh Martial dc 9")
    settle()
    assert dock.height() == height - 60


def test_a_drag_just_inside_a_dock_does_not_tear_it_from_its_place(window):
    settle()
    dock = window.docks["Roll"]
    place = dock.geometry()
    edge = QPoint(place.center().x(), place.bottom() - 1)
    QTest.mouseMove(window.windowHandle(), edge)
    _on_window(window, QTest.mousePress, edge)
    QTest.mouseMove(window.windowHandle(), edge - QPoint(0, 60))
    _on_window(window, QTest.mouseRelease, edge - QPoint(0, 60))
    assert dock.geometry() == place


def test_a_menu_leaves_no_hover_mark_behind(window, open_sample):
    open_sample("darren")
    settle()
    view, place = sheet.locate(window, "Power")
    QTest.mouseMove(window.windowHandle(), view.mapTo(window, view.rect_of(place).center()))
    assert view.indexAt(view.delegate.pointer).row() == place
    menu = view.menu(place)
    menu.popup(QPoint(900, 600))
    QApplication.sendEvent(window, QEvent(QEvent.Type.Leave))  # all that Qt sends on a desktop
    sheet.entry_of(menu, "Raise").trigger()
    menu.close()
    assert not view.indexAt(view.delegate.pointer).isValid()
