"""A dialog of fields. It never blocks the table, and says in place why it cannot be saved."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from tablekeep_gui.ui.controls import ENTER, STRETCH, button, column, label, offer, row
from tablekeep_gui.ui.fields.field import Field, Fields, Mistyped
from tablekeep_gui.ui.fields.lists import order_stops
from tablekeep_gui.ui.forms.dialog import Dialog
from tablekeep_gui.ui.scrolling import ScrollArea
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import TablekeepError


class Unconfirmed(TablekeepError):
    """Saving waits on the person: for a second press, or for an answer in another dialog."""


def _value(field: Field) -> object:
    try:
        return field.value()
    except Mistyped as error:
        return str(error)


class FieldsDialog(Dialog):
    closes_with_table = True

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fields: Fields,
        save: Callable[["FieldsDialog"], object],
        *,
        verb: str = "Save",
        note: str = "",
        rule: str = "",
        width: int = 440,
        again: Callable[[], object] | None = None,
    ) -> None:
        """`save` raises TablekeepError to keep the form open.

        With `again` it has a second button, which saves and then calls that instead of closing.
        """
        super().__init__(parent.window(), title, rule)
        self.fields, self._save, self._verb = fields, save, verb
        self._warnings: Sequence[str] = ()
        self.note = label(note, "muted", wrap=True)
        self.ok = button(verb, self.submit, "primary")
        self.ok.setDefault(True)
        self._scroll = ScrollArea(self.lay_out())
        self.cancel = button("Cancel", self.discard)
        self.buttons = buttons = row(STRETCH, self.cancel, self.ok)
        self._again, self._goes_on = again, False
        if again:
            self.another = button("", self.submit_and_go_on)
            self.set_verb(verb)
            buttons.insertWidget(2, self.another)
        middle = self.around(self._scroll)
        self.arrange(column(self.note, middle, self.problem, buttons, spacing=10, grow=middle))
        self.note.setVisible(bool(note))
        self._scroll.setVisible(bool(fields))
        self.resize(min(px(width), self.screen().availableSize().width() - 20), 1)
        self.grow()
        self._adopt_body()
        if self._make_way(parent.window()):
            self.show()
            self.focus(next(iter(fields), ""))
        else:
            self.deleteLater()

    @property
    def body(self) -> QWidget:
        """It holds the fields."""
        return self._scroll.body

    def around(self, fields: QWidget) -> QWidget | QLayout:
        """The fields, with whatever stands beside them."""
        return fields

    def show_fields(self, fields: Fields) -> None:
        """In place of those that it has."""
        self.fields = fields
        self._scroll.hold(self.lay_out())
        self._adopt_body()

    def _adopt_body(self) -> None:
        self.body.setObjectName("fields")
        self.body.installEventFilter(self)
        order_stops(self)

    def _make_way(self, owner: QWidget) -> bool:
        """One form at a time: an idle one closes, and one with typing in it stays in front."""
        if isinstance(owner, FieldsDialog):
            owner.wait_for(self)
            return True
        others = [form for form in owner.findChildren(FieldsDialog) if form.isVisible()]
        if any(form.is_changed for form in others):
            others[-1].complain("Finish or cancel this first.")
            others[-1].come_forward()
            return False
        for form in reversed(others):
            form.discard()
        return True

    def wait_for(self, inner: "FieldsDialog") -> None:
        focused = self.focusWidget()

        def resume() -> None:
            self._lock(False)
            if focused:
                focused.setFocus()

        self._lock(True)
        inner.finished.connect(resume)
        inner.accepted.connect(self.reconsider)

    def _lock(self, locked: bool) -> None:
        for part in self.children():
            if isinstance(part, QWidget) and not isinstance(part, Dialog | QLabel):
                part.setEnabled(not locked)

    def work(self) -> object:
        """A field may hold more than its controls show, such as a portrait."""
        return super().work(), [_value(field) for field in self.fields.values()]

    def may_quit(self) -> bool:
        """What has been typed is saved, if it can be."""
        return not self.is_changed or self.submit()

    def withdraw_complaint(self) -> None:
        super().withdraw_complaint()
        self.ok.setText(self._verb)

    def wanted_height(self) -> int:
        said = (words for words in (self.note, self.problem) if not words.isHidden())
        least = 0 if self._scroll.isHidden() else self._scroll.minimumSizeHint().height()
        wanted = max(self._scroll.body.sizeHint().height(), least) + px(32) + 44
        return wanted + sum(words.heightForWidth(self.width() - 32) + 10 for words in said)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.grow()
        return False

    def lay_out(self) -> QLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setHorizontalSpacing(px(10))
        grid.setVerticalSpacing(px(6))
        line, beside = -1, False
        for field in self.fields.values():
            at = 2 if beside and field.short else 0
            line += not at
            title = label(field.title, "muted")
            title.setContentsMargins(0, px(4), 0, 0)
            grid.addWidget(title, line, at, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(field, line, at + 1, 1, 1 if field.short else 3)
            beside = field.short and not at
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(3, 1)
        grid.setRowStretch(line + 1, 1)
        return grid

    def focus(self, key: str) -> None:
        if key in self.fields:
            self.fields[key].take_focus()

    def confirm(self, warnings: Sequence[str]) -> None:
        """Lets warnings pass once they have been shown."""
        if warnings and warnings != self._warnings:
            self._warnings = warnings
            self.ok.setText(f"{self._verb} anyway")
            raise Unconfirmed("\n".join(warnings[:4]))

    def set_verb(self, verb: str) -> None:
        self._verb = verb
        offer(self.ok, verb)
        if self._again:
            offer(self.another, f"{verb} another", hint=f"Shift+Enter. {verb} this one, and go on")

    def submit(self) -> bool:
        self._goes_on = False
        return super().submit()

    def submit_and_go_on(self) -> None:
        self._goes_on = True
        super().submit()

    def after_saving(self) -> None:
        if self._goes_on and self._again:
            self._warnings = ()
            self._again()
        else:
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self._again and shifted and event.key() in ENTER:
            self.submit_and_go_on()
        else:
            super().keyPressEvent(event)

    def save(self) -> None:
        self.ok.setText(self._verb)
        self._save(self)

    def point_at(self, field: Field) -> None:
        super().point_at(field)
        self._scroll.ensureWidgetVisible(field)
