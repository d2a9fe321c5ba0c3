"""One creature's part in a contest: who, their pool and situation, and any real dice."""

from PySide6.QtWidgets import QWidget

from tablekeep_gui.rolling.extras import Extras
from tablekeep_gui.rolling.form import Form, Reader
from tablekeep_gui.rolling.odds import bearing
from tablekeep_gui.rolling.parts import CreatureBox, FoldingRow
from tablekeep_gui.widgets.basics import column, note, say
from tablekeep_gui.widgets.dice_entry import DiceEntry
from tablekeep_rules.dice.roll import Roll
from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.rolling import Side
from tablekeep_rules.table.state import Table


class SideEditor(QWidget):
    def __init__(
        self, form: Form, name: str, hint: str, without: tuple[str, ...] = (), nobody: str = ""
    ) -> None:
        super().__init__()
        self.who: int | None = None
        self.creature = CreatureBox(name, nobody)
        self.extras = Extras(f"{name}'s pool", hint, without)
        self.bearing = note()
        self.dice = DiceEntry(f"{name}'s real dice")
        self.header = FoldingRow(self.creature, spacing=4)
        self.setLayout(column(self.header, self.extras, self.bearing, self.dice, spacing=3))
        form.enlist(self.dice)
        self.extras.submitted.connect(form.roll)
        self.bearing.hide()

    def fill(
        self, table: Table, names: tuple[str, ...] | None = None, but: tuple[int | None, ...] = ()
    ) -> None:
        self.creature.offer(table, self.who, but)
        self.extras.set_character(None if self.who is None else table[self.who].character, names)

    def show_roll(self, roll: Roll) -> None:
        self.dice.set_roll(roll)
        say(self.bearing, bearing(roll))

    def side(self, read: Reader) -> Side:
        if self.who is None:
            raise Refusal("This needs another creature: open a sheet, or add one to the order.")
        return Side(self.who, self.extras.names(), self.extras.situation(), read(self.dice))
