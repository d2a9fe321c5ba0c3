"""What happens as a turn starts, as it ends, and as a round ends (S4)."""

from collections.abc import Iterable

from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.table.abilities import casting, upkeep
from tablekeep_rules.table.combat import damage, distraction
from tablekeep_rules.table.conditions import conditions, ongoing, pools
from tablekeep_rules.table.conditions.exerting import stop_exerting
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.hazards import ailments, overexertion, suffocation
from tablekeep_rules.table.settling import settle


def round_seconds(table: Table) -> int:
    ruleset = table.ruleset
    return ruleset.round_seconds if ruleset else 1


def ongoing_damage(creature: Creature) -> list[Effect]:
    harmful = [h.effect for h in creature.character.effects if h.active and h.effect.damage]
    return [] if harmful and creature.character.stacks(creature.ruleset.roles.dead) else harmful


def start_turn(step: Step, who: int) -> None:
    pools.refill(step, who, "turn")
    step.update(who, off_hand_used=False)
    ongoing.count_down(step, who)
    conditions.count_timers(step, who)
    ailments.drain(step, who)
    if step.unsettled:
        settle(step)  # an effect that has run out may wake its holder, or fell it
    for effect in ongoing_damage(step[who]):
        source, amount = source_of(step.table, effect), effect.damage or 0
        damage.take(step, who, amount, effect.type, direct=False, cause=effect.name, source=source)
        settle(step)  # falling Unconscious ends its upkeep before anybody else's turn starts
    if not step[who].character.out_cold:
        upkeep.offer_refreshes(step, who)


def call_for_rolls(step: Step, who: int) -> None:
    stop_exerting(step, who)
    ailments.call_for_defenses(step, who)


def end_turn(step: Step, who: int) -> None:
    upkeep.lapse(step, who)
    call_for_rolls(step, who)
    distraction.clear_all(step)
    if not step[who].character.out_cold:
        casting.advance(step)


def end_round(step: Step, everyone: Iterable[int], seconds: int) -> None:
    for who in everyone:
        if step[who].air is not None:
            suffocation.end_round_without_air(step, who)
            settle(step)
        conditions.decay(step, who)
        overexertion.tick(step, who, seconds)
