"""Ends the hover of whatever a menu was opened over."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QHoverEvent
from PySide6.QtWidgets import QApplication, QWidget


class HoverEnder(QObject):
    """When a popup takes the pointer, Qt tells the window that it has left, but no control."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave and (popup := QApplication.activePopupWidget()):
            popup.installEventFilter(self)
        elif kind == QEvent.Type.Hide and watched is not self._window:
            watched.removeEventFilter(self)
            self._end_hover()
        return False

    def _end_hover(self) -> None:
        away = QPointF(-1, -1)
        for control in filter(QWidget.underMouse, self._window.findChildren(QWidget)):
            QApplication.sendEvent(control, QEvent(QEvent.Type.Leave))
            QApplication.sendEvent(control, QHoverEvent(QEvent.Type.HoverLeave, away, away, away))
