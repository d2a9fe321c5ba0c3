"""Where the parts of a row go, and how each is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from tablekeep_gui import theme
from tablekeep_gui.sheet.rows import Chip, Deed, Row
from tablekeep_gui.theme import Colours, px
from tablekeep_gui.widgets.painting import chip_height, chip_width, paint_chip, paint_die

Style = Literal["node", "entry", "fact"]
"""A short line in a column; a full-width line that wraps; or a label and figure in the header."""

_serials = count()
_LONGEST_TEXT = 600
_CENTRE = Qt.AlignmentFlag.AlignCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Shape:
    """A row's parts, measured from its top left corner."""

    key: str
    """Differs between any two rows that look different."""
    width: int
    height: int
    words: QTextLayout
    words_at: QPointF
    value: QRect
    die: QRect
    dots: QRect
    buttons: tuple[QRect, ...]
    chips: tuple[QRect, ...]


def text_width(text: str, size: float = 13, bold: bool = False) -> int:
    return _text_width(text, size, bold, px(100))


@lru_cache(maxsize=2048)
def _text_width(text: str, size: float, bold: bool, scale: int) -> int:
    return QFontMetrics(theme.font(size, bold)).horizontalAdvance(text)


def elided(text: str, width: int, size: float = 13, bold: bool = False) -> str:
    """On one line, and no wider than `width`."""
    text = " ".join(text.split())
    if text_width(text, size, bold) <= width:
        return text
    return QFontMetrics(theme.font(size, bold)).elidedText(text, Qt.TextElideMode.ElideRight, width)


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


def _words(row: Row, style: Style, width: int, below: int, c: Colours) -> QTextLayout:
    """The first line may be `width` wide, and the others `below`."""
    title, rest = " ".join(row.title.split()), f"  {row.detail}" if row.detail else ""
    if style == "entry":
        text = row.text.strip()
        text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
        whole = title + f"{rest}\n{text}".rstrip().replace("\n", "\u2028")
    else:
        whole = elided(title + rest, width)
    strong = QTextLayout.FormatRange()
    strong.start, strong.length = 0, len(title.encode("utf-16-le", "replace")) // 2
    look = QTextCharFormat()
    look.setForeground(QColor(c.muted if row.dim or style == "fact" else c.text))
    look.setFontWeight(600 if style == "entry" and not row.dim else 400)
    look.setFontItalic(row.dim)
    strong.format = look
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    wrap = QTextOption.WrapMode
    option.setWrapMode(wrap.WrapAtWordBoundaryOrAnywhere if style == "entry" else wrap.NoWrap)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout = QTextLayout(whole, theme.font())
    layout.setTextOption(option)
    layout.setFormats([strong])
    layout.setCacheEnabled(True)
    layout.beginLayout()
    top = 0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(below if top else width)
        line.setPosition(QPointF(0, top))
        top += px(18) if top else px(20)
    layout.endLayout()
    return layout


def _depth(words: QTextLayout) -> int:
    return round(words.lineAt(words.lineCount() - 1).y())


def shape(row: Row, style: Style, width: int) -> Shape:
    return _shape(row, style, width, theme.colours(), px(100))


@lru_cache(maxsize=1024)
def _shape(row: Row, style: Style, width: int, c: Colours, scale: int) -> Shape:
    line = px({"node": 26, "entry": 30, "fact": 22}[style])
    left = px(24 if row.indented else 3 if style == "fact" else 8)
    figure = text_width(value_text(row), bold=True) if row.value else 0
    if style == "fact":
        figure = min(figure, width // 2)
        width = min(width, left + text_width(row.title) + figure + px(8 if figure else 4))
    right, top = width - px(3 if style == "fact" else 6), 0

    def take(wide: int, high: int, gap: int = 6) -> QRect:
        nonlocal right
        right -= wide + px(gap)
        return QRect(right + px(gap), top + (line - high + 1) // 2, wide, high)

    dots = take(px(20), px(22), 4) if style == "entry" else QRect()
    die = take(px(23), px(23), 8) if row.die else QRect()
    value = QRect()
    if row.value:
        value = take(figure, line, 0) if style == "fact" else take(max(figure, px(18)), line, 8)
    faces = [max(text_width(d.face or d.title, 12) + px(16), px(22)) for d in row.buttons]
    pills = [min(round(chip_width(_chip_text(chip))), width * 2 // 5) for chip in row.chips]
    # In a narrow window the words keep the first line, and buttons and chips go below them.
    stacked = style == "entry" and right - left - sum(faces) - sum(pills) < width // 3
    if stacked:
        words = _words(row, style, max(right - left, px(40)), width - left - px(8), c)
        right, top = width - px(6), line + _depth(words) - px(4)
    buttons = [take(wide, px(22), 4) for wide in reversed(faces)]
    chips = [take(wide, chip_height()) for wide in reversed(pills)]
    if not stacked:
        words = _words(row, style, max(right - left, px(20)), width - left - px(8), c)
    if style == "node":
        dots = QRect(right - px(20), (line - px(22)) // 2, px(20), px(22))
    height = line + (top if stacked else _depth(words))
    at = QPointF(left, (line - QFontMetrics(theme.font()).height()) // 2)
    return Shape(
        f"row {next(_serials)}",
        width,
        height,
        words,
        at,
        value,
        die,
        dots,
        (*buttons[::-1],),
        (*chips[::-1],),
    )


def value_text(row: Row) -> str:
    """A star marks a number that effects have changed."""
    return f"{row.value}*" if row.typed and row.typed != row.value else row.value


def _chip_text(chip: Chip) -> str:
    return f"\u2003 {chip.text}" if chip.padlock else chip.text


def rounded(painter: QPainter, rect: QRect, fill: str = "", edge: str = "", thick: int = 1) -> None:
    painter.setPen(QPen(QColor(edge), thick) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = thick / 2 if edge else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), 6, 6)


def draw_button(painter: QPainter, rect: QRect, deed: Deed, hovered: bool) -> None:
    c = theme.colours()
    fill, edge, ink = (c.accent_soft if hovered else c.card), c.outline, c.text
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


def draw_row(row: Row, parts: Shape, style: Style, hovered: bool, painter: QPainter) -> None:
    c = theme.colours()
    if style == "entry" and not row.indented:
        painter.fillRect(0, 0, parts.width, 1, QColor(c.line))
    fill = c.accent_soft if row.picked else c.well if hovered else ""
    if fill:
        rounded(painter, QRect(0, 1, parts.width, parts.height - 1), fill)
    painter.setPen(QColor(c.muted))
    parts.words.draw(painter, parts.words_at)
    if row.value:
        text = value_text(row)
        painter.setPen(QColor(c.text if text == row.value else c.accent_text))
        painter.setFont(theme.font(bold=True))
        painter.drawText(parts.value, _RIGHT, elided(text, parts.value.width() + 2, bold=True))
    if row.die:
        inks = (c.accent, c.accent, c.on_accent) if row.picked else (c.outline, c.card, c.text)
        paint_die(painter, QRectF(parts.die), row.die, str(row.die), *inks)
    for deed, rect in zip(row.buttons, parts.buttons, strict=True):
        draw_button(painter, rect, deed, False)
    for chip, rect in zip(row.chips, parts.chips, strict=True):
        paint_chip(painter, QPointF(rect.topLeft()), _chip_text(chip), chip.tone, rect.width() + 1)
        if chip.padlock:
            _draw_padlock(painter, rect)
    if hovered and style == "node":
        painter.fillRect(parts.dots, QColor(fill))
    if style == "entry" or (hovered and style == "node"):
        draw_dots(painter, parts.dots, False)
