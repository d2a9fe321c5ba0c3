"""Resting, which asks first during a fight."""

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.command import Who
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.conditions.pools import Rest
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.turns.fights import party
from tablekeep_rules.table.turns.sequence import End
from tablekeep_rules.table.turns.time import RestParty


def _rest_of(table: Table, who: Who) -> Action:
    return RestParty() if set(who) == set(party(table)) else Rest(who)


class RestForm(ActionPopover):
    def __init__(self, window: Window, who: Who) -> None:
        super().__init__(window, "Rest", "P4")
        self._who = who
        self.ends = self.add(Tick("End the fight first"))

    def title(self) -> str:
        return f"A fight is under way. Rest {whom(self.table, self._who)} all the same?"

    def action(self) -> Action:
        rest = _rest_of(self.table, self._who)
        return Batch("end the fight and rest", (End(), rest)) if self.ends.value() else rest


def rest(window: Window, who: Who) -> None:
    """Their companions rest with them."""
    table = window.store.table
    who = tuple(dict.fromkeys(one for leader in who for one in table.company(leader)))
    if table.round:
        RestForm(window, who).open(by_pointer=True)
    else:
        window.store.host.perform(_rest_of(table, who))
