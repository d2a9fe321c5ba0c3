"""What waits for the GM: a reminder (P3), or a tie that no rule breaks (R8).

Resolving a tie gives it, by 1, to the creature that acted; skipping it gives it to the other.
"""

from tablekeep_rules.table.abilities import landing
from tablekeep_rules.table.combat import damage, grappling, stray_shots
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import Due, Table, Tie
from tablekeep_rules.table.core.step import Step

_VERBS: dict[Tie, str] = {
    "": "Done",
    "hit": "It hits",
    "effect": "It lands",
    "escape": "Breaks free",
}


def _has_cause(table: Table, due: Due) -> bool:
    if due.emptied:
        pool = table[due.who].character.pool(due.emptied)
        return pool is not None and not pool.left
    if due.tie == "escape":
        return due.by in table.creatures and grappling.is_held(table, due.who, due.by)
    return not due.token or table.ability_use(due.token) is not None


def _question(table: Table, due: Due, answer: Answer) -> Question:
    skip = "No" if due.tie else ""
    return Question("ruling", table.cause_of(due), verb=_VERBS[due.tie], skip=skip)


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    cause, source = step.table.cause_of(due), source_of(step.table, due)
    text = f"{cause} Yes" if due.tie else f"settled for {step[due.who].name}. {cause}"
    step.say(text, due.who, due.by, kind="ruling", rule=due.rule, source=source)
    struck: int | None = due.who
    if due.may_stray:
        shot, amount = "The tied shot", due.amount if due.tie == "hit" else None
        struck = stray_shots.who_is_struck(step, shot, due.by, due.who, amount, due.stray_die)
    if struck is None:
        return
    if use := step.table.ability_use(due.token):
        landing.land_also(step, use, struck)
    if due.tie == "hit":
        hit = "a tied attack"
        damage.make_due(step, struck, due.amount, due.type, cause=hit, by=due.by, secret=due.secret)
    elif due.tie == "escape" and due.by:
        grappling.break_free(step, due.who, due.by)


_DUE = DueKind("ruling", _question, _resolve, _has_cause, needs_person=lambda *_: True)
RULES = MechanicRules(due_kinds=(_DUE,))
