"""Ammunition, and items that are used up (V12)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.frozen import changed
from tablekeep_rules.names import spliced
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.core.step import Step


def require_ammo(creature: Creature, weapon: Ability | Gear) -> None:
    ammo = creature.character.item(weapon.ammo) if weapon.ammo else None
    if weapon.ammo and not (ammo and ammo.count):
        raise Refusal(
            f"{creature.name} has no {ammo.name if ammo else weapon.ammo} left for {weapon.name}."
        )


def take_one(step: Step, who: int, item: Gear) -> None:
    creature = step[who]
    if not item.count:
        raise Refusal(f"{creature.name} has no {item.name} left.")
    gear, left = creature.sheet.gear, item.count - 1
    step.write(who, gear=spliced(gear, gear.index(item), changed(item, count=left)))
    text = f"{creature.name} has {left or 'no'} {item.name} left"
    step.say(text, who, rule="V12", numbers=(left,), bare="")


def spend_ammo(step: Step, who: int, name: str) -> None:
    ammo = step[who].character.item(name) if name else None
    if ammo and ammo.count:
        take_one(step, who, ammo)


def spend_for_attack(step: Step, who: int, weapon: Gear | None) -> None:
    """Its ammunition, or a consumable weapon itself."""
    spend_ammo(step, who, weapon.ammo if weapon else "")
    if weapon and weapon.consumable and weapon in step[who].sheet.gear:
        take_one(step, who, weapon)
