"""What can be done to a pool."""

from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.shell.command import Command
from tablekeep_rules.names import find
from tablekeep_rules.sheet.character import Pool
from tablekeep_rules.sheet.revising import own_pools
from tablekeep_rules.table.conditions.pools import Restore, Spend
from tablekeep_rules.table.editing.entries import MoveItem


def change_pool(controller: SheetController, pool: Pool, by: int) -> None:
    """As far as it goes. Spending from an empty pool is refused."""
    perform = controller.store.host.perform
    if by < 0:
        perform(Spend(controller.who, min(-by, max(pool.left, 1)), pool.name))
    elif by and pool.used:
        perform(Restore(controller.who, min(by, pool.used), pool.name))


def why_not_restore(pool: Pool) -> str:
    return "" if pool.used else f"{pool.name} is full."


def pool_commands(controller: SheetController, pool: Pool) -> list[list[Command]]:
    """In groups, for its menu."""
    change, full = partial(change_pool, controller, pool), partial(why_not_restore, pool)
    steps = [
        Command("Spend 1", partial(change, -1)),
        Command("Restore 1", partial(change, 1), why_not=full),
        Command("Refill", partial(change, pool.used), why_not=full),
    ]
    edit = Command("Edit…", partial(controller.edit_pool, pool.name))
    add = Command("Add a pool…", partial(controller.add, "pools"))
    return [steps, [edit, *_entry_commands(controller, pool.name)], [add]]


def _entry_commands(controller: SheetController, name: str) -> list[Command]:
    character = controller.creature.character
    entries = character.sheet.pools
    entry = find(entries, name)
    if entry is None or entry.total is None:
        return []
    own = [entries.index(entry) for entry in own_pools(character)]
    place = Place("pools", entries.index(entry))
    if place.index not in own:
        back = partial(controller.change, place, f"work out {name} by its formula", total=None)
        return [Command("Use its formula again", back)]
    moves = []
    for title, others, end in (
        ("Move up", [n for n in reversed(own) if n < place.index], "first"),
        ("Move down", [n for n in own if n > place.index], "last"),
    ):
        move = MoveItem(controller.who, "pools", place.index, next(iter(others), 0))
        stuck = "" if others else f"It is the {end} of this sheet's own pools."
        moves.append(controller.command(title, move, stuck))
    return [*moves, Command("Remove", partial(controller.remove, place))]
