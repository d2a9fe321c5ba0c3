"""The fields for how an item is carried and priced, wherever an item is added or edited."""

from fractions import Fraction

from tablekeep_gui.ui.fields.completer import FieldCompleter
from tablekeep_gui.ui.fields.parsing import exact_text, parse_exact
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.names import handles, pick
from tablekeep_rules.ruleset.units import parse_tenths
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.headings import bulk_number
from tablekeep_rules.sheet.inventory import containers_in
from tablekeep_rules.sheet.money import Money, coins, money_text, parse_money


def money_field(character: Character, title: str, initial: Money = ()) -> Typed:
    """A bare number is so many of the greatest coin."""
    ruleset = character.ruleset
    usual = next((coin.name for coin in coins(ruleset)), "")

    def read(text: str) -> Money:
        bare = text.replace(",", "").isdecimal()
        return parse_money(f"{text} {usual}" if bare else text, ruleset, character.sheet.purse)

    def write(money: Money) -> str:
        return money_text(money, "")

    return Typed(title, initial, read=read, write=write, blank=(), hint=f"like 25 {usual}")


def price_field(character: Character, initial: str) -> Typed:
    money = money_field(character, "")

    def read(text: str) -> str:
        return money_text(money.read(text), "")

    return Typed("Price", initial, read=read, hint=money.placeholderText())


def bulk_field(character: Character, initial: Fraction) -> Typed:
    def read(text: str) -> Fraction:
        tenths = parse_tenths(text)
        return parse_exact(text) if tenths is None else tenths

    def write(bulk: Fraction) -> str:
        shown = bulk_number(bulk, character.ruleset)
        return shown if parse_tenths(shown) else exact_text(bulk)

    return Typed("Bulk", initial, read=read, write=write, blank=Fraction(0), short=True)


def container_field(character: Character, initial: str, but: str = "") -> Typed:
    """Containers are offered first."""
    gear = character.sheet.gear
    names = handles([item.name for item in gear])
    known = [name for name in (*(names[at] for at in containers_in(gear)), *names) if name != but]

    def read(text: str) -> str:
        return pick(text, known, missing=f"{character.name} has no other item called")

    field = Typed("In", initial, read=read, hint="nothing")
    FieldCompleter(field, known, several=False)
    return field
