"""The order as an item model."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sequence.folding import FoldRow, fold, runs
from tablekeep_gui.features.sequence.row import Nest, OrderRow, creature_row
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.model import DRAGGABLE, Flag, Index, ListModel, Role
from tablekeep_rules.host.host import Change
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.core.state import GM, Table
from tablekeep_rules.table.turns.fights import outside_order
from tablekeep_rules.table.turns.roster import Move
from tablekeep_rules.table.views.status import entangled


def _listed(table: Table) -> tuple[int, ...]:
    """The order, the turn that closes it, and between fights the other open sheets."""
    ruleset = table.ruleset
    closing = (GM,) if table.order and ruleset and ruleset.has(Mechanic.CLOSING_TURN) else ()
    return (*table.order, *closing, *(() if table.round else outside_order(table)))


def _stale(change: Change, before: Table, table: Table) -> set[int | None]:
    """Those whose rows may differ."""
    stale = {*change.touched, *entangled(before), *entangled(table), before.active, table.active}
    stale |= set(before.waiting).symmetric_difference(table.waiting)
    stale |= set(before.had_turn).symmetric_difference(table.had_turn)
    return stale.union(*(order for order in (before.order, table.order) if len(order) == 1))


class OrderModel(ListModel[OrderRow]):
    def __init__(self, store: Store) -> None:
        super().__init__(
            {
                Role.DisplayRole: lambda row: row.name,
                Role.AccessibleTextRole: lambda row: "; ".join(filter(None, row.lines)),
                Role.ToolTipRole: lambda row: tip(*row.lines),
            }
        )
        self._store = store
        self.table = Table()
        self.listed: tuple[int, ...] = ()
        """Every creature, folded or not."""
        self.places: dict[int, int] = {}
        """The number of each creature's row: its own if it has one, else its fold's."""
        self._own: dict[int, OrderRow] = {}
        self._folds: dict[int, FoldRow] = {}
        self._unfolded: set[int] = set()

    def show(self, change: Change | None) -> None:
        """With no `change`, every row is worked out again."""
        before, table, kept = self.table, self._store.table, {}
        if change and bool(before.round) == bool(table.round):
            stale = _stale(change, before, table)
            kept = {who: row for who, row in self._own.items() if who not in stale}
        else:
            self._folds = {}
        if before.key != table.key:
            self._unfolded.clear()
        self.table, listed = table, _listed(table)
        self._own = {who: kept.get(who) or creature_row(table, who) for who in listed}
        show = self.set_rows if listed == self.listed else self.reset_rows
        self.listed = listed
        show(self._arrange())

    def _arrange(self) -> list[OrderRow]:
        table, rows = self.table, list[OrderRow]()
        due, kept, self._folds = frozenset(item.who for item in table.due), self._folds, {}
        for run, folds in runs([self._own[who] for who in table.order]):
            if not folds:
                rows += (self._nested(row, "") for row in run)
            elif self._unfolded.isdisjoint(row.who for row in run):
                old = kept.get(run[0].who)
                same = old and old.copies == tuple(run) and old.due == due.intersection(old.ids)
                new = self._folds[run[0].who] = old if old and same else fold(table, run, due)
                rows.append(self._marked(new))
                rows += (self._nested(row, "turn") for row in run if row.active)
            else:
                rows.append(self._nested(run[0], "first"))
                rows += (self._nested(row, "unfolded") for row in run[1:])
        rows += (self._nested(self._own[who], "") for who in self.listed[len(table.order) :])
        self.places = {who: at for at, row in enumerate(rows) for who in row.members}
        return rows

    def _nested(self, row: OrderRow, nest: Nest) -> OrderRow:
        if row.nest != nest:
            row = self._own[row.who] = replace(row, nest=nest)
        return row

    def _marked(self, row: FoldRow) -> FoldRow:
        return row.marked(self._store.selected, self._store.current_id)

    def show_marks(self) -> None:
        """Folds show which of their copies are selected, and whose sheet is in front."""
        self.set_rows([self._marked(r) if isinstance(r, FoldRow) else r for r in self.rows])

    def run_of(self, who: int) -> tuple[int, ...]:
        """The copies that fold with that creature, if any do."""
        folding = (run for run, folds in runs([self._own[w] for w in self.table.order]) if folds)
        members = (tuple(row.who for row in run) for run in folding)
        return next((run for run in members if who in run), ())

    def is_folded(self, who: int) -> bool:
        return self.rows[self.places[who]].nest in ("folded", "turn")

    def set_folded(self, who: int, folded: bool) -> None:
        run = self.run_of(who)
        self._unfolded = self._unfolded.difference(run) if folded else self._unfolded.union(run)
        self.set_rows(self._arrange())

    def row(self, who: int) -> OrderRow:
        """A creature's own, even while it is folded away."""
        return self._own[who]

    @property
    def rows_in_order(self) -> int:
        return len(self.rows) - len(self.listed) + len(self.table.order)

    def flags(self, index: Index) -> Flag:
        if (at := index.row()) < 0:
            return Flag.NoItemFlags
        return Flag.ItemIsEnabled if self.rows[at].who == GM else DRAGGABLE

    def moveRows(self, parent: Index, first: int, count: int, target: Index, gap: int) -> bool:
        """Asks the rules for the move. Selected rows take the others that are selected along."""
        store, view = self._store, self.parent()
        who = tuple(one for row in self.rows[first : first + count] for one in row.members)
        who = who if set(who).isdisjoint(store.selected) else store.selected
        move = Move(who, self.rows[gap].who if gap < self.rows_in_order else None)
        return store.perform(move, view if isinstance(view, QWidget) else None)
