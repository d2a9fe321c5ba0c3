"""Ailments: their drains, and the defense that shakes them off (C4)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, put, without
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character, Condition
from tablekeep_rules.sheet.rolls import Plan, plan_roll
from tablekeep_rules.table.conditions import conditions, pools
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question, check_question
from tablekeep_rules.table.core.state import Creature, Due, Table
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.rolls import rolling


def _ailments(creature: Creature) -> list[Condition]:
    """Those with a Tier to shake off. Tiers that an effect lends go only with the effect."""
    if not creature.sheet.conditions or creature.is_dead:
        return []
    return [held for held in creature.character.conditions if held.rule.defense and held.given]


def _drain(step: Step, who: int, rounds: int) -> None:
    """Once, however many rounds: they are skipped only if more would change nothing."""
    for held in step[who].character.conditions:
        if held.rule.drains_on_turn:
            pools.lose(step, who, held.rule.drains_on_turn, held.amount, held.name, "C4")


def _wears_down(creature: Creature) -> bool:
    """Whether each turn drains a pool that the next turn does not refill."""
    character = creature.character
    names = (held.rule.drains_on_turn for held in character.conditions if held.rule.drains_on_turn)
    return any(pool and pool.refills != "turn" for pool in map(character.pool, names))


def _call_for_defenses(step: Step, who: int) -> None:
    for held in _ailments(step[who]):
        step.fall_due("ailment", who, f"a defense against {held.name}", "C4", cause=held.name)


def _forget_cured(step: Step, who: int, before: Character | None) -> None:
    creature = step[who]
    if creature.failures:
        kept = tuple(f for f in creature.failures if conditions.given(creature, f.name))
        step.update(who, failures=kept)


def _has_cause(table: Table, due: Due) -> bool:
    return find(_ailments(table[due.who]), due.cause) is not None


def _failures(creature: Creature, name: str) -> int:
    failures = find(creature.failures, name)
    return failures.amount if failures else 0


def _plan(creature: Creature, due: Due, answer: Answer) -> tuple[Condition, Plan, int]:
    held = find(_ailments(creature), due.cause)
    if held is None:
        raise Refusal(f"{creature.name} is no longer {due.cause}.")
    dc = creature.ruleset.base_difficulty + held.stacks - _failures(creature, held.name)
    plan = plan_roll(creature.character, (*held.rule.defense, *answer.names), answer.situation)
    return held, plan, dc if answer.dc is None else answer.dc


def _question(table: Table, due: Due, answer: Answer) -> Question:
    held, plan, dc = _plan(table[due.who], due, answer)
    return check_question(table[due.who], f"shake off {held.name} {held.stacks}", plan.roll, dc)


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    who, creature = due.who, step[due.who]
    held, plan, dc = _plan(creature, due, answer)
    purpose = f"to shake off {held.name}"
    result = rolling.check(step, who, plan, answer.entry(0), dc, purpose, "C4")
    if result.success:
        step.update(who, failures=without(creature.failures, held.name))
        conditions.shed(step, who, held.name, 1, "C4")
        return
    if held.rule.worsens is None:
        failures = Amount(held.name, _failures(creature, held.name) + 1)
        step.update(who, failures=put(creature.failures, failures))
    elif -(result.margin or 0) >= held.rule.worsens:
        conditions.gain(step, who, held.name, rule="C4")
    pools.lose(step, who, held.rule.drains_on_failure, held.amount, held.name, "C4")


RULES = MechanicRules(
    count_down=_drain,
    turn_ends=_call_for_defenses,
    is_busy=lambda creature: _ailments(creature) or _wears_down(creature),
    settle_creature=_forget_cured,
    due_kinds=(DueKind("ailment", _question, _resolve, _has_cause, rolled=True),),
)
