"""Boxes and lines of text, kept as data until they are painted."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tablekeep_gui.ui.text import Face, elided, font_of, width_of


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


def caption_width(words: str, size: float, bold: bool = False) -> float:
    return width_of(words, Face(size, bold, fixed=True)) + 1


def paint(painter: QPainter, shapes: Iterable[Shape]) -> None:
    """Text that is too long for its place is cut short."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for shape in shapes:
        if isinstance(shape, Plate):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shape.colour))
            painter.drawRoundedRect(shape.rect, shape.radius, shape.radius)
        else:
            face = Face(shape.size, shape.bold, fixed=True)
            words = elided(shape.words, shape.rect.width(), face)
            painter.setFont(font_of(face))
            painter.setPen(QColor(shape.colour))
            flags = shape.align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
            painter.drawText(shape.rect, flags, words)
