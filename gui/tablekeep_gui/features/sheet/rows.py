"""The lines of a sheet as data, and the item model that holds them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QMenu, QWidget

from tablekeep_gui.ui.controls import literal, tip
from tablekeep_gui.ui.painting import Tone
from tablekeep_rules.table.editing.entries import Section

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
    shy: bool = False
    """Its button shows only while the row is pointed at."""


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
    several: bool = False
    """The value counts dice, as a Tier does."""
    tone: Tone = "plain"
    """Its colour, when it is drawn as a chip."""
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
    at_rest: "Row | None" = None
    """The same row with nothing under way. It keeps that height, so that no other row moves."""
    edit: Run | None = field(default=None, compare=False)
    remove: Run | None = field(default=None, compare=False)
    retype: Callable[[str], object] | None = field(default=None, compare=False)
    step: Callable[[int], object] | None = field(default=None, compare=False)
    more: Callable[[], Sequence[Deed]] | None = field(default=None, compare=False)

    @cached_property
    def key(self) -> str:
        """Differs between any two rows that look different."""
        faces = [(d.face or d.title, bool(d.why_not), d.lit, d.shy) for d in self.buttons]
        figures = self.value, self.starred, self.die, self.several
        looks = self.tone, self.picked, self.dim, self.indented, self.at_rest and self.at_rest.key
        return repr((self.title, self.detail, self.text, figures, self.chips, faces, looks))

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def starred(self) -> bool:
        """Effects have changed its rank or Tier."""
        return bool(self.pick and self.typed) and self.typed != self.value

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


def menu_of(parent: QWidget, *groups: Sequence[Deed]) -> QMenu:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill_menu(menu, *groups)
    return menu


def row_menu(parent: QWidget, row: Row, pick: Callable[[str], object], moves: list[Deed]) -> QMenu:
    first = [*row.buttons]
    if row.pick:
        title = "Take out of the roll" if row.picked else "Add to the roll"
        first.append(Deed(title, partial(pick, row.pick)))
    changes = [Deed("Edit…", row.edit)] if row.edit else []
    if row.step and row.pick and not (row.place and row.place.section == "gear"):
        changes += (Deed(t, partial(row.step, by)) for t, by in (("Raise", 1), ("Lower", -1)))
    last = [Deed("Remove", row.remove)] if row.remove else []
    return menu_of(parent, first, row.more() if row.more else (), changes + moves, last)


def _differ(old: Row, new: Row) -> bool:
    return old is not new and old != new


class RowModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []

    def set_rows(self, rows: Sequence[Row]) -> bool:
        """Announces only the rows that differ, and says whether any did."""
        before, kept = len(self.rows), min(len(self.rows), len(rows))
        changed = [place for place in range(kept) if _differ(self.rows[place], rows[place])]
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
    Role.AccessibleDescriptionRole: lambda row: ". ".join(filter(None, row.tip)),
}
