"""What every rolling form does: fill itself, weigh the odds, say why not, and roll."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from tablekeep_gui.features.rolling.parts import Hint, MainButton, Readout
from tablekeep_gui.shell.store import Store
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import allow, column, holding, row, set_look, set_rule, toggle
from tablekeep_gui.ui.fields.choices import Tick
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.flow import FoldingRow
from tablekeep_gui.ui.forms.form import Form
from tablekeep_rules.dice.roll import Entry
from tablekeep_rules.errors import Refusal
from tablekeep_rules.frozen import changed
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.core.step import Action

Reader = Callable[[DiceEntry], Entry]
"""Gives what was typed for one side, or None to let the app roll."""

SPACING = 5


def by_the_app(dice: DiceEntry) -> Entry:
    return None


def footer(main: MainButton, *beside: QWidget) -> FoldingRow:
    line = FoldingRow(row(*beside, None), main, spacing=4)
    line.setAlignment(main, Qt.AlignmentFlag.AlignBottom)
    return line


class RollingForm(QFrame, Form):
    """A card of one height: the fields, a readout that gives way to them, and the main button.

    Real dice are typed under the button, so that asking for them does not move it either.
    """

    rolled = Signal()

    def __init__(self, store: Store, rule: str, height: int) -> None:
        super().__init__()
        self.store, self.usual_height = store, height
        self.entries: list[DiceEntry] = []
        self.odds: list[QWidget] = []
        """Hidden while there is nothing to weigh."""
        self.hint = Hint()
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.real = toggle("Real dice", "Type what was thrown. The app rolls a side left empty.")
        self.real.toggled.connect(self._show_entries)
        self.real.clicked.connect(self._start_typing)
        self.secret = Tick("Secret", False, "Secret roll", "Keeps the roll off the player screen.")
        self.secrecy = holding(row(self.secret))
        self.go = MainButton("Roll", self.submit)
        self.dice_rows = column(spacing=3)
        self._typed = holding(self.dice_rows)
        self._typed.hide()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_look(self, "card")
        set_rule(self, rule)

    def arrange(
        self, *fields: QWidget | QLayout, readout: Readout, instead: QWidget | None = None
    ) -> None:
        """`instead` can take the place of the readout and the main button."""
        last_row = footer(self.go, self.real, self.secrecy)
        self.controls = holding(column(readout, last_row, spacing=SPACING))
        below = [self.controls, *([instead] if instead else []), self._typed]
        self.setLayout(column(*fields, *below, spacing=SPACING, margins=10))

    def sizeHint(self) -> QSize:
        typed = 0 if self._typed.isHidden() else self._typed.sizeHint().height() + SPACING
        least = self.minimumSizeHint()
        return QSize(least.width(), max(least.height(), theme.px(self.usual_height) + typed))

    @property
    def main_button(self) -> QPushButton:
        return self.go

    def enlist(self, dice: DiceEntry) -> DiceEntry:
        self.entries.append(dice)
        self.dice_rows.addWidget(dice)
        return dice

    def dismiss(self, dice: DiceEntry) -> None:
        self.entries.remove(dice)
        dice.hide()
        dice.deleteLater()

    def fill(self) -> None:
        """Brings the controls up to date with the table."""
        raise NotImplementedError

    def weigh(self) -> str:
        """Shows the odds and says what bears on them, or refuses if nothing could be rolled."""
        raise NotImplementedError

    def action(self, read: Reader) -> Action:
        raise NotImplementedError

    def refresh(self) -> None:
        self.fill()
        self.show_odds()

    def show_odds(self) -> None:
        try:
            hint = self.weigh()
        except Refusal as refusal:
            hint, reason, weighed = f"{refusal} {self.primer()}".strip(), str(refusal), False
            warning = reason if self.is_begun() else ""
            self.forget_rolls()
        else:
            (reason, warning), weighed = self._objections(), True
        for widget in self.odds:
            widget.setVisible(weighed)
        self.hint.say(warning or hint)
        set_look(self.hint, "warning" if warning else "muted")
        allow(self.go, reason)

    def is_begun(self) -> bool:
        """Whether a refusal to weigh is a warning, rather than advice on how to start."""
        return False

    def primer(self) -> str:
        """What a newcomer needs to know, in the room that the odds have yet to take."""
        return ""

    def forget_rolls(self) -> None:
        for dice in self.entries:
            dice.set_roll(None)

    def _objections(self) -> tuple[str, str]:
        """Why not, and what to warn of: unfit queued dice bar no roll whose dice are typed here."""
        table, action = self.store.table, self.action(by_the_app)
        reason = why_not(table, action)
        if not (reason and table.typed_dice) or why_not(changed(table, typed_dice=()), action):
            return reason, reason
        queue = " ".join(map(str, table.typed_dice[:8])) + " …" * (len(table.typed_dice) > 8)
        return "", f"Dice waiting: {queue}. {reason} The command “dice” clears them."

    def awaited(self) -> QWidget | None:
        """Where something has yet to be typed before a roll by shortcut."""
        shown = [dice for dice in self.entries if dice.isVisible() and dice.field.isEnabled()]
        begun = any(dice.field.hasFocus() or dice.field.text() for dice in shown)
        return shown[0] if shown and not begun else None

    def number_field(self) -> QLineEdit | None:
        """Where a number goes that is typed after a click on the sheet in front."""
        return None

    def save(self) -> None:
        read = DiceEntry.entry if self.real.isChecked() else by_the_app
        self.store.host.perform(self.action(read))

    def complain(self, text: str) -> None:
        self.store.refused.emit(text, self.go)

    def after_saving(self) -> None:
        for dice in self.entries:
            dice.clear()
        self.rolled.emit()

    def _show_entries(self, real: bool) -> None:
        self._typed.setVisible(real)
        self.refresh()

    def _start_typing(self, real: bool) -> None:
        if real:
            self.entries[0].setFocus()
