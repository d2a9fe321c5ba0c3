"""Fields whose value is chosen from what they offer."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QStandardItem
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablekeep_gui.ui.controls import ENTER, ComboBox, literal, tip
from tablekeep_gui.ui.fields.completer import Completer
from tablekeep_gui.ui.fields.field import Field
from tablekeep_gui.ui.lists.model import Index
from tablekeep_gui.ui.text import whole_width
from tablekeep_gui.ui.theme import px
from tablekeep_rules.names import spelt

_FIRST = object()


def is_ticked(item: QListWidgetItem | QStandardItem) -> bool:
    return item.checkState() == Qt.CheckState.Checked


def set_ticked(item: QListWidgetItem | QStandardItem, ticked: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


class Tick(QCheckBox, Field):
    short = True

    def __init__(self, words: str, initial: bool = False, title: str = "", hint: str = "") -> None:
        super().__init__(literal(words))
        self.setToolTip(tip(hint))
        self.setChecked(initial)
        self.edits(title or words, initial)

    def value(self) -> bool:
        return self.isChecked()


class Choice(ComboBox, Field):
    """Its options are words, or a mapping from values to their words."""

    short = True

    def __init__(
        self, title: str, options: Mapping[Any, str] | Iterable[str], initial: Any = _FIRST
    ) -> None:
        super().__init__(title)
        shown = options if isinstance(options, Mapping) else {one: one for one in options}
        self._values = list(shown)
        self.addItems(list(shown.values()))
        if initial is not _FIRST:
            self.set_value(initial)
        self.edits(title, self.value())

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        if self.snug:
            size.setWidth(whole_width(self.currentText()) + px(36))
        return size

    def set_value(self, value: Any) -> None:
        """One that is not on offer, such as a file may hold, is added."""
        if value not in self._values:
            self._values.append(value)
            self.addItem(str(value))
        self.setCurrentIndex(self._values.index(value))

    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else ""


class Suggestions(ComboBox, Field):
    """Takes any text, and completes the start of an option."""

    def __init__(self, name: str, options: Iterable[str], blank: str = "") -> None:
        super().__init__(name)
        self.edits(name, "")
        self._options = list(dict.fromkeys(options))
        self.addItems(self._options)
        self.setEditable(True)
        completer = Completer(self, self._options)
        completer.setCompletionMode(Completer.CompletionMode.InlineCompletion)
        self.setCompleter(completer)
        self.setCurrentIndex(-1)
        edit = self.lineEdit()
        assert edit
        edit.setAccessibleName(name)
        edit.setPlaceholderText(blank)

    def value(self) -> str:
        return spelt(self.currentText(), self._options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would spend an Enter on accepting the completion, which already stands in the text.
        if event.key() in ENTER:
            event.ignore()
        else:
            super().keyPressEvent(event)


class _TickDelegate(QStyledItemDelegate):
    """Underlines the line that has the keyboard, as a tick box does. A tint would look chosen."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        from PySide6.QtWidgets import QStyle  # slow to load

        super().initStyleOption(option, index)
        font, state = option.font, QStyle.StateFlag
        font.setUnderline(bool(option.state & state.State_HasFocus))
        option.font = font
        option.state &= ~(state.State_HasFocus | state.State_Selected)


class Checklist(QListWidget, Field):
    """Creatures to tick, by a click anywhere on a line or by Space."""

    def __init__(self, name: str, names: dict[int, str], ticked: Iterable[int] = ()) -> None:
        super().__init__()
        self.edits(name, tuple(ticked))
        self.setUniformItemSizes(True)
        self.setItemDelegate(_TickDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._ids: list[int] = []
        self.set_names(names)
        self.tick_only(self.initial)
        self.itemPressed.connect(self._toggle)

    def set_names(self, names: dict[int, str]) -> None:
        """Those who were ticked stay so."""
        ticked, self._ids = self.value(), list(names)
        with QSignalBlocker(self):
            self.clear()
            for text in names.values():
                item = QListWidgetItem(text, self)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
                item.setSizeHint(QSize(0, px(22)))
        self.setFixedHeight(px(22) * min(max(len(names), 1), 9) + 2 * self.frameWidth() + 2)
        self.tick_only(ticked)

    def value(self) -> tuple[int, ...]:
        return tuple(who for at, who in enumerate(self._ids) if is_ticked(self.item(at)))

    def tick_only(self, ticked: Container[int]) -> None:
        with QSignalBlocker(self):
            for at, who in enumerate(self._ids):
                set_ticked(self.item(at), who in ticked)

    def _toggle(self, item: QListWidgetItem) -> None:
        set_ticked(item, not is_ticked(item))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)
