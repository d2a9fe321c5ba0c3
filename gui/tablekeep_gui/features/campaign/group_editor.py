"""One group of an encounter: how many, and how they arrive."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import (
    STRETCH,
    button,
    column,
    holding,
    label,
    row,
    set_look,
    small_button,
)
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.fields.numbers import NumberEdit, SpinBox
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.forms.form import controls_in
from tablekeep_rules import limits
from tablekeep_rules.host.campaign.encounters import Group


class GroupEditor(QFrame):
    changed = Signal()

    def __init__(self, group: Group, name: str, initiative: str) -> None:
        super().__init__()
        self._group, self.name = group, name
        set_look(self, "well")
        self.count = SpinBox(f"How many of {name}", 1, limits.COPIES, group.count)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.count.setFixedWidth(theme.px(52))
        fewer = button("−", lambda: self.add(-1), name=f"One {name} fewer")
        more = button("+", lambda: self.add(1), name=f"One {name} more")
        self.initiative = NumberEdit(f"{initiative} of {name}", group.initiative, "rolled")
        self.initiative.setFixedWidth(theme.px(58))

        def tick(text: str, ticked: bool, hint: str) -> Tick:
            return Tick(text, ticked, f"{name}: {text}", hint)

        self.shared = tick("One roll for all", group.shared, "They act one after another.")
        self.simple = tick("Simple", group.simple, "They throw no dice.")
        self.hidden = tick("Hidden", group.hidden, "The player screen leaves them out.")
        self.arrives = SpinBox(f"Round in which {name} arrives", 1, limits.NUMBER, group.arrives)
        self.arrives.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.arrives.setFixedWidth(theme.px(44))
        self._arrival = holding(row(label("In round", "muted"), self.arrives, margins=(0, 0, 8, 0)))
        hint = "They arrive in a later round, as a wave."
        self.later = small_button("Later…", self._come_later, name=f"{name}: later", hint=hint)
        self.remove = button("Remove", look="quiet", name=f"Remove {name}")
        title = label(name, "bold", wrap=True)
        top = row(
            title, self.later, self._arrival, fewer, self.count, more, self.remove, grow=title
        )
        arrival = row(label(initiative, "muted"), self.initiative, spacing=10)
        ticks = Flow(self.shared, STRETCH, self.simple, self.hidden, spacing=10)
        ticks.reflow()
        arrival.addWidget(ticks, 1, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(top, arrival, margins=(8, 6, 8, 6)))
        self._show_arrival(group.arrives > 1)
        for _, edited in controls_in(self).values():
            edited.connect(lambda *_: self.changed.emit())

    @property
    def title(self) -> str:
        later = self.arrives.value() > 1
        return f"{self.name} in round {self.arrives.value()}" if later else self.name

    def _show_arrival(self, shown: bool) -> None:
        self._arrival.setVisible(shown)
        self.later.setVisible(not shown)

    def _come_later(self) -> None:
        self._show_arrival(True)
        self.arrives.setValue(2)
        self.arrives.setFocus()
        self.arrives.selectAll()

    def add(self, more: int) -> None:
        """The box's own stepping would leave its text selected."""
        self.count.setValue(self.count.value() + more)

    def group(self) -> Group:
        return replace(
            self._group,
            count=self.count.value(),
            initiative=self.initiative.value(),
            shared=self.shared.isChecked(),
            hidden=self.hidden.isChecked(),
            simple=self.simple.isChecked() and self.simple.isEnabled(),
            arrives=self.arrives.value(),
        )
