"""How the parts of a row are drawn."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from tablekeep_gui.features.sheet.geometry import (
    RowGeometry,
    Style,
    chip_text,
    elided,
    value_text,
    words_of,
)
from tablekeep_gui.features.sheet.rows import Deed, Row
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.painting import chip_height, paint_chip, paint_die
from tablekeep_gui.ui.theme import px

_CENTRE = Qt.AlignmentFlag.AlignCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def picture(key: str, size: QSize, density: float, draw: Callable[[QPainter], None]) -> QPixmap:
    """Drawn once on the sheet's paper, and then kept while there is room."""
    paper = theme.colours().card
    key, made = f"{key} {density} {paper}", QPixmap()
    if not QPixmapCache.find(key, made):
        made = QPixmap(size * density)
        made.setDevicePixelRatio(density)
        made.fill(QColor(paper))
        with QPainter(made) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(painter)
        QPixmapCache.insert(key, made)
    return made


def rounded(painter: QPainter, rect: QRect, fill: str = "", edge: str = "", thick: int = 1) -> None:
    painter.setPen(QPen(QColor(edge), thick) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = thick / 2 if edge else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), 6, 6)


def draw_button(painter: QPainter, rect: QRect, deed: Deed, hovered: bool) -> None:
    c = theme.colours()
    fill, edge, ink = (c.accent_soft if hovered else c.card), c.edge, c.text
    if deed.why_not:
        fill, edge, ink = c.well, c.line, c.outline
    elif deed.lit:
        fill, edge, ink = c.accent_soft, c.accent, c.accent_text
    rounded(painter, rect, fill, edge)
    painter.setPen(QColor(ink))
    painter.setFont(theme.font(12))
    painter.drawText(rect, _CENTRE, deed.face or deed.title)


def draw_dots(painter: QPainter, rect: QRect, hovered: bool) -> None:
    c = theme.colours()
    if hovered:
        rounded(painter, rect, c.line)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(c.muted))
    for shift in (-1, 0, 1):
        painter.drawEllipse(QRectF(rect).center() + QPointF(shift * px(5), 0), px(3) / 2, px(3) / 2)


def _draw_padlock(painter: QPainter, chip: QRect) -> None:
    unit, ink = chip.height() / 17, QColor(theme.colours().text)
    x, y = chip.x() + 8 * unit, chip.y() + 3.5 * unit
    painter.setPen(QPen(ink, 1.3 * unit))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(x + 1.7 * unit, y, 4.6 * unit, 7 * unit), 2.3 * unit, 2.3 * unit)
    painter.fillRect(QRectF(x, y + 4 * unit, 8 * unit, 6 * unit), ink)


def draw_row(row: Row, parts: RowGeometry, style: Style, hovered: bool, painter: QPainter) -> None:
    c = theme.colours()
    if style == "chip":
        at = QPointF(0, (parts.height - chip_height()) // 2)
        paint_chip(painter, at, row.title, row.tone, parts.width)
        return
    if style == "entry" and not row.indented:
        painter.fillRect(0, 0, parts.width, 1, QColor(c.line))
    fill = c.accent_soft if row.picked else c.well if hovered else ""
    if fill:
        rounded(painter, QRect(0, 1, parts.width, parts.height - 1), fill)
    painter.setPen(QColor(c.muted))
    words = parts.words
    if hovered and style == "node":
        words = words_of(row, style, parts.dots.left() - round(parts.words_at.x()))
    words.draw(painter, parts.words_at)
    if row.several and row.value != "0":
        painter.setFont(theme.font(11))
        painter.drawText(parts.die.adjusted(-px(12), 0, -parts.die.width(), 0), _CENTRE, "×")
    if row.value:
        text = value_text(row)
        painter.setPen(QColor(c.text if text == row.value else c.accent_text))
        painter.setFont(theme.font(bold=True))
        painter.drawText(parts.value, _RIGHT, elided(text, parts.value.width() + 2, bold=True))
    if row.die:
        inks = (c.accent, c.accent, c.on_accent) if row.picked else (c.outline, c.card, c.text)
        paint_die(painter, QRectF(parts.die), row.die, str(row.die), *inks)
    for deed, rect in zip(row.buttons, parts.buttons, strict=True):
        if hovered or not deed.shy:
            draw_button(painter, rect, deed, False)
    for chip, rect in zip(row.chips, parts.chips, strict=True):
        paint_chip(painter, QPointF(rect.topLeft()), chip_text(chip), chip.tone, rect.width() + 1)
        if chip.padlock:
            _draw_padlock(painter, rect)
    if hovered and style != "fact":
        draw_dots(painter, parts.dots, False)
