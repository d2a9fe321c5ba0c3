"""Bold text that can be clicked."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip, wrap_to_width
from tablekeep_gui.ui.text import BOLD, elided, whole_ascent, whole_width
from tablekeep_gui.ui.theme import px


class Link(QAbstractButton):
    """Takes a second line if it must, and is cut short there."""

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        wrap_to_width(self)

    def say(self, text: str, hint: str) -> None:
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.setToolTip(tip(text, hint))
            self.updateGeometry()
            self.update()

    def lines(self, width: int) -> list[str]:
        words = self.accessibleName().split()
        fitting = len(words)
        while fitting > 1 and whole_width(" ".join(words[:fitting]), BOLD) >= width:
            fitting -= 1
        lines = filter(None, (" ".join(words[:fitting]), " ".join(words[fitting:])))
        return [elided(line, width, BOLD) for line in lines]

    def heightForWidth(self, width: int) -> int:
        return px(17) * len(self.lines(width))

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(17))

    def paintEvent(self, event: QPaintEvent) -> None:
        font = theme.font(bold=True)
        font.setUnderline(self.underMouse() or self.hasFocus())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(QColor(theme.colours().text))
            for at, line in enumerate(self.lines(self.width())):
                painter.drawText(QPointF(0, whole_ascent(BOLD) + at * px(17)), line)
