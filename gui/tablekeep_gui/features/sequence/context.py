"""Menus made on the spot: for some creatures, for one status on a row, or for the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.shell import menus
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.menu_builder import context_menu, fill_menu
from tablekeep_gui.shell.store import Store
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import literal
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.status import Status
from tablekeep_rules.table.turns.roster import Move, SetInitiative
from tablekeep_rules.table.views.copies import copies_in_order
from tablekeep_rules.wording import number


def _fill_for_status(window: Window, menu: QMenu, who: int, status: Status) -> None:
    def rule_on() -> None:
        form = forms.RulingForm(window, who, status.key)
        form.open(form.value)

    store = window.store
    own = [store.command(*entry) for entry in status.actions(store.table, who).items()]
    own += [Command("Ruling: set it…", rule_on)] if status.key else []
    if status.kind == "waiting":
        window.commands.fill(menus.WAITING, menu, (who,))
    explain = Command("Show the rule", partial(window.rule_requested.emit, status.rule))
    fill_menu(menu, store, own, [explain])


def _for_copies(store: Store, who: Who) -> list[Command]:
    """Copies that stand apart only fold once the GM has brought them together."""
    table = store.table
    copies, initiative = copies_in_order(table, who[0]), table[who[0]].initiative
    if initiative is None or len(copies) < 2 or not set(who) <= set(copies):
        return []
    every, first = f"all {len(copies)} copies", table.order.index(copies[0])
    select = Command(f"Select {every}", partial(store.select, copies))
    after = table.order[table.order.index(who[0]) :]
    move = Move(copies, next((one for one in after if one not in copies), None))
    together = Batch(f"bring {every} together", (SetInitiative(copies, initiative), move))
    gather = store.command(f"Bring {every} here, at {number(initiative)}", together)
    apart = table.order[first : first + len(copies)] != copies
    return [select] * (len(who) < len(copies)) + [gather] * apart


def pop_up(
    window: Window,
    at: QPoint,
    who: Who,
    status: Status | None = None,
    folding: Sequence[Command] = (),
) -> None:
    """With nobody, the table's own menu."""
    menu = context_menu(window, window.store)
    if status and len(who) == 1:
        _fill_for_status(window, menu, who[0], status)
        others = menu.addMenu(literal(window.store.table[who[0]].name))
        window.creature_menu_requested.emit(others, who)
    elif who:
        window.creature_menu_requested.emit(menu, who)
        fill_menu(menu, window.store, [*folding, *_for_copies(window.store, who)])
    else:
        window.commands.fill(menus.TABLE, menu)
    menu.popup(at)
