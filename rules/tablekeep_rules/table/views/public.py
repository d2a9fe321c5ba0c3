"""The table as the players may know it: plain words and numbers, with no way back to the rest.

While a hidden creature has the turn, all but the rolls stays as it last was in public. What
happened meanwhile shows with the next visible turn, as though nothing had come between.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, islice, takewhile

from tablekeep_rules.dice.roll import Outcome
from tablekeep_rules.names import same
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.core.events import Event, Result
from tablekeep_rules.table.core.secrecy import for_players, source_of
from tablekeep_rules.table.core.state import GM, Creature, Table
from tablekeep_rules.table.rolls.rolling import verdict_text
from tablekeep_rules.table.turns.sequence import up_next
from tablekeep_rules.table.views.whole_rolls import target_verdict, whole_rolls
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
    """A PC's, with health first; nobody else's."""
    health: str
    """In words, for those who are not PCs."""
    marks: tuple[str, ...]


@dataclass(frozen=True)
class PublicRoll:
    sides: tuple[tuple[str, str, str], ...]
    """Who rolled, what, and the result."""
    notes: tuple[str, ...]
    """The verdict, drama and the like."""
    targets: tuple[tuple[str, str, str], ...] = ()
    """For one roll against several: who defended, the verdict, and the result."""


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
    picture, marker = _last_in_public(table, earlier, hidden)
    hidden |= {w for w, c in picture.creatures.items() if c.hidden and w not in table.creatures}
    seen = [picture[who] for who in picture.order if who not in hidden]
    if not marker.round:
        unplaced = (c for c in picture.playing.values() if c.initiative is None)
        seen += (creature for creature in unplaced if creature.is_pc and creature.id not in hidden)
    creatures = tuple(_creature(picture, marker.active, one, hidden) for one in seen)
    turn = table.gm if marker.active == GM else next((c.name for c in creatures if c.active), "")
    return PublicView(
        marker.round,
        turn,
        creatures,
        tuple(f"{one.name} {one.amount}" for one in picture.surroundings),
        tuple(islice(_recent_rolls(rolls, marker.round, hidden), ROLLS_SHOWN)),
    )


def _recent_rolls(rolls: Iterable[Event], now: int, hidden: set[int]) -> Iterator[PublicRoll]:
    """In a sequence, those of this round and the last. Initiative shows as the order itself."""
    public = (roll for roll in rolls if for_players(roll, hidden))
    recent = takewhile(lambda roll: not now or roll.round >= max(now - 1, 1), public)
    # Hidden targets are left out first, so that not even their number shows.
    for whole in whole_rolls(roll for roll in recent if roll.topic != "initiative"):
        if results := [roll.result for roll in whole if roll.result]:
            yield _roll(results[0]) if len(results) == 1 else _roll_against_several(results)


def health_words(character: Character) -> str:
    health = character.pool(character.ruleset.roles.health)
    if character.out_cold or health is None:
        return "Down" if character.out_cold else ""
    if not health.used:
        return "Unhurt"
    part = Fraction(health.left, health.total)
    return next((words for most, words in _HEALTH_WORDS if part <= most), "Scratched")


def _last_in_public(
    table: Table, earlier: Iterable[Table], hidden: set[int]
) -> tuple[Table, Table]:
    """The table whose creatures to show, and the table whose round and turn to show.

    They differ when a creature has been hidden in the middle of its own turn.
    """
    picture, opening = None, table
    for moment in chain([table], earlier):
        if not moment.round and table.round:
            break
        opening, who = moment, moment.active
        if not (who and moment[who].hidden):
            picture = picture or moment
            if who not in hidden:
                return picture, moment
    picture = picture or opening
    return picture, _marker_from_order(picture, hidden)


def _marker_from_order(table: Table, hidden: set[int]) -> Table:
    """For a sequence that opens with a hidden turn, or has no history, as after reopening."""
    visible = [who for who in table.order if who not in hidden]
    if gone := [who for who in table.had_turn if who in visible]:
        return replace(table, active=gone[-1])
    if not visible:
        return replace(table, round=0, active=None)
    if table.round == 1:
        return replace(table, active=visible[0])
    ended = replace(table, round=table.round - 1, had_turn=table.order)
    return replace(ended, active=GM if up_next(ended) == GM else visible[-1])


def _creature(
    table: Table, active: int | None, creature: Creature, hidden: set[int]
) -> PublicCreature:
    character = creature.character
    sources = ((effect.token, source_of(table, effect)) for effect in character.landed)
    if secrets := {t for t, one in sources if (one.by in hidden if one.by else one.secret)}:
        effects = tuple(e for e in creature.sheet.effects if e.token not in secrets)
        character = Character(replace(creature.sheet, effects=effects), creature.ruleset)
    health = creature.ruleset.roles.health
    pools = (
        PublicPool(pool.name, pool.left, pool.total, pool.rule.colour, pool.refills == "turn")
        for pool in sorted(character.pools, key=lambda pool: not same(pool.name, health))
    )
    marks = list(_conditions(table, creature, character, hidden))
    marks += _abilities(table, creature, character)
    marks += [f"Air {creature.air}"] if creature.is_pc and creature.air is not None else []
    marks += ["Waiting"] if creature.id in table.waiting else []
    return PublicCreature(
        creature.name,
        creature.id == active,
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
        yield held.name if counts_health else held.text


def _abilities(table: Table, creature: Creature, character: Character) -> Iterator[str]:
    """A cast shows neither its target nor its time, since hidden turns count towards it."""
    for use in table.casts(creature.id):
        yield f"Casting {use.name}" if creature.is_pc else "Casting"
    yield from (e.name for e in character.sheet.effects if e.token and table.ability_use(e.token))


def _roll(result: Result) -> PublicRoll:
    pairs = list(zip(result.names, result.outcomes, strict=True))
    sides = tuple((name, outcome.roll.title, number(outcome.result)) for name, outcome in pairs)
    tie_break = result.tie_break and f"Tie-break: {result.tie_break}"
    notes = [verdict_text(result), tie_break, result.note]
    return PublicRoll(sides, (*filter(None, notes), *_drama(pairs)))


def _roll_against_several(results: list[Result]) -> PublicRoll:
    first = results[0]
    name, own = first.names[0], first.outcomes[0]
    pairs = [(name, own), *((one.names[1], one.outcomes[1]) for one in results)]
    return PublicRoll(
        ((name, own.roll.title, number(own.result)),),
        (*filter(None, [first.note]), *_drama(pairs)),
        tuple((r.names[1], target_verdict(r), number(r.outcomes[1].result)) for r in results),
    )


def _drama(pairs: list[tuple[str, Outcome]]) -> Iterator[str]:
    for name, outcome in pairs:
        whose = f" for {name}" if len(pairs) > 1 else ""
        if outcome.drama:
            yield f"{outcome.drama.capitalize()} drama{whose}"
        if outcome.fumble:
            yield f"Fumble{whose}"
