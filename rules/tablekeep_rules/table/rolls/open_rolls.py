"""Rolls that were made before their number was known, and may yet be answered (R12)."""

from dataclasses import replace
from typing import Any

from tablekeep_rules import limits
from tablekeep_rules.dice.contest import Verdict, judge
from tablekeep_rules.dice.roll import Drama, Outcome, Roll
from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.rolls import Plan
from tablekeep_rules.table.core.events import Result
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import OpenRoll, RollForm, Table
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.rolls import rolling

_MOST_OPEN = 10


def thrown(
    step: Step, who: int, form: RollForm, plan: Plan, outcome: Outcome, **fields: Any
) -> OpenRoll:
    """`fields` are the `OpenRoll`'s. It is not open until `leave_open`."""
    words = tuple(sorted(filter(None, {*plan.tags, *plan.names, plan.ability})))
    return OpenRoll(step.new_id(), who, form, outcome, words, secret=step.secret, **fields)


def judged(
    table: Table,
    roll: OpenRoll,
    number: int | None = None,
    won: bool | None = None,
    drama: Drama | None = None,
) -> Result:
    """Undecided with neither, and on a tie that `won` does not settle. `drama` is the other's."""
    limits.within(number, -limits.NUMBER, limits.NUMBER, "The number")
    creature, own = table[roll.who], roll.outcome
    purpose = roll.delivery.ability.name if roll.delivery and roll.form == "ability" else ""
    alone = Result((creature.name,), (own,), purpose=purpose)
    if number is None:
        return replace(alone, success=won, by_word=won is not None)
    success: bool | None = own.result >= creature.ruleset.needed(number)
    if roll.contested:
        success = None if own.result == number else own.result > number
    if None not in (won, success) and won != success:
        way = "succeeds" if success else "fails"
        raise Refusal(f"{creature.name}'s {own.result} {way} against {number}. Give one answer.")
    if roll.form == "contest":
        outcomes = own, Outcome(Roll(()), number, drama=drama)
        both = Result((creature.name, roll.other or "Somebody"), outcomes)
        if success is not None:
            return replace(both, verdict=judge(outcomes))
        if won is not None:
            return replace(both, verdict=Verdict(int(not won), 1, f"as the {table.gm} says"))
        return replace(both, note="A tie: ask who wins the tie-breaks")
    if success is None and won is None:
        return replace(alone, note="A tie")
    by_word = success is None
    return replace(alone, dc=number, success=won if by_word else success, by_word=by_word)


def leave_open(step: Step, roll: OpenRoll, number: int | None = None) -> None:
    """`number` is that with which it ties. Only one turn's attacks and abilities wait together."""
    table = step.table
    kept = (one for one in table.open_rolls if one.delivery and table.in_sequence(one.who))
    step.change(open_rolls=(*kept, replace(roll, tied=number))[-_MOST_OPEN:])


def close(step: Step, roll: OpenRoll) -> None:
    step.change(open_rolls=tuple(one for one in step.table.open_rolls if one.id != roll.id))


def announce(step: Step, roll: OpenRoll, result: Result) -> None:
    rolling.announce(step, roll.who, Plan(roll.outcome.roll, names=roll.words), result)


def _lapse(step: Step, who: int, rounds: int) -> None:
    for roll in step.table.open_rolls:
        if roll.who == who:
            close(step, roll)


def _drop_without_cause(step: Step) -> None:
    table = step.table
    for roll in table.open_rolls:
        if roll.who not in table.creatures or (roll.holds and not table.ability_use(roll.holds)):
            close(step, roll)


RULES = MechanicRules(count_down=_lapse, after_settling=_drop_without_cause)
