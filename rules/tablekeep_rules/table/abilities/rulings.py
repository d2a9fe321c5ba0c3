"""What waits for the GM: a reminder (P3), or a tie that no rule breaks (R8).

Resolving a tie gives it, by 1, to the creature that acted; skipping it gives it to the other.
"""

from dataclasses import replace

from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table.combat import grappling, hits
from tablekeep_rules.table.conditions import conditions
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import Delivery, Due, Table, Tie
from tablekeep_rules.table.core.step import Step

_VERBS: dict[Tie, str] = {
    "": "Done",
    "hit": "It hits",
    "effect": "It lands",
    "escape": "Breaks free",
    "death": "Dies",
}


def _has_cause(table: Table, due: Due) -> bool:
    if due.emptied:
        pool = table[due.who].character.pool(due.emptied)
        return pool is not None and not pool.left
    if due.tie == "escape":
        return due.by in table.creatures and grappling.is_held(table, due.who, due.by)
    return not due.token or table.ability_use(due.token) is not None


def _question(table: Table, due: Due, answer: Answer) -> Question:
    title, skip = ("a tie", "No") if due.tie else ("ruling", "")
    if due.tie == "death":
        title, skip = "a fatal Fumble", "Survives"
    return Question(title, table.cause_of(due), verb=_VERBS[due.tie], skip=skip)


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    cause, source = step.table.cause_of(due), source_of(step.table, due)
    text = f"{cause} Yes" if due.tie else f"settled for {step[due.who].name}. {cause}"
    step.say(text, due.who, due.by, kind="ruling", rule=due.rule, source=source)
    if due.tie in ("hit", "effect"):
        delivery = _delivery(step.table, due)
        aimed = hits.Reached(due.who, 1, due.values)
        struck = hits.after_straying(step, delivery, aimed, "The tied shot", due.stray_die)
        _share(step, hits.deliver(step, delivery, struck))
    elif due.tie == "escape" and due.by:
        grappling.break_free(step, due.who, due.by)
    elif due.tie == "death":
        conditions.gain(step, due.who, step[due.who].ruleset.roles.dead, rule="C5")


def _skipped(step: Step, due: Due) -> None:
    if due.delivery:
        missed = [hits.Reached(due.who, -1)]
        _share(step, hits.deliver(step, _delivery(step.table, due), [], missed))


def _delivery(table: Table, due: Due) -> Delivery:
    if due.delivery:
        return replace(due.delivery, secret=due.secret or due.delivery.secret)
    # A tie in a table.json of the first release holds only its finished damage.
    use = table.ability_use(due.token)
    ability = use.ability if use else Ability("a tied attack")
    ability = replace(ability, damage=due.amount if due.tie == "hit" else None, type=due.type)
    tags = ("into-grapple",) * due.may_stray
    return Delivery(due.by or due.who, ability, tags=tags, token=due.token, secret=due.secret)


def _share(step: Step, delivery: Delivery) -> None:
    """Other ties of the same roll get the same dice, and do not repeat what its user gets."""

    def shared(due: Due) -> Due:
        same_roll = due.delivery and delivery.token and due.delivery.token == delivery.token
        return replace(due, delivery=delivery) if same_roll else due

    step.change(due=tuple(map(shared, step.table.due)))


_DUE = DueKind(
    "ruling", _question, _resolve, _has_cause, needs_person=lambda *_: True, skipped=_skipped
)
RULES = MechanicRules(due_kinds=(_DUE,))
