"""A short confirmation that goes by itself."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from tablekeep_gui.ui.controls import announce, set_look, timer
from tablekeep_gui.ui.text import elided
from tablekeep_gui.ui.theme import px

_MILLISECONDS = 5000


class Flash(QLabel):
    """Floats over the end of its parent, so that nothing moves to make room for it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        set_look(self, "flash")
        self._timer = timer(self, _MILLISECONDS, self.hide)
        self.hide()

    def say(self, text: str) -> None:
        footer = self.parentWidget()
        assert footer is not None
        line = " ".join(text.split())
        self.setText(elided(line, footer.width() // 2, self, middle=True))
        self.adjustSize()
        self.move(footer.width() - self.width() - px(84), (footer.height() - self.height()) // 2)
        self.show()
        self.raise_()
        self._timer.start()
        announce(self, text)
