"""The order as an item model."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.view import Index
from tablekeep_rules.host.host import Change
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.core.state import GM, Table
from tablekeep_rules.table.rolls.off_hand import off_hand_ready
from tablekeep_rules.table.turns.fights import outside_order
from tablekeep_rules.table.views.status import Overview, Status, entangled, overview
from tablekeep_rules.wording import number

Role = Qt.ItemDataRole
_CLOSING = Overview(None, None, (Status("waiting", "Closes the round", "", "S1"),))


def _listed(table: Table) -> tuple[int, ...]:
    """The order, the turn that closes it, and between fights the other open sheets."""
    ruleset = table.ruleset
    closing = (GM,) if table.order and ruleset and ruleset.has(Mechanic.CLOSING_TURN) else ()
    return (*table.order, *closing, *(() if table.round else outside_order(table)))


@dataclass(frozen=True)
class OrderRow:
    """All that a row is painted from."""

    name: str
    standing: str
    seen: Overview
    chips: tuple[Status, ...] = ()
    active: bool = False
    spent: bool = False
    """It has had this round's turn, is down, or is not in the order."""
    down: bool = False
    hidden: bool = False


def _standing(table: Table, who: int) -> str:
    """The initiative; a plus for a sheet that has yet to join, and a dash for a player alone."""
    initiative = table[who].initiative
    if initiative is None:
        return "+"
    return "–" if table.order == (who,) and not initiative else number(initiative)


def _row(table: Table, who: int) -> OrderRow:
    active = who == table.active
    if who == GM:
        return OrderRow(table.gm, "", _CLOSING, _CLOSING.marks, active)
    creature, seen = table[who], overview(table, who)
    down = bool(creature.character.out_cold)
    acted = who in table.had_turn and not active and who not in table.waiting
    # The active row has a button for an off-hand action that is still unused.
    has_button = active and off_hand_ready(table, who)
    chips = tuple(mark for mark in seen.marks if not (has_button and mark.kind == "off-hand"))
    spent = acted or down or creature.initiative is None
    standing = _standing(table, who)
    return OrderRow(creature.name, standing, seen, chips, active, spent, down, creature.hidden)


class OrderModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = Table()
        self.ids: tuple[int, ...] = ()
        self.rows: dict[int, int] = {}
        self._known: dict[int, OrderRow] = {}

    def show(self, table: Table, change: Change | None = None) -> set[int]:
        """Returns those whose rows must be measured again. With no `change`, that is all."""
        before, ids = self.table, _listed(table)
        if change is None or bool(before.round) != bool(table.round):
            stale = {*self.ids, *ids}
        else:
            stale = {*change.touched, *entangled(before), *entangled(table)}
            stale.update(who for who in (before.active, table.active) if who is not None)
            stale |= set(before.waiting).symmetric_difference(table.waiting)
            stale |= set(before.had_turn).symmetric_difference(table.had_turn)
            stale.update(*(order for order in (before.order, table.order) if len(order) == 1))
        for who in stale:
            self._known.pop(who, None)
        if ids != self.ids:
            self.beginResetModel()
            self.table, self.ids = table, ids
            self.rows = {who: row for row, who in enumerate(ids)}
            self.endResetModel()
            return stale
        self.table = table
        rows = [self.rows[who] for who in stale if who in self.rows]
        spans = [(row, row) for row in rows] if len(rows) < 12 else [(min(rows), max(rows))]
        for first, last in spans:
            self.dataChanged.emit(self.index(first), self.index(last))
        return stale

    def row(self, who: int) -> OrderRow:
        if who not in self._known:
            self._known[who] = _row(self.table, who)
        return self._known[who]

    def name(self, who: int) -> str:
        return self.table.gm if who == GM else self.table[who].name

    def lines(self, who: int) -> list[str]:
        """All that the row shows, in words."""
        table, row = self.table, self.row(who)
        seen, heading = row.seen, [row.name, "hidden" * row.hidden, "has the turn" * row.active]
        if who != GM and table[who].initiative is None:
            heading.append("not in the order")
        elif who != GM:
            heading.append("has had its turn" * (row.spent and who in table.had_turn))
            heading.append(f"{table[who].ruleset.words.initiative} {row.standing}")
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
