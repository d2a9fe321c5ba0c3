"""The order as an item model."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from tablekeep_gui.widgets.basics import tip
from tablekeep_gui.widgets.rows import Index
from tablekeep_rules.host.host import Change
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.glance import Glance, entangled, glance
from tablekeep_rules.table.state import GM, Table
from tablekeep_rules.wording import number

Role = Qt.ItemDataRole
_NOTHING = Glance(None, None, ())


def _listed(table: Table) -> tuple[int, ...]:
    """The order, the turn that closes it, and between fights the other open sheets."""
    ruleset = table.ruleset
    closing = (GM,) if table.order and ruleset and ruleset.has(Mechanic.CLOSING_TURN) else ()
    return (*table.order, *closing, *(() if table.round else outside_order(table)))


def outside_order(table: Table) -> tuple[int, ...]:
    return tuple(who for who, creature in table.creatures.items() if creature.initiative is None)


class OrderModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = Table()
        self.ids: tuple[int, ...] = ()
        self.rows: dict[int, int] = {}
        self._glances: dict[int, Glance] = {}

    def show(self, table: Table, change: Change | None = None) -> set[int]:
        """Returns those whose rows must be measured again. With no `change`, that is all."""
        before, ids = self.table, _listed(table)
        if change is None or bool(before.round) != bool(table.round):
            stale = {*self.ids, *ids}
        else:
            stale = {*change.touched, *entangled(before), *entangled(table)}
            stale.update(who for who in (before.active, table.active) if who is not None)
        for who in stale:
            self._glances.pop(who, None)
        if ids != self.ids:
            self.beginResetModel()
            self.table, self.ids = table, ids
            self.rows = {who: row for row, who in enumerate(ids)}
            self.endResetModel()
            return stale
        self.table = table
        repaint = stale | set(before.waiting).symmetric_difference(table.waiting)
        repaint |= set(before.had_turn).symmetric_difference(table.had_turn)
        rows = [self.rows[who] for who in repaint if who in self.rows]
        spans = [(row, row) for row in rows] if len(rows) < 12 else [(min(rows), max(rows))]
        for first, last in spans:
            self.dataChanged.emit(self.index(first), self.index(last))
        return stale

    def glance(self, who: int) -> Glance:
        if who not in self._glances:
            self._glances[who] = _NOTHING if who == GM else glance(self.table, who)
        return self._glances[who]

    def name(self, who: int) -> str:
        return self.table.gm if who == GM else self.table[who].name

    def note(self, who: int) -> str:
        if who == GM:
            return "closes the round"
        notes = {"waiting": who in self.table.waiting, "hidden": self.table[who].hidden}
        return ", ".join(note for note, applies in notes.items() if applies)

    def standing(self, who: int) -> str:
        """The initiative, or a plus for a sheet that has yet to join."""
        if who == GM:
            return ""
        initiative = self.table[who].initiative
        return "+" if initiative is None else number(initiative)

    def has_turn_left(self, who: int) -> bool:
        table = self.table
        return who == table.active or who in table.waiting or who not in table.had_turn

    def facts(self, who: int) -> tuple[object, ...]:
        """All that the row is painted from."""
        words = self.name(who), self.note(who), self.standing(who)
        return *words, self.glance(who), self.has_turn_left(who), who == self.table.active

    def lines(self, who: int) -> list[str]:
        """All that the row shows, in words."""
        table, seen = self.table, self.glance(who)
        heading = [self.name(who), self.note(who), "has the turn" if who == table.active else ""]
        if who != GM:
            placed = f"{table[who].ruleset.words.initiative} {self.standing(who)}"
            heading.append("not in the order" if table[who].initiative is None else placed)
        pools = (f"{p.name} {p.left} of {p.total}" for p in (seen.health, seen.energy) if p)
        marks = (": ".join(filter(None, [mark.text, mark.detail])) for mark in seen.marks)
        return [", ".join(filter(None, heading)), ", ".join(pools), *marks]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        closing = index.isValid() and self.ids[index.row()] == GM
        return flags & ~Qt.ItemFlag.ItemIsSelectable if closing else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        who = self.ids[index.row()]
        if role == Role.DisplayRole:
            return self.name(who)
        if role == Role.AccessibleTextRole:
            return "; ".join(filter(None, self.lines(who)))
        return tip(*self.lines(who)) if role == Role.ToolTipRole else None
