"""A small, safe evaluator for ruleset formulas, in exact fractions."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.names import fold
from tablekeep_rules.wording import Number, number

Lookup = Callable[[str], Number]
_Term = Callable[[Lookup], Number]

_WORD = r"[^\W\d][\w'’]*"
_TOKEN = re.compile(
    rf"(?P<number>[0-9]+(?:\.[0-9]+)?)|(?P<name>{_WORD}(?: +{_WORD})*)|(?P<sign>\*\*|\S)"
)
_SIGNS = {"×": "*", "·": "*", "÷": "/", "**": "^"} | dict.fromkeys("−‐‑‒–—", "-")
_MOST_BITS = 2_000


class FormulaError(TablekeepError):
    """A formula that cannot be read or worked out."""


@dataclass(frozen=True)
class Formula:
    """Arithmetic on names that may hold spaces, with powers, min, max, floor and ceil."""

    text: str
    names: tuple[str, ...] = field(init=False, compare=False, repr=False)
    _term: _Term = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        parser = _Parser(self.text)
        object.__setattr__(self, "_term", parser.whole())
        object.__setattr__(self, "names", tuple(dict.fromkeys(parser.names)))

    def evaluate(self, lookup: Lookup) -> Number:
        try:
            return self._term(lookup)
        except ZeroDivisionError:
            raise FormulaError("The formula divides by 0.") from None

    def filled_in(self, lookup: Lookup) -> str:
        """The text with each name's value beside it, as a tooltip shows it."""

        def show(token: re.Match[str]) -> str:
            if token[0] in self.names:
                return f"{token[0]} {number(lookup(token[0]))}"
            return {"*": "×", "-": "−"}.get(token[0], token[0])

        return _TOKEN.sub(show, _spaced(self.text))


def _spaced(text: str) -> str:
    return re.sub(r"\s", " ", text)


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
_OF_MANY: dict[str, Callable[[list[Number]], Number]] = {"min": min, "max": max}
_OF_ONE: dict[str, Callable[[Number], Number]] = {"floor": math.floor, "ceil": math.ceil}


def _chain(first: _Term, rest: list[tuple[str, _Term]]) -> _Term:
    """Works from left to right in a loop, so that a long sum takes no stack."""

    def term(lookup: Lookup) -> Number:
        amount = first(lookup)
        for sign, operand in rest:
            amount = _OPERATORS[sign](amount, operand(lookup))
            if max(amount.numerator.bit_length(), amount.denominator.bit_length()) > _MOST_BITS:
                raise FormulaError("The formula's numbers grow too large.")
        return amount

    return term if rest else first


class _Parser:
    def __init__(self, text: str) -> None:
        if len(text) > limits.FORMULA_LENGTH:
            raise FormulaError(f"A formula may have {limits.FORMULA_LENGTH} characters at most.")
        found = [(t.lastgroup, _SIGNS.get(t[0], t[0])) for t in _TOKEN.finditer(_spaced(text))]
        self.tokens = [("end", ""), *reversed(found)]
        self.names: list[str] = []
        self.depth = 0

    def take(self, *signs: str) -> str | None:
        kind, text = self.tokens[-1]
        return self.tokens.pop()[1] if kind == "sign" and text in signs else None

    def unexpected(self, wanted: str) -> FormulaError:
        kind, text = self.tokens[-1]
        where = "at the end" if kind == "end" else f"at “{text}”"
        hint = " A formula rolls no dice." if re.fullmatch("[dD][0-9]+", text) else ""
        return FormulaError(f"Expected {wanted} {where}.{hint}")

    def whole(self) -> _Term:
        term = self.sum()
        if self.tokens[-1][0] != "end":
            raise self.unexpected("+, -, * or /")
        return term

    def sum(self) -> _Term:
        return self.chain(self.product, "+", "-")

    def product(self) -> _Term:
        return self.chain(self.factor, "*", "/")

    def chain(self, operand: Callable[[], _Term], *signs: str) -> _Term:
        first, rest = operand(), []
        while sign := self.take(*signs):
            rest.append((sign, operand()))
        return _chain(first, rest)

    def factor(self) -> _Term:
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise FormulaError(f"A formula may nest {limits.FORMULA_DEPTH} deep at most.")
        if sign := self.take("+", "-"):
            term = _chain(lambda _: 0, [(sign, self.factor())])
        else:
            term = self.atom()
            if self.take("^"):
                term = _chain(term, [("^", self.factor())])
        self.depth -= 1
        return term

    def atom(self) -> _Term:
        if self.take("("):
            return self.closed(self.sum())
        kind, text = self.tokens[-1]
        if kind not in ("number", "name"):
            raise self.unexpected("a number or a name")
        self.tokens.pop()
        if kind == "number":
            amount = Fraction(text) if "." in text else int(text)
            return lambda _: amount
        if self.take("("):
            return self.closed(self.call(fold(text)))
        self.names.append(text)
        return lambda lookup: lookup(text)

    def closed(self, term: _Term) -> _Term:
        if not self.take(")"):
            raise self.unexpected("“)”")
        return term

    def call(self, name: str) -> _Term:
        if name not in _OF_MANY and name not in _OF_ONE:
            raise FormulaError(f"There is no function “{name}”: use min, max, floor or ceil.")
        terms = [self.sum()]
        if name in _OF_ONE:
            return lambda lookup: _OF_ONE[name](terms[0](lookup))
        while self.take(","):
            terms.append(self.sum())
        return lambda lookup: _OF_MANY[name]([term(lookup) for term in terms])
