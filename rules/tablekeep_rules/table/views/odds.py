"""An attack's rolls as they will be thrown, after the triggers and reaction that come first."""

from dataclasses import replace

from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.abilities import landing
from tablekeep_rules.table.abilities.attacking import AbilityAttack, AnsweredAttack
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.core.questions import Question
from tablekeep_rules.table.core.state import Table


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
    ready = _until_the_dice(table, action)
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
