"""Plain dice, such as d100 or 2d6+1, which need no sheet (R11)."""

from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from tablekeep_gui.features.rolling.form import Reader, RollingForm
from tablekeep_gui.features.rolling.odds import Chance, ResultsChart
from tablekeep_gui.features.rolling.parts import Readout, key
from tablekeep_gui.features.rolling.roll_form import HEIGHT
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui.controls import label, row, small_button, tip
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.fields.numbers import NarrowNumberEdit
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.plain_dice import PlainDice, with_another
from tablekeep_rules.ruleset.plain_odds import plain_odds
from tablekeep_rules.table.rolls.plain import RollDice
from tablekeep_rules.wording import number

_DICE = (4, 6, 8, 10, 12, 20, 100)
_MOST_BARS = 120
_HOW = "Click a die or type some, such as d100 or 2d6+1. 4d6kh3 keeps the highest 3 of 4."


class DiceForm(RollingForm):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "R11", HEIGHT)
        self._rolled: str | None = None
        self.formula = Typed("Plain dice", hint="Such as 2d6+1")
        self.back = small_button("Back", hint="Back to rolling from the sheet.")
        self.keys = {sides: self._die_button(sides) for sides in _DICE}
        self.needed = NarrowNumberEdit("The total to reach")
        self.needed.setToolTip(tip("A total to reach, if there is one."))
        self.clear = small_button("Clear", self._clear)
        self.chance, self.histogram = Chance(), ResultsChart()
        self.dice = self.enlist(DiceEntry())
        self.odds = [self.chance, self.histogram]
        readout = Readout(80, self.chance, self.histogram, self.hint)
        readout.rows.setStretchFactor(self.histogram, 1)
        keys = list(self.keys.values())
        shapes = FoldingRow(row(*keys[:4], spacing=3), row(*keys[4:], spacing=3), spacing=3)
        shapes.setStretch(0, 6)
        shapes.setStretch(1, 5)
        self.arrange(
            row(self.formula, self.back, spacing=4, grow=self.formula),
            shapes,
            row(label("Reach"), self.needed, None, self.clear, spacing=4),
            readout=readout,
        )
        self.formula.textChanged.connect(self.refresh)
        self.needed.textChanged.connect(self.refresh)
        self.histogram.chosen.connect(self.needed.set_value)

    def _die_button(self, sides: int) -> QPushButton:
        made = key(f"d{sides}", f"Adds a d{sides}.", f"Add a d{sides}")
        made.setCheckable(False)
        made.clicked.connect(partial(self._add, sides))
        return made

    def _add(self, sides: int) -> None:
        """Dice that have been rolled give way to the first new one."""
        typed = self.formula.text() if self._rolled is None else ""
        self._rolled = None
        self.formula.setText(with_another(typed, sides))
        self.formula.setFocus()

    def _clear(self) -> None:
        self.needed.setText("")
        self.formula.setText("")
        self.formula.setFocus()

    def after_saving(self) -> None:
        self._rolled = self.formula.text()
        self.formula.selectAll()
        super().after_saving()

    def awaited(self) -> QWidget | None:
        return super().awaited() if self.go.isEnabled() else self.formula

    def number_field(self) -> QLineEdit:
        return self.needed

    def is_begun(self) -> bool:
        return bool(self.formula.text().strip())

    def fill(self) -> None:
        if self.formula.text() != self._rolled:
            self._rolled = None

    def show_odds(self) -> None:
        super().show_odds()
        if not self.histogram.spread:
            self.histogram.hide()

    def weigh(self) -> str:
        if not self.is_begun():
            raise Refusal(_HOW)
        dice, needed = PlainDice(self.formula.text()), self.needed.value()
        odds = plain_odds(dice.text)
        chance = None if needed is None else odds.chance_to_reach(needed)
        if chance is not None:
            self.chance.show_chance(chance, f"to reach {number(needed)}", odds.text())
        elif odds.mean is not None:
            self.chance.show_mean(odds.mean, f"on average\nfrom {odds.span_text}")
        else:
            self.chance.show_unknown(why=odds.span_text)
        bars = odds.ways if odds.ways and len(odds.ways) <= _MOST_BARS else {}
        throws = sum(bars.values())
        self.histogram.set_spread({n: Fraction(ways, throws) for n, ways in bars.items()}, needed)
        self.dice.set_roll(dice.roll)
        missing = odds.mean is None if needed is None else chance is None
        return "These dice can be rolled, but their exact odds are not counted." * missing

    def action(self, read: Reader) -> RollDice:
        secret = self.secret.isChecked()
        return RollDice(self.formula.text(), self.needed.value(), secret, read(self.dice))
