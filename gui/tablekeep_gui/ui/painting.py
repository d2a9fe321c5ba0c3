"""Boxes, buttons, chips and dice, painted alike wherever they appear."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.dice_shapes import number_rect, number_size, outline
from tablekeep_gui.ui.text import CENTRE, SMALL, Face, elided, font_of, width_of, write

Tone = Literal["plain", "accent", "warning", "bad"]
_CHIP = Face(11)


class Button(NamedTuple):
    """One that is painted on a row."""

    title: str
    """That of the command which it runs."""
    face: str = ""
    """What it says, when that is not its title."""
    why_not: str = ""
    lit: bool = False
    shy: bool = False
    """It shows only while the row is pointed at."""


def paint_box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: str = "",
    edge: str = "",
    thick: int = 1,
    radius: float = 6,
) -> None:
    """With round corners, and its edge inside `rect`."""
    painter.setPen(QPen(QColor(edge), thick) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = thick / 2 if edge else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def paint_button(painter: QPainter, rect: QRect, button: Button, hovered: bool = False) -> None:
    c = theme.colours()
    fill, edge, ink = (c.accent_soft if hovered else c.card), c.edge, c.text
    if button.why_not:
        fill, edge, ink = c.well, c.line, c.outline
    elif button.lit:
        fill, edge, ink = c.accent_soft, c.accent, c.accent_text
    paint_box(painter, rect, fill, edge)
    write(painter, QRectF(rect), button.face or button.title, SMALL, ink, CENTRE)


def chip_height() -> int:
    return theme.px(17)


def chip_width(text: str) -> float:
    return width_of(text, _CHIP) + theme.px(13)


def paint_chip(painter: QPainter, at: QPointF, text: str, tone: Tone, most: float = 1e6) -> QRectF:
    """`at` is the top left corner; text wider than `most` is elided."""
    rect = QRectF(at.x(), at.y(), min(chip_width(text), most), chip_height())
    c = theme.colours()
    fill, ink = {
        "plain": (c.line, c.text),
        "accent": (c.accent_soft, c.accent_text),
        "warning": (c.warning_soft, c.warning),
        "bad": (c.bad_soft, c.bad),
    }[tone]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_box(painter, rect, fill, radius=rect.height() / 2)
    write(painter, rect, elided(text, rect.width() - theme.px(10), _CHIP), _CHIP, ink, CENTRE)
    painter.restore()
    return rect


def paint_die(
    painter: QPainter, rect: QRectF, sides: int, text: str, edge: str, fill: str, ink: str
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor(edge), max(1.0, rect.height() / 26))
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(fill))
    painter.drawPath(outline(sides, rect))
    # A number is never cut short, as `write` would.
    painter.setFont(font_of(Face(number_size(sides, rect), bold=True, fixed=True)))
    painter.setPen(QColor(ink))
    painter.drawText(number_rect(sides, rect), CENTRE, text)
    painter.restore()
