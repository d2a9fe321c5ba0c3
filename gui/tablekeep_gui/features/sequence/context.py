"""Menus made on the spot: for some creatures, for one status on a row, or for the table."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.shell import menus
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.menu_builder import context_menu, fill_menu
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import literal
from tablekeep_rules.table.core.status import Status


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


def pop_up(window: Window, at: QPoint, who: Who, status: Status | None = None) -> None:
    """With nobody, the table's own menu."""
    menu = context_menu(window, window.store)
    if status and len(who) == 1:
        _fill_for_status(window, menu, who[0], status)
        others = menu.addMenu(literal(window.store.table[who[0]].name))
        window.creature_menu_requested.emit(others, who)
    elif who:
        window.creature_menu_requested.emit(menu, who)
    else:
        window.commands.fill(menus.TABLE, menu)
    menu.popup(at)
