"""Markdown on paper. Qt reads it as it does for the screen, and its blocks are set as rows."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextListFormat,
    QTextTable,
)

from tablekeep_gui.features.printing import figures
from tablekeep_gui.features.printing.boxes import Box, beside, column_width, stack
from tablekeep_gui.features.printing.lettering import CENTRE, LEFT, RIGHT, Span, prose, text
from tablekeep_gui.features.printing.styles import BODY, PENCIL, QUIET, Style
from tablekeep_gui.ui.markdown import MarkdownDocument

_PROPERTY = QTextFormat.Property
_INDENT, _CELL_GAP, _MOST_COLUMNS = 14.0, 8.0, 8
_HEADINGS = {1: 11.0, 2: 10.0}
_BULLETS = (
    QTextListFormat.Style.ListDisc,
    QTextListFormat.Style.ListCircle,
    QTextListFormat.Style.ListSquare,
)


def markdown_rows(source: str, width: float) -> list[Box]:
    """One for each paragraph, list item or row of a table. A heading stays with what follows."""
    document = MarkdownDocument()
    document.read(source)
    rows, waiting, block = list[Box](), Box(), document.begin()
    while block.isValid():
        if table := QTextCursor(block).currentTable():
            made = list(_table_rows(table, width))
            block = table.lastCursorPosition().block()
        else:
            made = list(_block_rows(block, width))
        for row in made:
            waiting.add(row)
            if not block.blockFormat().headingLevel():
                rows.append(waiting)
                waiting = Box()
        block = block.next()
    return rows + [waiting] * bool(waiting.marks)


def _block_rows(block: QTextBlock, width: float) -> Iterator[Box]:
    look, items = block.blockFormat(), block.textList()
    if look.hasProperty(_PROPERTY.BlockTrailingHorizontalRulerWidth):
        yield Box().put(figures.line(width, PENCIL), y=7).pad(2)
        return
    is_code = look.hasProperty(_PROPERTY.BlockCodeLanguage) or look.nonBreakableLines()
    if not (block.text() or items or is_code):
        return
    quotes = look.intProperty(_PROPERTY.BlockQuoteLevel)
    depth = quotes + (items.format().indent() if items else look.indent()) + is_code
    left, style = min(depth * _INDENT, width / 2), replace(BODY, fixed_pitch=is_code)
    if level := look.headingLevel():
        style = Style(_HEADINGS.get(level, 9), QFont.Weight.DemiBold)
    elif quotes:
        style = replace(style, colour=QUIET)
    marker = _marker(block)
    left = max(left, marker.width + 4) if items else left
    words = _paragraph(block, style, width - left)
    gap = 6 if level else 0 if is_code else 1.5 if items else 4
    row = Box().put(marker, left - marker.width - 4, gap).put(words, left, gap)
    for mark in words.marks if quotes else ():
        row.put(figures.upright(mark.height, PENCIL, 1.2), 4, gap + mark.y)
    yield row


def _marker(block: QTextBlock) -> Box:
    items, ticked = block.textList(), block.blockFormat().marker()
    if not items:
        return Box()
    if ticked != QTextBlockFormat.MarkerType.NoMarker:
        box = figures.ticks(1, ticked == QTextBlockFormat.MarkerType.Checked, 10, size=7)
        return Box(width=box.width).put(box, y=2.2)
    return text("•" if items.format().style() in _BULLETS else items.itemText(block), BODY, 80)


def _paragraph(
    block: QTextBlock, style: Style, width: float, align: Qt.AlignmentFlag = LEFT
) -> Box:
    lines: list[list[Span]] = [[]]
    for words, own in _spans(block, style):
        first, *others = words.split("\u2028")
        lines[-1].append((first, own))
        lines += ([(other, own)] for other in others)
    return stack(prose(line, width, align) for line in lines)


def _spans(block: QTextBlock, style: Style) -> Iterator[Span]:
    """Paper cannot be clicked, so a link's address follows it, and a picture is named."""
    fragments, at = [], block.begin()
    while not at.atEnd():
        fragments.append(at.fragment())
        at += 1
    looks = [fragment.charFormat() for fragment in fragments]
    quiet, linked = replace(style, colour=QUIET), ""
    for place, (fragment, look) in enumerate(zip(fragments, looks, strict=True)):
        if look.isImageFormat():
            said = (look.stringProperty(_PROPERTY.ImageAltText), look.toImageFormat().name())
            yield f"[picture: {', '.join(filter(None, said))}]", quiet
        elif fragment.text().endswith("!") and any(
            one.isAnchor() for one in looks[place + 1 : place + 2]
        ):
            yield fragment.text()[:-1], _styled(style, look)
            yield "picture: ", quiet
        else:
            yield fragment.text(), _styled(style, look)
        if address := look.anchorHref():
            linked += fragment.text()
            if all(after.anchorHref() != address for after in looks[place + 1 : place + 2]):
                yield f" ({address})" * (not address.endswith(linked)), quiet
                linked = ""


def _styled(style: Style, look: QTextCharFormat) -> Style:
    return replace(
        style,
        weight=QFont.Weight.DemiBold if look.fontWeight() > QFont.Weight.Normal else style.weight,
        italic=look.fontItalic(),
        underlined=look.fontUnderline(),
        struck=look.fontStrikeOut(),
        fixed_pitch=style.fixed_pitch or look.fontFixedPitch(),
    )


def _table_rows(table: QTextTable, width: float) -> Iterator[Box]:
    """A row with too many cells for the page goes on underneath."""
    across = min(table.columns(), _MOST_COLUMNS)
    each = column_width(width, across, _CELL_GAP)
    for number in range(table.rows()):
        cells = []
        for column in range(table.columns()):
            block = table.cellAt(number, column).firstCursorPosition().block()
            # Qt gives a column's alignment to all but its heading.
            last = table.cellAt(table.rows() - 1, column).firstCursorPosition()
            wanted = last.blockFormat().alignment()
            right, centre = wanted & Qt.AlignmentFlag.AlignRight, wanted & CENTRE
            cells.append(
                _paragraph(block, BODY, each, RIGHT if right else CENTRE if centre else LEFT)
            )
        row = Box(2 if number else 6)
        for start in range(0, len(cells), across):
            row.add(beside(cells[start : start + across], each, _CELL_GAP))
        yield row.add(figures.line(width) if number else figures.line(width, PENCIL), gap=2)
