"""The fields for how an item is carried, wherever an item is added or edited."""

from fractions import Fraction

from tablekeep_gui.ui.fields.completer import FieldCompleter
from tablekeep_gui.ui.fields.parsing import exact_text, parse_exact
from tablekeep_gui.ui.fields.typed import Typed
from tablekeep_rules.names import handles, pick
from tablekeep_rules.ruleset.units import parse_tenths
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.headings import bulk_number
from tablekeep_rules.sheet.inventory import containers_in


def bulk_field(character: Character, initial: Fraction) -> Typed:
    def read(text: str) -> Fraction:
        tenths = parse_tenths(text)
        return parse_exact(text) if tenths is None else tenths

    def write(bulk: Fraction) -> str:
        shown = bulk_number(bulk, character.ruleset)
        return shown if parse_tenths(shown) else exact_text(bulk)

    return Typed("Bulk", initial, read=read, write=write, blank=Fraction(0), short=True)


class ContainerField(Typed):
    """Containers are offered first."""

    def __init__(self, character: Character, initial: str, but: str = "") -> None:
        super().__init__("In", initial, read=self._container, hint="nothing")
        self._but, self._suggestions = but, FieldCompleter(self, (), several=False)
        self.offer_from(character)

    def offer_from(self, character: Character) -> None:
        gear, self._owner = character.sheet.gear, character.name
        names = handles([item.name for item in gear])
        in_order = (*(names[at] for at in containers_in(gear)), *names)
        self._known = [name for name in in_order if name != self._but]
        self._suggestions.offer(self._known)

    def _container(self, text: str) -> str:
        return pick(text, self._known, missing=f"{self._owner} has no other item called")
