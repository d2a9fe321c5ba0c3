"""Where the parts of a row go."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import sub

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QTextCharFormat, QTextLayout

from tablekeep_gui.features.sheet.rows.row import Chip, Row, Style
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.painting import Button, chip_height, chip_width
from tablekeep_gui.ui.paragraphs import paragraph
from tablekeep_gui.ui.text import BOLD, NORMAL, SMALL, Face, elided, whole_height, whole_width
from tablekeep_gui.ui.theme import px

GAPS: dict[Style, int] = {"node": 12, "entry": 12, "item": 12, "fact": 10, "chip": 4}
"""Each row has this on its right, so a view is that much wider than its rows."""

LINES: dict[Style, int] = {"node": 25, "entry": 30, "item": 28, "fact": 22, "chip": 22}
_BUTTON_WIDTH = 52
"""An entry's buttons are at least this wide, so that they line up from row to row."""
_LONGEST_TEXT = 600
_ROOMY = 440
"""In less width, a description is cut to one line if the row also says what the entry does."""
_JOINS = re.compile(r"(?<=[0-9]) | (?=[0-9·])")
"""The spaces at which a line does not break, so that a number stays with its word."""
_NO_WRAP = 10**6


@dataclass(frozen=True, eq=False)
class RowGeometry:
    """A row's parts, measured from its top left corner."""

    width: int
    height: int
    words: QTextLayout
    words_at: QPointF
    value: QRect
    die: QRect
    dots: QRect
    buttons: dict[Button, QRect]
    """Without those for which there is no room."""
    chips: dict[Chip, QRect]
    cells: tuple[QRect, ...] = ()


def _one_line(title: str, detail: str, width: int, face: Face = NORMAL) -> str:
    detail, room = " ".join(detail.split()), width - whole_width(f"{title}  ", face)
    if detail and room > px(40):
        return f"{title}  {elided(detail, room)}"
    return elided(title, width, face)


def words_of(row: Row[object], style: Style, width: int, below: int = 0) -> QTextLayout:
    """The first line may be `width` wide, and the others `below`."""
    c = theme.colours()
    title, rest = " ".join(row.title.split()), f"  {row.detail}" if row.detail else ""
    if style == "entry":
        text = row.text.strip()
        text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
        if row.detail and below < px(_ROOMY):
            text = elided(" ".join(text.split()), below)
        first = title + _JOINS.sub("\u00a0", rest)
        if row.at_rest:
            first = _one_line(title, row.detail, width - px(6), BOLD)
        whole = f"{first}\n{text}".rstrip().replace("\n", "\u2028")
    else:
        whole, width = _one_line(title, row.detail, width, BOLD if row.bold else NORMAL), _NO_WRAP
    look = QTextCharFormat()
    look.setForeground(QColor(c.muted if row.dim or style == "fact" else c.text))
    look.setFontWeight(600 if row.bold or (style == "entry" and not row.dim) else 400)
    look.setFontItalic(row.dim)
    spans = [(0, len(title), look)]
    if style == "entry" and not row.dim:
        spans.append((len(title), len(first), does := QTextCharFormat()))
        does.setForeground(QColor(c.text))
    return paragraph(whole, NORMAL, spans, (width, below), (px(20), px(18)))


def _depth(words: QTextLayout) -> int:
    return round(words.lineAt(words.lineCount() - 1).y())


def shape(row: Row[object], style: Style, width: int) -> RowGeometry:
    return _shape(row, style, width, theme.colours().text, px(100))


@lru_cache(maxsize=1024)
def _shape(row: Row[object], style: Style, width: int, ink: str, scale: int) -> RowGeometry:
    if style == "item":
        return _in_table(row, width)
    line = px(LINES[style])
    left = px(24 if row.depth else 3 if style == "fact" else 8)
    figure = whole_width(row.figure, BOLD) if row.value else 0
    if style == "fact":
        figure = min(figure, width // 2)
        width = min(width, left + whole_width(row.title) + figure + px(8 if figure else 4))
    elif style == "chip":
        width = min(width, round(chip_width(row.title)) + 1, px(150))
    right, top = width - px(3 if style == "fact" else 6), 0

    def take(wide: int, high: int, gap: int = 6) -> QRect:
        nonlocal right
        right -= wide + px(gap)
        return QRect(right + px(gap), top + (line - high + 1) // 2, wide, high)

    dots = take(px(20), px(22), 4) if style == "entry" else QRect()
    die = take(px(23), px(23), 12 if row.several else 8) if row.die else QRect()
    value = QRect()
    if row.value:
        value = take(figure, line, 0) if style == "fact" else take(max(figure, px(18)), line, 8)
    pressed = () if style == "chip" else row.buttons
    least = px(_BUTTON_WIDTH if style == "entry" else 22)
    faces = [max(whole_width(one.face or one.title, SMALL) + px(14), least) for one in pressed]
    pills = [min(round(chip_width(chip_text(chip))), width * 2 // 5) for chip in row.chips]
    kept = sum(min(round(chip_width(_at_widest(chip))), width * 2 // 5) for chip in row.chips)
    # In a narrow window the words keep the first line, and buttons and chips go below them.
    stacked = style == "entry" and right - left - sum(faces) - kept < width // 4
    if stacked:
        words = words_of(row, style, max(right - left, px(40)), width - left - px(8))
        right, top = width - px(6), line + _depth(words) - px(4)
    high = px(22 if style == "entry" else 20)
    buttons = [take(wide, high, 4) for wide in reversed(faces)]
    chips = [take(wide, chip_height()) for wide in reversed(pills)]
    shy = sum(wide + px(4) for wide, one in zip(faces, pressed, strict=True) if one.shy)
    if not stacked:
        room = max(
            right - left + (sum(pills) - kept if chips else shy * (style != "entry")), px(20)
        )
        words = words_of(row, style, room, width - left - px(8))
    if style == "node":
        dots = QRect(right - px(20), (line - px(22)) // 2, px(20), px(22))
    height = line + (top if stacked else _depth(words))
    if row.at_rest:
        height = max(height, shape(row.at_rest, style, width).height)
    at = QPointF(left, (line - whole_height()) // 2)
    pressable = dict(zip(pressed, reversed(buttons), strict=True))
    pinned = dict(zip(row.chips, reversed(chips), strict=True))
    return RowGeometry(width, height, words, at, value, die, dots, pressable, pinned)


def _at_widest(chip: Chip) -> str:
    """The room that is kept for it, so that no text wraps anew when its number changes."""
    return re.sub(r"^(×?)([0-9]{1,2}|No)\b", r"\g<1>000", chip_text(chip))


def table_columns(width: int) -> list[QRect]:
    """Those of the name, the count, the bulk and the price."""
    widths = (84, 46, 104) if width >= px(480) else (62, 42, 80)
    edges = list(accumulate(map(px, reversed(widths)), sub, initial=width - px(24)))
    line, bounds = px(LINES["item"]), pairwise([px(3), *reversed(edges)])
    return [QRect(left, 0, right - left, line) for left, right in bounds]


def _in_table(row: Row[object], width: int) -> RowGeometry:
    """Its columns never move. Buttons and chips that would hide the name are left out."""
    name, count, *cells = table_columns(width)
    line, side = name.height(), px(20)
    left, right = px(8 + 16 * min(row.depth, 6)), name.right() - px(4)
    least = left + min(whole_width(row.title, BOLD) + px(12), px(150))

    def take(wide: int, high: int) -> QRect | None:
        nonlocal right
        if right - wide < least:
            return None
        right -= wide + px(4)
        return QRect(right + px(4), (line - high + 1) // 2, wide, high)

    buttons = {}
    for one in reversed(row.buttons):
        if rect := take(max(whole_width(one.face or one.title, SMALL) + px(14), px(40)), side):
            buttons[one] = rect
    pills = ((one, take(round(chip_width(chip_text(one))), chip_height())) for one in row.chips)
    chips = {one: rect for one, rect in pills if rect}
    less = QRect(count.x(), (line - side + 1) // 2, side, side)
    buttons |= zip(row.steps, (less, less.translated(count.width() - side, 0)), strict=False)
    words = words_of(row, "item", right - left)
    at, value = QPointF(left, (line - whole_height()) // 2), count.adjusted(side, 0, -side, 0)
    dots = QRect(width - px(24), (line - px(22)) // 2, side, px(22))
    return RowGeometry(width, line, words, at, value, QRect(), dots, buttons, chips, tuple(cells))


def chip_text(chip: Chip) -> str:
    return f"\u2003 {chip.text}" if chip.padlock else chip.text
