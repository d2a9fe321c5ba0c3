"""The item model of one list of the sheet."""

from typing import Any

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows.provider import Provider
from tablekeep_gui.features.sheet.rows.row import Row
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.model import DRAGGABLE, PLAIN, Flag, Index, ListModel, Role

_FLAGS = [(flags, flags | Flag.ItemIsEditable) for flags in (PLAIN, DRAGGABLE)]


class SheetModel(ListModel[Row[Any]]):
    """An edit or a move is asked of the rules, and the new rows arrive like any other change."""

    def __init__(self, view: QWidget, controller: SheetController) -> None:
        super().__init__(
            {
                Role.DisplayRole: lambda row: row.title,
                Role.EditRole: lambda row: row.typed,
                Role.ToolTipRole: lambda row: tip(*row.tip),
                Role.AccessibleTextRole: lambda row: row.spoken,
                Role.AccessibleDescriptionRole: lambda row: ". ".join(filter(None, row.tip)),
            },
            view,
        )
        self._controller, self._near = controller, view
        self.provider: Provider[Any] = Provider(controller)
        self.drops_inside = False
        """The row that is being dragged is over the middle of another."""

    def flags(self, index: Index) -> Flag:
        if (at := index.row()) < 0:
            return Flag.NoItemFlags
        row = self.rows[at]
        return _FLAGS[row.place is not None][row.typed != ""]

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if Flag.ItemIsEditable not in self.flags(index):
            return False
        row, store = self.rows[index.row()], self._controller.store
        return value != row.typed and store.attempt(
            lambda: store.host.perform(self.provider.retype(row, str(value))), self._near
        )

    def can_drop(self, one: int, other: int) -> bool:
        return (
            self.provider.dropping(self.rows[one], self.rows[other], self.drops_inside) is not None
        )

    def moveRows(self, parent: Index, first: int, count: int, target: Index, gap: int) -> bool:
        """One entry at a time, which is dropped on the last row that it passes."""
        passed = gap - (gap > first)
        if count != 1 or not 0 <= min(first, passed) <= max(first, passed) < len(self.rows):
            return False
        action = self.provider.dropping(self.rows[first], self.rows[passed], self.drops_inside)
        return action is not None and self._controller.store.perform(action, self._near)
