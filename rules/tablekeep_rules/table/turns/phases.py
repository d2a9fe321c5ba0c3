"""The moments of a turn, a round and a sequence, at each of which the mechanics act (S4)."""

from collections.abc import Callable, Iterable
from typing import TypeVarTuple

from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.mechanics import hooks

COUNT_DOWN = hooks(lambda rules: rules.count_down)
TURN_STARTS = hooks(lambda rules: rules.turn_starts)
OFFERS_LAPSE = hooks(lambda rules: rules.offers_lapse)
TURN_ENDS = hooks(lambda rules: rules.turn_ends)
MOMENT_ENDS = hooks(lambda rules: rules.moment_ends)
ANY_TURN_ENDS = hooks(lambda rules: rules.any_turn_ends)
ROUND_ENDS = hooks(lambda rules: rules.round_ends)
RUN_CLOCKS = hooks(lambda rules: rules.run_clocks)
SEQUENCE_STARTS = hooks(lambda rules: rules.sequence_starts)
SEQUENCE_ENDS = hooks(lambda rules: rules.sequence_ends)
LEAVES_ORDER = hooks(lambda rules: rules.leaves_order)
LEAVES_SEQUENCE = hooks(lambda rules: rules.leaves_sequence)

Args = TypeVarTuple("Args")


def run(moment: Iterable[Callable[[*Args], None]], *args: *Args) -> None:
    for hook in moment:
        hook(*args)


def round_seconds(table: Table) -> int:
    ruleset = table.ruleset
    return ruleset.round_seconds if ruleset else 1


def start_turn(step: Step, who: int) -> None:
    run(COUNT_DOWN, step, who, 1)
    if step.unsettled:
        step.settle()  # an effect that has run out may wake its holder, or fell it
    run(TURN_STARTS, step, who)


def end_turn(step: Step, who: int) -> None:
    run(OFFERS_LAPSE, step, who)
    run(TURN_ENDS, step, who)
    run(MOMENT_ENDS, step)
    if not step[who].character.out_cold:
        run(ANY_TURN_ENDS, step)


def end_round(step: Step, everyone: Iterable[int], seconds: int) -> None:
    for who in everyone:
        run(ROUND_ENDS, step, who)
        run(RUN_CLOCKS, step, who, 1, seconds)
