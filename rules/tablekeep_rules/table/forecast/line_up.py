"""Who takes part in a forecast, and what of theirs it cannot play."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from tablekeep_rules.sheet.abilities import usables
from tablekeep_rules.sheet.model import Ability, Effect
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.forecast.moves import health_left
from tablekeep_rules.table.turns import spoils
from tablekeep_rules.wording import listed

_MOST_NAMED = 12
_ALWAYS = (
    "This rests on Tablekeep's default rules, not official ones.",
    "Left out: position, range, hiding, Environments, manoeuvres, Luck, morale and rulings.",
)


class Fighter(NamedTuple):
    name: str
    is_pc: bool
    in_party: bool
    health: int
    """What it has as it joins."""
    is_down: bool
    """Already, as it joins."""


class LineUp(NamedTuple):
    fighters: tuple[Fighter, ...]
    """The party first."""
    only_text: tuple[str, ...]
    playable: Mapping[str, str]
    """By handle, the names of the abilities and items that can be used to some effect."""

    @property
    def standing_pcs(self) -> list[str]:
        return [one.name for one in self.fighters if one.is_pc and not one.is_down]

    def left_out(self, used: Container[str]) -> list[str]:
        """In sentences. `used` are the handles that any fight saw used."""
        lines = list(_ALWAYS)
        unused = [name for handle, name in self.playable.items() if handle not in used]
        for title, names in (("Only text, so not played", self.only_text), ("Never used", unused)):
            more = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
            lines += [f"{title}: {listed([*names[:_MOST_NAMED], *more])}."] * bool(names)
        return lines


def _acts(effect: Effect) -> bool:
    return any(
        (effect.modifies, effect.damage, effect.resist, effect.shield, effect.cannot, effect.does)
    )


def _can_be_played(ability: Ability) -> bool:
    does = ability.damage is not None or ability.does or ability.on_miss
    return bool(does) or any(map(_acts, ability.effects))


def _stands(ability: Ability) -> bool:
    """It does something without being used."""
    options = ability.lock.options if ability.lock else ()
    passive = (*ability.passive, *(effect for one in options for effect in one.passive))
    return bool(ability.grants or ability.actions) or any(map(_acts, passive))


def line_up(table: Table) -> LineUp:
    """Of a table with everybody in the order."""
    party, fighters, only_text, playable = spoils.party(table), [], {}, {}
    for who in sorted(table.order, key=lambda who: (who not in party, who)):
        one = table[who]
        start = health_left(one.character), bool(one.character.out_cold)
        fighters.append(Fighter(one.name, one.is_pc, who in party, *start))
        for usable in usables(one.character):
            if _can_be_played(usable.written):
                playable[usable.handle] = usable.title or usable.written.name
            elif usable.section == "abilities" and not _stands(usable.written):
                only_text[usable.handle] = True
    return LineUp(tuple(fighters), tuple(only_text), playable)
