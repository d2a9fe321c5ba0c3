"""Real dice for one side of a roll, typed as faces or as just the result and drama."""

import re
from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeep_gui.widgets.basics import ComboBox, row, tip
from tablekeep_rules import limits
from tablekeep_rules.dice.roll import Entry, Faces, Roll, Told
from tablekeep_rules.errors import Refusal

_FACES, _RESULT = range(2)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def dice_wanted(roll: Roll) -> str:
    """The order in which to type faces: "d12 d8, twice, drama d20"."""
    runs = [(sides, len(list(run))) for sides, run in groupby(die.sides for die in roll.dice)]
    parts = [" ".join(f"{many if many > 1 else ''}d{sides}" for sides, many in runs)]
    parts += {2: ["twice"], 3: ["3 times"]}.get(roll.throws, [])
    return ", ".join(parts + ([f"drama d{roll.drama_die}"] if roll.drama_die else []))


class DiceEntry(QWidget):
    """Left empty, it lets the app roll. Typing = first switches it to a result."""

    submitted = Signal()

    def __init__(
        self, name: str = "Real dice", result_word: str = "Result", whose: str = ""
    ) -> None:
        super().__init__()
        self._roll: Roll | None = None
        self._whose = whose
        self.mode = ComboBox(f"{name}: what is typed")
        self.mode.addItems(["Faces", result_word])
        self.mode.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.field = QLineEdit()
        self.field.setAccessibleName(name)
        self.drama = ComboBox(f"{name}: drama")
        for title, drama in (("No drama", None), ("Good", "good"), ("Bad", "bad")):
            self.drama.addItem(title, drama)
        self.drama.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setLayout(row(self.mode, self.field, self.drama, spacing=4))
        self.setFocusProxy(self.field)
        self.mode.currentIndexChanged.connect(self._describe)
        self.mode.activated.connect(self._start_typing)
        self.field.textEdited.connect(self._on_typing)
        self.field.returnPressed.connect(self.submitted)
        self._describe()

    def set_roll(self, roll: Roll | None) -> None:
        if roll != self._roll:
            self._roll = roll
            self._describe()

    def entry(self) -> Entry:
        """Refuses text that is not numbers. The rules check the faces as they are thrown."""
        words = re.findall(r"[^\s,;|]+", self.field.text().replace("−", "-"))
        if not words or not self.field.isEnabled():
            return None
        for word in words:
            if not _NUMBER.fullmatch(word):
                raise Refusal(f"“{word}” is not a whole number.")
        numbers = tuple(map(int, words))
        if self.mode.currentIndex() == _FACES:
            return Faces(numbers)
        if len(numbers) > 1:
            raise Refusal("Type one number here, or choose Faces to type each die.")
        result = limits.within(numbers[0], -limits.NUMBER, limits.NUMBER, "A result")
        return Told(result, self.drama.currentData())

    def clear(self) -> None:
        self.field.clear()
        self.drama.setCurrentIndex(0)

    def _start_typing(self) -> None:
        self.field.setFocus()

    def _on_typing(self, text: str) -> None:
        if text.startswith("="):
            self.mode.setCurrentIndex(_RESULT)
            self.field.setText(text[1:])

    def _describe(self) -> None:
        roll, faces = self._roll, self.mode.currentIndex() == _FACES
        diceless = roll is not None and not roll.throws
        if diceless:
            hint, advice = "Throws no dice", "This result is fixed."
        elif faces:
            hint = dice_wanted(roll) if roll else "Each die's face"
            advice = f"Type the faces in this order, with spaces between: {hint}."
        else:
            hint, advice = "Total", "Type the final number, with every modifier counted."
        self.field.setPlaceholderText(f"{self._whose}: {hint}" if self._whose else hint)
        self.field.setToolTip(tip(advice, "" if diceless else "Left empty, the app rolls."))
        self.field.setEnabled(not diceless)
        self.drama.setVisible(not faces and bool(roll and roll.drama_die))
