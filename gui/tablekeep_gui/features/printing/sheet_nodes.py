"""A sheet's attributes, skills, domains and Tiers, each beside its die."""

from collections.abc import Sequence
from math import ceil

from tablekeep_gui.features.printing import figures
from tablekeep_gui.features.printing.boxes import GUTTER, Box, beside, column_width, rows_of
from tablekeep_gui.features.printing.lettering import RIGHT, rich, text, text_width
from tablekeep_gui.features.printing.pages import Section
from tablekeep_gui.features.printing.styles import BODY, DETAIL, FIGURE, LABEL, NAME, PENCIL
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet import ranks
from tablekeep_rules.sheet.character import Character, RankedNode, Tier
from tablekeep_rules.sheet.headings import attribute_lines
from tablekeep_rules.wording import number

_ROW, _DIE = 19.5, 16.0
_RANK_WIDTH = 27.0
_SMALL_DIE = 10.5
_Group = tuple[str, Sequence[RankedNode | Tier]]
"""A column's title, and its members."""


class NodeGrid:
    def __init__(self, character: Character, width: float, blank: bool) -> None:
        self.character, self.width, self.blank = character, width, blank
        self._node_note = "mark the die" if blank else "medium      rank"
        self._tier_note = "Tier" if blank else "medium      Tier"

    def sections(self, spare: int) -> list[Section]:
        """With `spare` more rows for what is learnt later."""
        character, ruleset = self.character, self.character.ruleset
        sections = self._groups(attribute_lines(character), 3, self._node_note)
        sections += self._groups(list(map(self._tier_group, ruleset.groups)), 4, self._tier_note)
        loose = [tier for tier in character.tiers if not tier.group]
        if ruleset.has(Mechanic.NODES):
            sections.append(self._learnt(loose, spare))
        elif loose:
            sections += self._groups([(ruleset.words.tiers, loose)], 4, self._tier_note)
        return sections

    def _tier_group(self, group: str) -> _Group:
        total = "___" if self.blank else number(self.character.value(group).amount)
        return f"{group} {total}", [tier for tier in self.character.tiers if tier.group == group]

    def _groups(self, groups: Sequence[_Group], columns: int, note: str) -> list[Section]:
        width, sections = column_width(self.width, columns), []
        for start in range(0, len(groups), columns):
            band = groups[start : start + columns]
            cells = [[self._cell(member, width) for member in members] for _, members in band]
            heading = beside((figures.heading(title, width, note) for title, _ in band), width)
            sections.append(Section(list(rows_of(cells, width)), heading, heading))
        return sections

    def _learnt(self, tiers: list[Tier], spare: int) -> Section:
        """Skills down two columns, as on screen; domains, then Tiers, in the third."""
        width, nodes = column_width(self.width, 3), self.character.nodes
        skills = [self._cell(node, width) for node in nodes if node.section == "skills"]
        domains = [self._cell(node, width) for node in nodes if node.section == "domains"]
        below = [self._cell(tier, width) for tier in tiers]
        if below:
            title = self.character.ruleset.words.tiers
            below.insert(0, figures.heading(title, width, self._tier_note, _ROW))
        half, empty = ceil(len(skills) / 2), _empty_node(width, "")
        rows = max(half + spare, len(domains) + min(spare, 1) + len(below), 1)

        def filled(cells: list[Box], length: int = rows) -> list[Box]:
            return cells + [empty] * (length - len(cells))

        third = filled(domains, rows - len(below)) + below
        columns = [filled(skills[:half]), filled(skills[half:]), third]
        heading = figures.heading("Skills", 2 * width + GUTTER, self._node_note)
        heading.put(figures.heading("Domains", width, self._node_note), self.width - width)
        return Section(list(rows_of(columns, width)), heading, heading)

    def _cell(self, member: RankedNode | Tier, width: float) -> Box:
        if isinstance(member, Tier):
            sides, figure = ranks.TIER_DIE, str(member.tier)
            own = str(member.base)
        elif self.blank:
            return _empty_node(width, member.name)
        else:
            sides, figure = member.die, ranks.rank_text(member.rank)
            own = ranks.rank_text(member.base)
        taken = max(_RANK_WIDTH, text_width(figure, FIGURE) + 5)
        plus = member.modifier if isinstance(member, RankedNode) else 0
        spans = [(f"+{plus}  " if plus else "", NAME), (member.name, BODY.sized(9))]
        spans.append(("" if own == figure else f"  base\u00a0{own}", LABEL))
        words = rich(spans, width - _DIE - 6 - taken - 14)
        cell = Box(_ROW).centre(figures.die(sides, _DIE), 0, _ROW)
        cell.put(words, _DIE + (1.5 if plus else 6), 3.9)
        if self.blank:
            cell.centre(figures.frame(18, 14, radius=3), width - 18, _ROW)
        else:
            cell.centre(text(str(member.medium), DETAIL, width - taken, RIGHT), 0, _ROW)
            cell.centre(text(figure, FIGURE, width, RIGHT), 0, _ROW)
        return cell.put(figures.line(width), y=max(_ROW, words.height + 7))


def _empty_node(width: float, name: str) -> Box:
    """Room for a name, and every die in outline, to mark the one that applies."""
    dice = [ranks.die_of(rank) for rank in range(ranks.TOP_RANK + 1)]
    step = _SMALL_DIE + 1.6
    left = width - step * len(dice) + 1.6
    cell = Box(_ROW)
    if name:
        cell.put(text(name, BODY.sized(9), left - 4), y=3.9)
    for place, sides in enumerate(dice):
        cell.centre(figures.die(sides, _SMALL_DIE, PENCIL), left + place * step, _ROW)
    return cell.add(figures.line(width))
