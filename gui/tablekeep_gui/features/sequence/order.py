"""The order's view: fitting rows to the room, and the mouse and keys."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QStyleOptionViewItem, QTableView

from tablekeep_gui.features.sequence import geometry
from tablekeep_gui.features.sequence.delegate import OrderDelegate
from tablekeep_gui.features.sequence.folding import FoldRow
from tablekeep_gui.features.sequence.model import OrderModel
from tablekeep_gui.features.sequence.row import OrderRow
from tablekeep_gui.features.sequence.row_buttons import RowButtons
from tablekeep_gui.features.sequence.selection import OrderSelection
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import ENTER, set_rule
from tablekeep_gui.ui.lists.dragging import RowDrag
from tablekeep_gui.ui.lists.model import ROW
from tablekeep_gui.ui.lists.view import RowsView
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.core.state import GM
from tablekeep_rules.table.core.status import Status

_SCROLL_BAR = 10
Modifier = Qt.KeyboardModifier


class OrderView(RowsView):
    menu_requested = Signal(QPoint, object, object, object)
    """Where on the screen, for whom, the status there if any, and the commands that fold."""
    initiative_requested = Signal(str)
    """What has been typed so far."""
    removal_requested = Signal()
    files_dropped = Signal(list)
    reshaped = Signal()
    """Copies have been folded or unfolded."""

    def __init__(self, store: Store) -> None:
        creatures, delegate = OrderModel(store), OrderDelegate()
        super().__init__("Turn order", creatures, delegate)
        self._store, self.creatures, self.delegate = store, creatures, delegate
        self.when_empty = "Nobody is at the table. Choose Add, or drop sheet files here."
        set_rule(self, "S1")
        self.setAcceptDrops(True)
        self.setMinimumHeight(0)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

        # An opaque viewport is scrolled by moving its pixels.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.buttons = RowButtons(self.viewport())

        self._wanted: dict[int, tuple[OrderRow, int]] = {}
        """By each row's number, the row that was measured and the lines of chips it would like."""
        self._heights: list[int] = []
        self._measured_for = 0
        self._deferred = self._left_to_qt = False
        self._drag = RowDrag(self, self._gap_at)
        self._selection = OrderSelection(self, creatures, store)

    def show_table(self, change: Change | None) -> None:
        model, listed = self.creatures, self.creatures.listed
        with self._selection.kept():
            model.show(change)
        if model.listed != listed:
            self._heights, self._wanted = [], {}
        if model.table.active:
            self.buttons.show_for(model.table, model.table.active)

    def set_folded(self, who: int, folded: bool) -> None:
        """For the copies that stand with that creature."""
        with self._selection.kept():
            self.creatures.set_folded(who, folded)
        self.reshaped.emit()
        self.scrollTo(self.creatures.index(self.creatures.places[who]))

    def _spare_rows(self) -> int:
        """Room is kept for the row that a folded copy has for its turn, so nothing else resizes."""
        nests = {row.nest for row in self.creatures.rows}
        return bool(self.creatures.table.round) and "folded" in nests and "turn" not in nests

    def _bare_heights(self, width: int, padding: int = 0) -> list[int]:
        shape = geometry.OrderGeometry(width, padding)
        bare, rows = shape.height(), self.creatures.rows
        return [shape.least(r) if r.active or r.nest == "folded" else bare for r in rows]

    def least_height(self, width: int) -> int:
        """With every row at its shortest."""
        kept = self._spare_rows() * geometry.OrderGeometry(width).height()
        return sum(self._bare_heights(width)) + kept

    def fit(self, width: int, room: int) -> int:
        """Spends the room on chips first, then on padding. Returns the height that it needs."""
        rows, kept, line = self.creatures.rows, self._spare_rows(), geometry.line_height()
        spare, padding = room - self.least_height(width), theme.px(1)
        width -= _SCROLL_BAR * (spare < 0)
        if spare < 0 and room < 4 * geometry.OrderGeometry(width).height():
            lines, padding = dict.fromkeys(range(len(rows)), 0), 0
        elif spare < 0:
            lines = self._lines_wanted(width)
        else:
            wanted = self._lines_wanted(width)
            first = sorted(wanted, key=lambda at: (not rows[at].active, -wanted[at]))
            lines = geometry.share_out({at: wanted[at] for at in first}, spare)
            spare -= sum(lines.values()) * line
            padding = min(spare // (2 * (len(rows) + kept) or 1), theme.px(geometry.MOST_PADDING))
        heights = [h + lines[at] * line for at, h in enumerate(self._bare_heights(width, padding))]
        self.delegate.padding = padding
        before, self._heights = self._heights, heights
        known = len(before)
        self.set_heights({at: h for at, h in enumerate(heights) if at >= known or before[at] != h})
        self._place_buttons()
        return sum(heights) + kept * geometry.OrderGeometry(width, padding).height()

    def _lines_wanted(self, width: int) -> dict[int, int]:
        if width != self._measured_for:
            self._measured_for, self._wanted = width, {}
        model, shape, option = self.creatures, geometry.OrderGeometry(width), QStyleOptionViewItem()
        option.rect, lines = QRect(0, 0, width, 0), {}
        for at, row in enumerate(model.rows):
            if at not in self._wanted or self._wanted[at][0] is not row:
                spare = self.delegate.sizeHint(option, model.index(at)).height() - shape.least(row)
                self._wanted[at] = row, spare // geometry.line_height()
            lines[at] = self._wanted[at][1]
        return lines

    def scroll_to_active(self) -> None:
        """Keeps its fold in sight too, and then the next, where there is room."""
        model = self.creatures
        if model.table.active in model.places:
            at, heights = model.places[model.table.active], self._heights
            top, height = sum(heights[:at]), self.viewport().height()
            most = top - sum(heights[at - 1 : at]) * (model.rows[at].nest == "turn")
            most = min(max(most, sum(heights[: at + 1]) - height), top)
            offset = min(max(self.verticalOffset(), sum(heights[: at + 2]) - height), most)
            if offset != self.verticalOffset():
                self.updateGeometries()
                self.verticalScrollBar().setValue(offset)

    def _place_buttons(self) -> None:
        model, active = self.creatures, self.creatures.table.active
        if active:
            shape = geometry.OrderGeometry(self.viewport().width(), self.delegate.padding)
            rect = self.visualRect(model.index(model.places[active]))
            self.buttons.setGeometry(shape.buttons(rect))
            self.buttons.arrange()
        self.buttons.setVisible(bool(active))

    def _row_at(self, at: QPoint) -> OrderRow | None:
        """None also for the turn that closes the round, which is no creature's."""
        index = self.indexAt(at)
        row = self.creatures.rows[index.row()] if index.isValid() else None
        return row if row and row.who != GM else None

    def _chip_at(self, at: QPoint) -> geometry.PlacedChip | None:
        index = self.indexAt(at)
        chips = self.delegate.chips(index, self.visualRect(index)) if self._row_at(at) else []
        return next((chip for chip in chips if chip.rect.contains(at)), None)

    def _copy_at(self, at: QPoint) -> OrderRow | None:
        index = self.indexAt(at)
        return self.delegate.copy_at(index, self.visualRect(index), at)

    def _who_at(self, at: QPoint) -> Who:
        """On a fold, a mark stands for one copy, and a chip for those that it counts."""
        row = self._copy_at(at) or self._row_at(at)
        if isinstance(row, FoldRow) and (chip := self._chip_at(at)) and chip.status:
            return row.counted_by(chip.status)
        return row.members if row else ()

    def _own_chip_at(self, at: QPoint) -> geometry.PlacedChip | None:
        """One that has a menu, as the counts on a fold have not."""
        return None if isinstance(self._row_at(at), FoldRow) else self._chip_at(at)

    def _status_at(self, at: QPoint) -> Status | None:
        chip = self._own_chip_at(at)
        return chip.status if chip else None

    def _gap_at(self, dragged: int, at: QPoint) -> int:
        """How many rows of the order stand above that point."""
        index, last = self.indexAt(QPoint(1, at.y())), self.creatures.rows_in_order
        if not index.isValid():
            return 0 if at.y() < 0 else last
        gap = min(index.row() + (at.y() > self.visualRect(index).center().y()), last)
        return gap + (gap < last and self.creatures.rows[gap].nest == "turn")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, held, selection = event.position().toPoint(), event.modifiers(), self._selection
        index, who = self.indexAt(at), self._who_at(at)
        self._drag.cancel()
        self._left_to_qt = False
        if event.button() != Qt.MouseButton.LeftButton and who:
            return
        if who and self.delegate.is_arrow(index, self.visualRect(index), at):
            self.set_folded(who[0], not self.creatures.is_folded(who[0]))
        elif who and not held:
            self._drag.press(at)
            # Pressing on one of the selected may begin a drag of them all.
            self._deferred = selection.has(who)
            if not self._deferred:
                selection.choose(who, index)
        elif who and held == Modifier.ControlModifier:
            selection.toggle(who, index)
        elif held == Modifier.ShiftModifier and self._copy_at(at):
            selection.extend_to(who[0], index)
        else:
            self._left_to_qt = True
            super().mousePressEvent(event)
            if not (who or held):
                self._store.select(())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag.move(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._drag.pressed
        if self._left_to_qt:
            super().mouseReleaseEvent(event)
        elif pressed is not None and not self._drag.drop():
            if self._deferred:
                self._selection.choose(self._who_at(pressed), self.indexAt(pressed))
            if pressed.x() < geometry.gutter() and self._store.selected:
                self.initiative_requested.emit("")
            elif self._deferred and self._own_chip_at(pressed):
                self._ask_menu(pressed, self._who_at(pressed), self._status_at(pressed))
                return
        self._store.selection_clicked.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._ask_menu(event.pos(), self._who_at(event.pos()), self._status_at(event.pos()))
        else:
            self._ask_menu_by_key()

    def _ask_menu_by_key(self) -> None:
        at = self.visualRect(self.currentIndex()).center()
        who = row.members if (row := self._row_at(at)) else ()
        self._ask_menu(at, tuple(one for one in who if one in self._store.selected) or who)

    def _ask_menu(self, at: QPoint, who: Who, status: Status | None = None) -> None:
        if not self._selection.has(who):
            self._selection.choose(who, self.indexAt(at))
        folding = []
        if who and self.creatures.run_of(who[0]):
            folded = self.creatures.is_folded(who[0])
            title = "Unfold the copies" if folded else "Fold the copies"
            folding.append(Command(title, partial(self.set_folded, who[0], not folded)))
        subjects = self._store.selected if who else ()
        self.menu_requested.emit(self.viewport().mapToGlobal(at), subjects, status, folding)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.currentIndex().data(ROW)
        if key == Qt.Key.Key_Escape:
            self._drag.cancel()
            self._store.select(())
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._store.selected:
            self.removal_requested.emit()
        elif key in ENTER:
            self._ask_menu_by_key()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and current and current.nest:
            self.set_folded(self._selection.current or current.who, key == Qt.Key.Key_Left)
        elif event.text().isdecimal() and self._store.selected:
            self.initiative_requested.emit(event.text())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours().window))
        super().paintEvent(event)
        if (gap := self._drag.gap) is not None:
            y = sum(self._heights[:gap]) - self.verticalOffset()
            with QPainter(self.viewport()) as painter:
                colour = QColor(theme.colours().accent)
                painter.fillRect(0, max(y - 3, 0), self.viewport().width(), 3, colour)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_buttons()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._place_buttons()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self._measured_for, self._heights = 0, []

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files_dropped.emit([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
