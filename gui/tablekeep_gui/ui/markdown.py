"""People's Markdown, as Qt reads it. HTML stays text, and nothing is fetched."""

import re

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextDocument, QTextFormat

_FEATURES = (
    QTextDocument.MarkdownFeature.MarkdownDialectGitHub
    | QTextDocument.MarkdownFeature.MarkdownNoHTML
)


class MarkdownDocument(QTextDocument):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setDocumentMargin(0)

    def read(self, text: str) -> None:
        """A line ends where it was typed to, and a picture is only named."""
        self.setLayoutEnabled(False)  # or Qt would read each picture from the disk, for its size
        # After an empty line, text between two rules is not taken for front matter and dropped.
        self.setMarkdown("\n" + re.sub(r"(?<=\S)\n(?=\S)", "  \n", text), _FEATURES)
        self._name_pictures()
        self._shrink_headings()
        self.setLayoutEnabled(True)

    def _name_pictures(self) -> None:
        cursor = QTextCursor(self)
        while not (cursor := self.find("\ufffc", cursor)).isNull():
            if (look := cursor.charFormat()).isImageFormat():
                words = look.stringProperty(QTextFormat.Property.ImageAltText)
                name = look.toImageFormat().name()
                cursor.insertText(f"[{f'{words} {name}'.strip()}]", QTextCharFormat())

    def _shrink_headings(self) -> None:
        """They stand under a heading of the page, so are bold and no larger than the text."""
        plain, block = QTextCharFormat(), self.begin()
        plain.setProperty(QTextFormat.Property.FontSizeAdjustment, 0)
        while block.isValid():
            if (spacing := block.blockFormat()).headingLevel():
                cursor = QTextCursor(block)
                spacing.setTopMargin(self.defaultFont().pixelSize() * 0.8)
                cursor.setBlockFormat(spacing)
                cursor.movePosition(cursor.MoveOperation.EndOfBlock, cursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(plain)
            block = block.next()
