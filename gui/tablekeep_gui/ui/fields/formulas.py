"""Fields for numbers that may be formulas. Each takes only what a file can hold in its place."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from tablekeep_gui.ui.fields.field import REQUIRED
from tablekeep_gui.ui.fields.parsing import (
    exact_text,
    keyboard_text,
    looks_plain,
    parse_amount,
    parse_whole,
)
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules import limits
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.language.quantities import Comparison, parse_comparison, parse_cost


def _text(amount: object) -> str:
    return exact_text(amount) if isinstance(amount, Fraction) else str(amount)


def _field(
    read: Callable[[str], Any], title: str, initial: Any, blank: Any = REQUIRED, hint: str = ""
) -> Typed:
    return Typed(title, initial, read=read, write=_text, blank=blank, hint=hint, short=True)


def _cost(text: str) -> Any:
    text = keyboard_text(text)
    return parse_amount(text) if looks_plain(text) else parse_cost(text)


def _count_or_all(text: str, least: int = 0) -> Any:
    return "all" if fold(text) == "all" else parse_amount(text, least)


count = partial(_field, parse_amount)
standing = partial(_field, partial(parse_amount, dice=False))
"""For a number that stands on the sheet, and so throws no dice."""
level = partial(_field, partial(parse_amount, most=limits.LEVEL, dice=False))
stacks = partial(_field, partial(parse_amount, most=limits.STACKS))
signed = partial(_field, partial(parse_amount, least=-limits.NUMBER))
fraction = partial(_field, partial(parse_amount, least=-limits.NUMBER, exact=True))
cost = partial(_field, _cost)
count_or_all = partial(_field, _count_or_all)
signed_or_all = partial(_field, partial(_count_or_all, least=-limits.NUMBER))


def plain(
    title: str, initial: Any, blank: Any = REQUIRED, hint: str = "", most: int = limits.NUMBER
) -> Typed:
    """A count that cannot be a formula."""
    return _field(
        lambda text: parse_amount(str(parse_whole(text)), 0, most), title, initial, blank, hint
    )


def comparison(initial: Comparison | None, hint: str = "like Margin >= 3") -> Typed:
    return _field(
        lambda text: parse_comparison(keyboard_text(text)), "Only if", initial, None, hint
    )
