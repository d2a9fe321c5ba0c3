"""A roll's chance before it is made: the figure, the exact fraction and the histogram."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeep_gui.features.rolling.parts import Hint
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import label, row, set_rule, tip
from tablekeep_gui.ui.histogram import Histogram
from tablekeep_rules.dice.roll import Roll, level_name
from tablekeep_rules.wording import number, percent, signed

_LONGEST_SHOWN = 100
_LONGEST_IN_TOOLTIP = 10**200


def exactly(chance: Fraction, longest: int) -> str:
    """Nothing, if the fraction is too long to take in."""
    if chance in (0, 1):
        return "certain" if chance else "no chance"
    too_long = chance.denominator > longest
    return "" if too_long else f"{chance.numerator:,} in {chance.denominator:,}"


def chance_tip(chance: Fraction, of: str) -> str:
    rounded = f"{min(max(float(chance), 0.00001), 0.99999):.3%}"
    return tip(f"{exactly(chance, _LONGEST_IN_TOOLTIP).capitalize() or rounded} {of}")


def bearing(roll: Roll) -> str:
    """Whatever changes the roll beyond its dice and ranks."""
    parts = [f"{signed(one.amount)} from {one.why}" for one in roll.adjustments]
    for boon in roll.boons:
        level = level_name(boon.amount)
        parts.append(level if boon.why == level else f"{level} ({boon.why})")
    if len(roll.boons) > 1:
        parts.append(f"in all, {level_name(roll.level)}")
    parts += [f"×{number(roll.scale)}"] if roll.scale != 1 else []
    if roll.fixed is not None:
        parts.append(f"no dice: always {number(roll.result(roll.fixed))}")
    text = " · ".join(parts)
    return text[:1].upper() + text[1:]


def bearings(rolls: Iterable[tuple[str, Roll]]) -> str:
    """For the sides of a contest, each under its name."""
    said = ((name, bearing(roll)) for name, roll in rolls)
    return ". ".join(f"{name}: {text[0].lower()}{text[1:]}" for name, text in said if text)


class Chance(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figure, self.words = label(look="large"), Hint(right=True)
        self.setLayout(row(self.figure, self.words, grow=self.words))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_rule(self, "R2")

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(32))

    def show_chance(self, chance: Fraction, of: str, more: str = "") -> None:
        words = f"{exactly(chance, _LONGEST_SHOWN)} {of}\n{more}".strip()
        self._say(percent(chance), words, chance_tip(chance, of))

    def show_chances(self, chances: Sequence[tuple[str, Fraction]], more: str = "") -> None:
        """From the worst to the best, each against the target that it names."""
        low, high = (percent(pick(chance for _, chance in chances)) for pick in (min, max))
        exact = (f"{name}: {exactly(c, _LONGEST_IN_TOOLTIP) or percent(c)}" for name, c in chances)
        figure = low if low == high else f"{low.rstrip('%')}–{high}"
        self._say(figure, f"to hit each\n{more}".strip(), tip(*exact))

    def show_average(self, spread: dict[int, Fraction], advice: str, more: str = "") -> None:
        mean = sum((result * chance for result, chance in spread.items()), Fraction(0))
        self.show_mean(round(mean, 1), f"on average; {advice}\n{more}".strip())

    def show_mean(self, mean: Fraction, words: str) -> None:
        self._say(number(round(mean, 2)), words)

    def show_certain(self, more: str = "", why: str = "it needs no roll") -> None:
        self._say(percent(Fraction(1)), f"{why}\n{more}".strip())

    def show_unknown(self, more: str = "", why: str = "other dice come first") -> None:
        self._say("?", f"{why}\n{more}".strip())

    def _say(self, figure: str, words: str, exact: str = "") -> None:
        self.figure.setText(figure)
        self.figure.setToolTip(exact)
        self.words.say(words, exact)


class ResultsChart(Histogram):
    """The chance of each result of a roll."""

    hint = "Click to roll against it."
    chosen = Signal(int)
    """The result whose bar was clicked."""

    def __init__(self) -> None:
        super().__init__("The chance of each result")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (result := self.result_at(event.position().x())) is not None:
            self.chosen.emit(result)
