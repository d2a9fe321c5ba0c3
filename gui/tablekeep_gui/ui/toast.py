"""A refusal's reason, shown beside the control that was refused."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import announce, set_look, timer

_MILLISECONDS = 7000
_ENDED_BY = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Resize)


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        set_look(self, "refusal")
        self._timer = timer(self, _MILLISECONDS, self.hide)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENDED_BY:
            self.hide()
            watched.removeEventFilter(self)
        return False

    def say(self, text: str, near: QWidget | None) -> None:
        window = self.window()
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), theme.px(380), window.width() - 16)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        at = QPoint((window.width() - width) // 2, window.height() - self.height() - theme.px(48))
        if near is not None and near.isVisible():
            corner = window.mapFromGlobal(near.mapToGlobal(QPoint(0, 0)))
            below = corner.y() + min(near.height(), theme.px(80)) + 4
            fits = below + self.height() < window.height()
            at = QPoint(corner.x(), below if fits else corner.y() - self.height() - 4)
        self.move(max(8, min(at.x(), window.width() - width - 8)), max(at.y(), 0))
        self.show()
        self.raise_()
        self._timer.start()
        if handle := window.windowHandle():
            handle.installEventFilter(self)
        announce(self, text)
