"""The drawn parts of a page: lines, dice, tick boxes, the padlock and the portrait."""

import base64
from dataclasses import replace
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from tablekeep_gui.features.printing.boxes import Box, drawn
from tablekeep_gui.features.printing.lettering import CENTRE, RIGHT, rich, text, text_width
from tablekeep_gui.features.printing.styles import (
    ACCENT,
    FAINT,
    FIGURE,
    HEADING,
    INK,
    LABEL,
    NAME,
    PAPER,
    PENCIL,
    QUIET,
)
from tablekeep_gui.ui import dice_shapes

WRITING_LINE = 17.0
"""The height that handwriting needs."""
MOST_TICKS = 500
"""A larger pool is kept as a number instead."""
TICK, SMALL_TICK = 8.0, 6.4
_GROUP = 5


def _stroked(path: QPainterPath, width: float, height: float, colour: str, weight: float) -> Box:
    pen = QPen(QColor(colour), weight)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return drawn(width, height, lambda painter: painter.strokePath(path, pen))


def line(width: float, colour: str = FAINT, weight: float = 0.5) -> Box:
    path = QPainterPath(QPointF(0, 0))
    path.lineTo(width, 0)
    return _stroked(path, width, 0, colour, weight)


def upright(height: float, colour: str = FAINT, weight: float = 0.5) -> Box:
    path = QPainterPath(QPointF(0, 0))
    path.lineTo(0, height)
    return _stroked(path, 0, height, colour, weight)


def cut_lines(width: float, height: float, across: int, down: int) -> Box:
    """Dashes round every cell of a grid."""
    path = QPainterPath()
    for x in (width * place / across for place in range(across + 1)):
        path.moveTo(x, 0)
        path.lineTo(x, height)
    for y in (height * place / down for place in range(down + 1)):
        path.moveTo(0, y)
        path.lineTo(width, y)
    pen = QPen(QColor(PENCIL), 0.5)
    pen.setDashPattern([7, 6])
    return drawn(width, height, lambda painter: painter.strokePath(path, pen))


def pencil_box(figure: str, width: float, height: float = 13) -> Box:
    """A number that will change: small and at the left, so that the next can be written by it."""
    words = text(figure, NAME.sized(8), width - 6)
    box = frame(width, max(height, words.height + 2), radius=2.5)
    return box.centre(words, 3, box.height)


def writing_line(width: float, height: float = WRITING_LINE) -> Box:
    return Box().put(line(width), y=height)


def frame(width: float, height: float, colour: str = PENCIL, radius: float = 5) -> Box:
    path = QPainterPath()
    path.addRoundedRect(QRectF(0, 0, width, height), radius, radius)
    return _stroked(path, width, height, colour, 0.6)


def emblem(size: float) -> Box:
    """A d12 seen face on: the page's one ornament."""

    def corner(place: int, reach: float) -> QPointF:
        angle = place * tau / 10
        return QPointF(1 + reach * sin(angle), 1 - reach * cos(angle)) * size / 2

    path = QPainterPath()
    for step, reach in ((1, 1.0), (2, 0.6)):
        path.addPolygon(QPolygonF([corner(place, reach) for place in range(0, 10, step)]))
        path.closeSubpath()
    for place in range(0, 10, 2):
        path.moveTo(corner(place, 0.6))
        path.lineTo(corner(place, 1))
    return _stroked(path, size, size, ACCENT, 1)


def heading(title: str, width: float, note: str = "", height: float = 0) -> Box:
    """A section's title over a rule, with a quiet note at its right."""
    taken = text_width(note, LABEL) + 6 if note else 0
    words = rich([(title, HEADING)], width - taken)
    box = Box().put(words, y=max(height - words.height - 1.5, 0))
    if note:
        label = text(note, LABEL, width, RIGHT)
        box.put(label, y=box.height - label.height - 0.8)
    return box.add(line(width, ACCENT, 0.9), gap=1.5)


def die(sides: int, size: float, colour: str = INK, solid: bool = False) -> Box:
    rect = QRectF(0, 0, size, size)
    shape = dice_shapes.outline(sides, rect)
    box = _stroked(shape, size, size, colour, min(size / 20, 0.8))
    style = replace(NAME, size=dice_shapes.number_size(sides, rect), colour=colour)
    if solid:
        box.put(drawn(size, size, lambda painter: painter.fillPath(shape, QColor(colour))))
        style = replace(FIGURE, size=style.size * 1.15, colour=PAPER)
    if sides >= 100:
        style = style.sized(style.size * 2 / len(str(sides)))
    number = text(str(sides), style, size, CENTRE)
    middle = dice_shapes.number_rect(sides, rect).center().y()
    box.put(number, y=middle - number.height / 2)
    box.height = size
    return box


def _steps(size: float) -> tuple[float, float]:
    """From one box to the next, and from one five to the next."""
    return size * 1.19, size * 6.38


def ticks_a_row(width: float, size: float = TICK) -> int:
    return max(int((width + size * 0.62) / _steps(size)[1]), 1) * _GROUP


def ticks(total: int, used: int, width: float, colour: str = QUIET, size: float = TICK) -> Box:
    """Boxes in fives, with the used ones crossed off from the first."""
    box, each_row, (step, group) = Box(), ticks_a_row(width, size), _steps(size)
    for first in range(0, total, each_row):
        path, crosses = QPainterPath(), QPainterPath()
        for place in range(min(each_row, total - first)):
            square = QRectF(place // _GROUP * group + place % _GROUP * step, 0, size, size)
            path.addRoundedRect(square, 1, 1)
            if first + place < used:
                inner = square.adjusted(1.5, 1.5, -1.5, -1.5)
                crosses.moveTo(inner.topLeft())
                crosses.lineTo(inner.bottomRight())
                crosses.moveTo(inner.topRight())
                crosses.lineTo(inner.bottomLeft())
        row = _stroked(path, width, size, colour, 0.55)
        if not crosses.isEmpty():
            row.put(_stroked(crosses, width, size, INK, 0.9))
        box.add(row, gap=size * 0.3 if first else 0)
        box.width = max(box.width, path.boundingRect().width())
    return box


def padlock() -> Box:
    path = QPainterPath(QPointF(1.4, 3.6))
    path.lineTo(1.4, 2.2)
    path.arcTo(QRectF(1.4, 0.4, 3.6, 3.6), 180, -180)
    path.lineTo(5, 3.6)
    path.addRoundedRect(QRectF(0.2, 3.6, 6, 4.6), 0.9, 0.9)
    path.moveTo(3.2, 5)
    path.lineTo(3.2, 6.8)
    return _stroked(path, 6.4, 8.4, ACCENT, 0.8)


def portrait(encoded: str, size: float) -> Box | None:
    """The picture, whole and in proportion; None if there is none that can be read."""
    try:
        image = QImage.fromData(base64.b64decode(encoded))
    except ValueError:
        return None
    if image.isNull():
        return None
    scale = size / max(image.width(), image.height())
    rect = QRectF(0, 0, image.width() * scale, image.height() * scale)
    corners = QPainterPath()
    corners.addRoundedRect(rect, 5, 5)

    def paint(painter: QPainter) -> None:
        painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
        painter.drawImage(rect, image)

    return drawn(rect.width(), rect.height(), paint).put(frame(rect.width(), rect.height()))
