"""Dialogs that hold work: they say in place what is wrong, and ask before giving it up."""

from PySide6.QtCore import QSize, Qt, SignalInstance
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialog,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import announce, label, say

_UNSAVED = "This is not saved yet."


def _entry(control: QWidget) -> tuple[object, SignalInstance] | None:
    """What it holds, and the signal of a change in that. A plain button may change anything."""
    match control:
        case QLineEdit():
            return control.text(), control.textChanged
        case QPlainTextEdit():
            return control.toPlainText(), control.textChanged
        case QSpinBox():
            return control.value(), control.valueChanged
        case QComboBox():
            return control.currentIndex(), control.currentIndexChanged
        case QAbstractButton():
            return control.isChecked(), control.clicked
    return None


class WorkDialog(QDialog):
    """Each kind puts `problem` into its layout, and has its Cancel button `discard`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = label("", "refusal", wrap=True)
        self.problem.setParent(self)
        self.problem.hide()
        self._untouched: object = None
        self._complained_of: object = None
        self._watched: set[QWidget] = set()

    def _entries(self) -> dict[QWidget, tuple[object, SignalInstance]]:
        own = (control for control in self.findChildren(QWidget) if control.window() is self)
        return {control: entry for control in own if (entry := _entry(control))}

    def work(self) -> object:
        """All that would be lost, as a value to compare."""
        return [value for value, _ in self._entries().values()]

    def mark_saved(self) -> None:
        self._untouched = self.work()

    @property
    def is_changed(self) -> bool:
        inner = (one for one in self.findChildren(WorkDialog) if one.isVisible())
        return self.work() != self._untouched or any(one.is_changed for one in inner)

    def complain(self, text: str) -> None:
        """The words stay until the work is changed."""
        say(self.problem, text[:1000])
        self._complained_of = self.work()
        for control, (_, changed) in self._entries().items():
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


def may_quit(window: Window, but: WorkDialog | None = None) -> bool:
    """Asks each open dialog, the innermost first, before quitting or leaving the table."""
    dialogs = reversed(window.findChildren(WorkDialog))
    return all(dialog.may_quit() for dialog in dialogs if dialog.isVisible() and dialog is not but)


class Dialog(WorkDialog):
    """A large one that play can go on beside: not modal, and never larger than the window."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.store = window.store
        self.resize(QSize(theme.px(900), theme.px(560)).boundedTo(window.size() - QSize(40, 40)))

    def work(self) -> object:
        """None, unless a kind has some: not all that is ticked or chosen in one is work."""
        return ()

    def arrange(self, layout: QLayout) -> None:
        layout.setContentsMargins(14, 10, 14, 12)
        self.setLayout(layout)
