import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from support.samples import copy_sample
from tablekeep_gui.app import make_window


@pytest.fixture
def launch(qtbot):
    """Makes whole windows at 1366×768, with nothing open."""
    windows = []

    def launch(seed=1):
        window = make_window(seed)
        windows.append(window)
        window.resize(1366, 768)
        window.docks.reset()
        window.show()
        qtbot.waitExposed(window)
        return window

    yield launch
    for window in windows:
        window.close_guards.clear()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def open_sample(window, tmp_path):
    """Opens a copy of a sample sheet in front, and gives the creature's id."""

    def open_sample(name):
        who = window.store.keeper.open(copy_sample(name, tmp_path))
        window.store.show(who)
        return who

    return open_sample
