"""The Gear page: the purse, a table of all that is carried, and companions."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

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
from tablekeep_gui.ui.flow import Flow
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.headings import bulk_text
from tablekeep_rules.sheet.inventory import COLUMNS, Column, Sorting
from tablekeep_rules.wording import count, dotted, number

_TITLES: dict[Column, str] = {"name": "Item", "count": "Count", "bulk": "Bulk", "price": "Price"}
_WIDEST = 1100
_NOTHING = "Nothing is carried yet. Add or Buy offers the library, and takes any other name too."


class GearPage(Paper):
    hint = "Type -25 in a coin's box to pay."

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller, "Gear")
        self.purse, self.view = Purse(controller), RowView(controller, "item")
        self.view.setAccessibleName("Gear")
        self.view.reached.connect(partial(self.reach, self.view))
        self.adder = button("+ Add", partial(controller.add, "gear"), name="Add gear", small=True)
        self.buy = button("Buy…", controller.buy, small=True)
        self.search = search_field("Filter the gear", "Filter")
        self.search.textChanged.connect(self._fill)
        self.load, self.empty = label(), label(look="muted", wrap=True)
        set_rule(self.load, "M2")
        self._tools = Flow(self.adder, self.buy, self.load, None, self.search, spacing=px(8))
        self.heads = {
            key: button(_TITLES[key], partial(self._sort_by, key), "column", hint="Click to sort")
            for key in COLUMNS
        }
        for key, side in (("name", "left"), ("bulk", "right"), ("price", "right")):
            self.heads[cast(Column, key)].setProperty("side", side)
        for child in (self.purse, self._tools, *self.heads.values(), self.view, self.empty):
            child.setParent(self.paper)
        self._sorting: Sorting | None = None
        self._table: GearTable | None = None
        self._who = 0

    def show_creature(self, outline: Outline, before: Sequence[QWidget]) -> None:
        character = outline.character
        if self._who != self.controller.who:
            self._who, self._table = self.controller.who, None
            self.search.clear()
        self.purse.show_creature()
        carried, limit = count(len(character.sheet.gear), "item"), character.bulk_limit
        too_much = "too much" * character.overloaded
        self.load.setText(dotted(carried, bulk_text(character), too_much))
        set_look(self.load, "bad" if too_much else "muted")
        name = character.ruleset.roles.bulk_limit
        most = (f"{name} {number(limit.amount)}", *limit.reasons) if limit else ()
        self.load.setToolTip(tip(meaning("bulk", character.ruleset), *most))
        self.show_lists([CompanionList(self.controller)])
        tools = self.adder, self.buy, self.search, *self.heads.values(), self.view
        self.order_stops([*before, *self.purse.stops, *tools])
        self._fill()

    def _sort_by(self, key: Column) -> None:
        """Upwards, then downwards, then as the sheet has them."""
        order = [Sorting(key), Sorting(key, falling=True), None]
        self._sorting = (
            order[order.index(self._sorting) + 1] if self._sorting in order[:2] else order[0]
        )
        for one, head in self.heads.items():
            arrow = " ↓" if self._sorting == Sorting(one, True) else " ↑"
            head.setText(_TITLES[one] + arrow * bool(self._sorting and one == key))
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
        top, width = px(6), min(width, px(_WIDEST))
        self.search.setFixedWidth(px(130))
        self._tools.reflow()
        for part in (self.purse, self._tools):
            height = part.heightForWidth(width - px(14))
            part.setGeometry(MARGIN + px(8), top, width - px(14), height)
            top += height + px(10)
        for head, rect in zip(self.heads.values(), table_columns(width), strict=True):
            head.setGeometry(MARGIN + rect.x(), top - px(4), rect.width(), px(22))
        top = self.view.fit(MARGIN, top + px(18), width)
        if self.empty.text():
            height = self.empty.heightForWidth(width - px(14))
            self.empty.setGeometry(MARGIN + px(8), top + px(6), width - px(14), height)
            top += height + px(6)
        return place([(1, list(self.blocks.values()))], 1, MARGIN, top + px(10), width)

    def commit(self) -> None:
        self.purse.commit()
        self.view.finish_typing()
