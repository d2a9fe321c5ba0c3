"""The effects on a creature as its row shows them, and the durations that a ruling can set."""

from collections.abc import Iterator
from functools import partial

from tablekeep_rules.names import same
from tablekeep_rules.sheet.effects import HeldEffect, effect_text
from tablekeep_rules.table.abilities import upkeep
from tablekeep_rules.table.conditions.durations import time_figures, with_time
from tablekeep_rules.table.conditions.ongoing import SetDuration
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.status import Figure, FigureGroup, Status


def _statuses(table: Table, creature: Creature) -> Iterator[Status]:
    """One for all that one use of an ability landed, unless all of it is suppressed."""
    groups: dict[object, list[HeldEffect]] = {}
    for held in creature.character.effects:
        if held.index is not None:
            groups.setdefault(held.effect.token or held.index, []).append(held)
    for group in groups.values():
        first = group[0].effect
        use = table.ability_use(first.token) if first.token else None
        shown_as_upkeep = use and use.creator == creature.id and use.ability.upkeep
        if shown_as_upkeep or not any(held.active for held in group):
            continue
        does = ", ".join(effect_text(held.effect) for held in group)
        text = with_time(does if same(first.name, first.modifies) else first.name, first)
        source, key = (f"From {table[use.creator].name}", use.token) if use else ("", "effect")
        detail = ". ".join(filter(None, [does, source, *(held.suppressed for held in group)]))
        yield Status("effect", text, detail, "S4", key, offers=upkeep.offers)


def _figures(table: Table, creature: Creature) -> Iterator[Figure]:
    who, group = creature.id, FigureGroup.DURATION
    for use in table.workings:
        if who in (use.creator, *use.targets) and use.stage != "rolling":
            landed = use.stage == "landed"
            what, left = ("rounds", use.rounds) if landed else ("turns to cast", use.turns)
            ruling = partial(SetDuration, use.token)
            yield Figure(f"{use.name}: {what}", left, ruling, use.token, group, endless=landed)
    for effect in creature.sheet.effects:
        if effect.turns is not None or not table.ability_use(effect.token):
            yield from time_figures(who, effect, f"{effect.name} ({effect_text(effect)})", "effect")


RULES = MechanicRules(statuses=_statuses, figures=_figures)
