"""An ability's further targets, ticked in a list that leaves the odds in sight."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton

from tablekeep_gui.features.rolling.form import RollingForm
from tablekeep_gui.features.rolling.parts import creature_entries
from tablekeep_gui.ui.controls import column, label, offer, set_rule
from tablekeep_gui.ui.fields.choices import Checklist
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.situation import show_beside
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.wording import listed


class TargetList(QFrame):
    def __init__(self, owner: "MoreTargets", names: dict[int, str]) -> None:
        super().__init__(owner, Qt.WindowType.Popup)
        self.setAccessibleName("More targets")
        self.setFrameShape(QFrame.Shape.Box)
        self.list = Checklist("More targets", names, owner.who)
        self.list.itemChanged.connect(lambda: owner.choose(self.list.value()))
        self.setLayout(column(label("ALSO AIMED AT", "heading"), self.list, margins=12))


class MoreTargets(QPushButton):
    changed = Signal()

    def __init__(self, form: RollingForm) -> None:
        super().__init__()
        self._form = form
        self.who: tuple[int, ...] = ()
        self.dice: dict[int, DiceEntry] = {}
        self.popup: TargetList | None = None
        self._names: dict[int, str] = {}
        self.setAutoDefault(False)
        set_rule(self, "V7")
        self.clicked.connect(self._open)

    def choose(self, who: tuple[int, ...]) -> None:
        self.who = who
        self.changed.emit()

    def fill(self, table: Table, but: tuple[int | None, ...], offered: bool) -> None:
        entries = creature_entries(table, but, "") if offered else []
        self._names = {who: name for who, name in entries if who is not None}
        self.who = tuple(who for who in self._names if who in self.who)
        for who in [who for who in self.dice if who not in self.who]:
            self._form.dismiss(self.dice.pop(who))
        if [*self.dice] != [*self.who]:
            self._line_up_dice(table)
        names = listed([table[who].name for who in self.who])
        hint = f"Also aimed at {names}." if names else "Aims the same roll at others too."
        offer(self, f"+ {len(self.who)} more" if names else "+ Targets", "", hint)
        self.setVisible(bool(self._names))

    def _line_up_dice(self, table: Table) -> None:
        """In the order of the targets, however they were ticked."""
        old, self.dice = self.dice, {}
        for who in self.who:
            entry = DiceEntry(f"{table[who].name}'s real dice")
            if was := old.get(who):
                entry.mode.setCurrentIndex(was.mode.currentIndex())
                entry.field.setText(was.field.text())
                self._form.dismiss(was)
            self.dice[who] = self._form.enlist(entry)
            entry.field.textEdited.connect(self.changed)

    def _open(self) -> None:
        if self.popup:
            self.popup.deleteLater()
        self.popup = TargetList(self, self._names)
        show_beside(self, self.popup)
        self.popup.list.setFocus()
