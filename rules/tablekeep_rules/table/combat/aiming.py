"""What the table knows of an attack: its likely target, and its situation (K1, K5)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.combat.attacks import plan_attack
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.rolls.rolling import Side


def opposes(table: Table, one: int, other: int) -> bool:
    playing = table.playing
    return one in playing and other in playing and table.is_players(one) != table.is_players(other)


def likely_target(table: Table, attacker: Creature, selected: tuple[int, ...] = ()) -> int | None:
    """A selected opponent, else the last target, else the first in sight; none who is down."""
    selected = tuple(who for who in selected if opposes(table, attacker.id, who))
    others = (table[who] for who in table.order or table.playing)
    companions, side = table.owners, table.is_players(attacker.id)
    sides = ((o, table.is_players(o.id) if o.id in companions else o.is_pc) for o in others)
    opponents = [o.id for o, theirs in sides if theirs != side and not o.hidden]
    if (attacker.last_attack or attacker.last_ability) and attacker.last_target is None:
        opponents = [who for who in opponents if who in table.order]
    last = table.creatures.get(attacker.last_target or 0)
    again = last.id if last and not last.hidden else None
    for who in (*selected, again, *opponents):
        other = table.creatures.get(who or 0)
        if other and other.id != attacker.id and not other.character.out_cold:
            return who
    return again


def known_of_attack(
    table: Table, who: int, names: tuple[str, ...], target: int | None
) -> frozenset[str]:
    """The tags that it has with nothing ticked, such as that of a shot into a grapple."""
    try:
        return plan_attack(table, Side(who, names), target).tags
    except Refusal:
        return frozenset()


def likely_distractor(table: Table, attacker: int, defender: int | None) -> int | None:
    """The defender's first ally who is standing and in sight."""

    def reluctance(who: int) -> tuple[bool, ...]:
        one = table[who]
        friendly = one.is_pc == table[attacker].is_pc
        return bool(one.character.out_cold), one.hidden, friendly, who == defender

    others = (who for who in table.order or table.playing if who != attacker)
    return min(others, key=reluctance, default=None)
