"""The outline of each die, the same on screen and on paper."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

# Corners in a unit square. A die with no entry, such as the d2, is a coin.
_CORNERS: dict[int, tuple[tuple[float, float], ...]] = {
    4: ((0.5, 0.02), (1, 0.92), (0, 0.92)),
    6: ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)),
    8: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    10: ((0.5, 0), (1, 0.7), (0.5, 1), (0, 0.7)),
    12: ((0.5, 0.01), (1, 0.38), (0.81, 0.96), (0.19, 0.96), (0, 0.38)),
    20: ((0.5, 0), (0.94, 0.25), (0.94, 0.75), (0.5, 1), (0.06, 0.75), (0.06, 0.25)),
}
# How far down the number's middle is, and its font's size, as parts of the die's size.
_NUMBER = {4: (0.63, 0.44), 8: (0.5, 0.46), 10: (0.59, 0.42), 12: (0.54, 0.44), 20: (0.5, 0.46)}
_PLAIN_NUMBER = (0.5, 0.48)


def _square(rect: QRectF) -> QRectF:
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(rect.center())
    return square


def outline(sides: int, rect: QRectF) -> QPainterPath:
    """The die's shape in the largest square inside `rect`. Stroke it with round joins."""
    square, path = _square(rect), QPainterPath()
    side = square.width()
    if sides in _CORNERS:
        corners = [square.topLeft() + QPointF(x, y) * side for x, y in _CORNERS[sides]]
        path.addPolygon(QPolygonF(corners))
        path.closeSubpath()
    else:
        path.addEllipse(square.center(), side * 0.46, side * 0.46)
    return path


def number_rect(sides: int, rect: QRectF) -> QRectF:
    """Where the number goes: centre it in this."""
    square = _square(rect)
    return square.translated(0, (_NUMBER.get(sides, _PLAIN_NUMBER)[0] - 0.5) * square.height())


def number_size(sides: int, rect: QRectF) -> float:
    """The font size, in the units of `rect`, at which two digits fit inside the outline."""
    return _NUMBER.get(sides, _PLAIN_NUMBER)[1] * _square(rect).height()
