"""How the fight stands from here. It follows the table for as long as it is open."""

from tablekeep_gui.shell.forecast.panel import ForecastPanel
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, button, column, row
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_rules.table.forecast.matchup import Matchup, from_here
from tablekeep_rules.table.turns.sequence import require_sequence


class ForecastDialog(Dialog):
    closes_with_table = True

    def __init__(self, window: Window) -> None:
        super().__init__(window, "Forecast from here", "T5")
        self._store = window.store
        self.forecast = ForecastPanel(window, self, self._matchup)
        foot = row(STRETCH, button("Close", self.discard))
        self.arrange_large(column(self.forecast, foot, grow=self.forecast), 400)

    def _matchup(self) -> Matchup:
        require_sequence(self._store.table)
        return from_here(self._store.table)

    def work(self) -> object:
        return ()
