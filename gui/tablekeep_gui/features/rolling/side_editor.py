"""One creature's part in a contest: who, their pool and situation, and any real dice."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_gui.features.rolling.form import Reader, RollingForm
from tablekeep_gui.features.rolling.odds import bearings
from tablekeep_gui.features.rolling.parts import ELSEWHERE, CreatureBox
from tablekeep_gui.ui.controls import column, holding, label, row
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.extras import Extras
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.dice.roll import Roll
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.rolls.rolling import Side


class SideEditor(QWidget):
    def __init__(self, form: RollingForm, name: str, hint: str, without: tuple[str, ...]) -> None:
        super().__init__()
        self.who: int | None = None
        self.creature = CreatureBox(name)
        self.extras = Extras(f"{name}'s pool", hint, without)
        self.dice = form.enlist(DiceEntry(f"{name}'s real dice"))
        self.header = FoldingRow(self.creature, spacing=4)
        self.rows = column(self.header, self.extras, spacing=3)
        self.setLayout(self.rows)
        self.extras.submitted.connect(form.submit)

    def seat(self, creature: Creature | None, names: tuple[str, ...] = ()) -> None:
        """With that pool, in a plain situation."""
        self.who = creature.id if creature else None
        self.extras.set_character(creature.character if creature else None, names)
        self.extras.ticks.set_situation(PLAIN)
        self.dice.clear()

    def fill(
        self, table: Table, names: tuple[str, ...] | None = None, but: tuple[int | None, ...] = ()
    ) -> None:
        if self.who not in table.creatures:
            self.who = None
        self.creature.offer(table, self.who, but, self.nobody())
        self.extras.set_character(None if self.who is None else table[self.who].character, names)

    def has(self, table: Table, mechanic: Mechanic) -> bool:
        creature = table.creatures.get(self.who or 0)
        return creature is not None and creature.ruleset.has(mechanic)

    def nobody(self) -> str:
        """The entry that stands for no creature, if there is to be one."""
        return ""

    def side(self, read: Reader) -> Side:
        if self.who is None:
            raise Refusal("This needs another creature: open a sheet, or add one to the order.")
        return Side(self.who, self.extras.names(), self.extras.situation(), read(self.dice))


class OpposingSide(SideEditor):
    """May be somebody not at the table, who has a name and a result in place of a pool."""

    def __init__(
        self, form: RollingForm, name: str, hint: str, without: tuple[str, ...], result_word: str
    ) -> None:
        super().__init__(form, name, hint, without)
        self.name = Typed(f"{name}'s name", hint="Who")
        self.result = NarrowNumberEdit(f"{name}'s {result_word}", "?")
        self.contests = True
        """False while it has nothing to roll, as against an ability with no defense."""
        self._word = label(result_word.capitalize())
        self.told = row(self._word, self.result, spacing=4)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._absent = holding(FoldingRow(self.name, self.told, grow=self.name))
        self.rows.addWidget(self._absent)
        self.result.textEdited.connect(form.refresh)

    def nobody(self) -> str:
        return ELSEWHERE

    def fill(
        self, table: Table, names: tuple[str, ...] | None = None, but: tuple[int | None, ...] = ()
    ) -> None:
        super().fill(table, names, but)
        absent = self.who is None and bool(self.nobody())
        self._absent.setVisible(absent)
        for control in (self.extras, self.dice):
            control.setVisible(self.contests and not absent)
        self._word.setVisible(self.contests)
        self.result.setVisible(self.contests)


def show_rolls(table: Table, *rolls: tuple[SideEditor, Roll]) -> str:
    """Tells each side's field which dice to ask for, and says what bears on the rolls."""
    named = [(side, table[side.who].name, roll) for side, roll in rolls if side.who is not None]
    for side, name, roll in named:
        side.dice.set_roll(roll, name)
    return bearings((name, roll) for _, name, roll in named)
