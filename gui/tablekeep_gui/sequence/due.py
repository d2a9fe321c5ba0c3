"""The queue of due items. Only one page of it has cards, so its length costs nothing."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QScrollArea, QSizePolicy, QWidget

from tablekeep_gui import theme
from tablekeep_gui.sequence.controls import offer, small_button
from tablekeep_gui.theme import px
from tablekeep_gui.widgets.basics import STRETCH, column, label, row, set_look, set_rule, tip
from tablekeep_gui.widgets.numbers import NumberEdit
from tablekeep_gui.window import Window
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.table.asking import Answer, Question
from tablekeep_rules.table.due import ROLLS, Resolve, ResolveAll, Skip, ask, needs_no_person
from tablekeep_rules.table.state import Due
from tablekeep_rules.wording import percent

PAGE = 4


class Link(QAbstractButton):
    """One line of bold text that is cut short to fit, and can be clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def say(self, text: str, hint: str) -> None:
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.setToolTip(tip(text, hint))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(17))

    def paintEvent(self, event: QPaintEvent) -> None:
        font = theme.font(bold=True)
        font.setUnderline(self.underMouse() or self.hasFocus())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(QColor(theme.colours().text))
            metrics = painter.fontMetrics()
            text = metrics.elidedText(
                self.accessibleName(), Qt.TextElideMode.ElideRight, self.width()
            )
            painter.drawText(QPointF(0, metrics.ascent()), text)


class DueCard(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self.due: Due | None = None
        self._usual: int | None = None
        set_look(self, "due")
        self.title, self.chance = Link(), label(look="bold")
        self.detail = label(look="muted", wrap=True)
        self.detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.figure, self._caption = NumberEdit("DC"), label(look="heading")
        self.figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.figure.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.settle = small_button("Roll", self._resolve, "primary")
        self.type_dice = small_button("Type dice", lambda: self.open_form(at_dice=True))
        self.skip = small_button("Skip", self._skip)
        self.adjust = small_button("±", lambda: self.open_form(at_dice=False))
        self.adjust.setAccessibleName("Add nodes and situations")
        self.adjust.setToolTip(tip("Add nodes and situations"))
        heading = row(self.title, self.chance)
        heading.setStretch(0, 1)
        buttons = row(self.settle, self.type_dice, self.skip, self.adjust, STRETCH, spacing=3)
        buttons.addWidget(self._caption)
        buttons.addWidget(self.figure)
        layout = column(heading, self.detail, buttons, spacing=2)
        layout.setContentsMargins(8, 5, 6, 6)
        self.setLayout(layout)
        self.title.clicked.connect(self._show_rule)
        self.figure.textEdited.connect(self._describe)
        self.figure.returnPressed.connect(self._resolve)
        window.restyled.connect(self._size_figure)
        self._size_figure()

    def _size_figure(self) -> None:
        self.figure.setFixedWidth(px(38))

    def show_item(self, due: Due) -> None:
        """A figure that has been typed stays for as long as the card shows the same item."""
        typed = due == self.due and self._typed() is not None
        self.due = due
        set_rule(self, due.rule)
        question = self._ask(Answer())
        rolled, creature = due.kind in ROLLS, self._store.table[due.who]
        self._usual = question.dc if rolled else question.amount
        word = creature.ruleset.words.dc if rolled else "Damage"
        if word != self._caption.text():
            self._caption.setText(word)
            self.figure.setAccessibleName(word)
            self.figure.setToolTip(tip(f"{word}: type another to change it"))
        for part in (self._caption, self.figure):
            part.setVisible(rolled or question.amount is not None)
        self.type_dice.setVisible(any(roll.throws for _, roll in question.rolls))
        self.adjust.setVisible(rolled and bool(question.rolls))
        if not typed:
            self.figure.set_value(self._usual)
        self._show(self._ask(self._answer()) if typed else question)

    def _typed(self) -> int | None:
        return None if self.figure.value() == self._usual else self.figure.value()

    def _answer(self) -> Answer:
        assert self.due
        return Answer(dc=self._typed()) if self.due.kind in ROLLS else Answer(amount=self._typed())

    def _ask(self, answer: Answer) -> Question:
        assert self.due
        try:
            return ask(self._store.table, self.due, answer)
        except TablekeepError as error:
            return Question(self.due.kind, str(error))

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

    def _resolve(self) -> None:
        if self.due:
            self._store.perform(Resolve(self.due.id, self._answer()), self.settle)

    def _skip(self) -> None:
        if self.due:
            self._store.perform(Skip(self.due.id), self.skip)

    def _show_rule(self) -> None:
        if self.due:
            self._window.rule_requested.emit(self.due.rule)

    def open_form(self, at_dice: bool) -> None:
        from tablekeep_gui.sequence.forms.answer import AnswerForm

        def show() -> None:
            assert self.due
            form = AnswerForm(self._window, self.due, self._answer())
            form.open(near=self)
            ((at_dice and form.first_dice) or form.extras).setFocus()

        self._store.attempt(show, self)


class DuePanel(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self.cards: list[DueCard] = []
        self._first = 0
        self.heading = label(look="heading")
        self.earlier = small_button("‹", lambda: self.turn_page(-1), "quiet")
        self.later = small_button("›", lambda: self.turn_page(1), "quiet")
        self.earlier.setAccessibleName("Earlier due items")
        self.later.setAccessibleName("Later due items")
        self.resolve_all = small_button("Resolve all", self._resolve_all)
        self._top = row(
            self.heading, self.earlier, self.later, STRETCH, self.resolve_all, spacing=2
        )
        self._stack = column(STRETCH, spacing=4)
        inner = QWidget()
        inner.setLayout(self._stack)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(inner)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._top, self._scroll, spacing=3))

    def _resolve_all(self) -> None:
        self._store.perform(ResolveAll(), self.resolve_all)

    def turn_page(self, by: int) -> None:
        pages = -(-len(self._store.table.due) // PAGE)
        self.show_from((self._first // PAGE + by) % max(pages, 1) * PAGE)

    def show_from(self, first: int) -> None:
        self._first = first
        self.show_table()
        self._scroll.verticalScrollBar().setValue(0)

    def answer_oldest(self) -> None:
        """Puts the keyboard where the oldest item's dice, or else its figure, is typed."""
        self.show_from(0)
        card = self.cards[0]
        if card.type_dice.isVisible() or card.adjust.isVisible():
            card.open_form(at_dice=card.type_dice.isVisible())
        else:
            first = card.figure if card.figure.isVisible() else card.settle
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def show_table(self) -> None:
        table = self._store.table
        total = len(table.due)
        self._first = min(self._first, max(total - 1, 0) // PAGE * PAGE)
        items = table.due[self._first : self._first + PAGE]
        while len(self.cards) < len(items):
            self.cards.append(DueCard(self._window))
            self._stack.insertWidget(len(self.cards) - 1, self.cards[-1])
        for card, due in zip(self.cards, items, strict=False):
            card.show_item(due)
            card.show()
        for card in self.cards[len(items) :]:
            card.due = None
            card.hide()
        paged = total > PAGE
        span = f"{self._first + 1}–{self._first + len(items)} OF " if paged else ""
        self.heading.setText(f"DUE · {span}{total}")
        self.earlier.setVisible(paged)
        self.later.setVisible(paged)
        routine = any(needs_no_person(table, due) for due in table.due)
        why_not = "" if routine else "Each of these is a person's to decide."
        offer(self.resolve_all, "Resolve all", why_not, "Leaves rulings, and players' refreshes.")
        self.setVisible(bool(total))

    def height_for(self, width: int, cards: int) -> int:
        """What the heading and the first few cards take."""
        shown = [card for card in self.cards[:cards] if card.due]
        heights = (card.heightForWidth(width - px(10)) + 4 for card in shown)
        return self._top.sizeHint().height() + sum(heights) if shown else 0
