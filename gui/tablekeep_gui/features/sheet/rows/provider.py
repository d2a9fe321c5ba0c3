"""What each kind of list tells the sheet."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.row import Row, Style
from tablekeep_gui.shell.command import Command
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing.entries import Item, MoveItem, Section

S = TypeVar("S")


class RowCommands(NamedTuple):
    """All that can be done to a row, sorted by the key that asks for it."""

    own: Sequence[Command] = ()
    """Those behind its buttons, and the others of its menu."""
    edit: Command | None = None
    remove: Command | None = None
    plus: Command | None = None
    minus: Command | None = None
    enter: Command | None = None
    """Without it, Enter presses the row's main button, or edits a row that has `plus`."""


class Provider(Generic[S]):
    """One list of one creature. It is made anew whenever that creature's sheet changes."""

    section: Section
    """Where the button in its heading adds an entry."""
    start: Item | None = None
    """What that entry starts from."""
    key = title = ""
    """Lists of one key take turns in the same widgets."""
    noun = ""
    """What its heading's button adds, where its section would not say."""
    reasons: tuple[str, ...] = ()
    look: Style = "node"
    column = 250
    """About how wide each column of short lines is."""
    shown_empty = True
    why_fixed = ""
    """Why no row can be moved just now."""

    def __init__(self, controller: SheetController) -> None:
        self.controller = controller
        self.rows: list[Row[S]] = []

    def add(self) -> None:
        self.controller.add(self.section, self.start)

    def follow_play(self) -> None:
        """For a list whose rows depend on the table, and not just on the sheet."""

    def commands(self, row: Row[S]) -> RowCommands:
        """By default, an entry is edited and removed."""
        return self.entry_commands(row.place) if row.place else RowCommands()

    def retype(self, row: Row[S], text: str) -> Action:
        """Sets the number of a row that has `typed`. May raise a Refusal."""
        raise NotImplementedError

    def can_swap(self, row: Row[S], other: Row[S]) -> bool:
        own, there = row.place, other.place
        return bool(own and there and own.section == there.section and own != there)

    def swapping(self, row: Row[S], other: Row[S]) -> Action | None:
        """Gives the row the other's place."""
        if not (row.place and other.place and self.can_swap(row, other)):
            return None
        return MoveItem(self.controller.who, row.place.section, row.place.index, other.place.index)

    def dropping(self, row: Row[S], onto: Row[S], inside: bool) -> Action | None:
        """`inside` is for the middle of a row, as against its edge."""
        return self.swapping(row, onto)

    def entry_commands(self, place: Place, action: int | None = None) -> RowCommands:
        return RowCommands(
            edit=Command("Edit…", partial(self.controller.edit, place, action)),
            remove=Command("Remove", partial(self.controller.remove, place, action)),
        )
