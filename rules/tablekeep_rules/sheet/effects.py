"""Which effects apply, and what they make of a number (V1-V3)."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from tablekeep_rules import limits
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Sheet
from tablekeep_rules.wording import Number, number, signed


@dataclass(frozen=True)
class Value:
    """A computed number, with its arithmetic in lines for a tooltip."""

    amount: Number
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class HeldEffect:
    effect: Effect
    index: int | None
    """Its place in the sheet's `effects`; None for a passive one."""
    suppressed: str = ""
    """Why it does not apply just now."""

    @property
    def active(self) -> bool:
        return not self.suppressed


def change_text(effect: Effect) -> str:
    if effect.add is not None:
        return signed(effect.add)
    if effect.multiply is not None:
        return f"×{number(effect.multiply)}"
    return "" if effect.divide is None else f"÷{number(effect.divide)}"


def effect_text(effect: Effect) -> str:
    """What it does, without its name or rounds: "−2 Movement"."""
    parts = [f"{change_text(effect)} {effect.modifies}"] if effect.modifies else []
    if effect.damage is not None:
        parts.append(" ".join(filter(None, [str(effect.damage), effect.type, "damage a round"])))
    return ", ".join(filter(None, [*parts, effect.text]))


def with_effect(words: str, effect: Effect) -> str:
    """Adds what the effect does, if anything, after a colon."""
    return ": ".join(filter(None, [words, effect_text(effect)]))


def passive_effects(sheet: Sheet) -> Iterator[Effect]:
    in_use = (item for item in sheet.gear if item.in_use)
    sources: list[Ability | Gear] = [*sheet.abilities_and_actions, *in_use]
    for source in sources:
        yield from (replace(effect, name=source.name) for effect in source.passive)
        for option in source.lock.options if source.lock else ():
            if source.lock and option.name in source.lock.chosen:
                name = f"{source.name} ({option.name})"
                yield from (replace(effect, name=name) for effect in option.passive)


def held_effects(sheet: Sheet, ruleset: Ruleset, tiers: Container[str]) -> tuple[HeldEffect, ...]:
    """Passive effects, then the sheet's own, with duplicates marked. `tiers` holds folded names."""
    held = [HeldEffect(effect, None) for effect in passive_effects(sheet)]
    held += (HeldEffect(effect, index) for index, effect in enumerate(sheet.effects))
    rivals: dict[tuple[str, ...], list[int]] = {}
    for place, one in enumerate(held):
        effect = one.effect
        adds_tier = effect.add is not None and (
            fold(effect.modifies) in tiers or ruleset.knows_condition(effect.modifies)
        )
        if not (effect.alone or adds_tier):
            rivals.setdefault((fold(effect.name), *_way(effect, ruleset)), []).append(place)
    for places in rivals.values():
        best = max(places, key=lambda place: (_strength(held[place].effect), place))
        winner = held[best].effect
        for place in places:
            if place != best:
                why = "stronger" if _strength(winner) > _strength(held[place].effect) else "newer"
                reason = with_effect(f"A {why} {winner.name} applies instead", winner)
                held[place] = replace(held[place], suppressed=reason)
    return tuple(held)


def _way(effect: Effect, ruleset: Ruleset) -> tuple[str, ...]:
    if effect.modifies:
        way = "add" if effect.add is not None else change_text(effect)[:1]
        return way, ruleset.subject(effect.modifies)
    if effect.damage is not None:
        return "damage", fold(effect.type or ruleset.roles.usual_damage)
    return ()


def _strength(effect: Effect) -> Number:
    return abs(Fraction(effect.add or effect.multiply or effect.divide or effect.damage or 0))


def scale_of(effects: Iterable[Effect]) -> Fraction:
    scale = Fraction(1)
    for effect in effects:
        if effect.multiply is not None:
            scale *= effect.multiply
        elif effect.divide:
            scale /= effect.divide
    return scale


def lowers(effect: Effect) -> bool:
    return (effect.add or 0) < 0 or scale_of([effect]) < 1


def modified(base: Value, effects: list[Effect], rounded: bool = True) -> Value:
    """Additions first, then multiplications and divisions, then round down (V1)."""
    if not effects:
        return base
    in_order = sorted(effects, key=lambda effect: effect.add is None)
    added = sum(effect.add or 0 for effect in effects)
    exact = limits.bounded((base.amount + added) * scale_of(effects))
    amount = floor(exact) if rounded else exact
    steps = (f"{change_text(effect)} from {effect.name}" for effect in in_order)
    last = f"= {number(amount)}" + ("" if amount == exact else f", {number(exact)} rounded down")
    return Value(amount, (*base.reasons, *steps, last))
