"""The three clocks of exertion, and the Overexertion roll (S10, S11)."""

from collections.abc import Iterator

from tablekeep_rules.frozen import changed
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.rolls import Plan, plan_roll
from tablekeep_rules.table.combat import damage
from tablekeep_rules.table.conditions import conditions, pools
from tablekeep_rules.table.conditions.exerting import EXERT
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question, check_question
from tablekeep_rules.table.core.state import Creature, Due, Pace, Table
from tablekeep_rules.table.core.status import Offers, Status
from tablekeep_rules.table.core.step import Action, Step, require, whom
from tablekeep_rules.table.rolls import rolling

SECONDS_IN_SEQUENCE = 60
SECONDS_OF_TRAVEL = 600
PACES: dict[Pace, str] = {"normal": "a normal pace", "run": "running", "travel": "hard travel"}


def _keeps_clocks(creature: Creature) -> bool:
    ruleset = creature.ruleset
    ticking = ruleset.has(Mechanic.EXERTION) and ruleset.options.exertion_clocks
    return ticking and creature.sheet.kind != "simple" and not creature.character.out_cold


def _stamina(creature: Creature) -> int:
    return max(int(creature.character.amount(creature.ruleset.roles.stamina)), 1)


def _countdowns(table: Table, creature: Creature, round_seconds: int) -> list[int]:
    """Outside a sequence: in how many rounds the creature's pace next calls for a roll."""
    if creature.pace == "normal" or not _keeps_clocks(creature):
        return []
    if creature.pace == "run":
        return [_stamina(creature) - creature.clocks.rounds_run]
    return [-((creature.clocks.seconds_travelled - SECONDS_OF_TRAVEL) // round_seconds)]


def _run_clocks(step: Step, who: int, rounds: int, round_seconds: int) -> None:
    creature = step[who]
    fighting = step.table.in_sequence(who)
    if not (fighting or creature.pace != "normal") or not _keeps_clocks(creature):
        return
    clocks, seconds = creature.clocks, rounds * round_seconds

    def run(clock: int, interval: int, cause: str) -> int:
        if clock < interval:
            return clock
        step.fall_due("overexertion", who, f"an Overexertion roll for {cause}", "S10", cause=cause)
        return clock % interval

    if creature.pace == "run":
        ran = run(clocks.rounds_run + rounds, _stamina(creature), PACES["run"])
        clocks = changed(clocks, rounds_run=ran)
    if fighting:
        fought = run(clocks.seconds_in_sequence + seconds, SECONDS_IN_SEQUENCE, "a minute's action")
        clocks = changed(clocks, seconds_in_sequence=fought)
    if creature.pace == "travel":
        travelled = run(clocks.seconds_travelled + seconds, SECONDS_OF_TRAVEL, PACES["travel"])
        clocks = changed(clocks, seconds_travelled=travelled)
    step.put(changed(creature, clocks=clocks))


def _plan(creature: Creature, answer: Answer) -> tuple[Plan, int]:
    ruleset = creature.ruleset
    pool = creature.character.pool(ruleset.roles.overexertion)
    dc = ruleset.base_difficulty + (pool.used if pool else 0) if answer.dc is None else answer.dc
    names = (ruleset.roles.stamina, *answer.names)
    return plan_roll(creature.character, names, answer.situation), dc


def _question(table: Table, due: Due, answer: Answer) -> Question:
    plan, dc = _plan(table[due.who], answer)
    return check_question(table[due.who], f"Overexertion ({due.cause})", plan.roll, dc)


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    who, roles = due.who, step[due.who].ruleset.roles
    plan, dc = _plan(step[who], answer)
    result = rolling.check(step, who, plan, answer.entry(0), dc, "for Overexertion", "S11")
    if (pool := step[who].character.pool(roles.overexertion)) and pool.left:
        pools.lose(step, who, pool.name, 1, due.cause, "S11")
    if not result.success:
        conditions.gain(step, who, roles.fatigued, rule="S11")
        if due.cause == EXERT:
            damage.take(step, who, max(dc // 2, 0), roles.usual_damage, EXERT)


class SetPace(Action):
    who: tuple[int, ...]
    pace: Pace

    def label(self, table: Table) -> str:
        return f"set the pace of {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        for who in self.who:
            require(step[who], Mechanic.EXERTION, "Overexertion")
            step.update(who, pace=self.pace)
            step.say(f"{step[who].name} takes to {PACES[self.pace]}", who, rule="S10")


def _stop_sequence_clock(step: Step, who: int) -> None:
    step.update(who, clocks=changed(step[who].clocks, seconds_in_sequence=0))


def _offers(table: Table, who: int, key: str) -> Offers:
    return {"Return to a normal pace": SetPace((who,), "normal")}


def _statuses(table: Table, creature: Creature) -> Iterator[Status]:
    if creature.pace != "normal":
        detail = "Calls for Overexertion rolls as time passes"
        yield Status("pace", PACES[creature.pace].capitalize(), detail, "S10", offers=_offers)


RULES = MechanicRules(
    run_clocks=_run_clocks,
    leaves_sequence=_stop_sequence_clock,
    countdowns=_countdowns,
    statuses=_statuses,
    due_kinds=(DueKind("overexertion", _question, _resolve, rolled=True),),
)
