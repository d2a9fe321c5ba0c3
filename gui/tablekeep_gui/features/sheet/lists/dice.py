"""The lists of what has dice: attributes, skills, domains and Tiers."""

from collections.abc import Iterable

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Row
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.fields.parsing import parse_whole
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import RankedNode, Tier
from tablekeep_rules.sheet.glossary import meaning
from tablekeep_rules.sheet.ranks import TIER_DIE, parse_rank, rank_text
from tablekeep_rules.table.editing.entries import Section
from tablekeep_rules.table.editing.sheets import SetRank
from tablekeep_rules.wording import signed

Rolled = RankedNode | Tier
_WORDS = {
    "attributes": ("attribute", "node"),
    "skills": ("skill", "node"),
    "domains": ("domain", "node"),
    "tiers": ("Tier",),
}


def dice_tip(one: Rolled, ruleset: Ruleset) -> tuple[str, ...]:
    if isinstance(one, Tier):
        dice = f"{one.tier}d{TIER_DIE}" if one.tier else f"d{TIER_DIE} with a lesser penalty"
        changed = one.tier != one.base
    else:
        dice = f"d{one.die}{signed(one.modifier) if one.modifier else ''}"
        changed = one.rank != one.base
    return (
        f"{one.name} rolls {dice}",
        "* An effect has changed it:" * changed,
        *one.reasons,
        meaning("Tier" if isinstance(one, Tier) else "rank", ruleset),
        f"Fixed-medium {one.medium}. {meaning('medium', ruleset)}",
        "Click to add it to the roll. Click the number to change it.",
    )


class DiceList(Provider[Rolled]):
    def __init__(
        self,
        controller: SheetController,
        key: str,
        section: Section,
        title: str,
        rolled: Iterable[Rolled],
    ) -> None:
        super().__init__(controller)
        self.key, self.section, self.title = key, section, title
        words = _WORDS[section]
        self.reasons = tuple(meaning(word, controller.creature.ruleset) for word in words)
        self.rows = [self._row(one) for one in rolled]

    def _place(self, name: str) -> Place | None:
        """None for one of the ruleset's, of which only the number can change."""
        creature, section = self.controller.creature, self.section
        if section in ("attributes", "tiers") and find(getattr(creature.ruleset, section), name):
            return None
        own = getattr(creature.sheet, section)
        return Place(section, own.index(entry)) if (entry := find(own, name)) else None

    def _row(self, one: Rolled) -> Row[Rolled]:
        if isinstance(one, Tier):
            value, typed, die = str(one.tier), str(one.base), TIER_DIE
        else:
            value, typed, die = rank_text(one.rank), rank_text(one.base), one.die
        return Row(
            one,
            one.name,
            value=value,
            typed=typed,
            die=die,
            several=isinstance(one, Tier),
            tip=dice_tip(one, self.controller.creature.ruleset),
            rule="R3" if isinstance(one, Tier) else "R1",
            pick=one.handle,
            picked=one.handle in self.controller.picks,
            place=self._place(one.name),
        )

    def commands(self, row: Row[Rolled]) -> RowCommands:
        controller, name, base = self.controller, row.subject.handle, row.subject.base
        commands = super().commands(row)
        return commands._replace(
            edit=commands.edit or Command("Edit…", lambda: controller.edit_rank(name)),
            plus=controller.command("Raise", SetRank(controller.who, name, base + 1)),
            minus=controller.command("Lower", SetRank(controller.who, name, base - 1)),
        )

    def retype(self, row: Row[Rolled], text: str) -> SetRank:
        read = parse_whole if isinstance(row.subject, Tier) else parse_rank
        return SetRank(self.controller.who, row.subject.handle, read(text))
