"""Working out the numbers of a delivery, with its dice thrown once for all targets (V8)."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import count
from math import floor
from typing import Any

from tablekeep_rules import limits
from tablekeep_rules.frozen import changed
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.language.kinds import Modifier, on_damage
from tablekeep_rules.ruleset.language.quantities import (
    LEVEL,
    MARGIN,
    NAMES,
    PAID,
    naming,
    whole,
    worked,
)
from tablekeep_rules.ruleset.model import Amount, Mechanic
from tablekeep_rules.ruleset.terms import PartLookup, Throw
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Effect
from tablekeep_rules.sheet.remembering import remembered_for_rolls
from tablekeep_rules.sheet.rolls import PHYSICAL, Plan
from tablekeep_rules.table.combat.protection import damage_subjects_for
from tablekeep_rules.table.core.secrecy import Source
from tablekeep_rules.table.core.state import GM, Creature, Delivery
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.rolls.rolling import MOST_FACES_LOGGED


def as_values(values: Mapping[str, int]) -> tuple[Amount, ...]:
    return _as_values(tuple(values.items()))


@lru_cache(maxsize=4096)
def _as_values(values: tuple[tuple[str, int], ...]) -> tuple[Amount, ...]:
    return tuple(Amount(name, int(amount)) for name, amount in values if amount)


def by_name(values: tuple[Amount, ...]) -> dict[str, int]:
    return {one.name: one.amount for one in values}


def delivery_of(
    user: Creature,
    ability: Ability,
    values: Mapping[str, int],
    plan: Plan | None = None,
    **fields: Any,
) -> Delivery:
    """`ability` has its level set. `fields` are the `Delivery`'s."""
    made = _delivery(user.character, ability, values.get(PAID, 0), plan.tags if plan else None)
    return changed(made, by=user.id, values=as_values(values), **fields)


@remembered_for_rolls
def _delivery(
    character: Character, ability: Ability, paid: int, tags: frozenset[str] | None
) -> Delivery:
    """All that is known before the dice. `tags` are those of its roll, if it has one."""
    level = 1 if ability.level is None else whole(ability.level)
    own = naming({LEVEL: level, PAID: paid}, character.amount)
    turns = ability.turns if character.can_work_out(ability.turns) else None
    ability = changed(ability, text="", turns=turns, passive=(), lock=None, actions=(), extra=())
    ability = changed(ability, effects=tuple(effect.worked(own) for effect in ability.effects))
    weakening = (held.amount for held in character.conditions if held.rule.weakens)
    return Delivery(
        GM,
        worked(ability, own),
        rolled=tags is not None,
        tags=tuple(sorted(tags or ())),
        bonuses=tuple(
            one.effect for one in character.effects if one.active and on_damage(one.effect)
        ),
        weakened=sum(weakening) if tags and {PHYSICAL, "attack"} <= tags else 0,
    )


class Reckoning:
    def __init__(self, step: Step, delivery: Delivery, user: Creature) -> None:
        """`user` says how types of damage are read, so a target will do if the user has left."""
        self.step, self._delivery, self._user = step, delivery, user
        self._faces = {key: list(faces) for key, faces in delivery.faces}
        self.used: dict[Effect, dict[int | None, str]] = {}
        """The user's `once` effects that have changed some damage: by target, on which line."""

    @property
    def delivery(self) -> Delivery:
        if not self._faces:
            return self._delivery
        faces = tuple((key, tuple(faces)) for key, faces in self._faces.items())
        return changed(self._delivery, faces=faces)

    @property
    def source(self) -> Source:
        user = self.step.table.creatures.get(self._delivery.by)
        return Source(self._delivery.by, self._delivery.secret or bool(user and user.hidden))

    @property
    def adds_margin(self) -> bool:
        """To the damage that it deals somebody not at the table."""
        as_dice = self._user.ruleset.has(Mechanic.INJURY)
        return self._delivery.ability.damage is not None and not as_dice

    def lookup(self, margin: int) -> PartLookup:
        values = dict.fromkeys(NAMES, 0) | by_name(self._delivery.values)
        return naming(values | {MARGIN: margin} if self._delivery.rolled else values)

    def thrower(self, key: str) -> Throw:
        """The formula under one `key` gets the same faces each time that it is worked out."""
        places = count()

        def throw(many: int, sides: int) -> int:
            faces = self._faces.setdefault(f"{key} {next(places)} d{sides}", [])
            if new := [self.step.face(sides) for _ in range(many - len(faces))]:
                faces += new
                self._tell(new, sides)
            return sum(faces[:many])

        return throw

    def _tell(self, faces: list[int], sides: int) -> None:
        shown = f" ({', '.join(map(str, faces))})" * (1 < len(faces) <= MOST_FACES_LOGGED)
        text = f"{self._delivery.ability.name}: {len(faces)}d{sides}{shown} = {sum(faces)}"
        by, total = self._delivery.by, (sum(faces),)
        self.step.say(text, by, rule="V8", numbers=total, bare="", source=self.source)

    def number(self, key: str, margin: int) -> Any:
        """That field of the ability, worked out."""
        written = getattr(self._delivery.ability, key)
        if written is None or isinstance(written, int):
            return written
        return worked(written, self.lookup(margin), self.thrower(key))

    def hit_damage(self, margin: int, target: Creature | None = None) -> int:
        """The margin plus its `damage`; where damage is dice, that alone and at least 1 (K1).

        The target's ruleset says which, or the user's for somebody not at the table.
        """
        delivery, amount = self._delivery, whole(self.number("damage", margin))
        as_dice = (target or self._user).ruleset.has(Mechanic.INJURY)
        amount += margin if delivery.rolled and not as_dice else 0
        amount = self.changed(amount - delivery.weakened, delivery.ability.type, target, "damage")
        return max(amount, int(delivery.rolled and as_dice))

    def changed(self, amount: int, kind: str, target: Creature | None, line: str) -> int:
        """Under the user's effects on damage, unless the user is the target.

        `line` tells one use's amounts apart, as a `once` effect changes each target's first alone.
        """
        delivery = self._delivery
        if not delivery.bonuses or (target and target.id == delivery.by):
            return max(amount, 0)
        words = [delivery.ability.name, *delivery.ability.tags, *delivery.tags]
        subjects = damage_subjects_for((target or self._user).character, kind, words)
        effects, who = [], target.id if target else None
        for place, effect in enumerate(delivery.bonuses):
            if fold(effect.modifies) not in subjects:
                continue
            if not effect.once or self.used.setdefault(effect, {}).setdefault(who, line) == line:
                effects.append(effect.worked(self.lookup(0), self.thrower(f"bonus {place}")))
        return max(
            floor(limits.bounded((amount + Modifier.added(effects)) * Modifier.scale(effects))), 0
        )
