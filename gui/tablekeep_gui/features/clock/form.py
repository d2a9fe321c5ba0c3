"""Setting the day and time."""

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.table.core import clock
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.turns.time import SetClock


class ClockForm(ActionPopover):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Set", "T1", "Set the clock")
        self.time = self.add(Typed("Time", clock.time_text(self.table.now), hint="18:30 or 6pm"))
        self.day = self.add(NumberEdit("Day", clock.day_of(self.table.now)))

    def action(self) -> Action:
        return SetClock(self.time.text(), self.day.required())

    def foresee(self, action: Action) -> str:
        return f"{super().foresee(action)}. No time passes, so nothing runs out."
