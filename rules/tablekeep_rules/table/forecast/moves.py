"""What a creature could do in a forecast, and whether it can pay for that just now."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.abilities import Usable, usables, uses_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.remembering import remembered, remembered_for_rolls
from tablekeep_rules.table.abilities import casting, paying
from tablekeep_rules.table.combat.attacks import weapons
from tablekeep_rules.table.conditions import pools
from tablekeep_rules.table.core.events import Happening
from tablekeep_rules.table.core.state import AbilityUse, Table

AREA_TARGETS = 2
"""How many creatures an ability with an area is taken to reach."""
_MOST_PRICES = 5
_TYPICAL_EVENT = (Amount("Amount", 4), Amount("Injury", 4), Amount("Margin", 2))


@dataclass(frozen=True, eq=False)
class Move:
    """An attack with a weapon, or one use of an ability at one price."""

    handle: str
    """Empty for an unarmed attack."""
    cost: tuple[Amount, ...]
    limit: str
    """What it counts as, if it costs no action and so is done once a turn."""
    use: AbilityUse | None = None
    pay: int | None = None
    at_others: bool = True
    reach: int = 1
    readiness: Literal[0, 1, 2] = 0
    """0 for a weapon in hand or a thing to throw, 1 for a spare weapon, 2 for none."""

    def names(self, character: Character) -> tuple[str, ...]:
        """What a weapon's attack rolls."""
        return (self.handle,) if self.handle else character.ruleset.roles.attack


def mean_throw(many: int, sides: int) -> int:
    return many * (sides + 1) // 2


def _prices(character: Character, usable: Usable) -> list[int | None]:
    """Of a cost written "1 to 3": the least few, and the most."""
    allowed = paying.choices(character, usable)
    return [*allowed[:-1][: _MOST_PRICES - 1], *allowed[-1:]] or [None]


def _takes_action(character: Character, cost: tuple[Amount, ...]) -> bool:
    paid = {part.name for part in cost}
    return any(pool.refills == "turn" and pool.name in paid for pool in character.pools)


def _ability_move(table: Table, usable: Usable, action: casting.Use) -> Move:
    _, use = action.declared(table, mean_throw, "trial", usable)
    ability, cost = use.ability, casting.cost_of(table, use)
    limit = "attack" if ability.harms else f"use {usable.handle}"
    limit *= not _takes_action(table[action.who].character, cost)
    at_others = ability.target == "other" or bool(ability.defense or ability.area)
    reach = AREA_TARGETS if ability.area else 1
    return Move(usable.handle, cost, limit, use, action.pay, at_others, reach)


def moves_of(table: Table, who: int, foe: int) -> Iterator[Move]:
    """Those that the rules would refuse even to a rested creature are left out."""
    character = table[who].character
    ruleset = character.ruleset
    cost = pools.owed(table, who, ruleset.costs.attack if ruleset.options.action_costs else ())
    limit = "" if _takes_action(character, cost) else "weapon"
    for handle, item in weapons(character).items():
        if handle in character.at_hand:
            yield Move(handle, cost, limit, readiness=0 if item.wielded or item.consumable else 1)
    yield Move("", cost, limit, readiness=2)
    for usable in usables(character):
        ability = usable.written
        event = ability.when and Happening(ability.when, who, foe, _TYPICAL_EVENT)
        for pay in _prices(character, usable) if ability.is_active and usable.part.in_use else ():
            with suppress(Refusal):
                yield _ability_move(
                    table, usable, casting.Use(who, usable.handle, pay=pay, event=event)
                )


def can_pay(character: Character, *costs: tuple[Amount, ...]) -> bool:
    """All of them, without overspending, even where a pool allows that."""
    owed: dict[str, int] = {}
    for cost in costs:
        for part in cost:
            owed[part.name] = amount = owed.get(part.name, 0) + part.amount
            if not (pool := character.pool(part.name)) or amount > pool.left:
                return False
    return True


def _is_supplied(character: Character, move: Move) -> bool:
    """It has a use, one of its item, and ammunition left."""
    if move.use:
        usable = next(one for one in usables(character) if one.handle == move.handle)
        uses, item, ammo = uses_left(character, usable.part), usable.item, usable.written.ammo
    else:
        uses, item = None, character.gear.get(move.handle)
        ammo = item.ammo if item else ""
    loaded = not ammo or ((shot := character.item(ammo)) and shot.count)
    return bool(loaded and (not uses or uses[0]) and (not item or item.count))


@remembered_for_rolls
def _supplied(character: Character, moves: tuple[Move, ...]) -> list[Move]:
    return [move for move in moves if _is_supplied(character, move)]


@remembered
def affordable(character: Character, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple([move for move in _supplied(character, moves) if can_pay(character, move.cost)])
