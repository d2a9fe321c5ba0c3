"""The newest damage that is due: what armour leaves of it, to change and apply (K9, K10)."""

from PySide6.QtWidgets import QFrame

from tablekeep_gui.rolling.parts import FoldingRow
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import button, column, label, note, row, set_look, set_rule
from tablekeep_gui.widgets.dice_entry import DiceEntry
from tablekeep_gui.widgets.numbers import NarrowNumberEdit
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.asking import Answer
from tablekeep_rules.table.due import Resolve, Skip, ask
from tablekeep_rules.table.state import Due


class DamageCard(QFrame):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.due: Due | None = None
        self.detail = note("")
        self.amount = NarrowNumberEdit("Damage", "")
        self.dice = DiceEntry("Injury dice", "Injury")
        self.apply = button("Apply", self._apply, "primary")
        self.apply.setAutoDefault(True)
        self.skip = button("Skip", self._skip)
        controls = FoldingRow(row(label("Damage", "bold"), self.amount, self.skip))
        controls.addWidget(self.apply, 1)
        layout = column(self.detail, self.dice, controls, spacing=4)
        layout.setContentsMargins(10, 6, 10, 7)
        self.setLayout(layout)
        set_look(self, "warning")
        set_rule(self, "K10")
        self.amount.textChanged.connect(self._describe)
        self.amount.returnPressed.connect(self._apply)
        self.dice.submitted.connect(self._apply)

    def refresh(self) -> None:
        due = next((due for due in reversed(self.store.table.due) if due.kind == "damage"), None)
        if due != self.due:
            self.due = due
            self.amount.setText(str(due.amount) if due else "")
            self.dice.clear()
        self.setVisible(due is not None)
        self._describe()

    def _describe(self) -> None:
        if self.due is None:
            return
        table = self.store.table
        try:
            question = ask(table, self.due, Answer(amount=self.amount.value()))
        except Refusal as refusal:
            self.detail.setText(str(refusal))
            return
        self.detail.setText(f"{table[self.due.who].name} takes {question.detail}")
        self.dice.setVisible(bool(question.rolls))
        self.dice.set_roll(question.rolls[0][1] if question.rolls else None)

    def _apply(self) -> None:
        def resolve() -> None:
            if self.due:
                entries = () if self.dice.isHidden() else (self.dice.entry(),)
                answer = Answer(entries, amount=self.amount.value())
                self.store.host.perform(Resolve(self.due.id, answer))

        self.store.attempt(resolve, self.apply)

    def _skip(self) -> None:
        if self.due:
            self.store.perform(Skip(self.due.id), self.skip)
