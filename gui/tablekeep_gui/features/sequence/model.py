"""The order as an item model."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import tip
from tablekeep_gui.ui.lists.model import DRAGGABLE, Flag, Index, ListModel, Role
from tablekeep_rules.host.host import Change
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.core.state import GM, Table
from tablekeep_rules.table.core.status import Status
from tablekeep_rules.table.rolls.off_hand import off_hand_ready
from tablekeep_rules.table.turns.fights import outside_order
from tablekeep_rules.table.turns.roster import Move
from tablekeep_rules.table.views.status import Overview, entangled, overview
from tablekeep_rules.wording import number

_CLOSING = Overview(None, None, (Status("waiting", "Closes the round", "", "S1"),))


@dataclass(frozen=True)
class OrderRow:
    who: int
    name: str
    standing: str
    seen: Overview
    chips: tuple[Status, ...] = ()
    active: bool = False
    spent: bool = False
    """It has had this round's turn, is down, or is not in the order."""
    down: bool = False
    hidden: bool = False
    remarks: tuple[str, ...] = ()
    """Its standing, in words."""

    def __hash__(self) -> int:
        return hash((self.who, self.active, self.spent))

    @property
    def has_buttons(self) -> bool:
        return self.active and self.who != GM

    @property
    def lines(self) -> list[str]:
        """All that it shows, in words."""
        seen = self.seen
        heading = self.name, "hidden" * self.hidden, "has the turn" * self.active, *self.remarks
        pools = (f"{p.name} {p.left} of {p.total}" for p in (seen.health, seen.energy) if p)
        statuses = (": ".join(filter(None, [one.text, one.detail])) for one in seen.statuses)
        return [", ".join(filter(None, heading)), ", ".join(pools), *statuses]


def _listed(table: Table) -> tuple[int, ...]:
    """The order, the turn that closes it, and between fights the other open sheets."""
    ruleset = table.ruleset
    closing = (GM,) if table.order and ruleset and ruleset.has(Mechanic.CLOSING_TURN) else ()
    return (*table.order, *closing, *(() if table.round else outside_order(table)))


def _row(table: Table, who: int) -> OrderRow:
    active = who == table.active
    if who == GM:
        return OrderRow(who, table.gm, "", _CLOSING, _CLOSING.statuses, active)
    creature, seen = table[who], overview(table, who)
    down, initiative = bool(creature.character.out_cold), creature.initiative
    acted = who in table.had_turn and not active and who not in table.waiting
    spent = acted or down or initiative is None
    # The active row has a button for an off-hand action that is still unused.
    has_button = active and off_hand_ready(table, who)
    chips = tuple(one for one in seen.statuses if not (has_button and one.kind == "off-hand"))
    if initiative is None:
        standing, remarks = "+", ("", "not in the order")
    else:
        standing = "–" if table.order == (who,) and not initiative else number(initiative)
        had_turn = "has had its turn" * (spent and who in table.had_turn)
        remarks = had_turn, f"{creature.ruleset.words.initiative} {standing}"
    name, hidden = creature.name, creature.hidden
    return OrderRow(who, name, standing, seen, chips, active, spent, down, hidden, remarks)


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
        self.ids: tuple[int, ...] = ()
        self.places: dict[int, int] = {}
        """The number of each creature's row."""

    def show(self, change: Change | None) -> None:
        """With no `change`, every row is worked out again."""
        before, table, kept = self.table, self._store.table, {}
        if change and bool(before.round) == bool(table.round):
            stale = _stale(change, before, table)
            kept = {row.who: row for row in self.rows if row.who not in stale}
        self.table, ids = table, _listed(table)
        rows = [kept.get(who) or _row(table, who) for who in ids]
        if ids == self.ids:
            self.set_rows(rows)
        else:
            self.ids, self.places = ids, {who: at for at, who in enumerate(ids)}
            self.reset_rows(rows)

    def row(self, who: int) -> OrderRow:
        return self.rows[self.places[who]]

    def flags(self, index: Index) -> Flag:
        if (at := index.row()) < 0:
            return Flag.NoItemFlags
        return Flag.ItemIsEnabled if self.rows[at].who == GM else DRAGGABLE

    def moveRows(self, parent: Index, first: int, count: int, target: Index, gap: int) -> bool:
        """Asks the rules for the move. Selected rows take the others that are selected along."""
        store, order, who = self._store, self.table.order, self.ids[first : first + count]
        who = store.selected if set(who) <= set(store.selected) else who
        move, view = Move(who, order[gap] if gap < len(order) else None), self.parent()
        return store.perform(move, view if isinstance(view, QWidget) else None)
