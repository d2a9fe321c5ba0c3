"""Under a roll that had no number to beat: the GM's answer, and then what came of it (R12)."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from tablekeep_gui.features.rolling.headline import headline
from tablekeep_gui.features.rolling.parts import Hint, key
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import (
    ENTER,
    button,
    column,
    holding,
    label,
    note,
    offer,
    row,
    say,
    set_look,
    set_rule,
    tip,
)
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.combat.hearing import RULE, Hear, LeaveUnanswered
from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.core.state import OpenRoll
from tablekeep_rules.table.views.open_rolls import as_event, asked_about, prompt

_KEYS = {"y": True, "h": True, "n": False, "m": False}


class _Figure(NarrowNumberEdit):
    said = Signal(object)
    """Whether it won, if a letter stood for one of the buttons. None for Enter after a number."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        won = _KEYS.get(event.text().lower())
        if won is not None or (event.key() in ENTER and self.value() is not None):
            self.said.emit(won)
        else:
            super().keyPressEvent(event)


class HearingCard(QFrame):
    done = Signal()
    """It has no more use for the keyboard."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.roll: OpenRoll | None = None
        self._advice = ""
        self.title, self.word, self.advice, self.sequel = Hint("bold"), label(), note(), note("")
        self.figure = _Figure("The GM's number", "?")
        self.yes, self.no = key("It hit", ""), key("It missed", "")
        self.leave = button("×", self._leave, "quiet", name="Leave the roll unanswered", small=True)
        self.leave.setToolTip(tip("Puts this away. No roll needs an answer."))
        for control, won in ((self.yes, True), (self.no, False)):
            control.setCheckable(False)
            control.clicked.connect(partial(self._answer_by_click, won))
        words = row(self.yes, self.no, spacing=4)
        ways = FoldingRow(row(self.word, self.figure, None, spacing=4), words, grow=words)
        top = row(self.title, self.leave, grow=self.title)
        self._asking = holding(column(top, ways, self.advice, spacing=3))
        self.setLayout(column(self._asking, self.sequel, spacing=6, margins=(10, 6, 10, 8)))
        set_look(self, "card")
        set_rule(self, RULE)
        self.figure.said.connect(self._answer)
        self.figure.textEdited.connect(self._foresee)
        self.hide()

    def show_table(self, shown: tuple[Event, ...], sequel: str) -> None:
        """`shown` is the roll on the card above, and `sequel` what it has led to."""
        table = self._store.table
        if (roll := asked_about(table)) != self.roll:
            self.roll = roll
            self.figure.setText("")
        say(self.sequel, sequel)
        self._asking.setVisible(roll is not None)
        self.setVisible(bool(roll or sequel))
        if roll is None:
            return
        asking, gm = prompt(table, roll), table[roll.who].ruleset.words.gm
        above = any(one.result and one.result.outcomes[0] is roll.outcome for one in shown)
        self.title.say(f"What does the {gm} say?" if above else asking.title)
        self.word.setText(asking.figure)
        self.figure.setAccessibleName(f"{asking.title}. {asking.figure}")
        self.figure.setToolTip(tip(f"Or press Y for “{asking.yes}”, and N for “{asking.no}”."))
        offer(self.yes, asking.yes, hint="Counts as a win by 1. In the field, press Y.")
        offer(self.no, asking.no, hint="Counts as a loss by 1. In the field, press N.")
        self._advice = asking.advice
        self._foresee()

    def _foresee(self) -> None:
        text, look = (
            self._advice,
            "warning" if self.roll and self.roll.tied is not None else "muted",
        )
        if self.roll and (told := self.figure.value()) is not None:
            try:
                said = headline(as_event(self._store.table, self.roll, told))
                text, look = f"{said.text or 'A tie'}. Press Enter.", said.look
            except Refusal as refusal:
                text, look = str(refusal), "warning"
        say(self.advice, text, look)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def _answer_by_click(self, won: bool, _: bool = False) -> None:
        self._answer(won)

    def _answer(self, won: bool | None) -> None:
        if (roll := self.roll) is None:
            return
        if self._store.perform(Hear(self.figure.value(), won, roll.id), self.figure):
            self.figure.setFocus() if self.roll else self.done.emit()

    def _leave(self) -> None:
        if self.roll and self._store.perform(LeaveUnanswered(self.roll.id), self.leave):
            self.done.emit()
