"""The order's view: fitting rows to the room, selecting, dragging, and the active row's buttons."""

from pathlib import Path

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QPoint, Qt, QTimer, Signal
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
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from tablekeep_gui import theme
from tablekeep_gui.sequence import rows
from tablekeep_gui.sequence.controls import small_button
from tablekeep_gui.sequence.model import OrderModel
from tablekeep_gui.store import Store
from tablekeep_gui.widgets.basics import STRETCH, row, set_rule
from tablekeep_gui.widgets.rows import RowsView
from tablekeep_rules.host.host import Change
from tablekeep_rules.table.roster import Move
from tablekeep_rules.table.state import GM

_FITTED_ROWS = 16
"""More than this scroll in any case, so each takes the lines that it wants."""
Flag = QItemSelectionModel.SelectionFlag


class OrderView(RowsView):
    menu_requested = Signal(QPoint, object, object)
    """Where on the screen, for whom, and the Mark there, if any."""
    initiative_requested = Signal(str)
    """What has been typed so far."""
    removal_requested = Signal()
    files_dropped = Signal(list)

    def __init__(self, store: Store) -> None:
        creatures = OrderModel()
        super().__init__("Turn order", creatures)
        self._store, self.creatures = store, creatures
        self.when_empty = "Nobody is at the table. Choose Add, or drop sheet files here."
        self.delegate = rows.RowDelegate(self.creatures, self)
        self.setItemDelegate(self.delegate)
        set_rule(self, "S1")
        self.setAcceptDrops(True)
        self.setMinimumHeight(0)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

        self.attack, self.use = small_button("Attack"), small_button("Use")
        self.more = small_button("More")
        set_rule(self.attack, "K1")
        set_rule(self.use, "V7")
        self._buttons = QWidget(self.viewport())
        self._buttons.setLayout(row(self.attack, self.use, self.more, STRETCH, spacing=4))
        self._buttons.hide()

        self._wanted: dict[int, int] = {}
        self._heights: list[int] = []
        self._measured_for = 0
        self._following = False
        self._pressed: QPoint | None = None
        self._deferred = False
        self._dragged: QPoint | None = None
        self._scroller = QTimer(self, interval=30)
        self._scroller.timeout.connect(self._scroll_while_dragging)
        self.selectionModel().selectionChanged.connect(self._tell_selection)
        store.selection_changed.connect(self._follow_selection)

    def show_table(self, change: Change | None) -> None:
        model, current = self.creatures, self.currentIndex()
        ids, at = model.ids, model.ids[current.row()] if current.isValid() else None
        for who in model.show(self._store.table, change):
            self._wanted.pop(who, None)
        if model.ids is not ids:
            self._heights = []
            if at in model.rows:
                self.selectionModel().setCurrentIndex(model.index(model.rows[at]), Flag.NoUpdate)
            self._follow_selection()

    def fit(self, width: int, room: int) -> int:
        """Spends the room on chips first, then on padding. Returns the height that it needs."""
        model, delegate = self.creatures, self.delegate
        crowded = len(model.ids) > _FITTED_ROWS
        wanted = self._lines_wanted(width - (theme.px(10) if crowded else 0))
        active = model.table.active or None
        lines, padding = wanted, theme.px(2)
        if not crowded:
            lines = {who: min(wanted[who], 1) for who in model.ids}
            spare = room - sum(rows.row_height(n, 0, who == active) for who, n in lines.items())
            for _ in range(rows.MOST_LINES):
                for who in sorted(lines, key=lambda who: who != active):
                    if lines[who] < wanted[who] and spare >= rows.line_height():
                        lines[who] += 1
                        spare -= rows.line_height()
            padding = max(0, min(spare // (2 * len(lines) or 1), theme.px(rows.MOST_PADDING)))
        delegate.lines, delegate.padding = lines, padding
        bare, line = rows.row_height(0, padding, False), rows.line_height()
        heights = [bare + lines[who] * line for who in model.ids]
        if active in model.rows:
            heights[model.rows[active]] += rows.buttons_height()
        before, self._heights = self._heights, heights
        self.set_heights({at: h for at, h in enumerate(heights) if not before or before[at] != h})
        self._place_buttons()
        return sum(heights)

    def _lines_wanted(self, width: int) -> dict[int, int]:
        if width != self._measured_for:
            self._measured_for, self._wanted = width, {}
        for who in self.creatures.rows.keys() - self._wanted.keys():
            marks = self.creatures.glance(who).marks
            self._wanted[who] = rows.lines_wanted(marks, rows.content_width(width))
        return self._wanted

    def scroll_to_active(self) -> None:
        model = self.creatures
        if model.table.active in model.rows:
            self.updateGeometries()
            self.scrollTo(model.index(model.rows[model.table.active]))

    def _place_buttons(self) -> None:
        model = self.creatures
        active = model.table.active
        if active:
            rect = self.visualRect(model.index(model.rows[active]))
            rect.setWidth(self.viewport().width())
            self._buttons.setGeometry(self.delegate.buttons_rect(rect))
        self._buttons.setVisible(bool(active))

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
        wanted = {model.rows[who] for who in self._store.selected if who in model.rows}
        if wanted != {index.row() for index in self.selectedIndexes()}:
            for at in wanted:
                selection.select(model.index(at), model.index(at))
            self._following = True
            self.selectionModel().select(selection, Flag.ClearAndSelect)
            self._following = False

    def _who_at(self, at: QPoint) -> int:
        index = self.indexAt(at)
        return self.creatures.ids[index.row()] if index.isValid() else GM

    def _chip_at(self, at: QPoint) -> rows.Chip | None:
        who = self._who_at(at)
        chips = self.delegate.chips(who, self.visualRect(self.indexAt(at))) if who else []
        return next((chip for chip in chips if chip.rect.contains(at)), None)

    def _gap_at(self, at: QPoint) -> int:
        """How many of the order stand above that point."""
        index, last = self.indexAt(QPoint(1, at.y())), len(self.creatures.table.order)
        if not index.isValid():
            return 0 if at.y() < 0 else last
        return min(index.row() + (at.y() > self.visualRect(index).center().y()), last)

    def _scroll_while_dragging(self) -> None:
        if self._dragged is not None:
            y, edge, bar = self._dragged.y(), theme.px(20), self.verticalScrollBar()
            past = min(y - edge, 0) + max(y - self.viewport().height() + edge, 0)
            bar.setValue(bar.value() + past)

    def _stop_dragging(self) -> None:
        self._pressed = self._dragged = None
        self._scroller.stop()
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        self._pressed = at if plain and self._who_at(at) else None
        # Pressing on one of the selected may begin a drag of them all.
        self._deferred = plain and self._who_at(at) in self._store.selected
        if not self._deferred:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed is None:
            return
        far = (at - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if far or self._dragged is not None:
            self._dragged = at
            self._scroller.start()
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged, order = self._pressed, self._dragged, self.creatures.table.order
        self._stop_dragging()
        if dragged is not None:
            gap = self._gap_at(dragged)
            before = order[gap] if gap < len(order) else None
            self._store.perform(Move(self._store.selected, before), self)
        elif pressed is None:
            super().mouseReleaseEvent(event)
        else:
            self.selectionModel().setCurrentIndex(self.indexAt(pressed), Flag.ClearAndSelect)
            if pressed.x() < rows.gutter():
                self.initiative_requested.emit("")
            elif self._deferred and (chip := self._chip_at(pressed)):
                self.menu_requested.emit(
                    event.globalPosition().toPoint(), self._store.selected, chip.mark
                )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        at = event.pos() if by_mouse else self.visualRect(self.currentIndex()).center()
        who = self._who_at(at)
        if who and who not in self._store.selected:
            self.selectionModel().setCurrentIndex(self.indexAt(at), Flag.ClearAndSelect)
        chip = self._chip_at(at) if by_mouse else None
        subjects = self._store.selected if who else ()
        self.menu_requested.emit(self.viewport().mapToGlobal(at), subjects, chip and chip.mark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._stop_dragging()
            self.clearSelection()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._store.selected:
            self.removal_requested.emit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.contextMenuEvent(
                QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, *[QPoint()] * 2)
            )
        elif event.text().isdecimal() and self._store.selected:
            self.initiative_requested.emit(event.text())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._dragged is not None:
            y = sum(self._heights[: self._gap_at(self._dragged)]) - self.verticalOffset()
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
