"""Wrapped text whose parts differ in style."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTextCharFormat, QTextLayout, QTextOption

from tablekeep_gui.ui.text import Face, font_of

Span = tuple[int, int, QTextCharFormat]
"""The start and the end of a slice of the text, and its style."""


def paragraph(
    text: str,
    face: Face,
    spans: Iterable[Span],
    widths: tuple[int, int],
    heights: tuple[int, int] | None = None,
) -> QTextLayout:
    """Each pair is for the first line and the others. Lines of set height run left to right."""
    layout, option, formats = QTextLayout(text, font_of(face)), QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    if heights:
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    for start, end, style in spans:
        formats.append(one := QTextLayout.FormatRange())
        one.start, one.length, one.format = _units(text[:start]), _units(text[start:end]), style
    layout.setTextOption(option)
    layout.setFormats(formats)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(widths[top > 0])
        line.setPosition(QPointF(0, top))
        top += heights[top > 0] if heights else line.height()
    layout.endLayout()
    return layout


def _units(text: str) -> int:
    """Qt counts text in UTF-16."""
    return len(text.encode("utf-16-le", "replace")) // 2
