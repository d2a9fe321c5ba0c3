"""What is due shows, wherever the Sequence dock is."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from support.layout import settle
from support.sequence import click, wholly_in_sight
from support.tour import Trouble
from tablekeep_gui.features.sequence.due_alert import DueAlert
from tablekeep_rules.table.due import Skip


@pytest.fixture
def fall_due(window, host, fight):
    def fall_due():
        settle()
        host.perform(Trouble(fight, "Does the rope hold?"))
        settle()

    QTest.mouseMove(window.windowHandle(), QPoint(700, 400))
    return fall_due


def tab(window):
    bars = (bar for bar in window.findChildren(QTabBar) if bar.isVisible())
    return next(bar.tabText(0) for bar in bars if "Sequence" in bar.tabText(0))


def test_the_dock_comes_forward_when_something_falls_due(window, panel, fall_due):
    window.docks["Campaign"].reveal()
    fall_due()
    assert wholly_in_sight(panel.due.card) and tab(window) == "Sequence"


@pytest.mark.parametrize("typing", [True, False], ids=["typing", "pointing"])
def test_a_dock_in_use_stays_in_front_and_the_tab_counts(window, host, fall_due, typing):
    campaign = window.docks["Campaign"].reveal()
    settle()
    if typing:
        campaign.search.setFocus()
    else:
        # A simulated move depends on where an earlier test left the pointer and its buttons.
        window.docks["Campaign"].setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    fall_due()
    assert window.docks["Campaign"].seen and campaign.search.hasFocus() == typing
    for text in ("2 due · Sequence", "1 due · Sequence"):
        assert tab(window) == text
        host.perform(Skip())
    assert tab(window) == "Sequence"


def test_a_dock_put_behind_with_items_due_stays_there(window, host, fall_due):
    fall_due()
    window.docks["Campaign"].reveal()
    settle()
    assert tab(window) == "2 due · Sequence"
    host.perform(Skip())
    host.undo()
    settle()
    assert window.docks["Campaign"].seen


def test_a_closed_dock_is_counted_in_the_footer(window, panel, fall_due):
    window.docks["Sequence"].close()
    fall_due()
    count = window.findChild(DueAlert).button
    assert window.docks["Sequence"].isHidden() and count.text() == "2 due"
    click(count)
    settle()
    assert wholly_in_sight(panel.due.card) and not count.isVisible()
