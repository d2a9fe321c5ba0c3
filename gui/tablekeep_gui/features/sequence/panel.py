"""The Sequence dock: the turn, the order and what is due."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from tablekeep_gui.features.sequence import context, forms
from tablekeep_gui.features.sequence.creature_commands import use_ability
from tablekeep_gui.features.sequence.due import DuePanel
from tablekeep_gui.features.sequence.notices import Notices
from tablekeep_gui.features.sequence.order import OrderView
from tablekeep_gui.features.sequence.turns import TurnBar
from tablekeep_gui.shell.menu_builder import below
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, column, small_button
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.theme import px
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.turns.alone import order_is_shared

_LEAST_HEIGHT_WITH_TOOLS = 420
_DUE_LINES = 4
"""Under the card, kept in sight before the order spreads out."""


class Body(QWidget):
    """Room goes to the due card, the bare order, a few due lines, the order's chips, the rest."""

    def __init__(self, order: OrderView, due: DuePanel) -> None:
        super().__init__()
        self._order, self._due = order, due
        order.setParent(self)
        due.setParent(self)
        due.reshaped.connect(self.arrange)
        order.reshaped.connect(self.arrange)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def arrange(self) -> None:
        width, height, gap = self.width(), self.height(), px(4)
        if self._order.isHidden():
            self._due.setGeometry(self.rect())
            self._due.arrange()
            return
        least = min(self._order.least_height(width), height * 3 // 5) + gap
        kept = min(self._due.height_for(width, _DUE_LINES), height - least)
        kept = min(max(kept, self._due.height_for(width, 0)), height * 3 // 4)
        room = height - kept - (gap if kept else 0)
        needed = self._order.fit(width, room)
        if kept:
            room = min(needed, room)
            self._due.setGeometry(0, room + gap, width, height - room - gap)
            self._due.arrange()
        self._order.setGeometry(0, 0, width, room)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(150), 0 if self._order.isHidden() else 120)

    def wanted_height(self) -> int:
        order = 0 if self._order.isHidden() else self._order.least_height(self.width()) + px(4)
        return order + self._due.height_for(self.width(), _DUE_LINES)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        self._order.scroll_to_active()


class SequencePanel(QWidget):
    """A player has the turn in a strip of its own, and sees the order only if others are in it."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self.bar, self.order, self.due = TurnBar(window), OrderView(window.store), DuePanel(window)
        self._body = Body(self.order, self.due)
        self._stale, self._wanted = True, 0
        self._tools, self.notices = self._make_tools(), Notices(window)
        parts = self.bar, self._tools, *self.notices.parts, self._body
        self.setLayout(column(*parts, spacing=4, grow=self._body, margins=(0, px(4), 0, 0)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.order)
        self._connect_order()
        self._store.changed.connect(self._show_change)
        self._store.current_changed.connect(self._show_player)
        window.restyled.connect(self._show_all)
        window.docks.arranged.connect(self._show_all)
        self.due.reshaped.connect(self._ask_for_room)
        self.order.reshaped.connect(self._ask_for_room)

    def _make_tools(self) -> Flow:
        window = self._window
        self.add = window.commands.button("Add", "Add to the order…")
        self.damage = window.commands.button("Damage", "Damage…")
        self.heal = window.commands.button("Heal", "Heal…")
        self.give = window.commands.button("Condition", "Give a condition…")
        hint = "End the sequence, rest the party, pass time and more"
        self.more = small_button("Table", hint=hint)
        self.more.clicked.connect(lambda: context.pop_up(window, below(self.more), ()))
        return Flow(self.add, self.damage, self.heal, self.give, STRETCH, self.more, spacing=2)

    def _connect_order(self) -> None:
        window, order = self._window, self.order
        buttons = order.buttons
        buttons.attack.clicked.connect(lambda: window.attack_requested.emit(self._active()))
        buttons.off_hand.clicked.connect(lambda: window.off_hand_requested.emit(self._active()))
        buttons.use.clicked.connect(lambda: use_ability(window, self._active()))
        buttons.more.clicked.connect(
            lambda: context.pop_up(window, below(buttons.more), (self._active(),))
        )
        order.menu_requested.connect(partial(context.pop_up, window))
        order.initiative_requested.connect(self._ask_initiative)
        order.removal_requested.connect(
            lambda: window.commands.run("Remove from the order", near=order)
        )
        order.files_dropped.connect(self._add_files)

    def _active(self) -> int:
        assert self._store.table.active
        return self._store.table.active

    def _ask_initiative(self, typed: str) -> None:
        form = forms.InitiativeForm(self._window, self._store.selected, typed)
        form.open()
        form.initiative.end(False)

    def _add_files(self, paths: list[Path]) -> None:
        form = forms.AddForm(self._window)
        form.open()
        form.take(paths)

    def _show_all(self) -> None:
        self._stale = True
        self._show_change(None)

    def _show_player(self) -> None:
        if self.isVisible() and not self._store.table.round:
            self.bar.show_table()
            self.notices.show_table()

    def _show_change(self, change: Change | None) -> None:
        if not self.isVisible():
            self._stale = True
            return
        change, self._stale = None if self._stale else change, False
        table, focused = self._store.table, QApplication.focusWidget()
        self._suit_layout()
        self.bar.show_table()
        self.notices.show_table()
        self.order.show_table(change)
        self.due.show_table()
        if change is None:
            self._fit_tools()
        self._body.arrange()
        self._ask_for_room()
        if change is None or change.before.active != table.active:
            self.order.scroll_to_active()
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.setFocus(Qt.FocusReason.OtherFocusReason)

    def _suit_layout(self) -> None:
        for_player = self._window.for_player
        with_order = not for_player or order_is_shared(self._store.table)
        self.bar.setVisible(not for_player)
        if with_order == self.order.isHidden():
            self.order.setVisible(with_order)
            self.setFocusProxy(self.order if with_order else self.due.card.settle)
            self._body.updateGeometry()

    def _ask_for_room(self) -> None:
        if self._window.for_player and (wanted := self._wanted_height()) != self._wanted:
            self._wanted = wanted
            self.updateGeometry()

    def _wanted_height(self) -> int:
        shown = (part for part in self.notices.parts if not part.isHidden())
        notices = sum(part.heightForWidth(self.width()) + 4 for part in shown)
        return px(8) + notices + self._body.wanted_height()

    def sizeHint(self) -> QSize:
        usual = super().sizeHint()
        return QSize(usual.width(), self._wanted) if self._window.for_player else usual

    def _fit_tools(self) -> None:
        """The menus hold them all, so with large text they give their room to the order."""
        self._tools.reflow()
        roomy = self.height() >= px(_LEAST_HEIGHT_WITH_TOOLS)
        fits = roomy or not self._tools.folds(self.width())
        self._tools.setVisible(fits and not self._window.for_player)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tools()
        self._ask_for_room()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._show_change(None)
        else:
            self._show_player()
