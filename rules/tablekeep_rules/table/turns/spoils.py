"""Keeping what a fight has earned until it is shared out or declined (T4).

It is the table's `stakes` while the fight lasts, and its `spoils` afterwards.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, put
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.containers import holders
from tablekeep_rules.sheet.money import Money
from tablekeep_rules.sheet.stacks import Items, taken_out
from tablekeep_rules.table.core.prepared import Bundle, Spoils
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step


def summed(amounts: Iterable[Amount]) -> Money:
    """With no limit, so that a fight can always end."""
    total: Money = ()
    for one in amounts:
        own = find(total, one.name) or Amount(one.name, 0)
        total = put(total, Amount(own.name, own.amount + one.amount)) if one.amount else total
    return total


def bundles(gear: Items) -> Iterator[tuple[int, Bundle]]:
    """Each item that is in nothing, with its place, as it would be handed over."""
    held = holders(gear)
    filled = set(held.values())
    for place, item in enumerate(gear):
        if place in filled and place not in held:
            yield place, taken_out(gear, place, item.count, contents=True)[1]
        elif item.count and place not in held:
            yield place, (replace(item, wielded=False, in_=""),)


def joined(*parts: Spoils | None) -> Spoils:
    some = [part for part in parts if part]
    return Spoils(
        tuple(name for part in some for name in part.names),
        tuple(bundle for part in some for bundle in part.gear),
        summed(coin for part in some for coin in part.purse),
        sum(part.xp for part in some),
        summed(one for part in some for one in part.environments),
        tuple(bundle for part in some for bundle in part.dropped_gear),
        summed(coin for part in some for coin in part.dropped_purse),
    )


def is_owed(spoils: Spoils | None) -> bool:
    """Whether it stays on offer once the enemies are gone. Their gear alone does not."""
    if spoils is None:
        return False
    return any((spoils.gear, spoils.purse, spoils.xp, spoils.environments, spoils.dropped_purse))


def party(table: Table) -> tuple[int, ...]:
    """The player characters and their companions."""
    return tuple(dict.fromkeys(one for who in table.pcs for one in table.company(who)))


def enemies(table: Table, among: Iterable[int]) -> tuple[int, ...]:
    others = [who for who in among if not table[who].is_pc]
    friends = party(table) if others else ()
    return tuple(who for who in others if who not in friends)


def fallen(table: Table, among: Iterable[int]) -> tuple[int, ...]:
    """The enemies among them who are down."""
    return enemies(table, (who for who in among if table[who].character.out_cold))


def keep_dropped(step: Step, leaving: Iterable[int]) -> None:
    """A fallen copy leaves what it carries behind. A sheet with a file keeps its own."""
    table = step.table
    if not (table.round or table.spoils):
        return
    copies = (who for who in leaving if not table[who].source)
    if sheets := [table[who].sheet for who in fallen(table, copies)]:
        dropped = Spoils(
            dropped_gear=tuple(one for sheet in sheets for _, one in bundles(sheet.gear)),
            dropped_purse=summed(coin for sheet in sheets for coin in sheet.purse),
        )
        if table.round:
            step.change(stakes=joined(table.stakes, dropped))
        else:
            step.change(spoils=joined(table.spoils, dropped))


def offer_stakes(step: Step) -> None:
    """As the sequence ends."""
    table = step.table
    if is_owed(table.stakes) or enemies(table, table.order) or (table.stakes and table.pcs):
        step.change(spoils=joined(table.spoils, table.stakes))
    step.change(stakes=None)


def drop_empty_offer(step: Step) -> None:
    """Once its enemies are cleared, or in the next fight."""
    table = step.table
    if table.spoils and not is_owed(table.spoils):
        left = (who for who in table.order if table[who].initiative_used)
        if table.round or not enemies(table, left):
            step.change(spoils=None)


class Decline(Action):
    """Nothing is shared out, and the table stays as it is."""

    def label(self, table: Table) -> str:
        return "decline the loot"

    def perform(self, step: Step) -> None:
        if not step.table.spoils:
            raise Refusal("No fight has left anything to share out.")
        step.change(spoils=None)
        step.say("The fight's loot is declined", kind="table", rule="T4")
