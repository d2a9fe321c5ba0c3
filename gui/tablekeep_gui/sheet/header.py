"""The top of a sheet: portrait, name, facts and the buttons for the whole creature."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from tablekeep_gui.sheet.drawing import elided, text_width
from tablekeep_gui.sheet.rows import fill_menu
from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_gui.sheet.state_rows import fact_rows
from tablekeep_gui.sheet.view import RowView
from tablekeep_gui.theme import px
from tablekeep_gui.widgets.basics import allow, button, label, set_rule, tip
from tablekeep_gui.widgets.portraits import thumbnail
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.exerting import Exert
from tablekeep_rules.table.pools import Rest

_PORTRAIT = 54


class Header(QWidget):
    def __init__(self, parent: QWidget, scribe: Scribe) -> None:
        super().__init__(parent)
        self._scribe, window, store = scribe, scribe.window, scribe.store
        self._name = self._picture = ""
        self.portrait, self.name = label(), label(look="large")
        self.portrait.setAccessibleName("Portrait")
        self.exert = button("Exert", lambda: store.perform(Exert(scribe.who), self.exert))
        self.luck = button("Call on luck", lambda: window.luck_requested.emit(scribe.who))
        self.rest = button("Rest", lambda: store.perform(Rest((scribe.who,)), self.rest))
        self.advance = button("Advance", lambda: window.advance_requested.emit(scribe.who))
        self.edit = button("Edit", scribe.edit_details)
        self.more = button("More", self._show_menu)
        self._buttons = (self.exert, self.luck, self.rest, self.advance, self.edit, self.more)
        for one, rule, hint in (
            (self.exert, "S9", ""),
            (self.luck, "R10", "Ask the world for a favour"),
            (self.rest, "P4", "Refill the pools that a rest refills"),
            (self.advance, "A1", "Spend points to raise something"),
            (self.edit, "", "Name, ruleset, portrait and other details"),
            (self.more, "", "Add to the sheet, and all else that this creature can do"),
        ):
            set_rule(one, rule)
            one.setToolTip(tip(hint))
        self.facts = RowView(scribe, "fact")
        self.facts.setAccessibleName("Details")
        for child in (self.portrait, self.name, *self._buttons, self.facts):
            child.setParent(self)

    def show_creature(self) -> None:
        creature = self._scribe.creature
        self._name, self._picture = creature.name, creature.sheet.portrait
        self.name.setToolTip(tip(creature.name))
        self.exert.setVisible(creature.ruleset.has(Mechanic.EXERTION))
        self.luck.setVisible(creature.ruleset.has(Mechanic.LUCK))
        self.facts.set_rows(list(fact_rows(self._scribe)))

    def show_turn(self) -> None:
        reason = why_not(self._scribe.store.table, Exert(self._scribe.who))
        allow(self.exert, reason, "Push harder now, and roll for Overexertion after")

    def menu(self) -> QMenu:
        scribe, window = self._scribe, self._scribe.window
        scribe.near = self.more
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu.addMenu("Add to the sheet"), scribe.additions())
        menu.addSeparator()
        window.creature_menu_requested.emit(menu, (scribe.who,))
        return menu

    def _show_menu(self) -> None:
        self.menu().popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._scribe.edit_details()

    def fit(self, width: int) -> int:
        side, gap, line = px(_PORTRAIT), px(5), px(34)
        picture = thumbnail(self._picture, side, self.devicePixelRatioF())
        if picture.cacheKey() != self.portrait.pixmap().cacheKey():
            self.portrait.setPixmap(picture)
        self.portrait.setGeometry(0, px(2), 0 if picture.isNull() else side, side)
        left = 0 if picture.isNull() else side + px(8)
        buttons = [(one, one.sizeHint()) for one in self._buttons if not one.isHidden()]
        needed = sum(size.width() + gap for _, size in buttons)
        room = width - left - needed
        beside = room >= min(text_width(self._name, 24, True) + px(20), px(220))
        room = room if beside else width - left
        self.name.setText(elided(self._name, room - px(20), 24, True))
        self.name.setGeometry(left, 0, room, line)
        bottom = self.facts.fit(left, line - px(2), width - left) + px(2)
        x, y = (width - needed + gap, 0) if beside else (0, bottom)
        for one, size in buttons:
            if x + size.width() > width:
                x, y = 0, y + line
            one.setGeometry(x, y + (line - size.height()) // 2, size.width(), size.height())
            x += size.width() + gap
        return max(bottom, y + line)
