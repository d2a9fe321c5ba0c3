"""Numbers as people type them."""

import re
from fractions import Fraction

from tablekeep_rules.errors import Refusal

_WHOLE = re.compile(r"[+-]?[0-9]{1,12}")
_EXACT = re.compile(r"[+-]?(?:[0-9]{0,12}\.?[0-9]{1,6}|[0-9]{1,9}/[1-9][0-9]{0,5})")


def _plain(text: str) -> str:
    return text.replace("−", "-").replace(" ", "")


def parse_whole(text: str) -> int:
    if not _WHOLE.fullmatch(_plain(text)):
        raise Refusal(f"“{text}” is not a whole number.")
    return int(_plain(text))


def parse_exact(text: str) -> Fraction:
    if not _EXACT.fullmatch(_plain(text)):
        raise Refusal(f"“{text}” is not a number: write it like 2, 0.5 or 1/3.")
    return Fraction(_plain(text))


def exact_text(amount: Fraction) -> str:
    """Reads back as the same number."""
    decimals = f"{float(amount):.6f}".rstrip("0").rstrip(".")
    return decimals if Fraction(decimals) == amount else str(amount)
