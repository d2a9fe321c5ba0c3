"""How long something lasts: some of its holder's turns, some rounds, or a time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from tablekeep_gui.ui.controls import label, row
from tablekeep_gui.ui.fields import formulas
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_gui.ui.fields.field import Several
from tablekeep_gui.ui.fields.sentences import fit_snugly
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_gui.ui.theme import px
from tablekeep_rules.ruleset.language.quantities import SECONDS, Duration

NEXT_TURN, ENDLESS = "next", "endless"


class Lasting(Several):
    """Edits a record's `turns`, and its `duration` if it has one, or else its `rounds`."""

    def __init__(
        self, record: Any, endless: str, number: Callable[..., Typed] = formulas.count
    ) -> None:
        """`endless` words the choice of no time at all. Without it, there is no such choice."""
        self._key = "duration" if hasattr(record, "duration") else "rounds"
        time, turns = getattr(record, self._key), record.turns
        units = {NEXT_TURN: "through its next turn", "turns": "of its turns", "rounds": "rounds"}
        units |= {unit: unit for unit in SECONDS if self._key == "duration"}
        units |= {ENDLESS: endless} if endless else {}
        if isinstance(time, Duration):
            amount, unit = time.amount, str(time.unit)
        elif time is not None:
            amount, unit = time, "rounds"
        else:
            amount, unit = turns, {None: ENDLESS, 1: NEXT_TURN}.get(turns, "turns")
        self.amount = number("How long", 2 if unit in (ENDLESS, NEXT_TURN) else amount)
        self.unit = Choice("Lasts", units, unit)
        self._for = label("for")
        parts: list[QWidget] = [self._for, self.amount, self.unit]
        self._turns: Typed | None = None
        if time is not None and turns is not None:
            self._turns = number("Turns", turns, None)
            parts += label("or"), self._turns, label("of its turns")
        for field in filter(None, (self.amount, self.unit, self._turns)):
            fit_snugly(field)
        layout = row(*parts, spacing=px(5))
        layout.addStretch()
        super().__init__("Lasts", {self._key: time, "turns": turns}, layout)
        self.unit.currentIndexChanged.connect(self._show_unit)
        self._show_unit()

    def _show_unit(self) -> None:
        for part in (self._for, self.amount):
            part.setVisible(self.unit.value() not in (NEXT_TURN, ENDLESS))

    def value(self) -> Any:
        unit, time = self.unit.value(), None
        turns = self._turns.value() if self._turns else None
        if unit in (NEXT_TURN, ENDLESS):
            turns = 1 if unit == NEXT_TURN else None
        elif unit == "turns":
            turns = self.amount.value()
        else:
            time = self.amount.value() if unit == "rounds" else Duration(self.amount.value(), unit)
        return {self._key: time, "turns": turns}
