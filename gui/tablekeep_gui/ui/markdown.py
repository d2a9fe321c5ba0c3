"""People's Markdown, as Qt reads it. HTML stays text, and nothing is fetched."""

import re

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QTextDocument

_FEATURES = (
    QTextDocument.MarkdownFeature.MarkdownDialectGitHub
    | QTextDocument.MarkdownFeature.MarkdownNoHTML
)


class MarkdownDocument(QTextDocument):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setDocumentMargin(0)

    def read(self, text: str) -> None:
        """A line ends where it was typed to, and a picture stands as a link."""
        text = re.sub(r"(?<=\S)\n(?=\S)", "  \n", text).replace("![", "\\![")
        self.setMarkdown(text, _FEATURES)

    def loadResource(self, kind: int, name: QUrl | str) -> None:
        return None
