"""Boxes and lines of text, kept as data until they are painted."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from tablekeep_gui.ui import theme


@dataclass(frozen=True)
class Plate:
    rect: QRectF
    colour: str
    radius: float


@dataclass(frozen=True)
class Caption:
    rect: QRectF
    words: str
    size: float
    colour: str
    bold: bool = False
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft


Shape = Plate | Caption


def _font(size: float, bold: bool) -> QFont:
    font = theme.font(bold=bold)
    font.setPixelSize(max(round(size), 1))
    return font


def width_of(words: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(size, bold)).horizontalAdvance(words) + 1


def paint(painter: QPainter, shapes: Iterable[Shape]) -> None:
    """Text that is too long for its place is cut short."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for shape in shapes:
        if isinstance(shape, Plate):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shape.colour))
            painter.drawRoundedRect(shape.rect, shape.radius, shape.radius)
        else:
            font = _font(shape.size, shape.bold)
            room = shape.rect.width()
            words = QFontMetricsF(font).elidedText(shape.words, Qt.TextElideMode.ElideRight, room)
            painter.setFont(font)
            painter.setPen(QColor(shape.colour))
            flags = shape.align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
            painter.drawText(shape.rect, flags, words)
