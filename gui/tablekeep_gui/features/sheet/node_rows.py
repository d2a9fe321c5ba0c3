"""Rows for what has dice: attributes, skills, domains and Tiers."""

from collections.abc import Sequence
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows import Place, Row
from tablekeep_rules.names import Named, find, fold
from tablekeep_rules.sheet.character import RankedNode, Tier
from tablekeep_rules.sheet.ranks import TIER_DIE, rank_text
from tablekeep_rules.table.editing.entries import Section
from tablekeep_rules.table.editing.sheets import SetRank
from tablekeep_rules.wording import signed

_STAR = "* An effect has changed it:"
_HINT = "Click to add it to the roll. Click the number to change it."


def node_tip(node: RankedNode) -> tuple[str, ...]:
    dice = f"d{node.die}{signed(node.modifier) if node.modifier else ''}"
    star = _STAR * (node.rank != node.base)
    return (f"{node.name} rolls {dice}", star, *node.reasons, f"Fixed-medium {node.medium}", _HINT)


def _place(section: Section, name: str, own: Sequence[Named]) -> Place | None:
    names = [fold(item.name) for item in own]
    return Place(section, names.index(fold(name))) if fold(name) in names else None


def _row(
    controller: SheetController, rolled: RankedNode | Tier, place: Place | None, **fields: object
) -> Row:
    """With no place, it is one of the ruleset's, of which only the number can change."""
    name = rolled.handle
    return Row(
        rolled.name,
        pick=name,
        picked=name in controller.store.picks(controller.who),
        place=place,
        edit=partial(controller.edit, place) if place else partial(controller.edit_rank, name),
        remove=partial(controller.remove, place) if place else None,
        retype=partial(controller.retype, SetRank, name),
        step=partial(controller.set_rank, name, rolled.base),
        **fields,  # type: ignore[arg-type]
    )


def node_row(controller: SheetController, node: RankedNode) -> Row:
    creature = controller.creature
    fixed = node.section == "attributes" and find(creature.ruleset.attributes, node.name)
    own = getattr(creature.sheet, node.section)
    return _row(
        controller,
        node,
        None if fixed else _place(node.section, node.name, own),
        value=rank_text(node.rank),
        typed=rank_text(node.base),
        die=node.die,
        tip=node_tip(node),
        rule="R1",
    )


def tier_row(controller: SheetController, tier: Tier) -> Row:
    creature = controller.creature
    fixed = find(creature.ruleset.tiers, tier.name)
    dice = f"{tier.tier}d{TIER_DIE}" if tier.tier else f"d{TIER_DIE} with a lesser penalty"
    return _row(
        controller,
        tier,
        None if fixed else _place("tiers", tier.name, creature.sheet.tiers),
        value=str(tier.tier),
        typed=str(tier.base),
        die=TIER_DIE,
        several=True,
        tip=(
            f"{tier.name} rolls {dice}",
            _STAR * (tier.tier != tier.base),
            *tier.reasons,
            f"Fixed-medium {tier.medium}",
            _HINT,
        ),
        rule="R3",
    )
