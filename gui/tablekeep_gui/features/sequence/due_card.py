"""One due item in full: its odds, its figure, and each way to settle it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import (
    STRETCH,
    ComboBox,
    column,
    holding,
    label,
    note,
    offer,
    row,
    set_look,
    set_rule,
    small_button,
    tip,
)
from tablekeep_gui.ui.fields.numbers import NumberEdit
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.link import Link
from tablekeep_gui.ui.theme import px
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.state import Due
from tablekeep_rules.table.due import ROLLS, Resolve, Skip, figure_name, question_or_excuse
from tablekeep_rules.wording import percent


class _FigureField(NumberEdit):
    def sizeHint(self) -> QSize:
        return QSize(px(38), px(22))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class DueCard(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self.due: Due | None = None
        self._usual: int | None = None
        set_look(self, "due")
        self.title, self.detail, self.chance = Link(), note(), label(look="bold")
        self.figure, self._caption = _FigureField("DC"), label(look="heading")
        self.figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._captioned = holding(row(self._caption, self.figure, spacing=4))
        self.option = ComboBox("Which")
        self.option.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.settle = small_button("Roll", self._resolve, "primary")
        self.type_dice = small_button("Type dice", lambda: self.open_form(at_dice=True))
        self.roll_first = small_button("Roll, then ask", self._roll_first)
        self.skip = small_button("Skip", self._skip)
        more = "Add nodes and situations"
        self.adjust = small_button("±", lambda: self.open_form(at_dice=False), name=more, hint=more)
        odds = row(self.detail, self.chance, grow=self.detail)
        ways = self.settle, self.roll_first, self.type_dice, self.skip, self.adjust
        self._buttons = Flow(*ways, STRETCH, self._captioned, self.option)
        self._lines = column(self.title, odds, self._buttons, spacing=2, margins=(8, 5, 6, 6))
        self.setLayout(self._lines)
        self.title.clicked.connect(self._show_rule)
        self.figure.textEdited.connect(self._describe)
        self.option.activated.connect(self._describe)
        self.figure.returnPressed.connect(self._resolve)

    def show_item(self, due: Due) -> None:
        """What has been typed or chosen stays for as long as the card shows the same item."""
        typed = due == self.due and self._typed() is not None
        chosen = self.option.currentText() if due == self.due else ""
        self.due = due
        set_rule(self, due.rule)
        question = self._ask(Answer())
        rolled = due.kind in ROLLS
        self._usual = question.dc if rolled else question.amount
        word = figure_name(self._store.table, due)
        if word != self._caption.text():
            self._caption.setText(word)
            self.figure.setAccessibleName(word)
            self.figure.setToolTip(tip(f"{word}: type another to change it"))
        self._captioned.setVisible(rolled or question.amount is not None)
        self.skip.setVisible(bool(question.skip))
        offer(self.skip, question.skip or "Skip")
        self.type_dice.setVisible(any(roll.throws for _, roll in question.rolls))
        self.adjust.setVisible(rolled and bool(question.rolls))
        if not typed:
            self.figure.set_value(self._usual)
        self.option.clear()
        self.option.addItems(question.options)
        self.option.setCurrentText(chosen)
        self.option.setVisible(len(question.options) > 1)
        self._show(self._ask(self._answer()) if typed or question.options else question)

    def _typed(self) -> int | None:
        return None if self.figure.value() == self._usual else self.figure.value()

    def _answer(self) -> Answer:
        assert self.due
        if self.due.kind in ROLLS:
            return Answer(dc=self._typed())
        return Answer(amount=self._typed(), option=self.option.currentText())

    def _ask(self, answer: Answer) -> Question:
        assert self.due
        return question_or_excuse(self._store.table, self.due, answer)

    def _describe(self) -> None:
        self._show(self._ask(self._answer()))

    def _show(self, question: Question) -> None:
        assert self.due
        title = f"{self._store.table[self.due.who].name}: {question.title}"
        self.setAccessibleName(title)
        self.title.say(title, "Click for the rule.")
        self.chance.setText("" if question.chance is None else percent(question.chance))
        self.detail.setText(question.detail)
        offer(self.settle, question.verb)
        creature = self._store.table[self.due.who]
        words = creature.ruleset.words
        self.roll_first.setVisible(question.can_wait and creature.is_pc)
        self.roll_first.setToolTip(tip(f"Rolls now, and waits for the {words.gm}'s {words.dc}."))
        self._buttons.reflow()
        # The card is measured next, and until now its inner row remembers the last item's height.
        self._lines.activate()

    def _resolve(self) -> None:
        if self.due:
            self._store.perform(Resolve(self.due.id, self._answer()), self.settle)

    def _roll_first(self) -> None:
        if self.due:
            self._store.perform(Resolve(self.due.id, Answer(later=True)), self.roll_first)

    def _skip(self) -> None:
        if self.due:
            self._store.perform(Skip(self.due.id), self.skip)

    def _show_rule(self) -> None:
        if self.due:
            self._window.rule_requested.emit(self.due.rule)

    def open_form(self, at_dice: bool) -> None:
        def show() -> None:
            assert self.due
            form = forms.AnswerForm(self._window, self.due, self._answer())
            form.open(near=self)
            ((at_dice and form.first_dice) or form.extras).setFocus()

        self._store.attempt(show, self)
