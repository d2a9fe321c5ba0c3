"""The top of a sheet: portrait, name, conditions in brief, facts and buttons."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists.brief import BriefList
from tablekeep_gui.features.sheet.outline import Outline
from tablekeep_gui.features.sheet.rows.view import RowView
from tablekeep_gui.shell.command import Command, submenu
from tablekeep_gui.shell.menu_builder import below, context_menu
from tablekeep_gui.ui.controls import allow, button, label, set_rule, tip
from tablekeep_gui.ui.portraits import thumbnail
from tablekeep_gui.ui.text import Face, elided, whole_width
from tablekeep_gui.ui.theme import px
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.conditions.exerting import Exert
from tablekeep_rules.table.conditions.pools import Rest

_PORTRAIT = 54
_NAME = Face(24, bold=True)


class SheetHeader(QWidget):
    lists_wanted = Signal()
    """The full lists of conditions and effects should be scrolled into sight."""

    def __init__(self, parent: QWidget, controller: SheetController) -> None:
        super().__init__(parent)
        self._controller, window, store = controller, controller.window, controller.store
        self._name = self._picture = ""
        self.portrait, self.name = label(name="Portrait"), label(look="large")
        self.exert = button("Exert", lambda: store.perform(Exert(controller.who), self.exert))
        self.luck = button("Call on luck", lambda: window.luck_requested.emit(controller.who))
        self.rest = button("Rest", lambda: store.perform(Rest((controller.who,)), self.rest))
        self.more: QPushButton = button("More", lambda: self.menu().popup(below(self.more)))
        self._buttons = (self.exert, self.luck, self.rest, self.more)
        for one, rule, hint in (
            (self.exert, "S9", ""),
            (self.luck, "R10", "Ask the world for a favour"),
            (self.rest, "P4", "Refill the pools that a rest refills"),
            (self.more, "", "Edit, add, advance, and all else that this creature can do"),
        ):
            set_rule(one, rule)
            one.setToolTip(tip(hint))
        self.chips, self.facts = RowView(controller, "chip"), RowView(controller, "fact")
        self.chips.setAccessibleName("Conditions and effects in brief")
        self.facts.setAccessibleName("Details")
        self._brief = BriefList(controller, self.lists_wanted.emit)
        for child in (self.portrait, self.name, *self._buttons, self.chips, self.facts):
            child.setParent(self)
        self.chips.hide()

    def show_creature(self, outline: Outline) -> None:
        creature = self._controller.creature
        self._name, self._picture = " ".join(creature.name.split()), creature.sheet.portrait
        self.name.setToolTip(tip(creature.name))
        self.exert.setVisible(creature.ruleset.has(Mechanic.EXERTION))
        self.luck.setVisible(creature.ruleset.has(Mechanic.LUCK) and creature.sheet.kind == "pc")
        self.facts.show_list(outline.facts)

    def show_play(self, outline: Outline) -> None:
        reason = why_not(self._controller.store.table, Exert(self._controller.who))
        allow(self.exert, reason, "Push harder now, and roll for Overexertion after")
        self._brief.follow(outline.conditions, outline.effects)

    def _fit_chips(self, left: int, room: int) -> None:
        """They keep to the room beside the name, so that their coming and going moves nothing."""
        self._brief.fit(room)
        self.chips.show_list(self._brief)
        self.chips.setVisible(bool(self._brief.rows) and room >= px(32))
        if self._brief.rows:
            self.chips.fit(left, px(7), max(room, px(32)))

    def menu(self) -> QMenu:
        controller = self._controller
        own = [
            Command("Edit details…", controller.edit_details),
            Command("Advance…", controller.advance),
            submenu("Add to the sheet", controller.additions),
        ]
        menu = context_menu(self, controller.store, own, near=self.more)
        menu.addSeparator()
        controller.window.creature_menu_requested.emit(menu, (controller.who,))
        return menu

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._controller.edit_details()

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
        beside = room >= min(whole_width(self._name, _NAME) + px(120), px(260))
        room = room if beside else width - left
        self.name.setText(elided(self._name, room - px(56), _NAME))
        named = self.name.sizeHint().width()
        self.name.setGeometry(left, 0, named, line)
        self._fit_chips(left + named + px(10), room - named - px(18))
        bottom = self.facts.fit(left, line - px(2), width - left) + px(2)
        x, y = (width - needed + gap, 0) if beside else (0, bottom)
        for one, size in buttons:
            if x + size.width() > width:
                x, y = 0, y + line
            one.setGeometry(x, y + (line - size.height()) // 2, size.width(), size.height())
            x += size.width() + gap
        return max(bottom, y + line)
