"""What there is to know about a creature in play, in a few words each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tablekeep_rules.names import same
from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.sheet.effects import HeldEffect, effect_text
from tablekeep_rules.table import abilities, casting, overexertion, rolling
from tablekeep_rules.table.state import Creature, Table
from tablekeep_rules.wording import count, listed

MarkKind = Literal[
    "down", "waiting", "cast", "air", "hurt", "condition", "upkeep", "effect", "pace", "off-hand"
]


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    text: str
    detail: str
    rule: str
    key: str = ""
    """A condition's or pool's name, or the token of the ability behind it."""


@dataclass(frozen=True)
class Glance:
    health: Pool | None
    energy: Pool | None
    marks: tuple[Mark, ...]
    """The most pressing first."""


_WAITING = Mark("waiting", "Waiting", "May act later in this round", "S3")


def glance(table: Table, who: int) -> Glance:
    creature = table[who]
    character, roles = creature.character, creature.ruleset.roles
    conditions = sorted(_conditions(table, creature), key=lambda mark: mark.kind != "down")
    marks = (
        *([_WAITING] if who in table.waiting else []),
        *_casts(table, who),
        *_air(creature),
        *_other_hurts(creature),
        *conditions,
        *_kept_going(table, who),
        *_effects(table, creature),
        *_habits(table, creature),
    )
    return Glance(character.pool(roles.health), character.pool(roles.energy), marks)


def entangled(table: Table) -> set[int]:
    """Those whose marks can change when they themselves do not."""
    others = {who for working in table.workings for who in (working.creator, *working.targets)}
    return others.union(*table.grapples)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _lasting(rounds: int | None) -> str:
    return "" if rounds is None else count(rounds, "round") if rounds else "ending"


def _casts(table: Table, who: int) -> Iterator[Mark]:
    for working in table.workings_of(who):
        if working.stage != "landed":
            when = casting.cast_text(table, working) if working.stage == "casting" else "roll due"
            detail = f"Aimed at {abilities.aimed_at(table, working) or 'nobody'}"
            yield Mark("cast", _joined(working.name, when), detail, "S5", working.token)


def _air(creature: Creature) -> Iterator[Mark]:
    if creature.air is not None:
        text = f"Air {creature.air}" if creature.air else "No air"
        yield Mark("air", text, "Cannot breathe", "K11")


def _other_hurts(creature: Creature) -> Iterator[Mark]:
    """Pools that damage reaches, apart from the two that every row has a bar for."""
    ruleset = creature.ruleset
    barred = (ruleset.roles.health, ruleset.roles.energy)
    for pool in creature.character.pools:
        reached = pool.used and any(same(kind.pool, pool.name) for kind in ruleset.damage_types)
        if reached and not any(same(name, pool.name) for name in barred):
            yield Mark("hurt", f"{pool.name} {pool.left}/{pool.total}", "", "P3", pool.name)


def _conditions(table: Table, creature: Creature) -> Iterator[Mark]:
    roles = creature.ruleset.roles
    for held in creature.character.conditions:
        text = f"{held.name} {held.stacks}" if held.rule.stacks else held.name
        timers = [timer.rounds for timer in creature.sheet.timers if same(timer.name, held.name)]
        text = _joined(text, _lasting(min(timers, default=None)))
        if same(held.name, creature.character.out_cold):
            yield Mark("down", text, held.rule.text, "C5", held.name)
        elif same(held.name, roles.grappled):
            partners = listed([table[other].name for other in table.partners(creature.id)])
            yield Mark("condition", _joined(text, partners), held.rule.text, "K4", held.name)
        else:
            rule = "C4" if held.rule.defense else "C2" if held.rule.opposite else "C1"
            yield Mark("condition", text, held.rule.text, rule, held.name)


def _kept_going(table: Table, who: int) -> Iterator[Mark]:
    """Upkeep, and whatever else it has landed that no sheet at the table shows."""
    for working in table.workings_of(who):
        ability = working.ability
        if working.stage != "landed":
            continue
        detail = f"On {abilities.aimed_at(table, working)}"
        if ability.upkeep:
            left = "refresh now" if working.rounds == 0 else _lasting(working.rounds) or "kept up"
            detail += f", kept up on {ability.upkeep}"
            yield Mark("upkeep", _joined(working.name, left), detail, "S6", working.token)
        elif working.elsewhere or not ability.effects:
            text = _joined(working.name, _lasting(working.rounds))
            yield Mark("upkeep", text, detail, "V7", working.token)


def _effects(table: Table, creature: Creature) -> Iterator[Mark]:
    """One mark for all that one use of an ability landed, unless all of it is suppressed."""
    groups: dict[object, list[HeldEffect]] = {}
    for held in creature.character.effects:
        if held.index is not None:
            groups.setdefault(held.effect.token or held.index, []).append(held)
    for group in groups.values():
        first = group[0].effect
        working = table.working(first.token) if first.token else None
        if working and working.creator == creature.id and working.ability.upkeep:
            continue
        if not any(held.active for held in group):
            continue
        does = ", ".join(effect_text(held.effect) for held in group)
        name = does if same(first.name, first.modifies) else first.name
        text = _joined(name, _lasting(first.rounds))
        source = f"From {table[working.creator].name}" if working else ""
        detail = ". ".join(filter(None, [does, source, *(held.suppressed for held in group)]))
        yield Mark("effect", text, detail, "S4", first.token if working else "")


def _habits(table: Table, creature: Creature) -> Iterator[Mark]:
    if creature.pace != "normal":
        text = overexertion.PACES[creature.pace].capitalize()
        yield Mark("pace", text, "Calls for Overexertion rolls as time passes", "S10")
    if creature.id not in (table.active, *table.waiting) or creature.character.out_cold:
        return
    if rolling.off_hand_ready(table, creature.id):
        yield Mark("off-hand", "Off-hand unused", "One bonus action on its own turn", "K7")
    elif creature.off_hand_used:
        yield Mark("off-hand", "Off-hand used", "It returns with the next turn", "K7")
