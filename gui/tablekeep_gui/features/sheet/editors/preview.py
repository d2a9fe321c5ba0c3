"""The side of the editor that says what an entry does, and what is doubtful about it."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from tablekeep_gui.ui.controls import STRETCH, button, card, column, label, note, row, set_look
from tablekeep_gui.ui.scrolling import ScrollArea
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.advice import Advice
from tablekeep_rules.sheet.plain_words import Passage

_NOTHING = "Nothing yet. With only a description, it is for the table to judge."
_MOST_ADVICE = 6


def _html(passage: Passage) -> str:
    points = "".join(
        f"<tr><td>•&nbsp;</td><td><b>{escape(point)}</b></td></tr>" for point in passage.points
    )
    lead = f'<p style="margin: {px(9)}px 0 {px(2)}px 0">{escape(passage.lead)}</p>'
    return lead + f"<table>{points}</table>" * bool(points)


class Preview(QFrame):
    def __init__(self, mend: Callable[[Advice], object]) -> None:
        super().__init__()
        self._mend = mend
        self.passages: Sequence[Passage] = ()
        self.advice: Sequence[Advice] = ()
        self.remedies: dict[str, QPushButton] = {}
        self._name, self._words, self._help = note("title"), note(""), note("muted")
        self._words.setTextFormat(Qt.TextFormat.RichText)
        self._cards: list[QWidget] = []
        self._doubts = column(margins=(0, px(8), 0, 0))
        heading = label("IN PLAIN WORDS", "heading")
        said = column(heading, self._name, self._words, self._doubts, STRETCH, spacing=px(4))
        scroll = ScrollArea(said)
        self.setLayout(column(scroll, self._help, spacing=px(8), margins=px(14), grow=scroll))
        set_look(self, "card")

    def describe(self, name: str, passages: Sequence[Passage], help_text: str) -> None:
        self.passages = passages
        self._name.setText(name)
        self._words.setText("".join(map(_html, passages)) or _NOTHING)
        set_look(self._words, "" if passages else "muted")
        self._help.setText(help_text)

    def advise(self, advice: Sequence[Advice]) -> None:
        old, self.advice = self.advice, advice
        if [one._replace(mended=None) for one in old] == [o._replace(mended=None) for o in advice]:
            return
        for frame in self._cards:
            frame.hide()
            frame.deleteLater()
        self.remedies = {}
        self._cards = [self._card(one) for one in advice[:_MOST_ADVICE]]
        for frame in self._cards:
            self._doubts.addWidget(frame)

    def _card(self, advice: Advice) -> QWidget:
        layout = column(note("warning", advice.text), spacing=px(4))
        if advice.remedy:
            remedy = button(advice.remedy, partial(self._mend, advice))
            self.remedies[advice.remedy] = remedy
            layout.addLayout(row(remedy, STRETCH))
        return card(layout, "warning", px(7))
