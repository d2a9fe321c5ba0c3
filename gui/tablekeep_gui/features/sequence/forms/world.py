"""Time, Environments and air."""

from typing import get_args

from tablekeep_gui.features.sequence.forms.subjects import SubjectsForm
from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import note
from tablekeep_gui.ui.fields.choices import Choice, Suggestions, Tick
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.conditions.conditions import SetEnvironment
from tablekeep_rules.table.core.clock import moment_text
from tablekeep_rules.table.core.step import Action, whom
from tablekeep_rules.table.hazards.suffocation import Suffocate, breath_warning
from tablekeep_rules.table.turns.time import PassTime, Unit


class TimeForm(ActionPopover):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Pass time", "S4")
        self.amount = self.add(NumberEdit("Amount", 1))
        self.unit = self.add(Choice("Unit", get_args(Unit)))
        self.warning = self.add(note("warning"), "")

    def adapt(self) -> None:
        self.warning.setText(breath_warning(self.table))
        self.show_field(self.warning, bool(self.warning.text()))

    def foresee(self, action: Action) -> str:
        assert isinstance(action, PassTime)
        until = moment_text(self.table.now + action.seconds(self.table))
        return f"Until {until}. Time stops early if something falls due."

    def action(self) -> Action:
        return PassTime(self.amount.required(), self.unit.value())


class EnvironmentForm(ActionPopover):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Set", "V3", "Environment (Tier 0 removes one)")
        present = (environment.name for environment in self.table.environments)
        self.name = self.add(Suggestions("Name", present, "Any name, such as Smoke"))
        self.tier = self.add(NumberEdit("Tier", 1, "0 removes it"))
        self.adds = self.add(Tick("Add to the Tier that it has", True))

    def action(self) -> Action:
        return SetEnvironment(self.name.value(), self.tier.required(), self.adds.value())


class BreathForm(SubjectsForm):
    def __init__(self, window: Window, who: tuple[int, ...]) -> None:
        super().__init__(window, who, "Hold breath", "K11", "Hold the breath of")
        self.prepared = self.add(Tick("After a deep breath: the most air, with no roll"))
        self.dice = self.add(DiceEntry(), "")

    def _rolls_alone(self) -> bool:
        return len(self.who) == 1 and not self.prepared.value()

    def adapt(self) -> None:
        self.show_field(self.dice, self._rolls_alone())

    def action(self) -> Action:
        entry = None
        if self._rolls_alone():
            self.dice.set_roll(Suffocate(self.who[0]).plan(self.table).roll)
            entry = self.dice.entry()
        held = tuple(Suffocate(who, self.prepared.value(), entry) for who in self.who)
        return Batch(f"the held breath of {whom(self.table, self.who)}", held)
