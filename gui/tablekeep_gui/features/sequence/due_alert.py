"""Shows that something is due while the Sequence dock is out of sight."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QPushButton

from tablekeep_gui.shell.docks import Dock
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button, offer
from tablekeep_rules.host.host import Change


class DueAlert(QObject):
    """Behind a tab, the dock comes forward or its tab counts. Closed, the footer counts."""

    def __init__(self, window: Window, dock: Dock) -> None:
        super().__init__(window)
        self._window, self._dock, self._title = window, dock, dock.windowTitle()
        self.button: QPushButton | None = None
        window.store.changed.connect(self._on_change)
        dock.visibilityChanged.connect(self._count)
        dock.toggleViewAction().toggled.connect(self._count)

    def _on_change(self, change: Change) -> None:
        dock = self._dock
        if not dock.seen:
            fell_due = any(due.id >= change.before.next_id for due in change.after.due)
            if fell_due and change.cause == "action" and not self._would_disturb():
                dock.raise_()
            self._count()

    def _would_disturb(self) -> bool:
        """Opening a closed dock would move the sheet, and the dock in front may be in use."""
        focused = QApplication.focusWidget()
        typing = focused if isinstance(focused, QLineEdit | QPlainTextEdit) else None
        return self._dock.isHidden() or any(
            other.underMouse() or (typing and other.isAncestorOf(typing))
            for other in self._window.tabifiedDockWidgets(self._dock)
        )

    def _count(self) -> None:
        dock = self._dock
        due = 0 if dock.seen else len(self._window.store.table.due)
        # The count comes first, as a narrow tab loses its end.
        dock.setWindowTitle(f"{due} due · {self._title}" if due else self._title)
        closed = bool(due) and dock.isHidden()
        if closed and self.button is None:
            self.button = button("", dock.take_focus, "warning")
            self._window.footer.insertWidget(0, self.button)
        if self.button:
            offer(self.button, f"{due} due", hint=f"Open the {self._title} dock")
            self.button.setVisible(closed)
