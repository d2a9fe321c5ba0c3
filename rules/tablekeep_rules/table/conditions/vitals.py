"""What follows when a pool runs empty or comes back, whatever changed it (C5, P6)."""

from tablekeep_rules.names import find, same
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.conditions import conditions
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.step import Step


def _follow(step: Step, who: int, before: Character | None) -> None:
    """Acts only as a pool empties or refills, so the GM can wake a creature with no health."""
    creature = step[who]
    roles = creature.ruleset.roles
    if before is None or step.table.in_bestiary(creature):
        return
    if before.ruleset.stands_in != creature.ruleset.stands_in:
        return
    for pool in creature.character.pools:
        is_health = same(pool.name, roles.health)
        old = find(before.pools, pool.name) if is_health or pool.rule.while_empty else None
        if old is None or bool(old.left) == bool(pool.left):
            continue
        if tired := pool.rule.while_empty:
            state = f"has {pool.name} again" if pool.left else f"has no {pool.name} left"
            change = f"{'loses' if pool.left else 'gains'} 1 {tired}"
            bare = f"{creature.name} {change}"
            step.say(f"{creature.name} {state}, and {change}", who, rule="P6", bare=bare)
        if is_health and pool.left:
            conditions.wake(step, who)
        elif is_health:
            conditions.gain(step, who, roles.unconscious, rule="C5")


RULES = MechanicRules(settle_creature=_follow)
