"""Fields for a sum of coins."""

from collections.abc import Callable
from functools import partial

from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.money import Money, coins, money_text, parse_money


def _usual_coin(character: Character) -> str:
    return next((coin.name for coin in coins(character.ruleset)), "")


def _read_money(character: Character, text: str) -> Money:
    """A bare number is so many of the greatest coin."""
    whole = f"{text} {_usual_coin(character)}" if text.replace(",", "").isdecimal() else text
    return parse_money(whole, character.ruleset, character.sheet.purse)


def coins_field(title: str, initial: Money, read: Callable[[str], Money], hint: str) -> Typed:
    write = partial(money_text, nothing="")
    return Typed(title, initial, read=read, write=write, blank=(), hint=hint)


def money_field(character: Character, title: str) -> Typed:
    read = partial(_read_money, character)
    return coins_field(title, (), read, f"like 25 {_usual_coin(character)}")


def price_field(character: Character, initial: str) -> Typed:
    def read(text: str) -> str:
        return money_text(_read_money(character, text), "")

    return Typed("Price", initial, read=read, hint=f"like 25 {_usual_coin(character)}")
