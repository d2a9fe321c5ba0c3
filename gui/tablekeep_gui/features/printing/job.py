"""What is to be printed. No Qt here, as the command line reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tablekeep_gui.features.printing.paper import Paper
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import Character

Kind = Literal["sheets", "summary", "stat-blocks", "blank", "reference"]
KINDS: dict[Kind, str] = {
    "sheets": "Character sheets",
    "summary": "Party summary",
    "stat-blocks": "Stat blocks",
    "blank": "Blank sheet",
    "reference": "Rules reference",
}
OF_A_RULESET: tuple[Kind, ...] = ("blank", "reference")

Progress = Callable[[int, int], None]
"""Is told how many of how many are done, and may raise `Cancelled`."""


class Cancelled(Exception):
    """The person gave up waiting."""


def unwatched(_done: int, _total: int) -> None:
    """The `Progress` of a job that nobody is watching."""


@dataclass(frozen=True)
class Job:
    kind: Kind
    paper: Paper
    characters: tuple[Character, ...] = ()
    ruleset: Ruleset | None = None
    """For the kinds that show no character."""
    title: str = ""
    full_pools: bool = False

    @property
    def name(self) -> str:
        """The document's title, from which its file is named too."""
        if self.kind in OF_A_RULESET and self.ruleset:
            return f"{KINDS[self.kind]}, {self.ruleset.title}"
        if self.kind == "sheets" and len(self.characters) == 1:
            return self.characters[0].name
        return self.title or KINDS[self.kind]
