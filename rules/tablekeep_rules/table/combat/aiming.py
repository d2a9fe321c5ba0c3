"""The default weapon and target for an attack (K1, K7)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.dice_pool import gather
from tablekeep_rules.table.combat.attacks import attack_names, wielded_weapons
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.rolls.off_hand import off_hand_ready


def attack_pool(character: Character, names: tuple[str, ...]) -> tuple[str, ...]:
    """Every name that attacking with these rolls; none if the sheet cannot roll them."""
    try:
        return tuple(gather(character, attack_names(character, names)).handles)
    except Refusal:
        return ()


def remembered_pool(creature: Creature) -> tuple[str, ...]:
    character = creature.character
    return attack_pool(character, creature.last_attack) or attack_pool(character, ())


def off_hand_weapons(table: Table, who: int) -> list[str]:
    """The handles of those that the off-hand action could use now, the main attack's last."""
    if not off_hand_ready(table, who) or (table.in_sequence(who) and table.active != who):
        return []
    main = remembered_pool(table[who])
    return sorted(wielded_weapons(table[who].character), key=lambda handle: handle in main)


def opposes(table: Table, one: int, other: int) -> bool:
    playing = table.playing
    return one in playing and other in playing and table[one].is_pc != table[other].is_pc


def likely_target(table: Table, attacker: Creature, selected: tuple[int, ...] = ()) -> int | None:
    """A selected opponent, else the last target, else the first in sight; none who is down."""
    selected = tuple(who for who in selected if opposes(table, attacker.id, who))
    others = (table[who] for who in table.order or table.playing)
    opponents = [o.id for o in others if o.is_pc != attacker.is_pc and not o.hidden]
    if attacker.last_attack and attacker.last_target is None:
        opponents = [who for who in opponents if who in table.order]
    last = table.creatures.get(attacker.last_target or 0)
    again = last.id if last and not last.hidden else None
    for who in (*selected, again, *opponents):
        other = table.creatures.get(who or 0)
        if other and other.id != attacker.id and not other.character.out_cold:
            return who
    return again


def likely_distractor(table: Table, attacker: int, defender: int | None) -> int | None:
    """The defender's first ally who is standing and in sight."""

    def reluctance(who: int) -> tuple[bool, ...]:
        one = table[who]
        friendly = one.is_pc == table[attacker].is_pc
        return bool(one.character.out_cold), one.hidden, friendly, who == defender

    others = (who for who in table.order or table.playing if who != attacker)
    return min(others, key=reluctance, default=None)
