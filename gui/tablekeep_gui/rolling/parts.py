"""Small controls that the rolling forms share."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from tablekeep_gui.widgets.basics import ComboBox, toggle
from tablekeep_rules.table.state import Table


def key(text: str, meaning: str) -> QPushButton:
    """One of a row of toggles that share out whatever width there is."""
    made = toggle(text, meaning)
    made.setStyleSheet("QPushButton { padding-left: 2px; padding-right: 2px; }")
    made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return made


class FoldingRow(QHBoxLayout):
    """A row that its panel turns into a column when large text leaves too little width."""

    def __init__(self, *items: QWidget | QLayout, spacing: int = 6) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(spacing)
        for item in items:
            self.addWidget(item) if isinstance(item, QWidget) else self.addLayout(item)

    def fold(self, folded: bool) -> None:
        self.setDirection(self.Direction.TopToBottom if folded else self.Direction.LeftToRight)


class CreatureBox(ComboBox):
    """Those in the order first. `nobody`, if given, is an entry that stands for None."""

    chosen = Signal(object)

    def __init__(self, name: str, nobody: str = "") -> None:
        super().__init__(name)
        self._nobody = nobody
        self._entries: dict[int | None, str] = {}
        self.setMaxVisibleItems(20)
        self.setMinimumContentsLength(3)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._on_choice)

    def offer(self, table: Table, who: int | None, but: Collection[int | None] = ()) -> None:
        creatures = table.creatures
        entries: dict[int | None, str] = {None: self._nobody} if self._nobody else {}
        entries |= {i: creatures[i].name for i in (*table.order, *creatures) if i not in but}
        if list(entries.items()) != list(self._entries.items()):
            self._entries = entries
            self.clear()
            self.addItems(list(entries.values()))
        self.setCurrentIndex(list(entries).index(who) if who in entries else -1)

    def _on_choice(self, index: int) -> None:
        self.chosen.emit(list(self._entries)[index])
