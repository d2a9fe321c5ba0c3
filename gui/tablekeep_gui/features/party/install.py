"""Gives the party its tab while there is a party, and keeps the stash at the table."""

import os
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.views import View
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import timer
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.core.state import Table

if TYPE_CHECKING:
    from tablekeep_gui.features.party.view import Page, PartyView

KEY = "party"


def _is_party(table: Table) -> bool:
    if len(table.pcs) > 1:
        return True
    stash = table.creatures.get(table.stash or 0)
    return bool(stash and (stash.sheet.gear or any(coin.amount for coin in stash.sheet.purse)))


def _may_alter_party(change: Change) -> bool:
    before, after = change.before.creatures, change.after.creatures
    return any(
        who not in before
        or who not in after
        or before[who].is_pc != after[who].is_pc
        or change.after.is_stash(after[who])
        for who in change.touched
    )


class PartyTab(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._store, self._views = window, window.store, window.views
        self._wanted = False
        # Opening or amending a sheet is a change of its own, so waits until this one is told.
        self._tend_soon = timer(self, 0, partial(window.store.attempt, self._tend_stash))
        self._close_soon = timer(self, 0, self._close_if_unwanted)
        window.store.changed.connect(self._on_change)
        window.store.folder_changed.connect(self._tend_soon.start)
        window.store.stash_wanted.connect(partial(self.show, "Gear"))
        window.campaign_changed.connect(self._tend_soon.start)
        window.docks.arranged.connect(self._follow)
        window.views.changed.connect(self._on_views)

    def why_not(self) -> str:
        table = self._store.table
        return "" if table.pcs or table.stash else "No player character is at the table."

    def show(self, page: "Page") -> None:
        self._add()
        self._views.show(KEY)
        cast("PartyView", self._views.content(KEY)).turn_to(page)

    def _add(self) -> None:
        self._views.add(KEY, View("Party", self._make, closable=False))

    def _make(self) -> QWidget:
        from tablekeep_gui.features.party.view import PartyView

        return PartyView(self._window)

    def _on_change(self, change: Change) -> None:
        if change.after.house is not change.before.house:
            self._tend_soon.start()
        if _may_alter_party(change):
            self._follow()

    def _follow(self) -> None:
        self._wanted = not self._window.for_player and _is_party(self._store.table)
        self._add() if self._wanted else self._close_if_unwanted()

    def _on_views(self) -> None:
        if not self._wanted and KEY in self._views.all:
            self._close_soon.start()

    def _close_if_unwanted(self) -> None:
        """It stays while it is being looked at, unless it has nobody left to show."""
        if not self._wanted and (self._views.front != KEY or self.why_not()):
            self._views.close(KEY)

    def _tend_stash(self) -> None:
        table, campaign = self._store.table, self._window.campaign
        stash = table.creatures.get(table.stash or 0)
        unopened = not stash and os.path.exists(table.stash_file)
        if unopened or (stash and campaign and stash.ruleset != campaign.ruleset):
            from tablekeep_rules.host.campaign.stash import find_stash, follow_rules

            if find_stash(self._store.keeper) and campaign:
                follow_rules(self._store.keeper, campaign)


def install(window: Window) -> None:
    tab = PartyTab(window)
    window.commands.add(
        Command("Party", partial(tab.show, "Overview"), "Alt+0", tab.why_not),
        Command("Party gear and stash", partial(tab.show, "Gear"), "Alt+9", tab.why_not),
    )
