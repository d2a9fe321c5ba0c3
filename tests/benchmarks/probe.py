"""Opens a bare window, or Tablekeep with these arguments; says when it has painted, and quits."""

import sys


def resident_megabytes():
    with open("/proc/self/statm") as status:
        return int(status.read().split()[1]) * 4096 / 1e6


def until_painted(app):
    window = next(w for w in app.topLevelWidgets() if w.inherits("QMainWindow"))
    while not window.windowHandle().isExposed():
        app.processEvents()
    for _ in range(3):
        app.processEvents()
    print(resident_megabytes(), window.windowTitle(), flush=True)
    window.close()
    return 0


def tablekeep(arguments):
    from tablekeep_gui import cli

    cli.prepare_for_qt()
    from PySide6.QtWidgets import QApplication

    QApplication.exec = until_painted
    cli.main(arguments)


def bare():
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QDockWidget, QLabel, QMainWindow

    app, window = QApplication([]), QMainWindow()
    window.setCentralWidget(QLabel("Sheet"))
    for area in (Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea) * 2:
        dock = QDockWidget("Dock")
        dock.setWidget(QLabel("Dock"))
        window.addDockWidget(area, dock)
    window.resize(1366, 768)
    window.show()
    until_painted(app)


if __name__ == "__main__":
    if sys.argv[1:]:
        tablekeep(sys.argv[1:])
    else:
        bare()
