"""A popover that asks for what one action needs, and says what the action will do."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.forms.popover import WIDTH, Popover
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action

_PREVIEWED_LINES = 4


class ActionPopover(Popover):
    def __init__(self, window: Window, verb: str, rule: str, title: str = "") -> None:
        super().__init__(window, verb, rule, title)
        self.main, self.store = window, window.store

    def foresee(self, action: Action) -> str:
        applied = preview(self.table, action)
        if applied is None:
            return "The dice decide."
        lines = [event.text for event in applied.events]
        rest = len(lines) - _PREVIEWED_LINES
        return "\n".join(lines[:_PREVIEWED_LINES] + ([f"and {rest} more"] if rest > 0 else []))

    def preview(self) -> str:
        return self.foresee(self.action())

    def save(self) -> None:
        self.store.host.perform(self.action())

    def open(
        self, first: QWidget | None = None, near: QWidget | None = None, by_pointer: bool = False
    ) -> None:
        """Shows it beside the Sequence dock, at the height of `near`; or over it, in the footer.

        With `by_pointer`, it opens at the pointer instead, if that is over the sheet.
        """
        self.store.changed.connect(self._on_change)
        self.store.folder_changed.connect(self.dismiss)
        self.main.restyled.connect(self.refresh)
        self.open_at((by_pointer and self._at_pointer()) or self._beside_dock(near), first)

    @property
    def table(self) -> Table:
        return self.store.table

    def action(self) -> Action:
        """Raises a TablekeepError that says what is still missing."""
        raise NotImplementedError

    def go_on_typing(self) -> None:
        """A click in the order has picked its creatures, and the keys are still meant for it."""
        if self.isVisible() and (field := self.focusWidget()):
            field.setFocus()

    def _at_pointer(self) -> QPoint | None:
        at, sheet = self.main.mapFromGlobal(QCursor.pos()), self.main.centralWidget()
        if not (sheet and sheet.geometry().contains(at)):
            return None
        return QPoint(max(at.x() - px(WIDTH - 30), sheet.x()), at.y() + px(16))

    def _beside_dock(self, near: QWidget | None) -> QPoint:
        window, dock = self.main, self.main.docks["Sequence"]
        docked = dock.isVisible() and not dock.isFloating()
        x = dock.geometry().right() + px(6) if docked else px(20)
        if window.for_player and not dock.seen:
            x = window.width() - px(WIDTH + 8)  # over the dice, which leaves the pools in sight
        elif docked and dock.x() > window.width() // 2:
            x = dock.x() - px(WIDTH + 6)
        inside = near is not None and near.isVisible() and near.window() is window
        if near and inside and window.statusBar().isAncestorOf(near):
            return near.mapTo(window, QPoint())
        return QPoint(x, near.mapTo(window, QPoint()).y() if near and inside else px(64))

    def _on_change(self) -> None:
        """Closes once its title names something that has left the table."""
        try:
            self.title()
        except TablekeepError:
            self.dismiss()
        self.refresh()
