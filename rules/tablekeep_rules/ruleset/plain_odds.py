"""The exact odds of plain dice. What would take too long to count is left out, never guessed."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial, reduce
from math import floor
from typing import NamedTuple, cast

from tablekeep_rules.ruleset.plain_dice import MOST_TOTAL, PlainDice, handful
from tablekeep_rules.ruleset.terms import CallTerm, ChainTerm, FormulaError, NameTerm, Term, fill
from tablekeep_rules.wording import Number, number, percent

_STEPS, _STEPS_FOR_A_PAIR = 300_000, 25

Ways = dict[Number, int]


class PlainOdds(NamedTuple):
    span: tuple[int, int] | None = None
    mean: Fraction | None = None
    ways: dict[int, int] | None = None
    """How many equally likely throws give each total, lowest first."""

    def chance_to_reach(self, needed: int) -> Fraction | None:
        if self.span and not self.span[0] < needed <= self.span[1]:
            return Fraction(needed <= self.span[0])
        if self.ways is None:
            return None
        enough = sum(ways for total, ways in self.ways.items() if total >= needed)
        return Fraction(enough, sum(self.ways.values()))

    @property
    def span_text(self) -> str:
        return " to ".join(map(number, dict.fromkeys(self.span or ())))

    def text(self, needed: int | None = None) -> str:
        """Such as "3 to 13, 8 on average, 42% to reach 9"."""
        parts = [self.span_text]
        parts += [] if self.mean is None else [f"{number(round(self.mean, 2))} on average"]
        chance = None if needed is None else self.chance_to_reach(needed)
        if needed is not None and chance is not None:
            parts.append(f"{percent(chance)} to reach {number(needed)}")
        elif needed is not None or self.mean is None:
            parts.append("no exact odds for these dice")
        text = ", ".join(filter(None, parts))
        return text[:1].upper() + text[1:]


class _TooMuch(Exception):
    pass


def _signed(sign: str, left: Number, right: Number) -> Term:
    return fill(ChainTerm(left, ((sign, right),)), lambda _: None)


def _called(function: str, *numbers: Number) -> Term:
    return fill(CallTerm(function, numbers), lambda _: None)


class _Counting:
    def __init__(self) -> None:
        self._steps = _STEPS

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise _TooMuch

    def ways(self, term: Term) -> Ways:
        if isinstance(term, NameTerm):
            dice = handful(term.name)
            self._spend(dice.effort)
            return cast(Ways, dice.ways())
        if isinstance(term, ChainTerm):
            ways = self.ways(term.first)
            for sign, operand in term.rest:
                ways = self._joined(partial(_signed, sign), ways, self.ways(operand))
            return ways
        if isinstance(term, CallTerm):
            call, (first, *rest) = partial(_called, term.function), map(self.ways, term.terms)
            alone = self._joined(lambda one, _: call(one), first, {0: 1})
            return reduce(partial(self._joined, call), rest, alone)
        return {cast(Number, term): 1}

    def _joined(self, join: Callable[[Number, Number], Term], left: Ways, right: Ways) -> Ways:
        self._spend(len(left) * len(right) * _STEPS_FOR_A_PAIR)
        ways = Counter[Number]()
        for one, many in left.items():
            for other, more in right.items():
                ways[cast(Number, join(one, other))] += many * more
        return ways


def _outline(term: Term) -> tuple[int, int, Fraction | None]:
    """The least, the most and the mean of sums and products, which need no counting."""
    if isinstance(term, int):
        return term, term, Fraction(term)
    if isinstance(term, NameTerm):
        dice = handful(term.name)
        middle = Fraction(dice.many * (dice.sides + 1), 2)
        return dice.keep, dice.keep * dice.sides, middle if dice.keep == dice.many else None
    if not isinstance(term, ChainTerm) or any(sign not in "+-*" for sign, _ in term.rest):
        raise _TooMuch
    low, high, mean = _outline(term.first)
    for sign, operand in term.rest:
        least, most, other = _outline(operand)
        corners = [cast(int, _signed(sign, a, b)) for a in (low, high) for b in (least, most)]
        low, high = min(corners), max(corners)
        mean = None if mean is None or other is None else cast(Fraction, _signed(sign, mean, other))
    return low, high, mean


def _odds(term: Term) -> PlainOdds:
    try:
        exact = _Counting().ways(term)
    except _TooMuch:
        low, high, mean = _outline(term)
        return PlainOdds((low, high), mean)
    ways = Counter[int]()
    for total in sorted(exact):
        ways[floor(total)] += exact[total]
    mean = Fraction(sum(total * many for total, many in ways.items()), sum(ways.values()))
    return PlainOdds((min(ways), max(ways)), mean, dict(ways))


@lru_cache(maxsize=16)
def plain_odds(text: str) -> PlainOdds:
    """Refuses what is not dice. Dice of which some throw would be refused have no odds."""
    try:
        odds = _odds(PlainDice(text).formula.term)
    except (_TooMuch, FormulaError, ZeroDivisionError):
        return PlainOdds()
    return odds if max(map(abs, odds.span or (0,))) <= MOST_TOTAL else PlainOdds()
