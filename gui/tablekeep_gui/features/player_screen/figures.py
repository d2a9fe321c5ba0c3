"""Boxes and lines of text, kept as data until they are painted."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablekeep_gui.ui.painting import paint_box
from tablekeep_gui.ui.text import LEFT, Face, elided, width_of, write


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
    align: int = LEFT


Shape = Plate | Caption


def caption_width(words: str, size: float, bold: bool = False) -> float:
    return width_of(words, Face(size, bold, fixed=True)) + 1


def paint(painter: QPainter, shapes: Iterable[Shape]) -> None:
    """Text that is too long for its place is cut short."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for shape in shapes:
        if isinstance(shape, Plate):
            paint_box(painter, shape.rect, shape.colour, radius=shape.radius)
        else:
            face = Face(shape.size, shape.bold, fixed=True)
            words = elided(shape.words, shape.rect.width(), face)
            write(painter, shape.rect, words, face, shape.colour, shape.align)
