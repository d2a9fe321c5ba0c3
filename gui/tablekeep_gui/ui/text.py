"""Measuring and painting text on screen. Fonts and widths are kept, as the same few recur."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from tablekeep_gui.ui import theme

_ONE_LINE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
LEFT = _ONE_LINE | Qt.AlignmentFlag.AlignLeft
CENTRE = _ONE_LINE | Qt.AlignmentFlag.AlignHCenter
RIGHT = _ONE_LINE | Qt.AlignmentFlag.AlignRight


class Face(NamedTuple):
    size: float = theme.BASE_PIXELS
    bold: bool = False
    struck: bool = False
    fixed: bool = False
    """Its size is in pixels, whatever text size the user has chosen."""


NORMAL, BOLD, SMALL = Face(), Face(bold=True), Face(12)
Lettering = Face | QWidget
"""A face, or a widget for the font that the style sheet has given it."""


@lru_cache(maxsize=128)
def _font(face: Face, scale: int) -> tuple[QFont, QFontMetricsF]:
    font = theme.font(face.size, face.bold)
    font.setStrikeOut(face.struck)
    if face.fixed:
        font.setPixelSize(max(round(face.size), 1))
    return font, QFontMetricsF(font)


def font_of(face: Face) -> QFont:
    return _font(face, theme.px(100))[0]


def metrics_of(of: Lettering) -> QFontMetricsF:
    return _font(of, theme.px(100))[1] if isinstance(of, Face) else QFontMetricsF(of.font())


@lru_cache(maxsize=4096)
def _width(text: str, face: Face, scale: int) -> float:
    return metrics_of(face).horizontalAdvance(text)


def width_of(text: str, of: Lettering = NORMAL) -> float:
    if isinstance(of, Face):
        return _width(text, of, theme.px(100))
    return metrics_of(of).horizontalAdvance(text)


def whole_width(text: str, of: Lettering = NORMAL) -> int:
    """To the nearest pixel, for the geometry of a widget."""
    return int(width_of(text, of) + 0.5)


def whole_ascent(of: Lettering) -> int:
    return int(metrics_of(of).ascent() + 0.5)


def whole_height(of: Lettering = NORMAL) -> int:
    """Of a line, as a widget has it."""
    return whole_ascent(of) + int(metrics_of(of).descent() + 0.5)


def wrapped_size(
    text: str, width: float, of: Lettering, flags: int = Qt.TextFlag.TextWordWrap
) -> QSizeF:
    return metrics_of(of).boundingRect(QRectF(0, 0, width, 10**4), flags, text).size()


def wrapped_height(text: str, width: float, of: Lettering) -> int:
    return ceil(wrapped_size(text, width, of).height()) if text else 0


def cut_to_height(text: str, width: float, height: int, of: Lettering, most_words: int = -1) -> str:
    """Wrapped text, less as many words as it must lose, and then with an ellipsis."""
    words = text.split(" ", most_words)
    while len(words) > 1 and wrapped_height(text, width, of) > height + 2:
        words.pop()
        text = " ".join(words) + "…"
    return text


def elided(text: str, width: float, of: Lettering = NORMAL, middle: bool = False) -> str:
    """Cut short with an ellipsis if it is wider than `width`."""
    if width_of(text, of) <= width:
        return text
    mode = Qt.TextElideMode.ElideMiddle if middle else Qt.TextElideMode.ElideRight
    return metrics_of(of).elidedText(text, mode, max(width, 0))


def write(
    painter: QPainter, rect: QRectF, text: str, face: Face, colour: str, side: int = LEFT
) -> float:
    """One line, cut short to fit but keeping a copy's number or a count. Returns its width."""
    if width_of(text, face) > rect.width():
        head, _, number = text.rpartition(" ")
        head, tail = (head, f" {number}") if number.lstrip("×").isdecimal() else (text, "")
        head = elided(head, rect.width() - width_of(tail, face), face)
        text = head and head + tail
    painter.setFont(font_of(face))
    painter.setPen(QColor(colour))
    painter.drawText(rect, side, text)
    return width_of(text, face)
