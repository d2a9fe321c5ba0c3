"""An attack before its dice: its rolls after triggers and reactions, its time and its supplies."""

from dataclasses import replace

from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.abilities import Usable, uses_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.abilities import landing
from tablekeep_rules.table.abilities.attacking import AbilityAttack, AnsweredAttack
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.core.questions import Question
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.wording import count


def _until_the_dice(table: Table, action: AnsweredAttack | AbilityAttack) -> Table | None:
    """None if what comes first depends on dice."""
    still = replace(table, roll_npcs=False, typed_dice=())
    applied = preview(still, replace(action, stop_at_dice=True))
    return applied.table if applied else None


def attack_plans(table: Table, action: AnsweredAttack) -> tuple[Plan, Plan] | None:
    """None if they depend on other dice first, or the attack would come to nothing. May refuse."""
    sides = action.attack.attacker, action.attack.defender
    if not (
        action.reaction or any("is attacked" in table[s.who].character.listens_for for s in sides)
    ):
        return action.attack.plans(table)
    try:
        ready = _until_the_dice(table, action)
    except Refusal:  # one that cannot be paid for has odds all the same
        return action.attack.plans(table)
    attack = ready and action.attack.as_it_stands(ready)
    return attack.plans(ready) if ready and attack else None


def ability_question(table: Table, action: AbilityAttack) -> Question | None:
    """Its rolls and chances, for a cast as they stand now. None if it has no roll. May refuse."""
    ready = _until_the_dice(table, action)
    begun = (
        [use for use in ready.uses_of(action.use.who) if not table.ability_use(use.token)]
        if ready
        else []
    )
    if not (ready and begun and begun[0].ability.roll):
        return None
    return landing.question(ready, begun[0], action.answer)


def casting_turns(table: Table, use: Use) -> int:
    """The least that it takes, where its cost has dice. 0 for one that is refused."""
    try:
        return use.declared(table, lambda many, sides: many)[1].turns
    except Refusal:
        return 0


def left_for_weapon(character: Character, weapon: Gear | None) -> str:
    """Such as "10 Needles left". Nothing for a weapon that uses nothing up."""
    item = character.item(weapon.ammo) if weapon and weapon.ammo else None
    item = item or (weapon if weapon and weapon.consumable else None)
    return f"{item.count} {item.name} left" if item else ""


def left_for_ability(character: Character, usable: Usable) -> str:
    if uses := uses_left(character, usable.part):
        return f"{uses[0]} of {count(uses[1], 'use')} left"
    item = usable.item
    return f"{item.count} {item.name} left" if item and item.consumable else ""
