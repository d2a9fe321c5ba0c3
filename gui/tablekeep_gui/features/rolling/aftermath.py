"""What came of an attack, in the place of its odds and its Roll button (K1, K9, K10)."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_gui.features.rolling.form import SPACING, footer
from tablekeep_gui.features.rolling.headline import headline
from tablekeep_gui.features.rolling.parts import Hint, MainButton, Readout
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import button, column, label, row, say, set_rule
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.core.state import Due, Table
from tablekeep_rules.table.due import Resolve, Skip, ask


class Aftermath(QWidget):
    """First the damage, to change and apply; then what it did, until the next attack."""

    finished = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.roll: Event | None = None
        self.due: Due | None = None
        self._fighters: tuple[int | None, ...] = ()
        self._ids: set[int] = set()
        """Of what the attack made due: its damage, or a ruling on a tie and then the damage."""
        self._told = ""
        self.verdict, self.detail = label(), Hint("")
        self.verdict.setProperty("large", True)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.dice = DiceEntry("Injury dice", "Injury")
        self._word, self.amount = label("Damage"), NarrowNumberEdit("Damage", "")
        self.skip, self.off_hand = button("Skip", self._skip), button("Off-hand attack")
        self.main = MainButton("Apply", self._go_on)
        words = row(self.verdict, self.detail, spacing=10, grow=self.detail)
        readout = Readout(52, words, self.dice)
        last_row = footer(self.main, self._word, self.amount, self.skip, self.off_hand)
        self.setLayout(column(readout, last_row, spacing=SPACING))
        set_rule(self, "K10")
        self.amount.textChanged.connect(self._describe)
        self.hide()

    def begin(self, change: Change, fighters: tuple[int | None, ...]) -> None:
        """`change` is the attack itself."""
        at = next(at for at, event in enumerate(change.events) if event.result)
        self.roll, self._fighters = change.events[at], fighters
        self._ids = self._made_due(change)
        result = self.roll.result
        self._told = _joined([result.note if result else "", *_texts(change.events[at + 1 :])])

    def follow(self, change: Change) -> None:
        """The damage may be settled anywhere, and the roll may be undone."""
        if self.roll is None:
            return
        if change.cause == "undo" and not any(one is self.roll for one in self.store.host.rolls()):
            self.roll = None
        elif change.cause == "action" and set(self._owed(change.before)) - set(change.after.due):
            self._told = _joined(_texts(change.events))
            self._ids |= self._made_due(change)

    def _made_due(self, change: Change) -> set[int]:
        new = (due for due in change.after.due if due.id >= change.before.next_id)
        theirs = (due for due in new if due.by in self._fighters)
        return {due.id for due in theirs if due.kind == "damage" or due.tie}

    def _owed(self, table: Table) -> list[Due]:
        return [due for due in table.due if due.id in self._ids]

    def refresh(self, off_hand: bool) -> None:
        owed = self._owed(self.store.table) if self.roll else []
        due = next((due for due in owed if due.kind == "damage"), None)
        if due != self.due:
            self.due = due
            self.amount.set_value(due.amount if due else None)
            self.dice.clear()
        if self.roll:
            for control in (self._word, self.amount, self.skip):
                control.setVisible(due is not None)
            self.off_hand.setVisible(off_hand and due is None)
            self.main.name("Apply" if due else "Next attack")
            self._describe()

    def _describe(self) -> None:
        if self.roll is None:
            return
        said, table = headline(self.roll), self.store.table
        detail, rolls = self._told, None
        if self.due:
            try:
                question = ask(table, self.due, Answer(amount=self.amount.value()))
            except Refusal as refusal:
                detail = str(refusal)
            else:
                detail = f"{table[self.due.who].name} takes {question.detail}"
                rolls = question.rolls
        say(self.verdict, said.word, said.look)
        self.detail.say(detail or "No damage is dealt.")
        self.dice.setVisible(bool(rolls))
        self.dice.set_roll(rolls[0][1] if rolls else None)

    def _go_on(self) -> None:
        if due := self.due:
            self.store.attempt(lambda: self._apply(due), self.main)
        else:
            self.finished.emit()

    def _apply(self, due: Due) -> None:
        entries = () if self.dice.isHidden() else (self.dice.entry(),)
        self.store.host.perform(Resolve(due.id, Answer(entries, amount=self.amount.value())))
        self.main.setFocus()

    def _skip(self) -> None:
        if self.due and self.store.perform(Skip(self.due.id), self.skip):
            self.main.setFocus()


def _texts(events: Iterable[Event]) -> list[str]:
    return [event.text for event in events]


def _joined(sentences: Iterable[str]) -> str:
    return ". ".join(sentence.rstrip(".") for sentence in sentences if sentence)
