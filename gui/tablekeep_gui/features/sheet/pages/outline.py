"""Which lists a creature's sheet has, and how they stand beside each other."""

from typing import Any

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists.abilities import AbilityList
from tablekeep_gui.features.sheet.lists.at_hand import AtHandList
from tablekeep_gui.features.sheet.lists.conditions import ConditionList
from tablekeep_gui.features.sheet.lists.dice import DiceList, Rolled
from tablekeep_gui.features.sheet.lists.effects import EffectList
from tablekeep_gui.features.sheet.lists.facts import FactList
from tablekeep_gui.features.sheet.rows.provider import Provider
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.headings import attribute_lines
from tablekeep_rules.sheet.model import Node
from tablekeep_rules.table.editing.entries import Section
from tablekeep_rules.wording import number

Stack = tuple[int, list[Provider[Any]]]
"""So many columns wide, with lists one above the other."""
Band = tuple[int, list[Stack]]
"""So many columns, and the stacks that share them."""


class Outline:
    """Conditions and effects come last, where their coming and going moves no button."""

    def __init__(self, controller: SheetController) -> None:
        self.character, self.picks = controller.creature.character, controller.picks
        self.facts = FactList(controller)
        self.conditions, self.effects = ConditionList(controller), EffectList(controller)
        self.rolled = _dice_bands(controller)
        attacks, items = (AtHandList(controller, weapons) for weapons in (True, False))
        self.usable: list[Provider[Any]] = [attacks, AbilityList(controller), items]
        self.used: list[Band] = [(1, [(1, self.usable[:2])])]
        self.items: list[Band] = [(1, [(1, [items])])]
        self.passing: list[Band] = [(1, [(1, [self.conditions, self.effects])])]


def _dice_bands(controller: SheetController) -> list[Band]:
    """Attributes by line, Tiers by group, then skills beside domains and ungrouped Tiers."""
    character, ruleset = controller.creature.character, controller.creature.ruleset

    def learned(section: Section) -> DiceList:
        nodes = (node for node in character.nodes if node.section == section)
        return DiceList(controller, section, section, section.capitalize(), nodes)

    groups: dict[str, list[Rolled]] = {"": []}
    for tier in character.tiers:
        groups.setdefault(tier.group, []).append(tier)
    ungrouped = groups.pop("")

    by_line: list[Stack] = []
    for n, (line, nodes) in enumerate(attribute_lines(character)):
        one = DiceList(controller, f"line {n}", "attributes", line, nodes)
        one.start = Node("", 1, line)
        by_line.append((1, [one]))
    by_group: list[Stack] = []
    for n, (group, tiers) in enumerate(groups.items()):
        value = character.value(group)
        one = DiceList(controller, f"group {n}", "tiers", f"{group} {number(value.amount)}", tiers)
        one.reasons += value.reasons
        by_group.append((1, [one]))
    rest: list[Stack] = []
    side: list[Provider[Any]] = []
    if ruleset.has(Mechanic.NODES):
        rest.append((2, [learned("skills")]))
        side.append(learned("domains"))
    if ungrouped or (ruleset.has(Mechanic.TIERS) and not groups):
        title = f"Other {ruleset.words.tiers}" if groups else ruleset.words.tiers
        side.append(DiceList(controller, "tiers", "tiers", title, ungrouped))
    rest.append((1 if rest else 3, side))
    return [(max(3, min(len(cells), 4)), cells) for cells in (by_line, by_group)] + [(3, rest)]
