"""What must hold for every control of the window, whichever feature made it."""

from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QTabBar,
    QWidget,
)

from tablekeep_gui.features.campaign.startup import start
from tablekeep_gui.shell.window_commands import restyle
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.forms.popover import Popover
from tablekeep_rules.sheet.character import Character

# These wait for a file dialog, or leave the table or the window.
LEFT_OUT = ("Open", "Save", "Export the log", "Send", "Receive", "Quit", "Close", "Show its")
LEFT_OUT += ("Remove", "Rename", "Rearrange", "Print…", "Export PDF")
LEFT_OUT += ("Show a picture", "Set the scene from")


def luminance(colour):
    linear = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return sum(w * part for w, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("c", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_both_themes_meet_wcag_aa(c):
    assert contrast("black", "white") == pytest.approx(21)
    papers = (c.window, c.card, c.well)
    inks = (c.text, c.muted, c.accent_text, c.warning, c.good, c.bad)
    text = [(ink, paper) for ink in inks for paper in papers]
    text += [(c.on_accent, c.accent), (c.warning, c.warning_soft), (c.bad, c.bad_soft)]
    text += [(ink, c.accent_soft) for ink in (c.text, c.muted, c.accent_text)]
    text += [(c.text, c.line), (c.text, c.warning_soft)]
    marks = (c.outline, c.accent, c.red, c.blue, c.violet, c.green, c.amber, c.grey)
    assert [pair for pair in text if contrast(*pair) < 4.5] == []
    assert [(m, paper) for m in marks for paper in papers if contrast(m, paper) < 3] == []


def test_no_two_commands_share_a_shortcut(window):
    keys = Counter(key.toString() for one in window.commands.all for key in one.action.shortcuts())
    assert [key for key, uses in keys.items() if uses > 1] == []


def every_surface(window):
    """Each dock, then whatever each command opens, as it shows."""
    for title, dock in window.docks.all.items():
        dock.reveal()
        QApplication.processEvents()
        yield title, window
    for command in window.commands.all:
        if command.title.endswith("…") and not command.title.startswith(LEFT_OUT):
            command.action.trigger()
            QApplication.processEvents()
            for kind in (QDialog, Popover):
                for opened in [one for one in window.findChildren(kind) if one.isVisible()]:
                    yield command.title, opened
                    opened.close()


def has_name(control):
    face = QAccessible.queryAccessibleInterface(control)
    inner = isinstance(control.parent(), QComboBox | QAbstractSpinBox)
    return inner or bool(face and face.text(QAccessible.Text.Name).strip())


def turn_the_wheel(control):
    middle, keys = QPointF(control.rect().center()), Qt.KeyboardModifier.NoModifier
    for by in (120, -240):
        rest = (
            QPoint(),
            QPoint(0, by),
            Qt.MouseButton.NoButton,
            keys,
            Qt.ScrollPhase.NoScrollPhase,
        )
        QApplication.sendEvent(control, QWheelEvent(middle, middle, *rest, False))
        yield control.value() if isinstance(control, QAbstractSpinBox) else control.currentIndex()


def test_every_control_is_named_plain_and_deaf_to_the_wheel(window):
    start(window, [])
    for creature in window.store.table.creatures.values():
        sheet = replace(creature.sheet, name=f"<i>{creature.name}</i>")
        window.store.host.amend(creature.id, character=Character(sheet, creature.ruleset))
    window.commands.find("Start, or next turn").trigger()
    faults, seen = set(), 0
    for title, surface in every_surface(window):
        for control in [one for one in surface.findChildren(QWidget) if one.isVisible()]:
            seen, kind = seen + 1, type(control).__name__
            takes_tab = control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy()
            if takes_tab and not has_name(control):
                faults.add(f"{title}: a {kind} has no name")
            rich = isinstance(control, QLabel) and control.textFormat() != Qt.TextFormat.PlainText
            if "<i>" in control.toolTip() + (control.text() if rich else ""):
                faults.add(f"{title}: a {kind} takes a name for HTML")
            has_value = isinstance(control, QComboBox | QAbstractSpinBox)
            if has_value and len(set(turn_the_wheel(control))) > 1:
                faults.add(f"{title}: the wheel changes {control.accessibleName()}")
    assert seen > 500
    assert faults == set()


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_window_and_all_that_it_opens_fit_a_small_screen(window, text_size):
    start(window, [])
    window.settings.setValue("text_size", text_size)
    restyle(window)
    window.resize(1280, 720)
    window.docks.reset()
    sizes = {title: surface.minimumSizeHint() for title, surface in every_surface(window)}
    assert {
        t: size for t, size in sizes.items() if size.width() > 1280 or size.height() > 720
    } == {}


def test_a_window_left_on_an_unplugged_monitor_comes_back(launch):
    first = launch()
    first.move(9000, 5000)
    first.close()
    assert QGuiApplication.primaryScreen().geometry().intersects(launch().geometry())


def test_each_layout_is_remembered_and_can_be_reset(launch):
    window = launch()
    window.docks["Log"].hide()
    window.commands.find("Player layout").trigger()
    assert (window.docks["Campaign"].isHidden(), window.docks["Log"].isHidden()) == (True, False)
    window.close()
    window = launch()
    assert window.docks.layout == "player"
    window.commands.find("GM layout").trigger()
    window.commands.find("Reset layout").trigger()
    QApplication.processEvents()
    assert not any(dock.isHidden() for dock in window.docks.all.values())
    bars = window.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
    assert sorted(bar.tabText(0) for bar in bars if bar.isVisible()) == ["Log", "Roll", "Sequence"]
