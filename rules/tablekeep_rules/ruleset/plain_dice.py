"""Dice that belong to no sheet, such as `2d6+1` or `4d6kh3` (R11)."""

import re
from math import floor
from typing import cast

from tablekeep_rules import limits
from tablekeep_rules.dice.roll import Die, Entry, Outcome, Roll, Thrower, Told, reader
from tablekeep_rules.dice.sums import Handful
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.formula import Formula, FormulaError
from tablekeep_rules.ruleset.terms import PartLookup, Term
from tablekeep_rules.wording import Number

MOST_TOTAL = 10**9
_HANDFUL = r"([0-9]*)d([0-9]+|%)(?:k([hl]?)([0-9]*))?(?!\w)"
_EXAMPLES = "Write dice like d100, 2d6+1 or 4d6kh3."


class _Formula(Formula):
    """Each handful of dice stands where another formula has a name."""

    token = re.compile(
        rf"(?P<name>{_HANDFUL}|[0-9]*[^\W\d]\w*)|(?P<number>[0-9]+(?:\.[0-9]+)?)"
        r"|(?P<sign>\*\*|\S)"
    )


def has_dice(text: str) -> bool:
    """Whether it is meant as dice, however well it is written."""
    return bool(re.search(r"(?i)(?<![^\W\d])d[0-9%]", text))


def handful(word: str) -> Handful:
    found = re.fullmatch(_HANDFUL, word)
    if not found:
        raise Refusal(f"“{word}” is not a die. {_EXAMPLES}")
    many = limits.within(int(found[1] or 1), 1, limits.DAMAGE_DICE, "The number of dice")
    sides = 100 if found[2] == "%" else int(found[2])
    keep = many if found[3] is None else int(found[4] or 1)
    limits.within(sides, 1, limits.SIDES, "A die's sides")
    limits.within(keep, 1, many, "The number of dice kept")
    return Handful(many, sides, keep, found[3] == "l")


class PlainDice:
    def __init__(self, text: str) -> None:
        """Refuses what is not dice."""
        if not text.strip():
            raise Refusal(_EXAMPLES)
        self.text = " ".join(text.lower().split())
        try:
            self.formula = _Formula(self.text)
        except FormulaError as error:
            raise Refusal(f"{str(error).replace('or a name', 'or dice')} {_EXAMPLES}") from None
        self.handfuls: list[Handful] = []
        """In the order in which they are written and thrown."""
        self._work_out(lambda word: self.handfuls.append(handful(word)))
        many = sum(one.many for one in self.handfuls)
        if not many:
            raise Refusal(f"“{self.text}” has no dice. {_EXAMPLES}")
        limits.within(many, 1, limits.DAMAGE_DICE, "The number of dice")
        dice = tuple(Die(one.sides) for one in self.handfuls for _ in range(one.many))
        self.roll = Roll(dice, self.text, summed=True)

    def _work_out(self, lookup: PartLookup) -> Term:
        try:
            return self.formula.filled(lookup)
        except FormulaError as error:
            raise Refusal(str(error)) from None

    def throw(self, thrower: Thrower, entry: Entry = None) -> Outcome:
        """The total is rounded down."""
        if isinstance(entry, Told):
            return Outcome(self.roll, entry.result)
        thrower = reader(self.roll, entry) if entry else thrower
        faces: list[int] = []
        dropped: list[int] = []

        def thrown(word: str) -> int:
            dice = handful(word)
            own = [thrower(dice.sides) for _ in range(dice.many)]
            places = dice.dropped(own)
            dropped.extend(len(faces) + place for place in places)
            faces.extend(own)
            return sum(own) - sum(own[place] for place in places)

        total = floor(cast(Number, self._work_out(thrown)))
        limits.within(total, -MOST_TOTAL, MOST_TOTAL, "The total")
        return Outcome(self.roll, total, (tuple(faces),), dropped=tuple(dropped))


def with_another(text: str, sides: int) -> str:
    """The dice as typed with one more: "2d6+1" and a d6 are "3d6+1"."""
    text = text.strip()
    alike = re.search(rf"(?i)(?:^|(?<=\+))\s*([0-9]{{0,4}})d{sides}(?=\s*(?:[-+]|$))", text)
    if not alike:
        return text + "+" * bool(re.search(r"[\w)%]$", text)) + f"d{sides}"
    return f"{text[: alike.start(1)]}{int(alike[1] or 1) + 1}{text[alike.end(1) :]}"
