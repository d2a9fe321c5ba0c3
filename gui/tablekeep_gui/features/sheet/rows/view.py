"""What the mouse and the keys do to a list of the sheet."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QListView, QMenu, QStyledItemDelegate

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows.delegate import NOWHERE, Part, Ring
from tablekeep_gui.features.sheet.rows.fitted_view import FittedView
from tablekeep_gui.features.sheet.rows.provider import RowCommands
from tablekeep_gui.features.sheet.rows.row import Row, Style
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.menu_builder import context_menu
from tablekeep_gui.ui.controls import ENTER, set_rule
from tablekeep_gui.ui.lists.dragging import RowDrag
from tablekeep_gui.ui.lists.model import Index
from tablekeep_gui.ui.painting import Button
from tablekeep_gui.ui.theme import px

Key = Qt.Key
STEP_KEYS = {"+": 1, "=": 1, "-": -1}
BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_MOVE_KEYS: dict[int, int] = {Key.Key_Up: -1, Key.Key_Left: -1, Key.Key_Down: 1, Key.Key_Right: 1}
_ERASE = (Key.Key_Delete, Key.Key_Backspace)
_STEERING = (*_MOVE_KEYS, Key.Key_Home, Key.Key_End, Key.Key_F2, Key.Key_Space)
_ASKING = QEvent.Type.ShortcutOverride


def _moves(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.AltModifier) and event.key() in _MOVE_KEYS


def _behind(button: Button, commands: RowCommands) -> Command:
    return next(command for command in commands.own if command.title == button.title)


class RowView(FittedView):
    reached = Signal(QPoint)
    """The keyboard or a drag has come to this point, which should be scrolled into sight."""

    def __init__(self, controller: SheetController, look: Style) -> None:
        super().__init__(controller, look)
        self._controller = controller
        self._drag = RowDrag(self, self._gap_at)
        self._just_picked = False
        """The mouse has picked the current row, so keys are meant for the roll."""
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setMouseTracking(True)

    def finish_typing(self) -> None:
        if typed := self.indexWidget(self.currentIndex()):
            self.commitData(typed)
            self.closeEditor(typed, QStyledItemDelegate.EndEditHint.NoHint)

    def menu(self, place: int) -> QMenu:
        row, commands = self.rows[place], self._commands(place)
        first = [] if commands.enter else [_behind(button, commands) for button in row.buttons]
        others = [command for command in commands.own if command not in first]
        if row.pick:
            title = "Take out of the roll" if row.picked else "Add to the roll"
            first.append(Command(title, partial(self._controller.pick, row.pick)))
        keyed = commands.edit, commands.plus, commands.minus
        changes = [command for command in keyed if command and command not in commands.own]
        changes += (self._shift(place, by) for by in (-1, 1) if row.place)
        last = [commands.remove] if commands.remove else []
        return context_menu(self, self._controller.store, first, others, changes, last, near=self)

    def _commands(self, place: int) -> RowCommands:
        return self._model.provider.commands(self.rows[place])

    def _run(self, command: Command) -> None:
        self._controller.store.run(command, self)

    def _shift(self, place: int, by: int) -> Command:
        title, end = ("Move up", "first") if by < 0 else ("Move down", "last")
        onward = range(place + by, len(self.rows) if by > 0 else -1, by)
        provider, row = self._model.provider, self.rows[place]
        there = next((self.rows[n] for n in onward if provider.can_swap(row, self.rows[n])), None)

        def move() -> None:
            if there and (action := provider.swapping(row, there)):
                self._controller.store.perform(action, self)
                self._go_to(there)

        return Command(
            title, move, why_not=lambda: (provider.why_fixed or f"It is {end}.") * (not there)
        )

    def _go_to(self, old: Row[object]) -> None:
        """To the row that has been moved into that one's place."""
        for at, row in enumerate(self.rows):
            if row.place == old.place:
                self.setCurrentIndex(self._model.index(at))

    def _gap_at(self, dragged: int, point: QPoint) -> int | None:
        place = self.indexAt(point).row()
        from_middle = abs(point.y() - self.rect_of(place).center().y())
        self._model.drops_inside = self.look == "item" and from_middle <= px(7)
        lands = place >= 0 and dragged < len(self.rows) and self._model.can_drop(dragged, place)
        return place + (place > dragged) if lands else None

    def _under(self, point: QPoint) -> tuple[int, Part | None]:
        if (place := self.indexAt(point).row()) < 0:
            return place, None
        return place, self.delegate.part_at(self.rows[place], point - self.rect_of(place).topLeft())

    def _point(self, point: QPoint) -> None:
        for spot in (self.delegate.pointer, point):
            self.update(self.indexAt(spot))
        self.delegate.pointer = point

    def leaveEvent(self, event: QEvent) -> None:
        self._point(NOWHERE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_typing()
        self.delegate.ring, self._just_picked, point = "", False, event.position().toPoint()
        self._drag.cancel()
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag.press(point)
        self.setCurrentIndex(self.indexAt(point))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, cursor = event.position().toPoint(), Qt.CursorShape.ArrowCursor
        self._point(point)
        self._drag.move(point)
        if self._drag.at is not None:
            gap, cursor = self._drag.gap, Qt.CursorShape.ClosedHandCursor
            edge: Ring = "above" if gap == self.indexAt(point).row() else "below"
            between = self.look == "item" and not self._model.drops_inside
            self.delegate.ring = "" if gap is None else edge if between else "pointer"
            self.reached.emit(point)
        elif self._under(point)[1] == "value":
            cursor = Qt.CursorShape.IBeamCursor
        self.viewport().setCursor(cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, (place, part) = self._drag.pressed, self._under(event.position().toPoint())
        row = self.rows[place] if part else None
        if pressed is None:
            return
        self.delegate.ring = ""
        moved = self._drag.drop()
        if row and moved:
            self._go_to(row)
        elif row is None or self.indexAt(pressed).row() != place:
            return
        elif isinstance(part, Button):
            self._run(_behind(part, self._commands(place)))
        elif part == "value":
            self.edit(self._model.index(place))
        elif part == "dots":
            self.menu(place).popup(event.globalPosition().toPoint())
        elif row.pick:
            self._just_picked = True
            self._controller.pick(row.pick)
        elif self.look == "fact" and (edit := self._commands(place).edit):
            self._run(edit)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        place, part = self._under(event.position().toPoint())
        if isinstance(part, Button):
            self.mousePressEvent(event)
        elif part == "body" and self.look != "fact" and (edit := self._commands(place).edit):
            if pick := self.rows[place].pick:
                self._controller.pick(pick)  # takes back the first of the two clicks
            self._run(edit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key, text = self.currentIndex(), event.key(), event.text()
        if not index.isValid() or self.state() == QListView.State.EditingState:
            event.ignore()
            return
        place, row = index.row(), self.rows[index.row()]
        if self.delegate.ring != "focus" and key not in _STEERING:
            self._after_click(event, row)
            return
        self.delegate.ring = "focus"
        self.update(index)
        if _moves(event):
            self._shift(place, _MOVE_KEYS[key]).run()
        elif key == Key.Key_Space and row.pick:
            self._controller.pick(row.pick)
        elif key in (*ENTER, Key.Key_Space) and self.look == "chip":
            self.menu(place).popup(self.mapToGlobal(self.visualRect(index).bottomLeft()))
        elif command := self._command_for(event, place):
            self._run(command)
        elif text.isdigit() and row.typed:
            self.edit(index)
            if isinstance(editor := self.indexWidget(index), QLineEdit):
                editor.setText(text)
        else:
            super().keyPressEvent(event)

    def _command_for(self, event: QKeyEvent, place: int) -> Command | None:
        key, buttons, commands = event.key(), self.rows[place].buttons, self._commands(place)
        if key in (*ENTER, Key.Key_Space) and buttons and (commands.enter or not commands.plus):
            lit = [_behind(one, commands) for one in buttons if one.lit]
            return lit[0] if lit else commands.enter or _behind(buttons[-1], commands)
        if key in (*ENTER, Key.Key_F2):
            return commands.edit
        if by := STEP_KEYS.get(event.text()):
            return commands.plus if by > 0 else commands.minus
        return commands.remove if key in _ERASE else None

    def _after_click(self, event: QKeyEvent, row: Row[object]) -> None:
        """A row that shows no focus ring is never changed by a key."""
        key, text = event.key(), event.text()
        if not self._just_picked:
            event.ignore()
        elif key in ENTER or text.isdigit() or text == "=":
            self._controller.window.roll_key_pressed.emit(event)
        elif key in _ERASE and row.picked:
            self._controller.pick(row.pick)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            corner = event.pos() if by_mouse else self.visualRect(index).bottomLeft()
            self.menu(index.row()).popup(self.mapToGlobal(corner))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if 0 <= current.row() < len(self.rows):
            set_rule(self, self.rows[current.row()].rule)
            if self.delegate.ring == "focus" and self.hasFocus():
                self.reached.emit(self.visualRect(current).center())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in BY_TAB:
            self.delegate.ring = "focus"
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        """The keys that move a row belong to it, even where the window has them as a shortcut."""
        if isinstance(event, QKeyEvent) and event.type() == _ASKING and _moves(event):
            event.accept()
            return True
        return super().event(event)
