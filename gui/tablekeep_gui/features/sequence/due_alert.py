"""Shows that something is due while the Sequence dock is out of sight."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QPushButton

from tablekeep_gui.shell.docks import Dock
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button, offer
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.turns.alone import order_is_shared


class DueAlert(QObject):
    """Behind a tab, the dock comes forward or its tab counts. Closed, the footer counts.

    A player alone has the dock only while something waits in it.
    """

    def __init__(self, window: Window, dock: Dock) -> None:
        super().__init__(window)
        self._window, self._dock, self._title = window, dock, dock.windowTitle()
        self._covered: Dock | None = None
        self.button: QPushButton | None = None
        window.store.changed.connect(self._on_change)
        window.docks.arranged.connect(self._on_arranged)
        dock.visibilityChanged.connect(self._count)
        dock.toggleViewAction().toggled.connect(self._count)

    def _on_arranged(self) -> None:
        self._covered = next(iter(self._window.docks.neighbours(self._dock)), None)
        if self._window.for_player and self._lend():
            self._dock.raise_()
        self._count()

    def _on_change(self, change: Change) -> None:
        dock, for_player = self._dock, self._window.for_player
        if dock.seen and not for_player:
            return
        appeared = for_player and dock.isHidden()
        if for_player:
            in_sight = (one for one in self._window.docks.neighbours(dock) if one.seen)
            self._covered = next(in_sight, self._covered)
        if not for_player or self._lend():
            fell_due = any(due.id >= change.before.next_id for due in change.after.due)
            asked = appeared or (fell_due and change.cause == "action")
            if asked and not dock.seen and not self._would_disturb():
                dock.raise_()
        self._count()

    def _lend(self) -> bool:
        """Opens or closes a player's dock, and says whether it is open."""
        dock, docks, table = self._dock, self._window.docks, self._window.store.table
        needed = bool(table.due or table.rounds_to_pass or order_is_shared(table))
        needed &= not docks.away
        if needed == dock.isHidden():
            dock.setVisible(needed)
            if self._covered and not self._covered.isHidden():
                self._covered.raise_()
        return needed

    def _would_disturb(self) -> bool:
        """Opening a closed dock would move the sheet, and the dock in front may be in use."""
        focused = QApplication.focusWidget()
        typing = focused if isinstance(focused, QLineEdit | QPlainTextEdit) else None
        return self._dock.isHidden() or any(
            other.underMouse() or (typing and other.isAncestorOf(typing))
            for other in self._window.tabifiedDockWidgets(self._dock)
        )

    def _count(self) -> None:
        dock, window = self._dock, self._window
        due = 0 if dock.seen or window.docks.away else len(window.store.table.due)
        if window.for_player and not order_is_shared(window.store.table):
            dock.setWindowTitle(f"{due} due" if due else "Due")
        else:
            # The count comes first, as a narrow tab loses its end.
            dock.setWindowTitle(f"{due} due · {self._title}" if due else self._title)
        closed = bool(due) and dock.isHidden()
        if closed and self.button is None:
            self.button = button("", dock.take_focus, "warning")
            self._window.footer.insertWidget(0, self.button)
        if self.button:
            offer(self.button, f"{due} due", hint=f"Open the {self._title} dock")
            self.button.setVisible(closed)
