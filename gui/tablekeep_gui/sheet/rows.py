"""The lines of a sheet as data, and the item model that holds them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QMenu

from tablekeep_gui.widgets.basics import literal, tip
from tablekeep_gui.widgets.painting import Tone
from tablekeep_rules.table.editing import Section

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Run = Callable[[], object]


@dataclass(frozen=True)
class Deed:
    """Something to do to a row: a menu entry, and perhaps also a button."""

    title: str
    run: Run = field(compare=False)
    why_not: str = ""
    face: str = ""
    """What its button says, when that is not its title."""
    lit: bool = False


@dataclass(frozen=True)
class Chip:
    text: str
    tone: Tone = "plain"
    padlock: bool = False


@dataclass(frozen=True)
class Place:
    """Where an entry is kept on the sheet. Only rows with one can be moved or removed."""

    section: Section
    index: int


@dataclass(frozen=True)
class Row:
    title: str
    detail: str = ""
    text: str = ""
    """A paragraph below the title."""
    value: str = ""
    typed: str = ""
    """The value as the sheet has it, before effects."""
    die: int = 0
    chips: tuple[Chip, ...] = ()
    buttons: tuple[Deed, ...] = ()
    tip: tuple[str, ...] = ()
    rule: str = ""
    pick: str = ""
    """The name that a click puts into the roll."""
    picked: bool = False
    dim: bool = False
    indented: bool = False
    place: Place | None = None
    edit: Run | None = field(default=None, compare=False)
    remove: Run | None = field(default=None, compare=False)
    retype: Callable[[str], object] | None = field(default=None, compare=False)
    step: Callable[[int], object] | None = field(default=None, compare=False)
    more: Callable[[], Sequence[Deed]] | None = field(default=None, compare=False)

    @property
    def spoken(self) -> str:
        die, picked = f"d{self.die}" if self.die else "", "in the roll" if self.picked else ""
        parts = (self.title, self.value, die, self.detail, *(c.text for c in self.chips), picked)
        return ", ".join(filter(None, parts))


def fill_menu(menu: QMenu, *groups: Sequence[Deed]) -> None:
    menu.setToolTipsVisible(True)
    for group in filter(None, groups):
        menu.addSeparator()
        for deed in group:
            action = menu.addAction(literal(deed.title))
            action.triggered.connect(lambda _=False, run=deed.run: run())
            action.setEnabled(not deed.why_not)
            action.setToolTip(tip(deed.why_not))


class RowModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def set_rows(self, rows: Sequence[Row]) -> bool:
        """Announces only the rows that differ, and says whether any did."""
        before, kept = len(self.rows), min(len(self.rows), len(rows))
        changed = [place for place in range(kept) if self.rows[place] != rows[place]]
        self.rows[:kept] = rows[:kept]
        if before > kept:
            self.beginRemoveRows(QModelIndex(), kept, before - 1)
            del self.rows[kept:]
            self.endRemoveRows()
        elif len(rows) > kept:
            self.beginInsertRows(QModelIndex(), kept, len(rows) - 1)
            self.rows += rows[kept:]
            self.endInsertRows()
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))
        return bool(changed) or before != len(rows)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if self.rows[index.row()].retype else _PLAIN

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        read = _READERS.get(role)
        return read(self.rows[index.row()]) if read and index.isValid() else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        """Asks the rules for the change; the new row arrives through `set_rows`."""
        row = self.rows[index.row()] if index.isValid() else None
        return bool(row and row.retype and value != row.typed and row.retype(str(value)))


_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _PLAIN | Qt.ItemFlag.ItemIsEditable
_READERS: dict[int, Callable[[Row], str]] = {
    Role.DisplayRole: lambda row: row.title,
    Role.EditRole: lambda row: row.typed,
    Role.ToolTipRole: lambda row: tip(*row.tip),
    Role.AccessibleTextRole: lambda row: row.spoken,
    Role.AccessibleDescriptionRole: lambda row: ". ".join(row.tip),
}
