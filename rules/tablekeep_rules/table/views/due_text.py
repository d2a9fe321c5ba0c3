"""What to tell a person who is about to settle a due item, or to pass time."""

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.table.abilities.landing import defense_elsewhere
from tablekeep_rules.table.core.questions import AS_IT_STANDS, Answer, Question
from tablekeep_rules.table.core.state import Due, Table
from tablekeep_rules.table.due import ROLLS, ask
from tablekeep_rules.wording import count, listed


def question_or_excuse(table: Table, due: Due, answer: Answer = AS_IT_STANDS) -> Question:
    """An item that cannot be rolled says why in place of its odds."""
    try:
        return ask(table, due, answer)
    except TablekeepError as error:
        return Question(due.kind, str(error))


def figure_name(table: Table, due: Due) -> str:
    """What the number typed for the item stands for."""
    if due.kind not in ROLLS:
        return "Damage"
    use = table.ability_use(due.token) if due.kind == "ability" else None
    if use and (defense := defense_elsewhere(use)):
        return f"Their {defense}"
    return table[due.who].ruleset.words.dc


def breath_warning(table: Table) -> str:
    """Running out of air calls for no roll, so time does not stop for it (K11)."""
    holding = [
        f"{creature.name} has {count(creature.air, 'round') if creature.air else 'none'}"
        for creature in table.creatures.values()
        if creature.air is not None and not creature.character.stacks(creature.ruleset.roles.dead)
    ]
    return f"Time does not stop when air runs out: {listed(holding)}." if holding else ""
