"""What came of an attack, in the place of its odds and its Roll button (K1, K9, K10)."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_gui.features.rolling.attack_story import AttackStory
from tablekeep_gui.features.rolling.form import SPACING, footer
from tablekeep_gui.features.rolling.headline import Headline, whole_headline
from tablekeep_gui.features.rolling.parts import Hint, MainButton, Readout
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import button, column, label, row, say, set_rule, tip
from tablekeep_gui.ui.fields.dice_entry import FINAL_INJURY, DiceEntry
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.questions import AS_IT_STANDS, Answer
from tablekeep_rules.table.core.state import Due
from tablekeep_rules.table.due import Resolve, Skip, ask, question_or_excuse
from tablekeep_rules.wording import listed


class Aftermath(QWidget):
    """First each damage, to change and apply; then what they did, until the next attack."""

    finished = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.due: Due | None = None
        self._rest: list[Due] = []
        """The damage that comes after that one."""
        self._story: AttackStory | None = None
        self.verdict, self.detail = label(), Hint("")
        self.verdict.setProperty("large", True)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.dice = DiceEntry("Injury dice", "Injury")
        self._word, self.amount = label("Damage"), NarrowNumberEdit("Damage", "")
        self.skip, self.off_hand = button("Skip", self._skip), button("Off-hand attack")
        self.all = button("All", self._apply_all, name="Apply all")
        self.main = MainButton("Apply", self._go_on)
        words = row(self.verdict, self.detail, spacing=10, grow=self.detail)
        readout = Readout(52, words, self.dice)
        last_row = footer(self.main, self._word, self.amount, self.skip, self.all, self.off_hand)
        self.setLayout(column(readout, last_row, spacing=SPACING))
        set_rule(self, "K10")
        self.amount.textChanged.connect(self._describe)
        self.dice.mode.currentIndexChanged.connect(self._describe)
        self.hide()

    @property
    def is_open(self) -> bool:
        return self._story is not None

    @property
    def awaits_answer(self) -> bool:
        return self._story is not None and self._story.awaits_answer(self.store.table)

    def begin(self, change: Change, attacker: int, targets: tuple[int, ...]) -> None:
        self._story = AttackStory(self.store.host, change, attacker, targets)

    def put_away(self) -> None:
        self._story = None

    def follow(self, change: Change) -> None:
        if self._story and self._story.is_undone:
            self.put_away()
        elif self._story:
            self._story.follow(change)

    def refresh(self, off_hand: bool) -> None:
        owed = self._story.owed(self.store.table) if self._story else []
        damage = [due for due in owed if due.kind == "damage"]
        due, self._rest = next(iter(damage), None), damage[1:]
        if due != self.due:
            self.due = due
            self.amount.set_value(due.amount if due else None)
            self.dice.clear()
        if self._story:
            self._word.setVisible(len(damage) == 1)
            for control in (self.amount, self.skip):
                control.setVisible(due is not None)
            self.all.setText(f"All {len(damage)}")
            self.all.setVisible(bool(self._rest))
            self.off_hand.setVisible(off_hand and due is None)
            self.main.name("Apply" if due else "Next attack")
            self._describe()

    def _describe(self) -> None:
        if (story := self._story) is None:
            return
        detail, rolls = story.text(), None
        if self.due:
            try:
                answer = Answer(amount=self.amount.value())
                rolls = ask(self.store.table, self.due, answer).rolls
            except Refusal as refusal:
                detail = str(refusal)
            else:
                taken = self._takes(self.due, answer)
                if rolls and self.dice.takes_result:
                    taken = f"{self.store.table[self.due.who].name}: {FINAL_INJURY.rstrip('.')}"
                names = [self.store.table[due.who].name for due in self._rest]
                then = f"Next: {listed(names)}" if names else ""
                detail = ". ".join(filter(None, [taken, then, detail]))
                self.all.setToolTip(
                    tip("Applies each of these:", taken, *map(self._takes, self._rest))
                )
        word = "Casting" if story.is_cast else ""
        said = whole_headline(story.roll) if story.roll else Headline("", word=word)
        say(self.verdict, said.word, said.look)
        self.detail.say(detail or "No damage is dealt.")
        self.dice.setVisible(bool(rolls))
        self.dice.set_roll(rolls[0][1] if rolls else None)

    def _takes(self, due: Due, answer: Answer = AS_IT_STANDS) -> str:
        table = self.store.table
        return f"{table[due.who].name} takes {question_or_excuse(table, due, answer).detail}"

    def _go_on(self) -> None:
        if due := self.due:
            self.store.attempt(lambda: self._apply(due, []), self.main)
        else:
            self.finished.emit()

    def _apply_all(self) -> None:
        if due := self.due:
            self.store.attempt(lambda: self._apply(due, self._rest), self.all)

    def _apply(self, due: Due, rest: list[Due]) -> None:
        """What is typed is for the first. The rest are applied as they stand."""
        entries = () if self.dice.isHidden() else (self.dice.entry(),)
        first = Resolve(due.id, Answer(entries, amount=self.amount.value()))
        every = (first, *(Resolve(one.id) for one in rest))
        self.store.host.perform(Batch("apply the attack's damage", every) if rest else first)
        self.main.setFocus()

    def _skip(self) -> None:
        if self.due and self.store.perform(Skip(self.due.id), self.skip):
            self.main.setFocus()
