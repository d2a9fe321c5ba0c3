"""The order's view: fitting rows to the room, selecting and dragging."""

from pathlib import Path

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QPoint, QRect, Qt, Signal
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
from tablekeep_gui.features.sequence.model import OrderModel, OrderRow
from tablekeep_gui.features.sequence.row_buttons import RowButtons
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import ENTER, set_rule
from tablekeep_gui.ui.lists.dragging import RowDrag
from tablekeep_gui.ui.lists.view import RowsView
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.core.state import GM

_SCROLL_BAR = 10
Flag = QItemSelectionModel.SelectionFlag


class OrderView(RowsView):
    menu_requested = Signal(QPoint, object, object)
    """Where on the screen, for whom, and the status there, if any."""
    initiative_requested = Signal(str)
    """What has been typed so far."""
    removal_requested = Signal()
    files_dropped = Signal(list)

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
        """The lines of chips that each creature's row would like, and the row that was measured."""
        self._heights: list[int] = []
        self._measured_for = 0
        self._following = self._deferred = False
        self._drag = RowDrag(self, self._gap_at)
        self.selectionModel().selectionChanged.connect(self._tell_selection)
        store.selection_changed.connect(self._follow_selection)

    def show_table(self, change: Change | None) -> None:
        model, current = self.creatures, self.currentIndex()
        ids, at = model.ids, model.ids[current.row()] if current.isValid() else None
        model.show(change)
        if model.ids is not ids:
            self._heights = []
            self._wanted = {who: one for who, one in self._wanted.items() if who in model.places}
            if at in model.places:
                self.selectionModel().setCurrentIndex(model.index(model.places[at]), Flag.NoUpdate)
            self._follow_selection()
        if model.table.active:
            self.buttons.show_for(model.table, model.table.active)

    def least_height(self, width: int) -> int:
        """With every row at its shortest."""
        buttons = geometry.buttons_height() * bool(self.creatures.table.active)
        return len(self.creatures.ids) * geometry.OrderGeometry(width).height() + buttons

    def fit(self, width: int, room: int) -> int:
        """Spends the room on chips first, then on padding. Returns the height that it needs."""
        model, active = self.creatures, self.creatures.table.active or None
        spare, padding = room - self.least_height(width), theme.px(1)
        if spare < 0 and room < 4 * geometry.OrderGeometry(width).height():
            lines, padding = dict.fromkeys(model.ids, 0), 0
        elif spare < 0:
            lines = self._lines_wanted(width - _SCROLL_BAR)
        else:
            wanted = self._lines_wanted(width)
            first = sorted(model.ids, key=lambda who: (who != active, -wanted[who]))
            lines = geometry.share_out({who: wanted[who] for who in first}, spare)
            spare -= sum(lines.values()) * geometry.line_height()
            padding = min(spare // (2 * len(lines) or 1), theme.px(geometry.MOST_PADDING))
        bare, line = geometry.OrderGeometry(width, padding).height(), geometry.line_height()
        heights = [bare + lines[who] * line for who in model.ids]
        if active in model.places:
            heights[model.places[active]] += geometry.buttons_height()
        self.delegate.padding = padding
        before, self._heights = self._heights, heights
        self.set_heights({at: h for at, h in enumerate(heights) if not before or before[at] != h})
        self._place_buttons()
        return sum(heights)

    def _lines_wanted(self, width: int) -> dict[int, int]:
        if width != self._measured_for:
            self._measured_for, self._wanted = width, {}
        model, shape, option = self.creatures, geometry.OrderGeometry(width), QStyleOptionViewItem()
        option.rect, lines = QRect(0, 0, width, 0), {}
        for at, row in enumerate(model.rows):
            if row.who not in self._wanted or self._wanted[row.who][0] is not row:
                height = self.delegate.sizeHint(option, model.index(at)).height()
                spare = height - shape.height(0, row.has_buttons)
                self._wanted[row.who] = row, spare // geometry.line_height()
            lines[row.who] = self._wanted[row.who][1]
        return lines

    def scroll_to_active(self) -> None:
        """Keeps the next in sight too, where there is room for both."""
        model = self.creatures
        if model.table.active in model.places:
            at = model.places[model.table.active]
            top = sum(self._heights[:at])
            least = top + sum(self._heights[at : at + 2]) - self.viewport().height()
            offset = min(max(self.verticalOffset(), least), top)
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

    def _tell_selection(self) -> None:
        if self._following:
            return
        chosen = sorted(index.row() for index in self.selectedIndexes())
        who = [self.creatures.ids[at] for at in chosen]
        self._store.select(who)
        if len(who) == 1:
            self._store.show(who[0])

    def _follow_selection(self) -> None:
        model, selection = self.creatures, QItemSelection()
        wanted = {model.places[who] for who in self._store.selected if who in model.places}
        if wanted != {index.row() for index in self.selectedIndexes()}:
            for at in wanted:
                selection.select(model.index(at), model.index(at))
            self._following = True
            self.selectionModel().select(selection, Flag.ClearAndSelect)
            self._following = False

    def _who_at(self, at: QPoint) -> int:
        index = self.indexAt(at)
        return self.creatures.ids[index.row()] if index.isValid() else GM

    def _chip_at(self, at: QPoint) -> geometry.PlacedChip | None:
        index = self.indexAt(at)
        chips = self.delegate.chips(index, self.visualRect(index)) if self._who_at(at) else []
        return next((chip for chip in chips if chip.rect.contains(at)), None)

    def _gap_at(self, dragged: int, at: QPoint) -> int:
        """How many of the order stand above that point."""
        index, last = self.indexAt(QPoint(1, at.y())), len(self.creatures.table.order)
        if not index.isValid():
            return 0 if at.y() < 0 else last
        return min(index.row() + (at.y() > self.visualRect(index).center().y()), last)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        self._drag.cancel()
        if plain and self._who_at(at):
            self._drag.press(at)
        # Pressing on one of the selected may begin a drag of them all.
        self._deferred = plain and self._who_at(at) in self._store.selected
        if not self._deferred:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag.move(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._drag.pressed
        if pressed is None:
            super().mouseReleaseEvent(event)
        elif not self._drag.drop():
            self.selectionModel().setCurrentIndex(self.indexAt(pressed), Flag.ClearAndSelect)
            if pressed.x() < geometry.gutter():
                self.initiative_requested.emit("")
            elif self._deferred and (chip := self._chip_at(pressed)):
                at = event.globalPosition().toPoint()
                self.menu_requested.emit(at, self._store.selected, chip.status)
                return
        self._store.selection_clicked.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._ask_menu(event.pos(), self._chip_at(event.pos()))
        else:
            self._ask_menu(self.visualRect(self.currentIndex()).center())

    def _ask_menu(self, at: QPoint, chip: geometry.PlacedChip | None = None) -> None:
        who = self._who_at(at)
        if who and who not in self._store.selected:
            self.selectionModel().setCurrentIndex(self.indexAt(at), Flag.ClearAndSelect)
        subjects = self._store.selected if who else ()
        self.menu_requested.emit(self.viewport().mapToGlobal(at), subjects, chip and chip.status)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._drag.cancel()
            self.clearSelection()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._store.selected:
            self.removal_requested.emit()
        elif key in ENTER:
            self._ask_menu(self.visualRect(self.currentIndex()).center())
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
