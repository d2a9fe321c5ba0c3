"""The table as the players may know it: plain words and numbers, with no way back to the rest.

While a hidden creature has the turn, the round and the marker stay as they last were in public.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, islice

from tablekeep_rules.names import same
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.events import Event, Result
from tablekeep_rules.table.rolling import verdict_text
from tablekeep_rules.table.sequence import up_next
from tablekeep_rules.table.state import GM, Creature, Table
from tablekeep_rules.wording import number

ROLLS_SHOWN = 4
_HEALTH_WORDS = (
    (Fraction(0), "Down"),
    (Fraction(1, 4), "Barely standing"),
    (Fraction(1, 2), "Badly hurt"),
    (Fraction(3, 4), "Hurt"),
)


@dataclass(frozen=True)
class PublicPool:
    name: str
    left: int
    total: int
    colour: str
    per_turn: bool


@dataclass(frozen=True)
class PublicCreature:
    name: str
    active: bool
    pools: tuple[PublicPool, ...]
    """A PC's; nobody else's."""
    health: str
    """In words, for those who are not PCs."""
    marks: tuple[str, ...]


@dataclass(frozen=True)
class PublicRoll:
    sides: tuple[tuple[str, str, str], ...]
    """Who rolled, what, and the result."""
    notes: tuple[str, ...]
    """The verdict, drama and the like."""


@dataclass(frozen=True)
class PublicView:
    round: int = 0
    turn: str = ""
    """The name of whoever has the turn."""
    creatures: tuple[PublicCreature, ...] = ()
    environments: tuple[str, ...] = ()
    rolls: tuple[PublicRoll, ...] = ()
    """Newest first."""


def public_view(
    table: Table, earlier: Iterable[Table] = (), rolls: Iterable[Event] = ()
) -> PublicView:
    """`earlier` tables and `rolls` come newest first, and are read only as far as needed."""
    hidden = {who for who, creature in table.creatures.items() if creature.hidden}
    moment = _last_public_moment(table, earlier, hidden)
    seen = [table[who] for who in table.order if who not in hidden]
    if not moment.round:
        unplaced = (c for c in table.creatures.values() if c.initiative is None)
        seen += (creature for creature in unplaced if creature.is_pc and not creature.hidden)
    creatures = tuple(_creature(table, moment, creature, hidden) for creature in seen)
    turn = table.gm if moment.active == GM else next((c.name for c in creatures if c.active), "")
    names = {table[who].name for who in hidden}
    results = (
        event.result
        for event in rolls
        if event.result and not event.secret and names.isdisjoint(event.creatures)
    )
    return PublicView(
        moment.round,
        turn,
        creatures,
        tuple(f"{one.name} {one.amount}" for one in table.environments),
        tuple(map(_roll, islice(results, ROLLS_SHOWN))),
    )


def health_words(character: Character) -> str:
    health = character.pool(character.ruleset.roles.health)
    if character.out_cold or health is None:
        return "Down" if character.out_cold else ""
    if not health.used:
        return "Unhurt"
    part = Fraction(health.left, health.total)
    return next((words for most, words in _HEALTH_WORDS if part <= most), "Scratched")


def _last_public_moment(table: Table, earlier: Iterable[Table], hidden: set[int]) -> Table:
    def is_public(moment: Table) -> bool:
        who = moment.active
        if who in table.creatures or not who:
            return who not in hidden
        return not moment[who].hidden

    if moment := next(filter(is_public, chain([table], earlier)), None):
        return moment
    # With no history, as after reopening, the order itself says who went last.
    visible = [who for who in table.order if who not in hidden]
    if gone := [who for who in table.had_turn if who in visible]:
        return replace(table, active=gone[-1])
    if table.round == 1 or not visible:
        return replace(table, round=0, active=None)
    ended = replace(table, round=table.round - 1, had_turn=table.order)
    return replace(ended, active=GM if up_next(ended) == GM else visible[-1])


def _creature(table: Table, moment: Table, creature: Creature, hidden: set[int]) -> PublicCreature:
    character = creature.character
    if hidden and creature.sheet.effects:
        secrets = {working.token for working in table.workings if working.creator in hidden}
        effects = tuple(e for e in creature.sheet.effects if e.token not in secrets)
        character = Character(replace(creature.sheet, effects=effects), creature.ruleset)
    pools = (
        PublicPool(pool.name, pool.left, pool.total, pool.rule.colour, pool.refills == "turn")
        for pool in character.pools
    )
    marks = [*_conditions(table, creature, character, hidden), *_doings(table, creature, hidden)]
    # Air goes as a round ends, which must not show before the new round does.
    air = moment.creatures.get(creature.id, creature).air
    marks += [f"Air {air}"] if creature.is_pc and air is not None else []
    marks += ["Waiting"] if creature.id in moment.waiting else []
    return PublicCreature(
        creature.name,
        creature.id == moment.active,
        tuple(pools) if creature.is_pc else (),
        "" if creature.is_pc else health_words(character),
        tuple(dict.fromkeys(marks)),
    )


def _conditions(
    table: Table, creature: Creature, character: Character, hidden: set[int]
) -> Iterator[str]:
    roles = creature.ruleset.roles
    for held in character.conditions:
        if same(held.name, roles.grappled):
            partners = table.partners(creature.id)
            if partners and hidden.issuperset(partners):
                continue
        counts_health = same(held.name, roles.wounded) and not creature.is_pc
        yield f"{held.name} {held.stacks}" if held.rule.stacks and not counts_health else held.name


def _doings(table: Table, creature: Creature, hidden: set[int]) -> Iterator[str]:
    """A cast shows neither its target nor its time, since hidden turns count towards it."""
    for working in table.casts(creature.id):
        yield f"Casting {working.name}" if creature.is_pc else "Casting"
    for effect in creature.sheet.effects:
        if effect.token:
            landed = table.working(effect.token)
            if landed and landed.creator not in hidden:
                yield effect.name


def _roll(result: Result) -> PublicRoll:
    pairs = list(zip(result.names, result.outcomes, strict=True))
    sides = tuple((name, outcome.roll.title, number(outcome.result)) for name, outcome in pairs)
    verdict, _, tie_break = verdict_text(result).partition(" (tie-break: ")
    notes = [verdict, tie_break and f"Tie-break: {tie_break[:-1]}", result.note]
    for name, outcome in pairs:
        whose = f" for {name}" if len(pairs) > 1 else ""
        notes += [f"{outcome.drama.capitalize()} drama{whose}"] if outcome.drama else []
        notes += [f"Fumble{whose}"] if outcome.fumble else []
    return PublicRoll(sides, tuple(filter(None, notes)))
