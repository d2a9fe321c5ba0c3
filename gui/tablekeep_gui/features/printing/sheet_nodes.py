"""A sheet's attributes, skills, domains and Tiers, each beside its die."""

from collections.abc import Sequence
from math import ceil

from tablekeep_gui.features.printing import figures
from tablekeep_gui.features.printing.boxes import GUTTER, Box, beside, column_width, rows_of
from tablekeep_gui.features.printing.lettering import RIGHT, rich, text, text_width
from tablekeep_gui.features.printing.pages import Section
from tablekeep_gui.features.printing.styles import BODY, DETAIL, FIGURE, LABEL, PENCIL
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet import ranks
from tablekeep_rules.sheet.character import Character, RankedNode, Tier
from tablekeep_rules.sheet.headings import attribute_lines
from tablekeep_rules.wording import number

_ROW, _DIE = 18.5, 16.0
_BOLD = FIGURE.sized(9.5)
_GAP = 6.0
_RANK_WIDTH = 22.0
_SMALL_DIE = 10.5
_Group = tuple[str, Sequence[RankedNode | Tier]]
"""A column's title, and its members."""


class NodeGrid:
    def __init__(self, character: Character, width: float, blank: bool) -> None:
        self.character, self.width, self.blank = character, width, blank
        self._node_note = "mark the die" if blank else "medium   rank"
        self._tier_note = "Tier × d12" if blank else "medium    Tier"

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
            sections.append(Section(list(rows_of(cells, width)), heading, heading, _GAP))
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
        return Section(list(rows_of(columns, width)), heading, heading, _GAP)

    def _cell(self, member: RankedNode | Tier, width: float) -> Box:
        if isinstance(member, Tier):
            mark, figure, own = self._tier_dice(member), str(member.tier), str(member.base)
            notes = ["lesser\u00a0penalty"] * (not member.tier and not self.blank)
        elif self.blank:
            return _empty_node(width, member.name)
        else:
            mark = figures.die(member.die, _DIE, solid=True)
            if member.modifier:
                plus = text(f"+{member.modifier}", _BOLD, 40)
                mark.centre(plus, _DIE + 1, _DIE).width += plus.width + 1
            figure, own = ranks.rank_text(member.rank), ranks.rank_text(member.base)
            most = find(self.character.sheet.greatest, member.name)
            notes = [f"at\u00a0most\u00a0{ranks.rank_text(most.amount)}"] if most else []
        notes += [f"base\u00a0{own}"] * (own != figure)
        taken, left = max(_RANK_WIDTH, text_width(figure, DETAIL) + 5), mark.width + 5
        spans = [(member.name, BODY.sized(9)), (f"  {', '.join(notes)}".rstrip(), LABEL)]
        words = rich(spans, width - left - (0 if self.blank else taken + 12))
        cell = Box(_ROW).centre(mark, 0, _ROW).put(words, left, 3.4)
        if not self.blank:
            cell.centre(text(str(member.medium), DETAIL, width - taken, RIGHT), 0, _ROW)
            cell.centre(text(figure, DETAIL, width, RIGHT), 0, _ROW)
        return cell.put(figures.line(width), y=max(_ROW, words.height + 6.5))

    def _tier_dice(self, tier: Tier) -> Box:
        """How many d12s. Tier 0 throws one."""
        if self.blank:
            many = figures.frame(16, 14, radius=3)
        else:
            many = text(str(max(tier.tier, 1)), FIGURE.sized(12.5), 40)
        left = max(many.width, 8.5) + 1
        mark = Box(_DIE, width=left + 6 + _DIE).centre(many, left - many.width - 1, _DIE)
        mark.centre(text("×", DETAIL, 8), left, _DIE)
        return mark.put(figures.die(ranks.TIER_DIE, _DIE, solid=True), left + 6)


def _empty_node(width: float, name: str) -> Box:
    """Room for a name, and every die in outline, to mark the one that applies."""
    dice = [ranks.die_of(rank) for rank in range(ranks.TOP_RANK + 1)]
    step = _SMALL_DIE + 1.6
    left = width - step * len(dice) + 1.6
    cell = Box(_ROW)
    if name:
        cell.put(text(name, BODY.sized(9), left - 4), y=3.4)
    for place, sides in enumerate(dice):
        cell.centre(figures.die(sides, _SMALL_DIE, PENCIL), left + place * step, _ROW)
    return cell.add(figures.line(width))
