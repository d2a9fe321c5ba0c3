"""What every rolling form does: fill itself, weigh the odds, say why not, and roll."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QWidget

from tablekeep_gui.rolling.parts import FoldingRow
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import (
    allow,
    button,
    column,
    note,
    row,
    say,
    set_look,
    set_rule,
    tip,
    toggle,
)
from tablekeep_gui.widgets.dice_entry import DiceEntry
from tablekeep_rules.dice.roll import Entry
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.step import Action

Reader = Callable[[DiceEntry], Entry]
"""Gives what was typed for one side, or None to let the app roll."""


def by_the_app(dice: DiceEntry) -> Entry:
    return None


class Form(QFrame):
    rolled = Signal()

    def __init__(self, store: Store, rule: str) -> None:
        super().__init__()
        self.store = store
        self.entries: list[DiceEntry] = []
        self.odds: list[QWidget] = []
        """Hidden while there is nothing to weigh."""
        self.problem = note("warning")
        self.real = toggle("Real dice", "Type what was thrown. The app rolls a side left empty.")
        self.real.toggled.connect(self._show_entries)
        self.real.clicked.connect(self._start_typing)
        self.secret = QCheckBox("Secret")
        self.secret.setAccessibleName("Secret roll")
        self.secret.setToolTip(tip("Keeps the roll off the player screen."))
        self.go = button("Roll", self.roll, "primary")
        self.go.setAutoDefault(True)
        set_look(self, "card")
        set_rule(self, rule)

    def arrange(self, *items: QWidget | QLayout, below: QLayout | None = None) -> None:
        footer = FoldingRow(row(self.real, self.secret, spacing=8), spacing=8)
        footer.addWidget(self.go, 1)
        layout = column(*items, self.problem, footer, spacing=5)
        if below:
            layout.addLayout(below)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)

    def enlist(self, dice: DiceEntry) -> DiceEntry:
        self.entries.append(dice)
        dice.setVisible(self.real.isChecked())
        dice.submitted.connect(self.roll)
        return dice

    def fill(self) -> None:
        """Brings the controls up to date with the table."""
        raise NotImplementedError

    def weigh(self) -> None:
        """Shows the odds, or refuses if there is nothing that could be rolled."""
        raise NotImplementedError

    def action(self, read: Reader) -> Action:
        raise NotImplementedError

    def refresh(self) -> None:
        self.fill()
        try:
            self.weigh()
        except Refusal as refusal:
            reason, weighed = str(refusal), False
        else:
            reason, weighed = why_not(self.store.table, self.action(by_the_app)), True
        for widget in self.odds:
            widget.setVisible(weighed)
        say(self.problem, reason)
        set_look(self.problem, "warning" if weighed else "muted")
        allow(self.go, reason)

    def roll(self) -> None:
        read = DiceEntry.entry if self.real.isChecked() else by_the_app
        if self.store.attempt(lambda: self.store.host.perform(self.action(read)), self.go):
            for dice in self.entries:
                dice.clear()
            self.rolled.emit()

    def _show_entries(self, real: bool) -> None:
        for dice in self.entries:
            dice.setVisible(real)
        self.refresh()

    def _start_typing(self, real: bool) -> None:
        if real:
            self.entries[0].setFocus()
