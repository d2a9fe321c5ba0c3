"""The parts of a formula. Each works out as much of itself as is known."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from tablekeep_rules import limits
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.wording import Number

PartLookup = Callable[[str], Number | None]
"""None leaves the name in the formula."""
Throw = Callable[[int, int], int]
"""Gives the sum of so many dice of so many sides."""

_MOST_BITS = 2_000


class FormulaError(TablekeepError):
    """A formula that cannot be read or worked out."""


def _power(base: Number, exponent: Number) -> Number:
    if exponent != int(exponent) or abs(int(exponent)) > limits.EXPONENT:
        raise FormulaError(f"A power must be a whole number up to {limits.EXPONENT}.")
    return Fraction(base) ** int(exponent)


_OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": Fraction,
    "^": _power,
}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
FUNCTIONS: dict[str, Callable[[list[Number]], Number]] = {
    "min": min,
    "max": max,
    "floor": lambda one: math.floor(one[0]),
    "ceil": lambda one: math.ceil(one[0]),
}


class NameTerm(NamedTuple):
    name: str

    def filled(self, lookup: PartLookup, throw: Throw | None) -> "Term":
        value = lookup(self.name)
        return self if value is None else value

    def spelt(self, binding: int) -> str:
        return self.name


class DiceTerm(NamedTuple):
    many: "Term"
    sides: int

    def filled(self, lookup: PartLookup, throw: Throw | None) -> "Term":
        many = fill(self.many, lookup, throw)
        if not isinstance(many, Number):
            return DiceTerm(many, self.sides)
        many = max(0, min(math.floor(many), limits.DAMAGE_DICE))
        return many and (throw(many, self.sides) if throw else DiceTerm(many, self.sides))

    def spelt(self, binding: int) -> str:
        many = spell(self.many)
        return f"{many if many.isdigit() else f'({many})'}d{self.sides}"


class CallTerm(NamedTuple):
    function: str
    terms: tuple["Term", ...]

    def filled(self, lookup: PartLookup, throw: Throw | None) -> "Term":
        terms = tuple(fill(term, lookup, throw) for term in self.terms)
        numbers = [term for term in terms if isinstance(term, Number)]
        if len(numbers) < len(terms):
            return CallTerm(self.function, terms)
        return FUNCTIONS[self.function](numbers)

    def spelt(self, binding: int) -> str:
        return f"{self.function}({', '.join(map(spell, self.terms))})"


class ChainTerm(NamedTuple):
    """Signs that bind alike, worked from left to right in a loop, so a long sum takes no stack."""

    first: "Term"
    rest: tuple[tuple[str, "Term"], ...]

    def filled(self, lookup: PartLookup, throw: Throw | None) -> "Term":
        amount = fill(self.first, lookup, throw)
        rest: list[tuple[str, Term]] = []
        for sign, term in self.rest:
            operand = fill(term, lookup, throw)
            if rest or not (isinstance(amount, Number) and isinstance(operand, Number)):
                rest.append((sign, operand))
                continue
            amount = _OPERATORS[sign](amount, operand)
            if max(amount.numerator.bit_length(), amount.denominator.bit_length()) > _MOST_BITS:
                raise FormulaError("The formula's numbers grow too large.")
        return ChainTerm(amount, tuple(rest)) if rest else amount

    def spelt(self, binding: int) -> str:
        own = _BINDING[self.rest[0][0]]
        rest = "".join(f" {sign} {spell(term, own + 1)}" for sign, term in self.rest)
        text = spell(self.first, own + (own == 3)) + rest
        if self.first == 0 and rest.startswith(" - "):
            text = f"-{rest[3:]}"
        return f"({text})" if own < binding else text


Term = int | Fraction | NameTerm | DiceTerm | CallTerm | ChainTerm


def fill(term: Term, lookup: PartLookup, throw: Throw | None = None) -> Term:
    return term.filled(lookup, throw) if isinstance(term, tuple) else term


def spell(term: Term, binding: int = 0) -> str:
    """`binding` is that of the sign beside it, which may call for brackets."""
    if isinstance(term, tuple):
        return term.spelt(binding)
    return f"({term})" if binding > 1 and (term < 0 or term.denominator > 1) else str(term)


def tidied(term: Term) -> Term:
    """For a sum that is to be rounded down: "1 + 1d6 + 3/2" becomes "1d6 + 2"."""
    if not isinstance(term, ChainTerm) or term.rest[0][0] not in "+-":
        return term
    parts = [("+", term.first), *term.rest]
    total = sum(_OPERATORS[sign](0, part) for sign, part in parts if isinstance(part, Number))
    rest: list[tuple[str, Term]] = [
        (sign, part) for sign, part in parts if not isinstance(part, Number)
    ]
    if all(isinstance(part, DiceTerm) for _, part in rest):
        total = math.floor(total)
    if rest[0][0] == "-":
        return ChainTerm(total, tuple(rest))
    rest += [("+" if total > 0 else "-", abs(total))] if total else []
    return ChainTerm(rest[0][1], tuple(rest[1:])) if rest[1:] else rest[0][1]
