"""How the fight stands from here. It follows the table for as long as it is open."""

from tablekeep_gui.shell.forecast.panel import ForecastPanel
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import button, column, note, row
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.forecast.matchup import Matchup, from_here
from tablekeep_rules.table.turns.fights import is_won


class ForecastDialog(Dialog):
    closes_with_table = True

    def __init__(self, window: Window) -> None:
        super().__init__(window, "Forecast from here", "T5")
        self._store = window.store
        self.forecast = ForecastPanel(window, self, self._matchup)
        counting = note(text="The round under way counts as the first.")
        foot = row(counting, button("Close", self.discard), grow=counting)
        self.arrange_large(column(self.forecast, foot, grow=self.forecast), 400)
        window.store.changed.connect(self._close_with_the_fight)

    def _close_with_the_fight(self) -> None:
        if not self._store.table.round:
            self.discard()

    def _matchup(self) -> Matchup:
        if is_won(self._store.table):
            raise Refusal("No enemy stands, so the fight is won.")
        return from_here(self._store.table)

    def work(self) -> object:
        return ()
