"""One line of painted text. Fonts and widths are kept, since the same few recur in every row."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from tablekeep_gui.ui import theme

_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
LEFT, CENTRE, RIGHT = (
    _ONE_LINE | side
    for side in (
        Qt.AlignmentFlag.AlignLeft,
        Qt.AlignmentFlag.AlignHCenter,
        Qt.AlignmentFlag.AlignRight,
    )
)


class Face(NamedTuple):
    size: int = theme.BASE_PIXELS
    bold: bool = False
    struck: bool = False


SMALL = Face(12)


@lru_cache(maxsize=32)
def _font(face: Face, scale: int) -> QFont:
    font = theme.font(face.size, face.bold)
    font.setStrikeOut(face.struck)
    return font


@lru_cache(maxsize=2048)
def _width(text: str, face: Face, scale: int) -> float:
    return QFontMetricsF(_font(face, scale)).horizontalAdvance(text)


def width_of(text: str, face: Face) -> float:
    return _width(text, face, theme.px(100))


def write(
    painter: QPainter, rect: QRectF, text: str, face: Face, colour: str, side: int = LEFT
) -> float:
    """Returns the width taken. Text is cut short to fit, keeping the number of a copy."""
    font = _font(face, theme.px(100))
    if width_of(text, face) > rect.width():
        head, _, number = text.rpartition(" ")
        head, tail = (head, f" {number}") if number.isdecimal() else (text, "")
        room = max(rect.width() - width_of(tail, face), 0)
        head = QFontMetricsF(font).elidedText(head, Qt.TextElideMode.ElideRight, room)
        text = head and head + tail
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, side, text)
    return width_of(text, face)
