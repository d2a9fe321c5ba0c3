"""Words that go by themselves: a refusal's reason, and a short confirmation."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import announce, set_look, timer
from tablekeep_gui.ui.text import elided

_ENDED_BY = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Resize)


class _Passing(QLabel):
    """Floats over its parent, so that nothing moves to make room for it."""

    def __init__(self, parent: QWidget, look: str, milliseconds: int) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        set_look(self, look)
        self._timer = timer(self, milliseconds, self.hide)
        self.hide()

    def _appear(self, x: int, y: int, spoken: str) -> None:
        self.move(x, y)
        self.show()
        self.raise_()
        self._timer.start()
        announce(self, spoken)


class Flash(_Passing):
    """A confirmation, in the footer, over the end of the command bar."""

    def __init__(self, footer: QWidget) -> None:
        super().__init__(footer, "flash", 5000)
        self._footer = footer

    def say(self, text: str) -> None:
        self.setText(elided(" ".join(text.split()), self._footer.width() // 2, self, middle=True))
        self.adjustSize()
        spare = self._footer.size() - self.size()
        bar = self._footer.findChild(QLineEdit)
        end = bar.geometry().right() - theme.px(4) if bar else self._footer.width()
        self._appear(max(end - self.width(), 0), spare.height() // 2, text)


class Toast(_Passing):
    """A refusal's reason, beside the control that was refused."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "refusal", 7000)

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
        self._appear(max(8, min(at.x(), window.width() - width - 8)), max(at.y(), 0), text)
        if handle := window.windowHandle():
            handle.installEventFilter(self)


def toast_of(window: QWidget) -> Toast:
    return window.findChild(Toast) or Toast(window)
