"""Small controls for the dock and its popovers."""

from collections.abc import Callable, Container, Iterable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton

from tablekeep_gui.ui.controls import ComboBox, allow, button, literal
from tablekeep_gui.ui.fields.completer import Completer
from tablekeep_gui.ui.theme import px
from tablekeep_rules.names import spelt


def small_button(text: str, run: Callable[[], object] | None = None, look: str = "") -> QPushButton:
    made = button(text, run, look)
    made.setProperty("small", True)
    return made


def offer(control: QPushButton, text: str, why_not: str = "", hint: str = "") -> None:
    """Gives a button its present words, and disables it while there is a reason to."""
    control.setText(literal(text))
    control.setAccessibleName(text)
    allow(control, why_not, hint)


def choices(name: str, options: Iterable[str]) -> ComboBox:
    box = ComboBox(name)
    box.addItems(list(options))
    return box


class Suggestions(ComboBox):
    """Takes any text, and completes the start of an option."""

    def __init__(self, name: str, options: Iterable[str], blank: str = "") -> None:
        super().__init__(name)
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

    def name(self) -> str:
        return spelt(self.currentText(), self._options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would spend an Enter on accepting the completion, which already stands in the text.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Checklist(QListWidget):
    """Creatures to tick, by a click anywhere on a line or by Space."""

    def __init__(self, name: str, names: dict[int, str], ticked: Iterable[int] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._ids = list(names)
        for text in names.values():
            item = QListWidgetItem(text, self)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setSizeHint(QSize(0, px(22)))
        self.setFixedHeight(px(22) * min(max(len(names), 1), 9) + 2 * self.frameWidth() + 2)
        self.tick_only(set(ticked))
        self.itemPressed.connect(self._toggle)

    def ticked(self) -> tuple[int, ...]:
        states = (self.item(at).checkState() for at in range(self.count()))
        pairs = zip(self._ids, states, strict=True)
        return tuple(who for who, state in pairs if state == Qt.CheckState.Checked)

    def tick_only(self, ticked: Container[int]) -> None:
        with QSignalBlocker(self):
            for at, who in enumerate(self._ids):
                state = Qt.CheckState.Checked if who in ticked else Qt.CheckState.Unchecked
                self.item(at).setCheckState(state)

    def _toggle(self, item: QListWidgetItem) -> None:
        on = item.checkState() == Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Unchecked if on else Qt.CheckState.Checked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)
