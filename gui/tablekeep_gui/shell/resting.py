"""Resting, which asks first during a fight."""

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.command import Who
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.conditions.pools import Rest
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.turns.sequence import End


class RestForm(ActionPopover):
    def __init__(self, window: Window, who: Who) -> None:
        super().__init__(window, "Rest", "P4")
        self._who = who
        self.ends = self.add(Tick("End the fight first"))

    def title(self) -> str:
        return f"A fight is under way. Rest {whom(self.table, self._who)} all the same?"

    def action(self) -> Action:
        rest = Rest(self._who)
        return Batch("end the fight and rest", (End(), rest)) if self.ends.value() else rest


def rest(window: Window, who: Who) -> None:
    """Their companions rest with them."""
    table = window.store.table
    who = tuple(dict.fromkeys((*who, *(one for one, by in table.owners.items() if by in who))))
    if table.round:
        RestForm(window, who).open(by_pointer=True)
    else:
        window.store.host.perform(Rest(who))
