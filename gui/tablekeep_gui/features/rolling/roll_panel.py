"""The Roll dock: a roll from the sheet, or in its place plain dice."""

from typing import TYPE_CHECKING

from tablekeep_gui.features.rolling.panel import RollingPanel
from tablekeep_gui.features.rolling.roll_form import RollForm
from tablekeep_gui.shell.store import Store

if TYPE_CHECKING:
    from tablekeep_gui.features.rolling.dice_form import DiceForm


class RollPanel(RollingPanel):
    def __init__(self, store: Store) -> None:
        self.check = RollForm(store)
        super().__init__(store, self.check, sides=1)
        self.plain: DiceForm | None = None
        self.check.plain.clicked.connect(lambda: self.turn_to_dice())
        self.check.pool.dice_typed.connect(self.turn_to_dice)
        store.picks_changed.connect(self._on_picks)

    def turn_to_dice(self, dice: str = "") -> None:
        if self.plain is None:
            from tablekeep_gui.features.rolling.dice_form import DiceForm

            self.plain = DiceForm(self.store)
            self.plain.back.clicked.connect(self._back)
            self.add_form(self.plain)
        if self.form is not self.plain:
            self.plain.secret.setChecked(self.check.secret.isChecked())
        self.show_form(self.plain)
        if dice:
            self.plain.formula.setText(dice)
        self.plain.formula.setFocus()
        self.plain.formula.selectAll()
        self.refresh()

    def _back(self) -> None:
        self.show_form(self.check)
        self.refresh()
        self.check.pool.setFocus()

    def _on_picks(self, who: int) -> None:
        if self.form is not self.check and self.store.picks(who):
            self.show_form(self.check)
            self.refresh()
