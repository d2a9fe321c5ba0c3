"""Gathering the effects that a creature holds, and working out their numbers (V8, V10).

An effect may name the values that effects change, and a condition may lend effects that lend
conditions. So effects are gathered in stages, each of which reads only the one before.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from tablekeep_rules import limits
from tablekeep_rules.names import find, fold
from tablekeep_rules.ruleset.language.effects import Effect, effects_with_choice
from tablekeep_rules.ruleset.language.kinds import on_damage, on_rolls
from tablekeep_rules.ruleset.language.quantities import (
    LEVEL,
    PAID,
    TIER,
    Quantity,
    formulas_in,
    is_value_name,
    level_of,
    naming,
    whole,
)
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.conditions import Condition
from tablekeep_rules.sheet.effects import HeldEffect
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.sheet.parts import parts_of
from tablekeep_rules.wording import Number


class Stage(Protocol):
    """The creature under some of its effects."""

    @property
    def conditions(self) -> Sequence[Condition]: ...

    def amount(self, name: str) -> Number: ...


class Written(NamedTuple):
    effect: Effect
    place: int | None = None
    level: Quantity = 1
    condition: Condition | None = None

    @property
    def names_values(self) -> bool:
        formulas = () if self.effect.is_plain else formulas_in((self.effect, self.level))
        return any(is_value_name(name) for formula in formulas for name in formula.names)


def changes_the_sheet(effect: Effect) -> bool:
    return bool(effect.modifies) and not (on_rolls(effect) or on_damage(effect))


def written_effects(sheet: Sheet) -> Iterator[Written]:
    """Passive effects, then the sheet's own."""
    for part in parts_of(sheet):
        item = part.item
        if not ((item.passive or item.lock) and part.in_use):
            continue
        lists = [(item.name, effects_with_choice(item.passive, part.chosen))]
        for option in item.lock.options if item.lock else ():
            if option.name in part.chosen:
                lists.append(
                    (
                        f"{item.name} ({option.name})",
                        effects_with_choice(option.passive, [option.name]),
                    )
                )
        for name, effects in lists:
            yield from (Written(replace(effect, name=name), None, part.level) for effect in effects)
    yield from (Written(effect, index) for index, effect in enumerate(sheet.effects))


def held(sheet: Sheet, written: Written, values: Stage | None = None) -> HeldEffect:
    effect, index, level, condition = written
    one = HeldEffect(effect, index, condition=condition.name if condition else "")
    if not effect.is_plain:
        given = {LEVEL: whole(level), PAID: 0, TIER: condition.stacks if condition else 0}
        worked = effect.worked(naming(given, values.amount if values else None))
        one = replace(one, effect=worked, written=effect if worked != effect else None)
    can_run_out = index is None and (effect.once or effect.shield is not None)
    if can_run_out and (used := find(sheet.used_up, one.label)):
        if (left := whole(one.effect.shield) - used.amount) > 0:
            return replace(one, effect=replace(one.effect, shield=left))
        return replace(one, suppressed="Used up" if condition else "Used up until a rest")
    return one


def held_effects(
    sheet: Sheet,
    ruleset: Ruleset,
    base: Callable[[], Stage],
    under: Callable[[Sequence[HeldEffect]], Stage],
) -> list[HeldEffect]:
    """`base` gives the creature under only those effects of its own that name no values."""

    def on_base(some: Sequence[Written]) -> list[HeldEffect]:
        return [held(sheet, one, base() if one.names_values else None) for one in some]

    written = [
        one
        if isinstance(one.level, int)
        else one._replace(level=level_of(one.level, base().amount))
        for one in written_effects(sheet)
    ]
    own = on_base(written)
    lent: list[Written] = []
    for _ in range(limits.CONDITION_CHAIN if _may_bear(sheet, ruleset, written) else 0):
        conditions = under([*own, *on_base(lent)]).conditions
        before, lent = (
            lent,
            [
                Written(
                    replace(effect, name=condition.name), condition=replace(condition, reasons=())
                )
                for condition in conditions
                for effect in condition.rule.passive
            ],
        )
        if lent == before or not any(
            changes_the_sheet(one.effect) or one.effect.resist for one in (*lent, *before)
        ):
            break
    written, effects = [*written, *lent], [*own, *on_base(lent)]
    late = [n for n, w in enumerate(written) if w.names_values and not changes_the_sheet(w.effect)]
    if late:
        whole_creature = under(effects)
        for place in late:
            effects[place] = held(sheet, written[place], whole_creature)
    return effects


def _may_bear(sheet: Sheet, ruleset: Ruleset, written: Sequence[Written]) -> bool:
    """Whether it can have a condition with passive effects."""
    if not ruleset.bearing_conditions:
        return False
    names = [one.name for one in sheet.conditions] + [pool.while_empty for pool in ruleset.pools]
    names += (one.effect.modifies for one in written)
    return not ruleset.bearing_conditions.isdisjoint(map(fold, names))


def bearing_state(sheet: Sheet, ruleset: Ruleset) -> object:
    """What the effects that conditions lend depend on, beside the steady parts of a sheet."""
    bearing = ruleset.bearing_conditions
    if not bearing:
        return None
    by_pools = any(fold(pool.while_empty) in bearing for pool in ruleset.pools)
    return [one for one in sheet.conditions if fold(one.name) in bearing], by_pools and sheet.pools
