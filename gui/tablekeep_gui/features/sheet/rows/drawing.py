"""How the parts of a row are drawn."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from tablekeep_gui.features.sheet.rows.geometry import RowGeometry, chip_text, words_of
from tablekeep_gui.features.sheet.rows.row import Button, Row, Style
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.painting import chip_height, paint_box, paint_chip, paint_die, picture_of
from tablekeep_gui.ui.text import BOLD, CENTRE, RIGHT, SMALL, Face, elided, write
from tablekeep_gui.ui.theme import px


def draw_kept(
    painter: QPainter, at: QPoint, size: QSize, key: str, draw: Callable[[QPainter], None]
) -> None:
    """Drawn once on the sheet's paper, and then kept as a picture while there is room."""
    paper, density = theme.colours().card, painter.device().devicePixelRatioF()
    key, picture = f"{key} {density} {paper}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = picture_of(draw, size, density, paper)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(at, picture)


def draw_button(painter: QPainter, rect: QRect, button: Button, hovered: bool) -> None:
    c = theme.colours()
    fill, edge, ink = (c.accent_soft if hovered else c.card), c.edge, c.text
    if button.why_not:
        fill, edge, ink = c.well, c.line, c.outline
    elif button.lit:
        fill, edge, ink = c.accent_soft, c.accent, c.accent_text
    paint_box(painter, rect, fill, edge)
    write(painter, QRectF(rect), button.face or button.title, SMALL, ink, CENTRE)


def draw_dots(painter: QPainter, rect: QRect, hovered: bool) -> None:
    c = theme.colours()
    if hovered:
        paint_box(painter, rect, c.line)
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


def draw_row(
    row: Row[object], parts: RowGeometry, style: Style, hovered: bool, painter: QPainter
) -> None:
    c = theme.colours()
    if style == "chip":
        at = QPointF(0, (parts.height - chip_height()) // 2)
        paint_chip(painter, at, row.title, row.tone, parts.width)
        return
    if style == "entry" and not row.indented:
        painter.fillRect(0, 0, parts.width, 1, QColor(c.line))
    fill = c.accent_soft if row.picked else c.well if hovered else ""
    if fill:
        paint_box(painter, QRect(0, 1, parts.width, parts.height - 1), fill)
    painter.setPen(QColor(c.muted))
    words = parts.words
    if hovered and style == "node":
        words = words_of(row, style, parts.dots.left() - round(parts.words_at.x()))
    words.draw(painter, parts.words_at)
    if row.several and row.value != "0":
        times = parts.die.adjusted(-px(12), 0, -parts.die.width(), 0)
        write(painter, QRectF(times), "×", Face(11), c.muted, CENTRE)
    if row.value:
        room = parts.value.adjusted(-2, 0, 0, 0)
        ink = c.text if row.figure == row.value else c.accent_text
        figure = elided(" ".join(row.figure.split()), room.width(), BOLD)
        write(painter, QRectF(room), figure, BOLD, ink, RIGHT)
    if row.die:
        inks = (c.accent, c.accent, c.on_accent) if row.picked else (c.outline, c.card, c.text)
        paint_die(painter, QRectF(parts.die), row.die, str(row.die), *inks)
    for button, rect in zip(row.buttons, parts.buttons, strict=True):
        if hovered or not button.shy:
            draw_button(painter, rect, button, False)
    for chip, rect in zip(row.chips, parts.chips, strict=True):
        paint_chip(painter, QPointF(rect.topLeft()), chip_text(chip), chip.tone, rect.width() + 1)
        if chip.padlock:
            _draw_padlock(painter, rect)
    if hovered and style != "fact":
        draw_dots(painter, parts.dots, False)
