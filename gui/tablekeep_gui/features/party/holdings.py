"""What one player character or the stash holds, as a list to drag from and drop on."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QPainter,
)
from PySide6.QtWidgets import QFrame, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import ENTER, button, column, offer, set_look, tip
from tablekeep_gui.ui.drops import ENTRY_MIME
from tablekeep_gui.ui.lists.delegate import has_focus, paint_selection
from tablekeep_gui.ui.lists.model import DRAGGABLE, ROW, Flag, Index, ListModel, Role
from tablekeep_gui.ui.lists.view import RowsView
from tablekeep_gui.ui.text import RIGHT, SMALL, write
from tablekeep_gui.ui.theme import px
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.containers import nested
from tablekeep_rules.sheet.money import listed_coins
from tablekeep_rules.wording import dotted, with_count

HOLDING_MIME = "application/x-tablekeep-holding"


class Holding(NamedTuple):
    who: int
    name: str
    many: int
    place: int | None = None
    """An item's place in the gear; None for coins."""
    depth: int = 0
    about: str = ""

    @property
    def text(self) -> str:
        if self.place is None:
            return f"{self.many:,} {self.name}"
        return with_count(self.name, self.many)


def holdings_of(who: int, character: Character) -> Iterator[Holding]:
    """Coins, and then items, each followed by what it holds."""
    sheet = character.sheet
    coins = listed_coins(sheet.purse, character.ruleset)
    yield from (Holding(who, coin.name, coin.amount) for coin in coins if coin.amount)
    for place, depth in nested(sheet.gear):
        item = sheet.gear[place]
        about = dotted("Wielded" * item.wielded, item.in_ and f"In {item.in_}", item.price)
        yield Holding(who, item.name, item.count, place, depth, about)


class _Model(ListModel[Holding]):
    def __init__(self) -> None:
        super().__init__(
            {
                Role.DisplayRole: lambda one: one.text,
                Role.AccessibleTextRole: lambda one: dotted(one.text, one.about),
                Role.ToolTipRole: lambda one: tip(one.text, one.about),
            }
        )

    def flags(self, index: Index) -> Flag:
        return DRAGGABLE if index.isValid() else Flag.NoItemFlags

    def supportedDragActions(self) -> Qt.DropAction:
        """A move would have the view remove the row, which is the rules' business."""
        return Qt.DropAction.CopyAction

    def mimeTypes(self) -> list[str]:
        return [HOLDING_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(HOLDING_MIME, json.dumps(self.rows[indexes[0].row()]).encode())
        return data


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        one: Holding = index.data(ROW)
        c, rect = theme.colours(), QRectF(option.rect)
        if has_focus(option):
            paint_selection(painter, rect, True)
        rect.adjust(px(3 + 7 * min(one.depth, 3)), 0, -px(3), 0)
        if one.place is None:
            write(painter, rect, one.text, SMALL, c.warning)
            return
        if one.many != 1:
            taken = write(painter, rect, f"×{one.many}", SMALL, c.muted, RIGHT)
            rect.setRight(rect.right() - taken - px(2))
        write(painter, rect, one.name, SMALL, c.text if one.many else c.muted)


class HoldingsView(RowsView):
    menu_wanted = Signal(QModelIndex)

    def __init__(self) -> None:
        self.held = _Model()
        super().__init__("", self.held, _Delegate())
        self.setDragDropMode(RowsView.DragDropMode.DragOnly)
        self.doubleClicked.connect(self.menu_wanted)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self.menu_wanted.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.menu_wanted.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class HolderCard(QFrame):
    handed = Signal(object)
    """The `Holding` that was dropped on it."""
    entry_dropped = Signal(str)

    def __init__(self, who: int) -> None:
        super().__init__()
        self.who, self.view = who, HoldingsView()
        self.name = button("", look="verb", small=True)
        self.name.setProperty("side", "left")
        for part in (self.name, self.view):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, part.sizePolicy().verticalPolicy())
        self.setLayout(column(self.name, self.view, spacing=3, margins=3, grow=self.view))
        self.setAcceptDrops(True)
        set_look(self, "well")

    def show_holder(self, character: Character, hint: str, when_empty: str) -> None:
        offer(self.name, character.name, hint=hint)
        self.view.setAccessibleName(f"What {character.name} holds")
        self.view.when_empty = when_empty
        self.view.verticalHeader().setDefaultSectionSize(px(21))
        self.view.setMinimumHeight(px(21) * 5)
        self.view.held.set_rows(list(holdings_of(self.who, character)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        is_ours = data.hasFormat(HOLDING_MIME) and event.source() is not None
        if data.hasFormat(ENTRY_MIME) or (is_ours and event.source() is not self.view):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            set_look(self, "popover")

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        set_look(self, "well")

    def dropEvent(self, event: QDropEvent) -> None:
        set_look(self, "well")
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take(event.mimeData())

    def take(self, data: QMimeData) -> None:
        kind = ENTRY_MIME if data.hasFormat(ENTRY_MIME) else HOLDING_MIME
        text = bytes(data.data(kind).data()).decode("utf-8", "replace")
        if kind == ENTRY_MIME:
            self.entry_dropped.emit(text)
        else:
            self.handed.emit(Holding(*json.loads(text)))
