"""Carrying a new name over to everything on the sheet that used the old one."""

from dataclasses import replace

from tablekeep_rules.names import same
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Lock, Sheet


class Renaming:
    """What is rolled by or lands on somebody else names their nodes, and is left alone."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old.strip(), new.strip()

    def applied_to(self, sheet: Sheet) -> Sheet:
        return replace(
            sheet,
            defense=tuple(map(self._name, sheet.defense)),
            greatest=tuple(replace(top, name=self._name(top.name)) for top in sheet.greatest),
            effects=self._effects(sheet.effects),
            abilities=tuple(map(self._ability, sheet.abilities)),
            gear=tuple(map(self._gear, sheet.gear)),
        )

    def _name(self, name: str) -> str:
        return self._new if same(name, self._old) else name

    def _effects(self, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        def subject(name: str) -> str:
            return f"{self._new} rolls" if same(name, f"{self._old} rolls") else self._name(name)

        return tuple(replace(effect, modifies=subject(effect.modifies)) for effect in effects)

    def _lock(self, lock: Lock | None) -> Lock | None:
        if lock is None:
            return None
        options = (replace(one, passive=self._effects(one.passive)) for one in lock.options)
        return replace(lock, options=tuple(options))

    def _ability(self, ability: Ability) -> Ability:
        return replace(
            ability,
            roll=tuple(map(self._name, ability.roll)),
            effects=self._effects(ability.effects) if ability.target == "self" else ability.effects,
            passive=self._effects(ability.passive),
            lock=self._lock(ability.lock),
            actions=tuple(map(self._ability, ability.actions)),
        )

    def _gear(self, item: Gear) -> Gear:
        return replace(
            item,
            roll=tuple(map(self._name, item.roll)),
            passive=self._effects(item.passive),
            lock=self._lock(item.lock),
        )
