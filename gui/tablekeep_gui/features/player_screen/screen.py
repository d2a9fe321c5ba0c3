"""The player screen's window."""

from PySide6.QtCore import QByteArray, QSettings, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.player_screen.board import lay_out, scale
from tablekeep_gui.features.player_screen.figures import paint
from tablekeep_gui.ui import theme
from tablekeep_rules.table.views.public import PublicView

_GEOMETRY = "player_screen/geometry"


class PlayerScreen(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget, settings: QSettings) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.view = PublicView()
        self._settings, self._colours = settings, theme.colours()
        self.setWindowTitle("Player screen — Tablekeep")
        self.setAccessibleName("Player screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 180)
        geometry = settings.value(_GEOMETRY)
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(960, 540)
            if others := [s for s in QGuiApplication.screens() if s is not parent.screen()]:
                self.move(others[0].availableGeometry().topLeft())

    def show_view(self, view: PublicView) -> None:
        if (view, theme.colours()) != (self.view, self._colours):
            self.view, self._colours = view, theme.colours()
            self.setAccessibleDescription(f"Round {view.round}. {view.turn}" if view.round else "")
            self.update()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._colours.window)
            unit = scale(self.size())
            painter.scale(unit, unit)
            paint(painter, lay_out(self.view, self.width() / unit, self.height() / unit))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_F11 or (key == Qt.Key.Key_Escape and self.isFullScreen()):
            self.toggle_full_screen()
        elif key == Qt.Key.Key_F10:
            self.close()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._settings.setValue(_GEOMETRY, self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
