"""Chips and dice, painted alike wherever they appear."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.dice_shapes import number_rect, number_size, outline

Tone = Literal["plain", "accent", "warning", "bad"]


def _tone(tone: Tone) -> tuple[str, str]:
    c = theme.colours()
    return {
        "plain": (c.line, c.text),
        "accent": (c.accent_soft, c.accent_text),
        "warning": (c.warning_soft, c.warning),
        "bad": (c.bad_soft, c.bad),
    }[tone]


def chip_height() -> int:
    return theme.px(17)


def chip_width(text: str) -> float:
    return QFontMetricsF(theme.font(11)).horizontalAdvance(text) + theme.px(13)


def paint_chip(painter: QPainter, at: QPointF, text: str, tone: Tone, most: float = 1e6) -> QRectF:
    """`at` is the top left corner; text wider than `most` is elided."""
    rect = QRectF(at.x(), at.y(), min(chip_width(text), most), chip_height())
    fill, ink = _tone(tone)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    painter.setPen(QColor(ink))
    painter.setFont(theme.font(11))
    room = rect.width() - theme.px(10)
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, shown)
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
    font = theme.font(bold=True)
    font.setPixelSize(max(1, round(number_size(sides, rect))))
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(number_rect(sides, rect), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
