"""How a page looks: its spacing, quotes, tables, links and comments."""

from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
    QTextTableCellFormat,
)

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.markdown import ASIDE, MarkdownDocument, blocks, stretch
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.notebook.reading import COMMENT_ENDS, COMMENT_STARTS, LINE_BREAK, Reading

Property = QTextFormat.Property
_ACTIONS = ("encounter", "draw", "draw here", "roll", "quote")
_HEADING_STEPS = {1: 2, 2: 1}
_LINE_DISTANCE = QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value


def _link_look(does: str) -> QTextCharFormat:
    """A link that only leads somewhere is coloured, and one that does something is shaded."""
    look, c = QTextCharFormat(), theme.colours()
    lost = does in ("make", "nothing")
    look.setForeground(QColor(c.muted if lost else c.accent_text))
    styles = QTextCharFormat.UnderlineStyle
    line = styles.DashUnderline if lost else styles.SingleUnderline
    look.setUnderlineStyle(styles.NoUnderline if does in _ACTIONS else line)
    if does in _ACTIONS:
        look.setBackground(QColor(c.accent_soft))
        look.setFontWeight(QFont.Weight.DemiBold)
    if does == "quote":
        look.setProperty(Property.FontSizeAdjustment, -1)
    return look


def _is_code(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(Property.BlockCodeLanguage)


def is_quoted(block: QTextBlock) -> bool:
    return bool(block.blockFormat().intProperty(Property.BlockQuoteLevel))


def _set_block(block: QTextBlock, tight: bool) -> None:
    look, c, cursor = block.blockFormat(), theme.colours(), QTextCursor(block)
    if cursor.currentTable():
        return
    level, quoted = look.headingLevel(), look.intProperty(Property.BlockQuoteLevel)
    code = _is_code(block)
    after = block.next()
    close = (code and _is_code(after)) or (block.textList() and after.textList())
    look.setTopMargin(px(14) if level and block.blockNumber() else 0)
    near = level or (quoted and is_quoted(after))
    look.setBottomMargin(0 if tight or close else px(4) if near else px(10))
    if not code:
        look.setLineHeight(px(2 if tight else 4), _LINE_DISTANCE)
    if quoted:
        look.setLeftMargin(px(16) * quoted)
        look.setRightMargin(px(8))
    if code:
        look.setNonBreakableLines(False)
        look.setBackground(QColor(c.well))
    cursor.setBlockFormat(look)
    if level:
        size = QTextCharFormat()
        size.setProperty(Property.FontSizeAdjustment, _HEADING_STEPS.get(level, 0))
        size.setFontWeight(QFont.Weight.DemiBold)
        cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(size)


def _set_table(table: QTextTable) -> None:
    look, c = table.format(), theme.colours()
    look.setBorder(0.5)
    look.setBorderStyle(look.BorderStyle.BorderStyle_Solid)
    look.setBorderBrush(QColor(c.line))
    look.setBorderCollapse(False)
    look.setCellSpacing(0)
    look.setCellPadding(px(5))
    look.setBottomMargin(px(9))
    look.setHeaderRowCount(0)
    table.setFormat(look)
    head = QTextTableCellFormat()
    head.setBackground(QColor(c.well))
    for column in range(table.columns()):
        table.cellAt(0, column).setFormat(head)


def mark_comments(document: MarkdownDocument, inside: bool) -> bool:
    """Hides the signs round them. `inside` is whether one goes on, before and after."""
    look, start = QTextCharFormat(), 0
    look.setForeground(QColor(theme.colours().warning))
    look.setProperty(ASIDE, True)

    def mark(end: int) -> None:
        for block in blocks(document, start, end):  # or a table would be marked by whole cells
            last = block.position() + block.length() - 1
            stretch(document, max(start, block.position()), min(end, last)).mergeCharFormat(look)

    while True:
        found = (document.find(sign, start) for sign in (COMMENT_STARTS, COMMENT_ENDS))
        signs = [cursor for cursor in found if not cursor.isNull()]
        if not signs:
            break
        sign = min(signs, key=QTextCursor.position)
        starts, at = sign.selectedText() == COMMENT_STARTS, sign.selectionStart()
        sign.insertText("\u2060")  # as long as the sign, so that pictures keep their places
        if inside or not starts:
            mark(at)
        start, inside = at, starts
    if inside:
        mark(document.characterCount())
    return inside


def typeset(document: QTextDocument, reading: Reading, tight: bool) -> None:
    found = QTextCursor(document)
    while not (found := document.find(LINE_BREAK, found)).isNull():
        if goes_on := document.characterAt(found.position()) == " ":
            found.setPosition(found.position() + 1, found.MoveMode.KeepAnchor)
        # As long as what it replaces, so that pictures keep their places.
        found.insertText("\u2028" * goes_on + "\u2060")
    looks: dict[str, QTextCharFormat] = {}
    for block in blocks(document):
        _set_block(block, tight)
        for run in block.textFormats():
            if link := reading.link(run.format.anchorHref()):
                look = looks.get(link.does) or looks.setdefault(link.does, _link_look(link.does))
                start = block.position() + run.start
                stretch(document, start, start + run.length).mergeCharFormat(look)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _set_table(frame)
