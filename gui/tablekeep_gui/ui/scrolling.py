"""A scroll area that adds no stop for Tab, and no background of its own."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from tablekeep_gui.ui.controls import holding


class ScrollArea(QScrollArea):
    def __init__(self, content: QWidget | QLayout | None = None) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if content is not None:
            self.hold(content)

    def hold(self, content: QWidget | QLayout) -> None:
        """In place of what it held, which may be in the middle of a click."""
        if old := self.takeWidget():
            old.deleteLater()
        self.body = holding(content) if isinstance(content, QLayout) else content
        self.setWidget(self.body)
        for see_through in (self.body, self.viewport()):
            see_through.setAutoFillBackground(False)
