import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from support.samples import copy_sample
from tablekeep_gui.app import make_window


@pytest.fixture(autouse=True)
def no_unanswered_file_dialog(monkeypatch):
    """A file dialog that the test does not answer fails it. Left open, it would hang the run."""

    def unanswered(parent, title, *_):
        raise AssertionError(f"Nothing answers the file dialog “{title}”.")

    for ask in ("getOpenFileName", "getOpenFileNames", "getSaveFileName", "getExistingDirectory"):
        monkeypatch.setattr(QFileDialog, ask, unanswered)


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
