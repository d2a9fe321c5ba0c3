"""What the mouse and the keys do to a list of rows."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QListView,
    QMenu,
    QStyledItemDelegate,
    QToolTip,
)

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.geometry import Style
from tablekeep_gui.features.sheet.row_list import NOWHERE, RowList
from tablekeep_gui.features.sheet.rows import Deed, Index, Row, row_menu
from tablekeep_gui.ui.controls import set_rule, tip
from tablekeep_gui.ui.theme import px

Key = Qt.Key
STEP_KEYS = {"+": 1, "=": 1, "-": -1}
BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_MOVE_KEYS: dict[int, int] = {Key.Key_Up: -1, Key.Key_Left: -1, Key.Key_Down: 1, Key.Key_Right: 1}
_ENTER, _ERASE = (Key.Key_Return, Key.Key_Enter), (Key.Key_Delete, Key.Key_Backspace)
_STEERING = (*_MOVE_KEYS, Key.Key_Home, Key.Key_End, Key.Key_F2, Key.Key_Space)
_ASKING, _LEAVE = QEvent.Type.ShortcutOverride, QEvent.Type.Leave


def _moves(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.AltModifier) and event.key() in _MOVE_KEYS


class RowView(RowList):
    reached = Signal(QPoint)
    """The keyboard has moved to this point of the view, which should be scrolled into sight."""

    def __init__(self, controller: SheetController, look: Style) -> None:
        self._controller = controller
        self._pressed: QPoint | None = None
        self._dragging = self._by_keys = False
        self._just_picked = False
        """The mouse has picked the current row, so keys are meant for the roll."""
        super().__init__(look)

    def is_marked(self, place: int) -> bool:
        """Whether the row has the keyboard's focus, or is where a dragged one would land."""
        if self._dragging:
            return place == self.indexAt(self.pointer).row()
        return self._by_keys and self.hasFocus() and place == self.currentIndex().row()

    def finish_typing(self) -> None:
        if typed := self.indexWidget(self.currentIndex()):
            self.commitData(typed)
            self.closeEditor(typed, QStyledItemDelegate.EndEditHint.NoHint)

    def menu(self, place: int) -> QMenu:
        row, moves = self.rows[place], []
        for title, by, end in (("Move up", -1, "first"), ("Move down", 1, "last")):
            if row.place:
                stuck = f"It is {end}." if self._neighbour(place, by) is None else ""
                moves.append(Deed(title, partial(self._shift, place, by), stuck))
        return row_menu(self, row, self._controller.pick, moves)

    def _neighbour(self, place: int, by: int) -> int | None:
        own = self.rows[place].place
        for other in range(place + by, len(self.rows) if by > 0 else -1, by):
            if own and (there := self.rows[other].place) and there.section == own.section:
                return other
        return None

    def _shift(self, place: int, by: int) -> None:
        if (other := self._neighbour(place, by)) is not None:
            self._move(place, other)

    def _move(self, place: int, to: int) -> None:
        own, there = self.rows[place].place, self.rows[to].place
        if own and there and own.section == there.section and own != there:
            self._controller.move(own, there.index)
            moved = next((i for i, row in enumerate(self.rows) if row.place == there), to)
            self.setCurrentIndex(self._model.index(moved))

    def _under(self, point: QPoint) -> tuple[int, Deed | str]:
        """The row at a point, with its button or else the name of the part there."""
        place = self.indexAt(point).row()
        if place < 0:
            return place, ""
        row, parts = self.rows[place], self.shape(place)
        point = point - self.rect_of(place).topLeft()
        for deed, rect in zip(row.buttons, parts.buttons, strict=False):
            if rect.contains(point):
                return place, deed
        if row.retype and parts.value.adjusted(-px(4), 0, px(4), 0).contains(point):
            return place, "value"
        return place, "dots" if self.look == "chip" or parts.dots.contains(point) else "body"

    def _point(self, point: QPoint) -> None:
        for spot in (self.pointer, point):
            self.update(self.indexAt(spot))
        self.pointer = point

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_typing()
        self._by_keys, self._just_picked, self._controller.near = False, False, self
        point = event.position().toPoint()
        self._pressed = point if event.button() == Qt.MouseButton.LeftButton else None
        self.setCurrentIndex(self.indexAt(point))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position().toPoint())
        if self._pressed is not None and (place := self.indexAt(self._pressed).row()) >= 0:
            far = (self.pointer - self._pressed).manhattanLength()
            self._dragging |= far > QApplication.startDragDistance() and bool(
                self.rows[place].place
            )
        part = self._under(self.pointer)[1]
        cursor = Qt.CursorShape.IBeamCursor if part == "value" else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor if self._dragging else cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged = self._pressed, self._dragging
        self._pressed, self._dragging = None, False
        place, part = self._under(event.position().toPoint())
        if dragged:
            self.viewport().update()
        if pressed is None or place < 0 or (start := self.indexAt(pressed).row()) < 0:
            return
        row = self.rows[place]
        if start != place:
            self._move(start, place)
        elif isinstance(part, Deed):
            self._controller.press(part)
        elif part == "value":
            self.edit(self._model.index(place))
        elif part == "dots":
            self.menu(place).popup(event.globalPosition().toPoint())
        elif row.pick:
            self._just_picked = True
            self._controller.pick(row.pick)
        elif self.look == "fact" and row.edit:
            row.edit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        place, part = self._under(event.position().toPoint())
        if isinstance(part, Deed):
            self.mousePressEvent(event)
        elif part == "body" and self.look in ("node", "entry") and (row := self.rows[place]).edit:
            if row.pick:
                self._controller.pick(row.pick)  # takes back the first of the two clicks
            row.edit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key, text = self.currentIndex(), event.key(), event.text()
        if not index.isValid() or self.state() == QListView.State.EditingState:
            event.ignore()
            return
        row, enter = self.rows[index.row()], key in _ENTER
        self._controller.near = self
        if not (self._by_keys or key in _STEERING):
            self._after_click(event, row)
            return
        self._by_keys = True
        self.update(index)
        if _moves(event):
            self._shift(index.row(), _MOVE_KEYS[key])
        elif key == Key.Key_Space and row.pick:
            self._controller.pick(row.pick)
        elif (enter or key == Key.Key_Space) and self.look == "chip":
            self.menu(index.row()).popup(self.mapToGlobal(self.visualRect(index).bottomLeft()))
        elif (enter or key == Key.Key_Space) and row.buttons and not row.step:
            self._controller.press(
                next((deed for deed in row.buttons if deed.lit), row.buttons[-1])
            )
        elif (enter or key == Key.Key_F2) and row.edit:
            row.edit()
        elif key in _ERASE and row.remove:
            row.remove()
        elif text in STEP_KEYS and row.step:
            row.step(STEP_KEYS[text])
        elif text.isdigit() and row.retype:
            self.edit(index)
            if isinstance(editor := self.indexWidget(index), QLineEdit):
                editor.setText(text)
        else:
            super().keyPressEvent(event)

    def _after_click(self, event: QKeyEvent, row: Row) -> None:
        """A row that shows no focus ring is never changed by a key."""
        key, text = event.key(), event.text()
        if not self._just_picked:
            event.ignore()
        elif key in _ENTER or text.isdigit() or text == "=":
            self._controller.window.roll_key_pressed.emit(event)
        elif key in _ERASE and row.picked:
            self._controller.pick(row.pick)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self._controller.near = self
            corner = event.pos() if by_mouse else self.visualRect(index).bottomLeft()
            self.menu(index.row()).popup(self.mapToGlobal(corner))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if 0 <= current.row() < len(self.rows):
            set_rule(self, self.rows[current.row()].rule)
            if self._by_keys and self.hasFocus():
                self.reached.emit(self.visualRect(current).center())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keys |= event.reason() in BY_TAB
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        """The keys that move a row belong to it, even where the window has them as a shortcut."""
        if isinstance(event, QKeyEvent) and event.type() == _ASKING and _moves(event):
            event.accept()
            return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QPaintEvent):
            self.paintEvent(event)
            return True
        if event.type() == _LEAVE:
            self._point(NOWHERE)
        elif isinstance(event, QHelpEvent) and isinstance(d := self._under(event.pos())[1], Deed):
            QToolTip.showText(event.globalPos(), tip(d.why_not or d.title), self)
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
