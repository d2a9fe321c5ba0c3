"""Effects that end on one holder alone: by its turns, by being used up, or by a dispel (V10)."""

from collections.abc import Callable, Iterable

from tablekeep_rules.frozen import changed
from tablekeep_rules.names import find, put, spliced
from tablekeep_rules.ruleset.language.kinds import Shield
from tablekeep_rules.ruleset.language.quantities import whole
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.effects import HeldEffect
from tablekeep_rules.sheet.model import Effect
from tablekeep_rules.table.conditions import conditions, ongoing
from tablekeep_rules.table.conditions.durations import counted_down
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import AbilityUse
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.wording import count


def _tell(step: Step, who: int, effect: Effect, what: str, rule: str) -> None:
    source, text = source_of(step.table, effect), f"{effect.name} on {step[who].name} {what}"
    step.say(text, who, rule=rule, bare="" if source.secret else None, source=source)


def remove(step: Step, who: int, is_over: Callable[[Effect], bool], how: str, rule: str) -> None:
    """A use of an ability goes on for its other targets, and ends with the last."""
    effects = step[who].sheet.effects
    ended = {(effect.name, effect.token): effect for effect in effects if is_over(effect)}
    if not ended:
        return
    step.write(who, effects=tuple(effect for effect in effects if not is_over(effect)))
    for effect in ended.values():
        _tell(step, who, effect, how, rule)
        if use := step.table.ability_use(effect.token):
            holders = tuple(one for one in use.targets if _holds(step, one, use))
            step.put_use(changed(use, targets=holders))
            if not holders:
                step.drop_use(use)


def _holds(step: Step, who: int, use: AbilityUse) -> bool:
    holder = step.table.creatures.get(who)
    return bool(holder and any(effect.token == use.token for effect in holder.sheet.effects))


def _wear(step: Step, who: int, held: HeldEffect, points: int, used_up: bool) -> None:
    """A passive effect stays on the sheet, so the sheet notes how much of it is gone."""
    sheet, effect = step[who].sheet, held.effect
    if held.index is not None and used_up:
        gone = sheet.effects[held.index]
        remove(step, who, lambda one: one is gone, "is used up", "V10")
    elif held.index is not None:
        worn = changed(sheet.effects[held.index], shield=whole(effect.shield) - points)
        step.write(who, effects=spliced(sheet.effects, held.index, worn))
    else:
        before = find(sheet.used_up, held.label) or Amount(held.label, 0)
        step.write(who, used_up=put(sheet.used_up, Amount(before.name, before.amount + points)))
        if used_up:
            _tell(step, who, effect, "is used up", "V10")
        own = (one for one in step[who].character.effects if one.condition == held.condition)
        if held.condition and not any(one.active for one in own):
            conditions.shed(step, who, held.condition, rule="V10")


def use_up(step: Step, who: int, effects: Iterable[Effect]) -> None:
    """Ends those `once` effects, as far as it still holds them."""
    for effect in effects if who in step.table.creatures else ():
        held = (one for one in step[who].character.effects if one.active and one.effect == effect)
        if one := next(held, None):
            _wear(step, who, one, 1, used_up=True)


def shielded(step: Step, who: int, points: int) -> int:
    """How many of the points its shields absorb, oldest first."""
    left = points
    for effect in [one.effect for one in step[who].character.acting if one.effect.shield]:
        absorbed = Shield.absorbs(effect, left)
        left -= absorbed
        held = (one for one in step[who].character.acting if one.effect == effect)
        if absorbed and (one := next(held, None)):
            _wear(step, who, one, absorbed, used_up=absorbed == effect.shield)
    return points - left


def dispel(step: Step, who: int, rounds: int | None) -> bool:
    """Its timed effects lose so many rounds, or with None all. Returns whether it had any."""
    timed = [e for e in step[who].sheet.effects if e.rounds is not None or e.turns is not None]

    def is_over(effect: Effect) -> bool:
        times = [left for left in (effect.rounds, effect.turns) if left is not None]
        return bool(times) and (rounds is None or min(times) <= rounds)

    remove(step, who, is_over, "is dispelled", "V9")
    for effect in {(e.name, e.token): e for e in timed if not is_over(e)}.values():
        _tell(step, who, effect, f"loses {count(rounds or 0, 'round')}", "V9")
        if (use := step.table.ability_use(effect.token)) and effect.rounds is not None:
            _shorten_alone(step, who, use, rounds or 0)
    if rounds:
        effects = step[who].sheet.effects
        step.write(who, effects=tuple(counted_down(one, rounds, rounds) for one in effects))
    return bool(timed)


def _shorten_alone(step: Step, who: int, use: AbilityUse, rounds: int) -> None:
    """All under one use share its rounds, so this target gets a use of its own."""
    own = changed(use, rounds=use.rounds and use.rounds - rounds)
    others = tuple(one for one in use.targets if one != who)
    if not others or use.ability.upkeep:  # what is kept up stays one ability
        step.put_use(own)
        ongoing.rewrite(step, changed(use, targets=others), lambda e: changed(e, rounds=own.rounds))
        return
    own = changed(own, token=step.new_token(), targets=(who,))
    ongoing.rewrite(step, changed(use, targets=(who,)), lambda e: changed(e, token=own.token))
    step.put_use(changed(use, targets=others))
    step.change(workings=(*step.table.workings, own))


def _count_turns(step: Step, who: int, rounds: int) -> None:
    effects = step[who].sheet.effects
    if effects and any(effect.turns for effect in effects):
        step.write(
            who, effects=tuple(counted_down(e, 0, rounds) if e.turns else e for e in effects)
        )


def _end_with_the_turn(step: Step, who: int) -> None:
    sheet = step[who].sheet
    if sheet.effects:
        remove(step, who, lambda effect: effect.turns == 0, "runs out", "S4")
    if sheet.timers:
        conditions.end_timers(step, who, lambda timer: timer.turns == 0)


RULES = MechanicRules(
    count_down=_count_turns,
    turn_ends=_end_with_the_turn,
    leaves_sequence=_end_with_the_turn,
    progress=lambda creature: [one.effect.shield for one in creature.character.acting],
    countdowns=lambda table, creature, seconds: [effect.turns for effect in creature.sheet.effects],
)
