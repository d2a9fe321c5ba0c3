"""What covers the player screen: a picture, or text in pages that the GM turns."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import quote, unquote

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCursor,
)

from tablekeep_gui.features.player_screen.figures import (
    MARGIN,
    Caption,
    Picture,
    Plate,
    Shape,
    caption_width,
    fitting,
    paint,
)
from tablekeep_gui.ui.markdown import MarkdownDocument, blocks
from tablekeep_gui.ui.text import RIGHT, Face, font_of
from tablekeep_gui.ui.theme import colours
from tablekeep_rules.table.views.public import PublicHandout, PublicView

Loader = Callable[[str], QImage | None]
"""Gives the campaign's picture of that name, or None if it cannot be shown."""
_SIZES = (68, 58, 50, 42)
"""The first at which all fits on one page. At the last, the least heading is still legible."""
_SHORT = 1500
_PICTURE = re.compile(r"!\[[^]]*]\(([^\s()<>]+)\)")
_STRIP, _TITLE, _SIDE = 84, 120, 130


def _strip(view: PublicView, screen: QRectF, page: str = "") -> Iterator[Shape]:
    """Along the foot: whose turn it is, and which page this is."""
    c, strip = colours(), screen.adjusted(0, screen.height() - _STRIP, 0, 0)
    line = strip.adjusted(MARGIN, 0, -MARGIN, 0)
    right = "  ·  ".join(filter(None, [page, f"Round {view.round}" if view.round else ""]))
    if view.round:
        yield Plate(strip, c.accent_soft, 0)
        left = line.adjusted(0, 0, -caption_width(right, 40, True) - MARGIN, 0)
        yield Caption(left, view.turn and f"{view.turn}'s turn", 48, c.text, True)
    yield Caption(line, right, 40, c.accent_text, True, RIGHT)


def only_picture(handout: PublicHandout) -> str:
    """Its name, if a picture is all there is to the handout."""
    text = handout.text.strip()
    if not handout.picture and (found := _PICTURE.fullmatch(text)):
        return unquote(found[1])
    return "" if text else handout.picture


def whole_picture(view: PublicView, screen: QRectF, image: QImage) -> Iterator[Shape]:
    yield Picture(screen.adjusted(0, 0, 0, -_STRIP if view.round else 0), image)
    yield from _strip(view, screen)


def _space_out(document: MarkdownDocument, size: int) -> None:
    cursor = QTextCursor(document)
    for block in blocks(document):
        look = block.blockFormat()
        if not look.nonBreakableLines():
            look.setBottomMargin(size * (0.2 if block.textList() else 0.5))
        look.setNonBreakableLines(False)  # or code would run off the screen
        cursor.setPosition(block.position())
        if not (table := cursor.currentTable()):
            cursor.setBlockFormat(look)
        elif (grid := table.format()).cellPadding() != size // 4:
            grid.setCellPadding(size // 4)
            grid.setTopMargin(size / 2)
            grid.setBottomMargin(size / 2)
            table.setFormat(grid)


def _keep_headings_with_text(document: MarkdownDocument) -> None:
    def page_of(block: QTextBlock) -> float:
        top = document.documentLayout().blockBoundingRect(block).top()
        return (top + block.layout().lineAt(0).y() + 1) // document.pageSize().height()

    block = document.begin()
    while (after := block.next()).isValid():
        look = block.blockFormat()
        if look.headingLevel() and after.length() > 1 and page_of(block) < page_of(after):
            look.setPageBreakPolicy(look.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(block).setBlockFormat(look)
        block = after


class Pages:
    """A text, broken into pages for one size of screen. A fight's start moves none of it."""

    def __init__(
        self, handout: PublicHandout, load: Loader, screen: QRectF, density: float
    ) -> None:
        text = handout.text
        first = text.lstrip().partition("\n")[0]
        repeats = first.startswith("#") and first.strip("# ") == handout.title
        self._title, self._screen = "" if repeats else handout.title, screen
        top = _TITLE + MARGIN if self._title else MARGIN * 1.5
        self.area = screen.adjusted(_SIDE, top, -_SIDE, -_STRIP - MARGIN / 2)
        text = f"![]({quote(handout.picture)})\n\n{text}" if handout.picture else text
        for size in _SIZES if len(text) < _SHORT else _SIZES[-1:]:
            self.document = self._typeset(text, size, load, density)
            self.count = self.document.pageCount()
            if self.count == 1:
                break

    def _typeset(self, text: str, size: int, load: Loader, density: float) -> MarkdownDocument:
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(0)
        document = MarkdownDocument()
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(font_of(Face(size, fixed=True)))
        document.setUseDesignMetrics(True)
        document.setIndentWidth(size * 1.6)
        # Refused, a picture would leave its path and the reason in its place.
        document.read(text, lambda name: load(name) or blank)
        document.setLayoutEnabled(False)
        document.fit_pictures(self.area.width() - size * 2, self.area.height() * 0.7, density)
        _space_out(document, size)
        document.setPageSize(self.area.size())
        document.setLayoutEnabled(True)
        _keep_headings_with_text(document)
        return document

    def frame(self, view: PublicView, page: int) -> Iterator[Shape]:
        c, line = colours(), QRectF(_SIDE, MARGIN / 2, self.area.width(), _TITLE)
        yield Plate(self._screen, c.card, 0)
        yield Caption(line, self._title, fitting(self._title, line.width(), 76), c.text, True)
        number = f"Page {page + 1} of {self.count}" if self.count > 1 else ""
        yield from _strip(view, self._screen, number)

    def paint(self, painter: QPainter, view: PublicView, page: int) -> None:
        paint(painter, self.frame(view, page))
        shown = QRectF(0, page * self.area.height(), self.area.width(), self.area.height())
        context, palette = QAbstractTextDocumentLayout.PaintContext(), QPalette()
        palette.setColor(QPalette.ColorRole.Text, QColor(colours().text))
        context.clip, context.palette = shown, palette
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(self.area.topLeft() - shown.topLeft())
        painter.setClipRect(shown.adjusted(0, 0, 0, -2))  # or a sliver of the next page shows
        self.document.documentLayout().draw(painter, context)
