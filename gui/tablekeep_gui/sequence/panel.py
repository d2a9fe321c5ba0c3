"""The Sequence dock: the turn, the order and what is due."""

from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy, QWidget

from tablekeep_gui.sequence import context
from tablekeep_gui.sequence.controls import offer, small_button
from tablekeep_gui.sequence.creature_deeds import DAMAGE, GIVE, HEAL, use
from tablekeep_gui.sequence.deeds import Deed
from tablekeep_gui.sequence.due import DuePanel, Link
from tablekeep_gui.sequence.forms.joining import AddForm, InitiativeForm
from tablekeep_gui.sequence.model import outside_order
from tablekeep_gui.sequence.order import OrderView
from tablekeep_gui.sequence.table_deeds import ACT, ADD, ADD_ALL, ENVIRONMENT, REMOVE
from tablekeep_gui.sequence.turns import TurnBar, lapse_warning, lone_player
from tablekeep_gui.theme import px
from tablekeep_gui.widgets.basics import STRETCH, card, column, label, row, set_rule, tip
from tablekeep_gui.window import Window
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.glance import Mark
from tablekeep_rules.table.step import whom
from tablekeep_rules.table.time import RollAndGoOn, StopPassingTime, span_text
from tablekeep_rules.wording import count


def _below(control: QWidget) -> QPoint:
    return control.mapToGlobal(control.rect().bottomLeft())


class Body(QWidget):
    """Gives the order all that it needs, short of the first due card's room."""

    def __init__(self, order: OrderView, due: DuePanel) -> None:
        super().__init__()
        self._order, self._due = order, due
        order.setParent(self)
        due.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def arrange(self) -> None:
        width, height, gap = self.width(), self.height(), px(4)
        kept = min(self._due.height_for(width, 1), height * 2 // 3)
        room = height - kept - (gap if kept else 0)
        needed = self._order.fit(width, room)
        if kept:
            room = min(needed, room)
            self._due.setGeometry(0, room + gap, width, height - room - gap)
        self._order.setGeometry(0, 0, width, room)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class SequencePanel(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._store = window, window.store
        self.bar, self.order, self.due = TurnBar(window), OrderView(window.store), DuePanel(window)
        self._body = Body(self.order, self.due)
        self._stale = True
        layout = column(self.bar, self._make_tools(), *self._make_notices(), self._body, spacing=3)
        layout.setContentsMargins(0, px(4), 0, 0)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.order)
        self._connect_order()
        self._store.changed.connect(self._show_change)
        self._store.current_changed.connect(self._show_player)
        window.restyled.connect(self._show_all)

    def _make_tools(self) -> QWidget:
        self.add, self.damage = self._tool("+ Add", ADD), self._tool("Damage", DAMAGE)
        self.heal, self.give = self._tool("Heal", HEAL), self._tool("Condition", GIVE)
        self.more = small_button("Table", look="quiet")
        self.more.setToolTip(tip("End the sequence, pass time, Environments and more"))
        self.more.clicked.connect(lambda: context.pop_up(self._window, _below(self.more), ()))
        tools = QWidget()
        tools.setLayout(
            row(self.add, self.damage, self.heal, self.give, STRETCH, self.more, spacing=0)
        )
        return tools

    def _tool(self, text: str, deed: Deed, look: str = "quiet") -> QPushButton:
        made: QPushButton = small_button(text, lambda: self._do(deed, made), look)
        made.setToolTip(tip(f"{deed.title.replace('&', '')} {deed.shortcut}".strip()))
        return made

    def _do(self, deed: Deed, near: QWidget) -> None:
        who = self._store.subjects
        if why_not := deed.why_not(self._store.table, who):
            self._store.refused.emit(why_not, near)
        else:
            deed.run(self._window, who)

    def _make_notices(self) -> list[QWidget]:
        perform = self._store.perform
        self.environments = Link()
        self.environments.clicked.connect(lambda: self._do(ENVIRONMENT, self.environments))
        self.lapse = label(look="warning", wrap=True)
        self.hint, self.time_left = label(look="muted", wrap=True), label(look="warning", wrap=True)
        self.add_all, self.act = self._tool("Add all", ADD_ALL, ""), self._tool("Act", ACT, "")
        self.go_on = small_button("Roll and go on", lambda: perform(RollAndGoOn(), self.go_on))
        self.stop = small_button("Stop here", lambda: perform(StopPassingTime()))
        self._time = card(column(self.time_left, row(self.go_on, self.stop, STRETCH)), "warning", 6)
        self._hint = QWidget()
        self._hint.setLayout(line := row(self.hint, self.add_all, self.act))
        line.setStretch(0, 1)
        for notice, rule in ((self.environments, "V3"), (self.lapse, "S6"), (self._time, "S4")):
            set_rule(notice, rule)
        return [self.environments, self.lapse, self._time, self._hint]

    def _connect_order(self) -> None:
        window, store, order = self._window, self._store, self.order
        order.attack.clicked.connect(lambda: window.attack_requested.emit(store.table.active))
        order.use.clicked.connect(lambda: use(window, self._active()))
        order.more.clicked.connect(
            lambda: context.pop_up(window, _below(order.more), (self._active(),))
        )
        order.menu_requested.connect(self._pop_up)
        order.initiative_requested.connect(self._ask_initiative)
        order.removal_requested.connect(lambda: self._do(REMOVE, order))
        order.files_dropped.connect(self._add_files)

    def _active(self) -> int:
        assert self._store.table.active
        return self._store.table.active

    def _pop_up(self, at: QPoint, who: tuple[int, ...], mark: Mark | None) -> None:
        context.pop_up(self._window, at, who, mark)

    def _ask_initiative(self, typed: str) -> None:
        form = InitiativeForm(self._window, self._store.selected, typed)
        form.open()
        form.initiative.end(False)

    def _add_files(self, paths: list[Path]) -> None:
        form = AddForm(self._window)
        form.open()
        form.take(paths)

    def _show_all(self) -> None:
        self._stale = True
        self._show_change(None)

    def _show_player(self) -> None:
        if self.isVisible() and not self._store.table.round:
            self.bar.show_table()
            self._show_notices()

    def _show_change(self, change: Change | None) -> None:
        if not self.isVisible():
            self._stale = True
            return
        change, self._stale = None if self._stale else change, False
        table, focused = self._store.table, QApplication.focusWidget()
        self.bar.show_table()
        self._show_notices()
        self.order.show_table(change)
        self.due.show_table()
        if table.active:
            able = table[table.active].character
            why_not = f"{able.name} is {able.out_cold} and cannot act." if able.out_cold else ""
            offer(self.order.attack, "Attack", why_not, "Attack, grapple or break free")
            self.order.use.setVisible(bool(able.sheet.abilities))
        self._body.arrange()
        if change is None or change.before.active != table.active:
            self.order.scroll_to_active()
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.order.setFocus(Qt.FocusReason.OtherFocusReason)

    def _show_notices(self) -> None:
        table = self._store.table
        names = ", ".join(f"{one.name} {one.amount}" for one in table.environments)
        self.environments.say(f"Environment: {names}", "Click to change one.")
        self.environments.setVisible(bool(names))
        self.lapse.setText(lapse_warning(table))
        self.lapse.setVisible(bool(self.lapse.text()))
        if table.rounds_to_pass:
            left = span_text(table, table.rounds_to_pass)
            self.time_left.setText(f"Time has stopped with {left} to go.")
        self._time.setVisible(bool(table.rounds_to_pass))
        outside = 0 if table.round or lone_player(self._window) else len(outside_order(table))
        hint = ""
        if outside:
            hint = f"{count(outside, 'sheet')} not in the order"
        elif table.waiting:
            hint = f"{whom(table, table.waiting)} waiting"
        self.hint.setText(hint)
        self.add_all.setVisible(bool(outside))
        self.act.setVisible(bool(table.waiting))
        self._hint.setVisible(bool(hint))

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._show_change(None)
        else:
            self._show_player()
