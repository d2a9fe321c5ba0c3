"""A line of the sheet, as data."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.ui.painting import Button, Tone

S = TypeVar("S", covariant=True)
Style = Literal["node", "entry", "fact", "chip"]
"""A short line in a column; a full-width line that wraps; in the header, a figure or a chip."""


class Chip(NamedTuple):
    text: str
    tone: Tone = "plain"
    padlock: bool = False


@dataclass(frozen=True)
class Row(Generic[S]):
    subject: S
    """What it stands for, in its provider's terms."""
    title: str
    detail: str = ""
    text: str = ""
    """A paragraph below the title."""
    value: str = ""
    typed: str = ""
    """The value as the sheet has it, before effects. With one, it can be typed over."""
    die: int = 0
    several: bool = False
    """The value counts dice, as a Tier does."""
    tone: Tone = "plain"
    """Its colour, when it is drawn as a chip."""
    chips: tuple[Chip, ...] = ()
    buttons: tuple[Button, ...] = ()
    tip: tuple[str, ...] = ()
    rule: str = ""
    pick: str = ""
    """The name that a click puts into the roll."""
    picked: bool = False
    dim: bool = False
    indented: bool = False
    place: Place | None = None
    """With one, it can be moved among the rows of the same section."""
    at_rest: "Row[S] | None" = None
    """The same row with nothing under way. It keeps that height, so that no other row moves."""

    def __hash__(self) -> int:
        return hash((self.title, self.detail, self.value, self.picked, self.chips))

    @property
    def figure(self) -> str:
        """Its value, with a star if effects have changed a rank or Tier."""
        return self.value + "*" * bool(self.pick and self.typed and self.typed != self.value)

    @property
    def spoken(self) -> str:
        die, picked = f"d{self.die}" if self.die else "", "in the roll" if self.picked else ""
        parts = (self.title, self.value, die, self.detail, *(c.text for c in self.chips), picked)
        return ", ".join(filter(None, parts))
