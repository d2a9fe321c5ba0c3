"""Numbers as people type them."""

import re
import unicodedata
from fractions import Fraction

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.language.quantities import Quantity, parse_quantity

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


def keyboard_text(text: str) -> str:
    """In the signs with which a file reads a formula back."""
    return re.sub("[−‐‑‒–—]", "-", unicodedata.normalize("NFKC", text)).strip()


def looks_plain(text: str) -> bool:
    """A file takes it for a number, and never for a formula."""
    return bool(re.fullmatch(r"[-+]?[0-9.,/]*", text))


def parse_amount(
    text: str, least: int = 0, most: int = limits.NUMBER, dice: bool = True, exact: bool = False
) -> Quantity:
    """A formula, or a number within the bounds that is whole unless `exact`."""
    if not looks_plain(text := keyboard_text(text)):
        return parse_quantity(text, dice)
    amount = parse_exact(text) if exact else parse_whole(text)
    if amount < least:
        raise Refusal(f"This cannot be less than {least:,}.")
    if amount > most:
        raise Refusal(f"This cannot be more than {most:,}.")
    return amount


def exact_text(amount: Fraction) -> str:
    """Reads back as the same number."""
    decimals = f"{float(amount):.6f}".rstrip("0").rstrip(".")
    return decimals if Fraction(decimals) == amount else str(amount)
