"""Putting the window together, and running it."""

import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from tablekeep_gui import frame_commands
from tablekeep_gui.store import Store
from tablekeep_gui.window import Window
from tablekeep_resources import ROOT
from tablekeep_rules.files.folders import data_folder

FEATURES: tuple[str, ...] = ("sheet", "sequence", "rolling", "campaign", "log", "rules", "making")
FEATURES += ("player_screen", "command_bar", "keeping", "printing")


def make_window(seed: int | None = None) -> Window:
    """The whole window with nothing open. Needs a QApplication."""
    folder = data_folder()
    settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    window = Window(Store(folder, seed), settings)
    frame_commands.restyle(window)
    for feature in FEATURES:
        if (Path(__file__).parent / feature / "install.py").exists():
            import_module(f"tablekeep_gui.{feature}.install").install(window)
    frame_commands.install(window)
    window.commands.build()
    window.restore_place()
    return window


def start(window: Window, paths: Sequence[Path]) -> None:
    """Opens the paths given, or else whatever was open last."""
    if (Path(__file__).parent / "campaign" / "startup.py").exists():
        import_module("tablekeep_gui.campaign.startup").start(window, paths)
        return
    window.store.keeper.resume()
    for path in paths:
        window.open_path(path)


def run(paths: Sequence[Path]) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tablekeep")
    app.setDesktopFileName("tablekeep")
    app.setWindowIcon(QIcon(str(ROOT / "icons" / "tablekeep.svg")))
    window = make_window()
    app.styleHints().colorSchemeChanged.connect(lambda: frame_commands.restyle(window))
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: window.close())
    sys.excepthook = lambda _kind, error, _trace: window.failed.emit(error)
    start(window, paths)
    window.show()
    return app.exec()
