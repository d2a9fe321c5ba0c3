"""What a new ability or item can start from, in the names of its own ruleset."""

from dataclasses import replace
from typing import Any, NamedTuple

from tablekeep_rules.ruleset.formula import DiceFormula
from tablekeep_rules.ruleset.language.outcomes import Healing
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet.model import Ability, Cost, Effect, Gear


class Pattern(NamedTuple):
    title: str
    purpose: str
    start: Ability | Gear
    """It has no name yet."""


def _potion(ruleset: Ruleset) -> Pattern:
    heal = Healing(4 if ruleset.has(Mechanic.INJURY) else DiceFormula("1d4 + 1"))
    potion = Gear("", consumable=True, does=(heal,))
    return Pattern("Potion", "An item that is used up, such as a draught or a bomb", potion)


def ability_patterns(ruleset: Ruleset) -> list[Pattern]:
    """The first is blank. The potion is an item."""
    roles, amount = ruleset.roles, DiceFormula("2 + Level")
    action = tuple(Cost(part.name, part.amount) for part in ruleset.costs.attack)
    pays_energy = roles.energy and all(part.name != roles.energy for part in action)
    cost = (Cost(roles.energy, 1), *action) if pays_energy else action
    roll, defense = roles.attack, roles.defense
    attack = Ability("", cost=action, target="other", roll=roll, defense=defense, damage=amount)
    heal = Ability("", cost=cost, target="other", does=(Healing(amount),))
    boon = Effect(modifies="attack rolls", boon="lesser")
    buff = Ability("", cost=cost, target="other", effects=(boon,), turns=1)
    penalty = Effect(modifies="attack rolls", penalty="lesser")
    # No Energy, since a cast would be rolled only once the next turn had begun.
    hinder = replace(attack, damage=None, uses=2, per="fight", effects=(penalty,), turns=1)
    passive = Ability("", passive=(Effect(modifies="defense rolls", add=1),))
    dodge = Effect(modifies="defense rolls", boon="lesser", once=True)
    reaction = Ability("", when="is attacked", uses=1, per="fight", effects=(dodge,), turns=1)
    return [
        Pattern("Blank", "Start with nothing", Ability("")),
        Pattern("Attack", "Roll against somebody, and deal damage", attack),
        Pattern("Heal", "Give health back", heal),
        Pattern("Buff", "Help somebody for a while", buff),
        Pattern("Hinder", "Weaken or stun somebody for a while", hinder),
        Pattern("Passive", "Something that always applies", passive),
        Pattern("Reaction", "Offered when something happens", reaction),
        _potion(ruleset),
    ]


def item_patterns(ruleset: Ruleset) -> list[Pattern]:
    """The first is blank."""
    rank = 1 if ruleset.has(Mechanic.NODES) else None
    weapon = Gear("", rank=rank, roll=ruleset.roles.attack, damage=2, wielded=True)
    charm = Gear("", passive=(Effect(modifies="defense rolls", add=1),))
    return [
        Pattern("Blank", "Start with nothing", Gear("")),
        Pattern("Weapon", "Something to attack with", weapon),
        Pattern("Armour", "Worn against damage", Gear("", armour=1)),
        _potion(ruleset),
        Pattern("Passive", "Something that applies while it is equipped", charm),
    ]


def in_pattern(start: Any, begun: Ability | Gear) -> Any:
    """The pattern, with what has been typed that any pattern has."""
    both = isinstance(start, Gear) and isinstance(begun, Gear)
    keys = ("name", "text", *("count", "bulk", "price", "in_") * both)
    return replace(start, **{key: getattr(begun, key) for key in keys})
