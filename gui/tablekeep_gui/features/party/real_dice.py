"""A group check with real dice: a field for each who rolls."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt

from tablekeep_gui.shell.action_popover import ActionPopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.dice_entry import DiceEntry
from tablekeep_gui.ui.text import elided
from tablekeep_gui.ui.theme import px
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.table.rolls.group import RULE, GroupCheck

_TOTALS = "party/real_dice_are_totals"


class RealDiceForm(ActionPopover):
    def __init__(
        self, window: Window, check: Callable[[], GroupCheck], then: Callable[[], object]
    ) -> None:
        """`check` is asked anew, as its DC can be changed while this is open."""
        super().__init__(window, "Roll", RULE)
        self._check, self._then = check, then
        self.entries: dict[int, DiceEntry] = {}
        for who in check().plans(self.table)[0]:
            name = self.table[who].name
            self.entries[who] = dice = DiceEntry(f"{name}'s dice")
            dice.mode.setCurrentIndex(window.is_on(_TOTALS))
            dice.mode.currentIndexChanged.connect(self._share_mode)
            for box in (dice.mode, dice.drama):  # so that Tab goes from player to player
                box.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self.add(dice, elided(name, px(70)))

    def _share_mode(self, mode: int) -> None:
        """A table that calls out totals does so all evening."""
        self.main.settings.setValue(_TOTALS, bool(mode))
        for dice in self.entries.values():
            if not dice.field.text():
                dice.mode.setCurrentIndex(mode)

    def title(self) -> str:
        return f"The party rolls {pool_text(self._check().names)}"

    def adapt(self) -> None:
        plans, _ = self._check().plans(self.table)
        for who, dice in self.entries.items():
            dice.set_roll(plans[who].roll if who in plans else None)

    def action(self) -> GroupCheck:
        typed = []
        for who, dice in self.entries.items():
            try:
                typed.append((who, dice.entry()))
            except Refusal as refusal:
                raise Refusal(f"{dice.field.accessibleName()}: {refusal}") from None
        return replace(self._check(), entries=tuple(typed))

    def preview(self) -> str:
        _, excused = self._check().plans(self.table)
        advice = "The app rolls for those left empty. Start with = to type totals."
        return " ".join([*excused.values(), advice])

    def after_saving(self) -> None:
        super().after_saving()
        self._then()
