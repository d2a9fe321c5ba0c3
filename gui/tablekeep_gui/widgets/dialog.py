"""A large dialog that play can go on beside."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLayout

from tablekeep_gui import theme
from tablekeep_gui.window import Window


class Dialog(QDialog):
    """Not modal, and never larger than the window."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.store = window.store
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(theme.px(900), theme.px(560)).boundedTo(window.size() - QSize(40, 40)))

    def arrange(self, layout: QLayout) -> None:
        layout.setContentsMargins(14, 10, 14, 12)
        self.setLayout(layout)
