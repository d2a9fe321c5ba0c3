"""Small controls that the rolling forms share."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import ComboBox, column, set_look, tip, toggle
from tablekeep_gui.ui.text import cut_to_height, elided, whole_height, wrapped_height
from tablekeep_rules.table.core.state import Table

ELSEWHERE = "Somebody not at the table"

Policy = QSizePolicy.Policy


def key(text: str, meaning: str, name: str = "") -> QPushButton:
    """One of a row of toggles that share out whatever width there is."""
    made = toggle(text, meaning, name)
    made.setProperty("narrow", True)
    made.setSizePolicy(Policy.Expanding, Policy.Fixed)
    return made


class MainButton(QPushButton):
    """The same size whatever it says, so that one can take another's place under the pointer."""

    def __init__(self, text: str, run: Callable[[], object]) -> None:
        super().__init__()
        self.name(text)
        self.setAutoDefault(False)
        set_look(self, "primary")
        self.clicked.connect(lambda: run())

    def name(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(100), theme.px(28))


class Hint(QLabel):
    """Words that make do with the room they get: the rest is elided, and is in the tooltip."""

    def __init__(self, look: str = "muted", right: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self._flags = (side | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextWordWrap.value
        self.setSizePolicy(Policy.Ignored, Policy.Preferred)
        set_look(self, look)

    def say(self, text: str, more: str = "") -> None:
        self.setText(text)
        self.setToolTip(more or tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, whole_height(self) if self.text() else 0)

    def sizeHint(self) -> QSize:
        return QSize(0, wrapped_height(self.text(), self.width(), self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = cut_to_height(self.text(), self.width(), self.height(), self, most_words=79)
        QPainter(self).drawText(self.rect(), self._flags, shown)


class Readout(QWidget):
    """What a form says. It takes the height that the fields leave, and asks for little."""

    def __init__(self, least: int, *items: QWidget | QLayout) -> None:
        super().__init__()
        self._least = least
        self.rows = column(*items, spacing=2)
        self.setLayout(self.rows)
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)

    def ask_for(self, least: int) -> None:
        if least != self._least:
            self._least = least
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, max(theme.px(self._least), self.rows.minimumSize().height()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class NameBox(ComboBox):
    """Elides a long name in the middle, since it is the end that tells copies apart."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setMinimumContentsLength(3)
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter  # slow to load

        painter, option, box = QStylePainter(self), QStyleOptionComboBox(), QStyle.ComplexControl
        self.initStyleOption(option)
        painter.drawComplexControl(box.CC_ComboBox, option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box.CC_ComboBox, option, field, self).width()
        option.currentText = elided(self.currentText(), room, self, middle=True)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


def creature_entries(
    table: Table, but: Collection[int | None], nobody: str
) -> list[tuple[int | None, str]]:
    """Those in the order first, the hidden last, and then `nobody`, if given."""
    seated = [table[i] for i in dict.fromkeys((*table.order, *table.playing)) if i not in but]
    entries: list[tuple[int | None, str]] = [(c.id, c.name) for c in seated if not c.hidden]
    entries += [(c.id, f"{c.name} · hidden") for c in seated if c.hidden]
    return [*entries, (None, nobody)] if nobody else entries


class CreatureBox(NameBox):
    chosen = Signal(object)
    """A creature's id, or None for the entry that stands for nobody."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._entries: list[tuple[int | None, str]] = []
        self.activated.connect(lambda index: self.chosen.emit(self._entries[index][0]))

    def offer(
        self, table: Table, who: int | None, but: Collection[int | None] = (), nobody: str = ""
    ) -> None:
        entries = creature_entries(table, but, nobody)
        if entries != self._entries:
            old, self._entries = self._entries, entries
            if len(old) == len(entries):
                for at in (at for at, entry in enumerate(entries) if entry != old[at]):
                    self.setItemText(at, entries[at][1])
            else:
                self.clear()
                self.addItems([name for _, name in entries])
        self.setCurrentIndex(next((at for at, (i, _) in enumerate(entries) if i == who), -1))
