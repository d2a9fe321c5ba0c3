"""Numbers and lists as people read them."""

import re
from collections.abc import Sequence
from fractions import Fraction

Number = int | Fraction


def number(amount: Number) -> str:
    """Up to three decimals, with a real minus sign."""
    text = str(amount) if amount == int(amount) else f"{float(amount):.3f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def signed(amount: Number) -> str:
    return number(amount) if amount < 0 else f"+{number(amount)}"


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}" if amount == 1 else f"{amount} {noun}s"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def with_count(name: str, many: int) -> str:
    """Such as "Torch ×3". One alone is just its name."""
    return name if many == 1 else f"{name} ×{many}"


def escaped(words: str) -> str:
    """So that Markdown shows them as they are."""
    return re.sub(r"[\\`*_\[\]<>|~&#]", r"\\\g<0>", words)


def percent(chance: Fraction) -> str:
    """Whole percents, but never 0% or 100% for something that can go either way."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
