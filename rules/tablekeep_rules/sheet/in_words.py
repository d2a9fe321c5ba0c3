"""One character's abilities, items and effects in words, with its own numbers (V4, V8).

The sheet, its printouts and the terminal all read these, so they cannot disagree.
"""

from dataclasses import replace
from typing import NamedTuple

from tablekeep_rules.names import find, same
from tablekeep_rules.ruleset.language.effects import effects_with_choice
from tablekeep_rules.ruleset.language.quantities import PAID, naming, worked
from tablekeep_rules.sheet.abilities import uses_left, worked_out
from tablekeep_rules.sheet.character import Character, Condition
from tablekeep_rules.sheet.effects import HeldEffect, effect_text, time_left
from tablekeep_rules.sheet.headings import ability_details, gear_details, heading
from tablekeep_rules.sheet.model import Ability, Gear, Lock, LockOption
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.wording import dotted


class Described(NamedTuple):
    """An ability or item without its actions, each of which is described by itself."""

    heading: str
    details: list[str]
    lock: Lock | None

    @property
    def phrases(self) -> list[str]:
        return [self.heading, *self.details] if self.heading else self.details


def ammo_left(character: Character, weapon: Gear) -> int:
    ammo = character.item(weapon.ammo)
    return ammo.count if ammo else 0


def _described(character: Character, part: Part, item: Ability | Gear, brief: bool) -> Described:
    ruleset = character.ruleset
    if isinstance(item, Gear):
        left = ammo_left(character, item) if item.ammo else None
        item = replace(item, actions=())
        item = replace(item, ammo="", count=1) if brief else item
        return Described("", gear_details(item, ruleset, brief, left), item.lock)
    if not (uses := uses_left(character, part)) and isinstance(part.item, Ability):
        item = replace(item, uses=part.item.uses)  # such as “unlimited”, which is no 0
    elif brief and isinstance(part.parent, Gear):
        item = replace(item, uses=None)
    left = uses[0] if uses and not brief and uses[0] < uses[1] else None
    return Described(heading(item), ability_details(item, ruleset, brief, left), item.lock)


def described(
    character: Character, part: Part, brief: bool = False, paid: int | None = None
) -> Described:
    """`brief` leaves out counts, ammunition and uses left, which a row shows by themselves."""
    item = worked_out(character, part.item, part.parent)
    if paid is not None:
        item = worked(item, naming({PAID: paid}))
    return _described(character, part, item, brief)


def formulas_text(character: Character, part: Part) -> str:
    """The phrases in which `described` has worked something out, as they are written."""

    def phrases(words: Described) -> list[str]:
        return [*words.phrases, *(lock_gives(words.lock) if words.lock else ())]

    if (item := worked_out(character, part.item, part.parent)) == part.item:
        return ""
    shown = phrases(_described(character, part, item, False))
    written = phrases(_described(character, part, part.item, False))
    return _as_written(dotted(*(phrase for phrase in written if phrase not in shown)))


def _as_written(formulas: str) -> str:
    return formulas and f"As written: {formulas}"


def option_text(option: LockOption) -> str:
    return ", ".join(map(effect_text, effects_with_choice(option.passive, [option.name])))


def lock_gives(lock: Lock) -> list[str]:
    return [option_text(one) for one in lock.options if one.passive and one.name in lock.chosen]


def held_text(held: HeldEffect) -> str:
    """What it does just now, which for a shield is what is left of it."""
    is_shield = held.active and held.effect.shield is not None
    return effect_text(held.effect) + " left" * is_shield


def held_formula(held: HeldEffect) -> str:
    return _as_written(effect_text(held.written) if held.written else "")


def is_worn(character: Character, held: HeldEffect) -> bool:
    """Whether it is a passive shield or `once` effect of which some has been used."""
    can_wear = held.index is None and (held.effect.once or held.effect.shield is not None)
    return can_wear and find(character.sheet.used_up, held.label) is not None


def condition_does(character: Character, condition: Condition) -> str:
    lent = (held for held in character.effects if held.condition == condition.name)
    return ", ".join(held_text(held) for held in lent if held.active)


def condition_time(character: Character, condition: Condition) -> str:
    """Such as "1 turn" if all of it goes then, and else "2 for 3 rounds"."""
    timers = (timer for timer in character.sheet.timers if same(timer.name, condition.name))
    return ", ".join(
        f"{timer.stacks} for " * (timer.stacks != condition.stacks) + time_left(timer)
        for timer in timers
    )
