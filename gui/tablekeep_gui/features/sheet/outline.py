"""Which lists a creature's sheet has, and how they stand beside each other."""

from dataclasses import dataclass

from tablekeep_gui.features.sheet.ability_rows import Idle, idle_rows
from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.fact_rows import fact_rows
from tablekeep_gui.features.sheet.gear_rows import gear_rows
from tablekeep_gui.features.sheet.geometry import Style
from tablekeep_gui.features.sheet.node_rows import node_row, tier_row
from tablekeep_gui.features.sheet.rows import Row
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Node
from tablekeep_rules.table.editing.entries import Section
from tablekeep_rules.wording import number


@dataclass(frozen=True)
class SheetList:
    key: str
    section: Section
    title: str
    rows: list[Row] | None = None
    """None for a list that follows play, and not just the sheet."""
    look: Style = "node"
    column: int = 250
    """About how wide each of its columns is."""
    start: Node | None = None
    """What a new entry starts from."""
    reasons: tuple[str, ...] = ()
    warned: bool = False


Band = tuple[int, list[tuple[int, list[SheetList]]]]
"""So many columns, and cells that each span some of them with lists one above the other."""

ABILITIES = SheetList("abilities", "abilities", "Abilities", look="entry")
CONDITIONS = SheetList("conditions", "conditions", "Conditions")
EFFECTS = SheetList("effects", "effects", "Effects", look="entry")


@dataclass(frozen=True)
class Outline:
    character: Character
    picks: tuple[str, ...]
    facts: list[Row]
    abilities: Idle
    bands: list[Band]


def outline(controller: SheetController) -> Outline:
    """Conditions and effects come last, where their coming and going moves no button."""
    character = controller.creature.character
    bands = _dice_bands(controller, character)
    bands.append((1, [(1, [ABILITIES, _gear(controller, character)])]))
    bands.append((3, [(1, [CONDITIONS]), (2, [EFFECTS])]))
    return Outline(
        character,
        controller.store.picks(controller.who),
        list(fact_rows(controller)),
        idle_rows(controller),
        bands,
    )


def _dice_bands(controller: SheetController, character: Character) -> list[Band]:
    """Attributes by line, Tiers by group, then skills beside domains and ungrouped Tiers."""
    ruleset = character.ruleset
    lines: dict[str, tuple[str, list[Row]]] = {}
    learned: dict[str, list[Row]] = {"skills": [], "domains": []}
    for node in character.nodes:
        if node.section == "attributes":
            lines.setdefault(fold(node.line), (node.line, []))[1].append(node_row(controller, node))
        elif node.section in learned:
            learned[node.section].append(node_row(controller, node))
    groups: dict[str, list[Row]] = {"": []}
    for tier in character.tiers:
        groups.setdefault(tier.group, []).append(tier_row(controller, tier))
    ungrouped = groups.pop("")

    by_line = [
        (1, [SheetList(f"line {n}", "attributes", line, rows, start=Node("", 1, line))])
        for n, (line, rows) in enumerate(lines.values())
    ]
    by_group = []
    for n, (group, rows) in enumerate(groups.items()):
        value = character.value(group)
        title = f"{group} {number(value.amount)}"
        by_group.append((1, [SheetList(f"group {n}", "tiers", title, rows, reasons=value.reasons)]))
    rest, side = [], []
    if ruleset.has(Mechanic.NODES):
        rest.append((2, [SheetList("skills", "skills", "Skills", learned["skills"])]))
        side.append(SheetList("domains", "domains", "Domains", learned["domains"]))
    if ungrouped or (ruleset.has(Mechanic.TIERS) and not groups):
        title = f"Other {ruleset.words.tiers}" if groups else ruleset.words.tiers
        side.append(SheetList("tiers", "tiers", title, ungrouped))
    rest.append((1 if rest else 3, side))
    return [(max(3, min(len(cells), 4)), cells) for cells in (by_line, by_group)] + [(3, rest)]


def _gear(controller: SheetController, character: Character) -> SheetList:
    bulk, name = character.bulk, character.ruleset.roles.bulk_limit
    title, reasons, over = "Gear", bulk.reasons, False
    if name or bulk.amount:
        title = f"Gear · bulk {number(bulk.amount)}"
    if name:
        limit = character.value(name)
        over = bulk.amount > limit.amount
        title += f" of {number(limit.amount)}" + (" · too much" if over else "")
        reasons += (f"{name} {number(limit.amount)}", *limit.reasons)
    return SheetList(
        "gear", "gear", title, gear_rows(controller), column=400, reasons=reasons, warned=over
    )
