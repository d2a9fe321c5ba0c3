"""Dialogs that hold work: they say in place what is wrong, and ask before giving it up."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from tablekeep_gui.ui.controls import announce, label, say, set_rule, set_title
from tablekeep_gui.ui.forms.form import Form, controls_in
from tablekeep_gui.ui.theme import px

D = TypeVar("D", bound="Dialog")
_UNSAVED = "This is not saved yet."


class Dialog(QDialog, Form):
    """Each kind puts `problem` into its layout, and has its Cancel button `discard`."""

    closes_with_table = False
    """It is about the open table, and goes when another is taken up."""

    def __init__(self, parent: QWidget, title: str = "", rule: str = "") -> None:
        super().__init__(parent)
        set_title(self, title)
        set_rule(self, rule)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = label("", "refusal", wrap=True)
        self.problem.setParent(self)
        self.problem.hide()
        self._untouched: object = None
        self._complained_of: object = None
        self._watched: set[QWidget] = set()

    def arrange(self, layout: QLayout, margins: tuple[int, ...] = (16, 14, 16, 14)) -> None:
        layout.setContentsMargins(*margins)
        self.setLayout(layout)

    def arrange_large(self, layout: QLayout, width: int = 900) -> None:
        """Never larger than the window, as play goes on beside it."""
        window = self.parentWidget()
        assert window
        self.resize(QSize(px(width), px(560)).boundedTo(window.size() - QSize(40, 40)))
        self.arrange(layout, (14, 10, 14, 12))

    def after_saving(self) -> None:
        self.accept()

    def work(self) -> object:
        """All that would be lost, as a value to compare."""
        return [value for value, _ in controls_in(self).values()]

    def mark_saved(self) -> None:
        self._untouched = self.work()

    @property
    def is_changed(self) -> bool:
        inner = (one for one in self.findChildren(Dialog) if one.isVisible())
        return self.work() != self._untouched or any(one.is_changed for one in inner)

    def complain(self, text: str) -> None:
        """The words stay until the work is changed."""
        say(self.problem, text[:1000])
        self._complained_of = self.work()
        for control, (_, changed) in controls_in(self).items():
            if control not in self._watched:
                self._watched.add(control)
                changed.connect(self.reconsider)
        self.grow()
        announce(self.problem, text)

    def reconsider(self) -> None:
        if self.problem.text() and self.work() != self._complained_of:
            self.withdraw_complaint()

    def withdraw_complaint(self) -> None:
        say(self.problem, "")

    def wanted_height(self) -> int:
        """Qt leaves wrapped text out of a window's least height."""
        layout = self.layout()
        assert layout
        layout.activate()
        return layout.minimumHeightForWidth(self.width())

    def grow(self) -> None:
        """Makes room for added lines and messages, as far as the screen allows."""
        room = self.screen().availableGeometry()
        height = min(self.wanted_height(), room.height() - 60)
        if height > self.height():
            self.resize(self.width(), height)
            if self.isVisible() and (below := self.frameGeometry().bottom() - room.bottom()) > 0:
                self.move(self.x(), self.y() - below)

    def come_forward(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def _may_discard(self, question: str) -> bool:
        """Changed work is given up only when the question about it is already showing."""
        self.reconsider()
        if not self.is_changed or self.problem.text() == question:
            return True
        self.complain(question)
        self.come_forward()
        return False

    def may_quit(self) -> bool:
        return self._may_discard(f"{_UNSAVED} Finish it, or do that again to discard it.")

    def reject(self) -> None:
        """Escape, or the dialog's own close button."""
        if self._may_discard(f"{_UNSAVED} Press Escape or close it again to discard it."):
            self.discard()

    def discard(self) -> None:
        self.done(QDialog.DialogCode.Rejected)

    def showEvent(self, event: QShowEvent) -> None:
        if self._untouched is None:
            self.mark_saved()
            self.grow()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An Escape that is held down must not answer its own question."""
        if not (event.key() == Qt.Key.Key_Escape and event.isAutoRepeat()):
            super().keyPressEvent(event)


def may_quit(window: QWidget, but: Dialog | None = None) -> bool:
    """Asks each open dialog, the innermost first, before quitting or leaving the table."""
    dialogs = reversed(window.findChildren(Dialog))
    return all(dialog.may_quit() for dialog in dialogs if dialog.isVisible() and dialog is not but)


def bring_up(
    window: QWidget, kind: type[D], make: Callable[[], D], wanted: Callable[[D], bool] = bool
) -> None:
    """The dialog of that kind that is open already, or else a new one."""
    showing = (one for one in window.findChildren(kind) if one.isVisible() and wanted(one))
    (next(showing, None) or make()).come_forward()
