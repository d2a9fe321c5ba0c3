"""The Gear page: the purse, a table of all that is carried, and companions."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists.companions import CompanionList
from tablekeep_gui.features.sheet.lists.gear_table import GearTable
from tablekeep_gui.features.sheet.pages.blocks import place
from tablekeep_gui.features.sheet.pages.outline import Outline
from tablekeep_gui.features.sheet.pages.paper import MARGIN, Paper
from tablekeep_gui.features.sheet.pages.purse import Purse
from tablekeep_gui.features.sheet.rows.geometry import table_columns
from tablekeep_gui.features.sheet.rows.view import RowView
from tablekeep_gui.ui.controls import button, label, say, set_look, set_rule, tip
from tablekeep_gui.ui.fields.typed import search_field
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.headings import bulk_text
from tablekeep_rules.sheet.inventory import Column, Sorting
from tablekeep_rules.wording import count, dotted, number

_TITLES: dict[Column, tuple[str, str]] = {
    "name": ("Item", "left"),
    "count": ("Count", ""),
    "bulk": ("Bulk", "right"),
    "price": ("Price each", "right"),
}
_NOTHING = "Nothing is carried yet. Add or Buy offers the library, and takes any other name too."


class GearHead(QWidget):
    """The buttons, the load, the filter and the titles of the columns."""

    def __init__(self, controller: SheetController, sort_by: Callable[[Column], object]) -> None:
        super().__init__()
        self.adder = button("+ Add", partial(controller.add, "gear"), name="Add gear", small=True)
        self.buy = button("Buy…", controller.buy, small=True)
        self.search, self.load = search_field("Filter the gear", "Filter"), label()
        set_rule(self.load, "M2")
        self.titles: dict[Column, QPushButton] = {}
        for key, (title, side) in _TITLES.items():
            self.titles[key] = button(title, partial(sort_by, key), "column", hint="Click to sort")
            self.titles[key].setProperty("side", side)
        self.stops = self.adder, self.buy, self.search, *self.titles.values()
        for child in (*self.stops, self.load):
            child.setParent(self)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)

    def show_load(self, character: Character) -> None:
        carried, limit = count(len(character.sheet.gear), "item"), character.bulk_limit
        too_much = "too much" * character.overloaded
        self.load.setText(dotted(carried, bulk_text(character), too_much))
        set_look(self.load, "bad" if too_much else "muted")
        name = character.ruleset.roles.bulk_limit
        most = (f"{name} {number(limit.amount)}", *limit.reasons) if limit else ()
        self.load.setToolTip(tip(meaning("bulk", character.ruleset), *most))

    def show_sorting(self, sorting: Sorting | None) -> None:
        for key, title in self.titles.items():
            arrow = {Sorting(key): " ↑", Sorting(key, True): " ↓"}.get(sorting) if sorting else ""
            title.setText(_TITLES[key][0] + (arrow or ""))

    def fit(self, width: int) -> int:
        """The load has a place of its own, so that a longer number moves nothing."""
        left, line, wide = px(8), px(32), min(px(150), width * 2 // 5)
        for one in (self.adder, self.buy):
            size = one.sizeHint()
            one.setGeometry(left, (line - size.height()) // 2, size.width(), size.height())
            left += size.width() + px(8)
        self.search.setGeometry(width - wide - px(6), px(3), wide, line - px(6))
        if (room := self.search.x() - left - px(6)) >= px(270):
            self.load.setGeometry(left, 0, room, line)
        else:
            self.load.setGeometry(px(8), line, width - px(8), px(20))
        top = self.load.geometry().bottom() + 1
        for title, rect in zip(self.titles.values(), table_columns(width), strict=True):
            title.setGeometry(rect.x(), top, rect.width(), px(22))
        self.resize(width, top + px(22))
        return self.height()


class GearPage(Paper):
    hint = "Type -25 in a coin's box to pay. Drag one item onto another to pack it."

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller, "Gear")
        self.purse, self.view = Purse(controller), RowView(controller, "item")
        self.view.setAccessibleName("Gear")
        self.view.reached.connect(self._reach_row)
        self.head, self.empty = GearHead(controller, self._sort_by), label(look="muted", wrap=True)
        self.adder, self.search = self.head.adder, self.head.search
        self.search.textChanged.connect(self._fill)
        for child in (self.purse, self.view, self.empty, self.head):
            child.setParent(self.paper)
        self.verticalScrollBar().valueChanged.connect(self._pin_head)
        self._sorting: Sorting | None = None
        self._table: GearTable | None = None
        self._who = 0

    def show_creature(self, outline: Outline, before: Sequence[QWidget]) -> None:
        if self._who != self.controller.who:
            self._who, self._table = self.controller.who, None
            self.search.clear()
        self.purse.show_creature()
        self.head.show_load(outline.character)
        self.show_lists([CompanionList(self.controller)])
        self.order_stops([*before, *self.purse.stops, *self.head.stops, self.view])
        self._fill()

    def _sort_by(self, key: Column) -> None:
        """Upwards, then downwards, then as the sheet has them."""
        up, down = Sorting(key), Sorting(key, falling=True)
        self._sorting = down if self._sorting == up else None if self._sorting == down else up
        self.head.show_sorting(self._sorting)
        self._table = None
        self._fill()

    def _fill(self) -> None:
        typed = self.search.text()
        self._table = table = GearTable(self.controller, self._sorting, typed, self._table)
        table.follow_play()
        self.view.show_list(table)
        self.view.setVisible(bool(table.rows))
        nothing = f"Nothing that is carried matches “{typed}”." if typed.strip() else _NOTHING
        say(self.empty, "" if table.rows else nothing)
        self.arrange()

    def lay_out(self, width: int) -> int:
        top = px(6)
        height = self.purse.fit(width - px(14))
        self.purse.setGeometry(MARGIN + px(8), top, width - px(14), height)
        top = self.view.fit(MARGIN, top + height + px(6) + self.head.fit(width), width)
        self._pin_head()
        if self.empty.text():
            height = self.empty.heightForWidth(width - px(14))
            self.empty.setGeometry(MARGIN + px(8), top + px(6), width - px(14), height)
            top += height + px(6)
        return place([(1, list(self.blocks.values()))], 1, MARGIN, top + px(10), width)

    def _pin_head(self) -> None:
        """It stays in sight above the rows, unless it would hide too many of them."""
        height, rows = self.head.height(), self.view.geometry()
        scrolled = self.verticalScrollBar().value() * (self.viewport().height() > 4 * height)
        self.head.move(MARGIN, max(rows.top() - height, min(scrolled, rows.bottom() - height)))

    def _reach_row(self, point: QPoint) -> None:
        self.reach(self.view, point)
        self.reach(self.view, point - QPoint(0, self.head.height()))

    def commit(self) -> None:
        self.purse.commit()
        self.view.finish_typing()
