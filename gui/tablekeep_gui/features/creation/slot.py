"""A place in a layout whose content is made anew now and then."""

from PySide6.QtWidgets import QLayout, QWidget

from tablekeep_gui.ui.controls import column, holding


class Slot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        self.setLayout(self._box)
        self.body: QWidget | None = None

    def hold(self, content: QLayout | None) -> None:
        """In place of what it held, which may be in the middle of a click. Empty, it is hidden."""
        if self.body:
            self.body.hide()
            self.body.deleteLater()
        self.body = None if content is None else holding(content)
        if self.body:
            self._box.addWidget(self.body)
            self.body.show()
        self.setHidden(content is None)
