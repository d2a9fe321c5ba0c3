"""The two sides of a fight, and clearing the way for the next one."""

from tablekeep_rules.table.abilities import upkeep
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.turns.roster import Join, Remove, SetInitiative
from tablekeep_rules.table.turns.sequence import Start, turns_ending


def party(table: Table) -> tuple[int, ...]:
    """The player characters and their companions."""
    return tuple(dict.fromkeys(one for who in table.pcs for one in table.company(who)))


def outside_order(table: Table) -> tuple[int, ...]:
    return tuple(who for who, creature in table.playing.items() if creature.initiative is None)


def from_last_fight(table: Table) -> tuple[int, ...]:
    """Those in the order whose initiative is from a sequence that has ended."""
    return () if table.round else tuple(who for who in table.order if table[who].initiative_used)


def leftover_enemies(table: Table) -> tuple[int, ...]:
    stale = from_last_fight(table)
    friends = party(table) if stale else ()
    return tuple(who for who in stale if who not in friends)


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
