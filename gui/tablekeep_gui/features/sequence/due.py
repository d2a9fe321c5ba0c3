"""The queue of due items: one as a card, and the others as lines under it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.sequence.due_card import DueCard
from tablekeep_gui.features.sequence.due_list import DueList, line_height
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, label, offer, small_button
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.scrolling import ScrollArea
from tablekeep_rules.table.core.state import Due
from tablekeep_rules.table.due import Resolve, ResolveAll, Skip, needs_no_person

_GAP, _SCROLL_BAR = 3, 10


class DuePanel(QWidget):
    reshaped = Signal()
    """Another item has the card, which may be of another height."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._store = store = window.store
        self._opened: Due | None = None
        self.heading = label(look="heading")
        self.resolve_all: QPushButton = small_button(
            "Resolve all", lambda: store.perform(ResolveAll(), self.resolve_all)
        )
        self._top = Flow(self.heading, STRETCH, self.resolve_all)
        self.card, self.others = DueCard(window), DueList()
        self._scroll = ScrollArea(self.card)
        self._scroll.setWidgetResizable(False)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in (self._top, self._scroll, self.others):
            part.setParent(self)
        self.others.opened.connect(self._open)
        self.others.settled.connect(lambda due: store.perform(Resolve(due.id), self.others))
        self.others.skipped.connect(lambda due: store.perform(Skip(due.id), self.others))
        self.card.figure.textEdited.connect(self.reshaped)
        self.card.option.activated.connect(self.reshaped)

    def _open(self, due: Due) -> None:
        self._opened = due
        self.show_table()
        self.reshaped.emit()
        if self.others.hasFocus():
            self.card.settle.setFocus(Qt.FocusReason.TabFocusReason)

    def answer_oldest(self) -> None:
        """Puts the keyboard on the oldest item's dice, or else on its figure or its options."""
        self._open(self._store.table.due[0])
        card = self.card
        if card.type_dice.isVisible() or card.adjust.isVisible():
            card.open_form(at_dice=card.type_dice.isVisible())
        else:
            first = next(
                (one for one in (card.figure, card.option) if one.isVisible()), card.settle
            )
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def show_table(self) -> None:
        table = self._store.table
        self.setVisible(bool(table.due))
        if self._opened not in table.due:
            self._opened = None
        first = self._opened or next(iter(table.due), None)
        others = tuple(due for due in table.due if due.id != first.id) if first else ()
        self.others.show_items(table, others)
        self.others.setVisible(bool(others))
        if first is None:
            self.card.due = None
            return
        self.card.show_item(first)
        self.heading.setText(f"DUE · {len(table.due)}")
        routine = any(needs_no_person(table, due) for due in table.due)
        why_not = "" if routine else "Each of these is a person's to decide."
        hint = "Leaves rulings, and players' refreshes, reactions and choices."
        offer(self.resolve_all, "Resolve all", why_not, hint)
        self._top.reflow()

    def height_for(self, width: int, lines: int) -> int:
        """What the heading, the card and the first few lines take."""
        if self.card.due is None:
            return 0
        above = self._top.heightForWidth(width) + _GAP + self.card.heightForWidth(width)
        return above + min(lines, self.others.items.rowCount()) * line_height()

    def arrange(self) -> None:
        """A card that is taller than the dock has room for scrolls."""
        width, top = self.width(), self._top.heightForWidth(self.width())
        needed = self.height_for(width, 0)
        bottom = min(needed, self.height())
        inner = width - _SCROLL_BAR * (bottom < needed)
        self._top.setGeometry(0, 0, width, top)
        self.card.resize(inner, self.card.heightForWidth(inner))
        self._scroll.setGeometry(0, top + _GAP, width, bottom - top - _GAP)
        lines = max(self.height() - bottom, 0) // line_height()
        self.others.setGeometry(0, bottom, width, lines * line_height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
