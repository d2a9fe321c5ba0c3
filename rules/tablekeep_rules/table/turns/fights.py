"""The two sides of a fight, and clearing the way for the next one."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.abilities import upkeep
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.turns.roster import Add, Join, Remove, SetInitiative
from tablekeep_rules.table.turns.sequence import Start, turns_ending
from tablekeep_rules.table.turns.spoils import enemies
from tablekeep_rules.table.turns.spoils import party as party


def outside_order(table: Table) -> tuple[int, ...]:
    return tuple(who for who, creature in table.playing.items() if creature.initiative is None)


def from_last_fight(table: Table) -> tuple[int, ...]:
    """Those in the order whose initiative is from a sequence that has ended."""
    return () if table.round else tuple(who for who in table.order if table[who].initiative_used)


def leftover_enemies(table: Table) -> tuple[int, ...]:
    return enemies(table, from_last_fight(table))


def is_won(table: Table) -> bool:
    """The last enemy is down or gone, and no wave is to come."""
    if not table.round or table.waves:
        return False
    others = [one for one in map(table.__getitem__, table.order) if not one.is_pc]
    if any(not (one.character.out_cold or table.is_players(one.id)) for one in others):
        return False
    return bool(table.stakes or enemies(table, table.order))


def clear_enemies(table: Table) -> Action:
    """Copies go, and a sheet with a file of its own stays open."""
    return Remove(leftover_enemies(table), keep_open=True)


def new_fight(table: Table) -> Action:
    """Rerolls initiative left from the last fight. An empty order takes in every open sheet."""
    if stale := from_last_fight(table):
        return Batch("start the sequence", (SetInitiative(stale), Start()))
    if table.playing and not table.order:
        return Batch("start the sequence", (Join(outside_order(table)), Start()))
    return Start()


class Entrant(NamedTuple):
    """One of the players' side, as a fight starts."""

    character: Character
    source: str = ""
    who: int | None = None
    """None if it is not at the table yet."""
    initiative: int | None = None
    """If None it is rolled, unless it has one that is meant for this fight."""


def entrants(table: Table, who: Iterable[int]) -> tuple[Entrant, ...]:
    """During a sequence, those in the order are left as they are."""
    creatures = (table[one] for one in who if not (table.round and one in table.order))
    return tuple(Entrant(one.character, one.source, one.id) for one in creatures)


def with_initiatives(side: tuple[Entrant, ...], told: Mapping[str, int]) -> tuple[Entrant, ...]:
    """`told` is by name."""
    for name in told.keys() - {one.character.name for one in side}:
        raise Refusal(f"{name} is not joining this fight.")
    return tuple(one._replace(initiative=told.get(one.character.name)) for one in side)


def take_places(step: Step, side: tuple[Entrant, ...]) -> None:
    """Whoever else keeps a place from the last fight rolls again."""
    told = {one.who for one in side if one.initiative is not None}
    SetInitiative(tuple(w for w in from_last_fight(step.table) if w not in told)).perform(step)
    for one in side:
        if one.character.sheet.kind == "pc" or one.initiative is not None:
            _enter(step, one)
        elif not step.attempt(partial(_enter, step, one)):
            # Two players may each have a "Wolf", which must not hold up the fight.
            step.say(f"{one.character.name} could not join the order", kind="table", rule="S1")


def _enter(step: Step, one: Entrant) -> None:
    if one.who is None:
        Add(one.character, one.source, initiative=one.initiative).perform(step)
    elif one.who not in step.table.order:
        Join((one.who,), one.initiative).perform(step)
    elif one.initiative is not None:
        SetInitiative((one.who,), one.initiative).perform(step)


class StartFight(Action):
    """As `new_fight`, but the players' side joins too, with the initiative that they tell."""

    side: tuple[Entrant, ...]

    def label(self, table: Table) -> str:
        return "start the sequence"

    def perform(self, step: Step) -> None:
        was_empty = not step.table.order
        take_places(step, self.side)
        if was_empty:
            Join(enemies(step.table, outside_order(step.table))).perform(step)
        Start().perform(step)


def likely_targets(table: Table, who: int, to_help: bool = False) -> list[int]:
    """Everybody: standing foes first, then friends, oneself, the fallen, and the hidden last.

    `to_help` puts friends and oneself first, fallen or not, and only the dead after the foes.
    """
    players = set(party(table))

    def unlikeliness(other: int) -> tuple[bool, ...]:
        it = table[other]
        down, friend = bool(it.character.out_cold), (other in players) == (who in players)
        if to_help:
            return it.hidden, it.is_dead, not friend, other == who
        return it.hidden, down, friend, other == who

    return sorted(dict.fromkeys((*table.order, *table.playing)), key=unlikeliness)


def about_to_lapse(table: Table) -> list[AbilityUse]:
    """The upkeep that Next turn would let go."""
    return [use for who in turns_ending(table) for use in upkeep.run_out(table, who)]
