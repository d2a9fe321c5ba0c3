"""A small chart of the chance of each number."""

from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.text import CENTRE, Face, width_of, write
from tablekeep_rules.wording import number, percent


class Histogram(QWidget):
    """Results that succeed are solid and bold, and the rest are pale."""

    hint = ""
    """The second line of each bar's tooltip."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.spread: dict[int, Fraction] = {}
        self.needed: int | None = None
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        self.setMouseTracking(True)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(60), theme.px(28))

    def set_spread(self, spread: dict[int, Fraction], needed: int | None) -> None:
        if (spread, needed) != (self.spread, self.needed):
            self.spread, self.needed = spread, needed
            each = (f"{number(result)}: {percent(chance)}" for result, chance in spread.items())
            self.setAccessibleDescription(", ".join(each))
            self.update()

    def result_at(self, x: float) -> int | None:
        index = int(x * len(self.spread) // self.width())
        return list(self.spread)[index] if 0 <= index < len(self.spread) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (result := self.result_at(event.position().x())) is not None:
            or_more = sum((c for r, c in self.spread.items() if r >= result), Fraction(0))
            chances = f"{percent(self.spread[result])}; that or more, {percent(or_more)}"
            self.setToolTip(tip(f"{number(result)}: {chances}", self.hint))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.spread:
            return
        colours, painter = theme.colours(), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        floor, pitch = self.height() - theme.px(14), self.width() / len(self.spread)
        width, tallest = (
            min(max(pitch - 3, pitch * 0.7), theme.px(44)),
            float(max(self.spread.values())),
        )
        widest = max(width_of(number(result), Face(10, bold=True)) for result in self.spread)
        every = int((widest + theme.px(4)) // pitch) + 1
        pale = QColor(colours.outline)
        pale.setAlpha(100)
        for index, (result, chance) in enumerate(self.spread.items()):
            succeeds = self.needed is not None and result >= self.needed
            height, middle = max(float(chance) / tallest * floor, 1.5), (index + 0.5) * pitch
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent) if succeeds else pale)
            painter.drawRoundedRect(QRectF(middle - width / 2, floor - height, width, height), 2, 2)
            if index % every == 0:
                ink = colours.accent_text if succeeds else colours.muted
                half = width_of(number(result), Face(10, bold=True)) / 2
                middle = min(max(middle, half), self.width() - half)
                under = QRectF(middle - widest, floor, 2 * widest, self.height() - floor)
                write(painter, under, number(result), Face(10, bold=succeeds), ink, CENTRE)
