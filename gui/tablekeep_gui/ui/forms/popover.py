"""A small form that floats over the window, previews its action, and blocks nothing."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import STRETCH, button, column, label, row, set_look, set_rule
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action

Field = TypeVar("Field", bound=QWidget)
_PREVIEWED_LINES = 4
_WIDTH = 340


class Popover(QFrame):
    """Enter performs `action`, and Escape closes. A window shows one at a time."""

    def __init__(self, window: Window, verb: str, rule: str) -> None:
        super().__init__(window)
        self.main, self.store = window, window.store
        set_look(self, "popover")
        set_rule(self, rule)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._title, self.outcome = label(look="bold", wrap=True), label(look="muted", wrap=True)
        self.go = button(verb, self.submit, "primary")
        self._cancel = button("Cancel", self.dismiss)
        self._fields = QFormLayout()
        self._fields.setContentsMargins(0, 0, 0, 0)
        self._fields.setSpacing(px(6))
        self._body, self._scroll = QWidget(), QScrollArea()
        self._body.setLayout(self._fields)
        self._scroll.setWidget(self._body)
        self._scroll.setWidgetResizable(True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._body.setAutoFillBackground(False)
        self._scroll.viewport().setAutoFillBackground(False)
        buttons = row(STRETCH, self._cancel, self.go)
        layout = column(self._title, self._scroll, self.outcome, buttons, spacing=px(8))
        layout.setContentsMargins(px(12), px(10), px(12), px(12))
        self.setLayout(layout)
        self._corner = QPoint()
        self._begun = False
        self._return_to = QApplication.focusWidget()

    @property
    def table(self) -> Table:
        return self.store.table

    def title(self) -> str:
        raise NotImplementedError

    def action(self) -> Action:
        """Raises a TablekeepError that says what is still missing."""
        raise NotImplementedError

    def adapt(self) -> None:
        """Brings fields that depend on others, or on the table, up to date."""

    def foresee(self, action: Action) -> str:
        applied = preview(self.table, action)
        if applied is None:
            return "The dice decide."
        lines = [event.text for event in applied.events]
        rest = len(lines) - _PREVIEWED_LINES
        return "\n".join(lines[:_PREVIEWED_LINES] + ([f"and {rest} more"] if rest > 0 else []))

    def add(self, field: Field, caption: str | None = None) -> Field:
        """The caption is the field's accessible name unless given; an empty one leaves it out."""
        if isinstance(field, QCheckBox):
            field.setAccessibleName(field.text())
            field.toggled.connect(self._on_edit)
            caption = ""
        elif isinstance(field, QLineEdit):
            field.textChanged.connect(self._on_edit)
        elif isinstance(field, QComboBox):
            field.currentTextChanged.connect(self._on_edit)
        elif isinstance(field, QListWidget):
            field.itemChanged.connect(self._on_edit)
        elif isinstance(field, DiceEntry):
            field.field.textChanged.connect(self._on_edit)
            for box in (field.mode, field.drama):
                box.currentIndexChanged.connect(self._on_edit)
        if caption == "":
            self._fields.addRow(field)
        else:
            self._fields.addRow(label(caption or field.accessibleName()), field)
        return field

    def show_field(self, field: QWidget, shown: bool) -> None:
        self._fields.setRowVisible(field, shown)

    def open(
        self, first: QWidget | None = None, near: QWidget | None = None, by_pointer: bool = False
    ) -> None:
        """Shows it beside the Sequence dock, at the height of `near`.

        With `by_pointer`, it opens at the pointer instead, if that is over the sheet.
        """
        for other in self.main.findChildren(Popover):
            if other is not self and other.isVisible():
                if self._return_to and other.isAncestorOf(self._return_to):
                    self._return_to = other._return_to
                other.dismiss()
        self._corner = (by_pointer and self._at_pointer()) or self._beside_dock(near)
        self.store.changed.connect(self._on_change)
        self.store.folder_changed.connect(self.dismiss)
        self.main.restyled.connect(self.refresh)
        self.main.installEventFilter(self)
        self.show()
        self.raise_()
        first = first or self._stops()[0]
        edit = first.lineEdit() if isinstance(first, QComboBox) else first
        # An empty field needs no telling that it is empty.
        self._begun = not isinstance(edit, QLineEdit) or bool(edit.text())
        self.refresh()
        self.main.activateWindow()
        first.setFocus(Qt.FocusReason.TabFocusReason)

    def go_on_typing(self) -> None:
        """A click in the order has picked its creatures, and the keys are still meant for it."""
        if self.isVisible() and (field := self.focusWidget()):
            field.setFocus()

    def _at_pointer(self) -> QPoint | None:
        at, sheet = self.main.mapFromGlobal(QCursor.pos()), self.main.centralWidget()
        if not (sheet and sheet.geometry().contains(at)):
            return None
        return QPoint(max(at.x() - px(_WIDTH - 30), sheet.x()), at.y() + px(16))

    def _on_edit(self) -> None:
        self._begun = True
        self.refresh()

    def _beside_dock(self, near: QWidget | None) -> QPoint:
        window, dock = self.main, self.main.docks["Sequence"]
        docked = dock.isVisible() and not dock.isFloating()
        x = dock.geometry().right() + px(6) if docked else px(20)
        if docked and dock.x() > window.width() // 2:
            x = dock.x() - px(_WIDTH + 6)
        inside = near is not None and near.isVisible() and near.window() is window
        return QPoint(x, near.mapTo(window, QPoint()).y() if near and inside else px(64))

    def refresh(self) -> None:
        if self.isHidden():
            return
        try:
            self._title.setText(self.title())
            self.adapt()
            self.setAccessibleName(self.title())
            self._say(self.foresee(self.action()), "muted")
        except TablekeepError as error:
            self._say(str(error) if self._begun else "", "muted")

    def _say(self, text: str, look: str) -> None:
        self.outcome.setText(text)
        self.outcome.setVisible(bool(text))
        set_look(self.outcome, look)
        self._fit()

    def _fit(self) -> None:
        room, layout = self.main.rect().adjusted(8, 8, -8, -8), self.layout()
        assert layout
        width = min(max(px(_WIDTH), self._body.minimumSizeHint().width() + px(36)), room.width())
        body = max(self._body.heightForWidth(width - px(26)), self._body.sizeHint().height())
        self._scroll.setFixedHeight(body)
        excess = max(layout.totalHeightForWidth(width) - room.height(), 0)
        self._scroll.setFixedHeight(max(body - excess, 0))
        self.resize(width, layout.totalHeightForWidth(width))
        x = min(self._corner.x(), room.right() - width)
        y = min(self._corner.y(), room.bottom() - self.height())
        self.move(max(x, room.x()), max(y, room.y()))

    def perform(self, action: Action) -> None:
        self.store.host.perform(action)

    def submit(self) -> None:
        if self.isHidden():
            return
        try:
            self.perform(self.action())
        except TablekeepError as error:
            self._say(str(error), "bad")
        else:
            self.dismiss()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        focused, back = QApplication.focusWidget(), self._return_to
        if focused and self.isAncestorOf(focused) and back and isValid(back) and back.isVisible():
            back.setFocus()
        self.hide()
        self.deleteLater()

    def _on_change(self) -> None:
        """Closes once its title names something that has left the table."""
        try:
            self.title()
        except TablekeepError:
            self.dismiss()
        self.refresh()

    def _stops(self) -> list[QWidget]:
        stops, widget = [], self.nextInFocusChain()
        while widget is not None and widget is not self:
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            usable = takes_tab and widget.isVisible() and widget.isEnabled()
            if usable and self._body.isAncestorOf(widget):
                stops.append(widget)
            widget = widget.nextInFocusChain()
        return [*stops, self.go, self._cancel]

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops, focused = self._stops(), self.focusWidget()
        at = stops.index(focused) if focused in stops else 0
        stop = stops[(at + (1 if forward else -1)) % len(stops)]
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape or (entered and self._cancel.hasFocus()):
            self.dismiss()
        elif entered:
            self.submit()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.refresh()
        return False
