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
    HEADING,
    INK,
    LABEL,
    NAME,
    PENCIL,
    QUIET,
)
from tablekeep_gui.ui import dice_shapes

WRITING_LINE = 17.0
"""The height that handwriting needs."""
MOST_TICKS = 500
"""A larger pool is kept as a number instead."""
_TICK, _TICK_GAP, _GROUP, _GROUP_GAP = 8.0, 1.5, 5, 5.0
_GROUP_WIDTH = _GROUP * (_TICK + _TICK_GAP) - _TICK_GAP + _GROUP_GAP


def _stroked(path: QPainterPath, width: float, height: float, colour: str, weight: float) -> Box:
    pen = QPen(QColor(colour), weight)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return drawn(width, height, lambda painter: painter.strokePath(path, pen))


def line(width: float, colour: str = FAINT, weight: float = 0.5) -> Box:
    path = QPainterPath(QPointF(0, 0))
    path.lineTo(width, 0)
    return _stroked(path, width, 0, colour, weight)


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


def die(sides: int, size: float, colour: str = INK) -> Box:
    rect = QRectF(0, 0, size, size)
    box = _stroked(dice_shapes.outline(sides, rect), size, size, colour, min(size / 20, 0.8))
    style = replace(NAME, size=dice_shapes.number_size(sides, rect), colour=colour)
    number = text(str(sides), style, size, CENTRE)
    middle = dice_shapes.number_rect(sides, rect).center().y()
    box.put(number, y=middle - number.height / 2)
    box.height = size
    return box


def ticks_a_row(width: float) -> int:
    return max(int((width + _GROUP_GAP) / _GROUP_WIDTH), 1) * _GROUP


def ticks(total: int, used: int, width: float, colour: str = QUIET) -> Box:
    """Boxes in fives, with the used ones crossed off from the first."""
    box, each_row = Box(), ticks_a_row(width)
    for first in range(0, total, each_row):
        path, crosses = QPainterPath(), QPainterPath()
        for place in range(min(each_row, total - first)):
            x = place // _GROUP * _GROUP_WIDTH + place % _GROUP * (_TICK + _TICK_GAP)
            square = QRectF(x, 0, _TICK, _TICK)
            path.addRoundedRect(square, 1, 1)
            if first + place < used:
                inner = square.adjusted(1.5, 1.5, -1.5, -1.5)
                crosses.moveTo(inner.topLeft())
                crosses.lineTo(inner.bottomRight())
                crosses.moveTo(inner.topRight())
                crosses.lineTo(inner.bottomLeft())
        row = _stroked(path, width, _TICK, colour, 0.55)
        if not crosses.isEmpty():
            row.put(_stroked(crosses, width, _TICK, INK, 0.9))
        box.add(row, gap=2.5 if first else 0)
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
