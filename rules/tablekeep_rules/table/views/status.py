"""What there is to know about a creature in play, in a few words each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tablekeep_rules.names import same
from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.sheet.effects import HeldEffect, effect_text
from tablekeep_rules.table.abilities import casting, landing
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.hazards import overexertion
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.wording import count, listed

StatusKind = Literal[
    "down", "waiting", "cast", "air", "hurt", "condition", "upkeep", "effect", "pace", "off-hand"
]


@dataclass(frozen=True)
class Status:
    kind: StatusKind
    text: str
    detail: str
    rule: str
    key: str = ""
    """A condition's or pool's name, or the token of the ability behind it."""


@dataclass(frozen=True)
class Overview:
    health: Pool | None
    energy: Pool | None
    marks: tuple[Status, ...]
    """The most pressing first."""


_WAITING = Status("waiting", "Waiting", "May act later in this round", "S3")


def overview(table: Table, who: int) -> Overview:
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
    return Overview(character.pool(roles.health), character.pool(roles.energy), marks)


def entangled(table: Table) -> set[int]:
    """Those whose marks can change when they themselves do not."""
    others = {who for use in table.workings for who in (use.creator, *use.targets)}
    return others.union(*table.grapples)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _lasting(rounds: int | None) -> str:
    return "" if rounds is None else count(rounds, "round") if rounds else "ending"


def _casts(table: Table, who: int) -> Iterator[Status]:
    for use in table.uses_of(who):
        if use.stage != "landed":
            when = casting.cast_text(table, use) if use.stage == "casting" else "roll due"
            detail = f"Aimed at {landing.aimed_at(table, use) or 'nobody'}"
            yield Status("cast", _joined(use.name, when), detail, "S5", use.token)


def _air(creature: Creature) -> Iterator[Status]:
    if creature.air is not None:
        text = f"Air {creature.air}" if creature.air else "No air"
        yield Status("air", text, "Cannot breathe", "K11")


def _other_hurts(creature: Creature) -> Iterator[Status]:
    """Pools that damage reaches, apart from the two that every row has a bar for."""
    ruleset = creature.ruleset
    barred = (ruleset.roles.health, ruleset.roles.energy)
    for pool in creature.character.pools:
        reached = pool.used and any(same(kind.pool, pool.name) for kind in ruleset.damage_types)
        if reached and not any(same(name, pool.name) for name in barred):
            yield Status("hurt", f"{pool.name} {pool.left}/{pool.total}", "", "P3", pool.name)


def _conditions(table: Table, creature: Creature) -> Iterator[Status]:
    roles = creature.ruleset.roles
    for held in creature.character.conditions:
        text = f"{held.name} {held.stacks}" if held.rule.stacks else held.name
        timers = [timer.rounds for timer in creature.sheet.timers if same(timer.name, held.name)]
        text = _joined(text, _lasting(min(timers, default=None)))
        if same(held.name, creature.character.out_cold):
            yield Status("down", text, held.rule.text, "C5", held.name)
        elif same(held.name, roles.grappled):
            partners = listed([table[other].name for other in table.partners(creature.id)])
            yield Status("condition", _joined(text, partners), held.rule.text, "K4", held.name)
        else:
            rule = "C4" if held.rule.defense else "C2" if held.rule.opposite else "C1"
            yield Status("condition", text, held.rule.text, rule, held.name)


def _kept_going(table: Table, who: int) -> Iterator[Status]:
    """Upkeep, and whatever else it has landed that no sheet at the table shows."""
    for use in table.uses_of(who):
        ability = use.ability
        if use.stage != "landed":
            continue
        detail = f"On {landing.aimed_at(table, use)}"
        if ability.upkeep:
            left = "refresh now" if use.rounds == 0 else _lasting(use.rounds) or "kept up"
            detail += f", kept up on {ability.upkeep}"
            yield Status("upkeep", _joined(use.name, left), detail, "S6", use.token)
        elif use.elsewhere or not ability.effects:
            text = _joined(use.name, _lasting(use.rounds))
            yield Status("upkeep", text, detail, "V7", use.token)


def _effects(table: Table, creature: Creature) -> Iterator[Status]:
    """One mark for all that one use of an ability landed, unless all of it is suppressed."""
    groups: dict[object, list[HeldEffect]] = {}
    for held in creature.character.effects:
        if held.index is not None:
            groups.setdefault(held.effect.token or held.index, []).append(held)
    for group in groups.values():
        first = group[0].effect
        use = table.ability_use(first.token) if first.token else None
        if use and use.creator == creature.id and use.ability.upkeep:
            continue
        if not any(held.active for held in group):
            continue
        does = ", ".join(effect_text(held.effect) for held in group)
        name = does if same(first.name, first.modifies) else first.name
        text = _joined(name, _lasting(first.rounds))
        source = f"From {table[use.creator].name}" if use else ""
        detail = ". ".join(filter(None, [does, source, *(held.suppressed for held in group)]))
        yield Status("effect", text, detail, "S4", first.token if use else "")


def _habits(table: Table, creature: Creature) -> Iterator[Status]:
    if creature.pace != "normal":
        text = overexertion.PACES[creature.pace].capitalize()
        yield Status("pace", text, "Calls for Overexertion rolls as time passes", "S10")
    if creature.id not in (table.active, *table.waiting) or creature.character.out_cold:
        return
    if rolling.off_hand_ready(table, creature.id):
        yield Status("off-hand", "Off-hand unused", "One bonus action on its own turn", "K7")
    elif creature.off_hand_used:
        yield Status("off-hand", "Off-hand used", "It returns with the next turn", "K7")
