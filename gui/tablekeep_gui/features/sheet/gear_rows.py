"""Rows for gear: short ones, with the rest in their tooltips."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lock_rows import keeping, with_lock
from tablekeep_gui.features.sheet.node_rows import node_tip
from tablekeep_gui.features.sheet.rows import Deed, Place, Row
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.table.editing.sheets import SetRank


def _gist(item: Gear, ruleset: Ruleset) -> str:
    """What matters in play."""
    bare = replace(item, roll=(), bulk=Gear.bulk, wielded=False)
    details = (
        text.removesuffix(" damage" * bool(item.type)).removeprefix("range ")
        for text in headings.gear_details(bare, ruleset)
    )
    return " · ".join(filter(None, [*details, item.text.strip()[:200]]))


def _gear_row(controller: SheetController, item: Gear, handle: str, place: Place) -> Row:
    character, name = controller.creature.character, item.name

    def deed(verb: str, face: str = "", **fields: object) -> Deed:
        change = partial(controller.change, place, f"{verb.lower()} {name}", **fields)
        return Deed(verb, change, face=face)

    def recount(by: int) -> None:
        controller.change(place, f"count {item.count + by} of {name}", count=item.count + by)

    held = item.wielded and item.equipped
    wield = replace(deed("Wield", wielded=True, equipped=True), shy=True)
    wield = deed("Put away", "Wielded", wielded=False) if held else wield
    equip = (
        deed("Stow", equipped=False, wielded=False)
        if item.equipped
        else deed("Equip", equipped=True)
    )
    counts = [
        Deed("One fewer", partial(recount, -1), "" if item.count else "None is left.", "−"),
        Deed("One more", partial(recount, 1), face="+"),
    ]
    buttons = [deed("Mend", absorbed=0)] if item.absorbed else []
    buttons += counts if item.count != 1 else []
    buttons += [wield] if item.is_weapon or held else [] if item.equipped else [equip]
    others = [wield, equip, *counts]
    rollable = item.is_weapon or (item.rank is not None and character.ruleset.has(Mechanic.NODES))
    row = Row(
        name,
        _gist(item, character.ruleset),
        tip=(name, " · ".join(headings.gear_details(item, character.ruleset)), item.text[:2000]),
        buttons=tuple(buttons),
        rule="K9" if item.armour else "K1" if item.is_weapon else "V4",
        pick=handle if rollable else "",
        picked=rollable and handle in controller.store.picks(controller.who),
        dim=not (item.equipped and item.count),
        place=place,
        edit=partial(controller.edit, place),
        remove=partial(controller.remove, place),
        step=recount,
        more=lambda: [*(d for d in others if d not in buttons), *keeping(controller, item)],
    )
    if node := character.node(handle):
        row = replace(
            row,
            value=rank_text(node.rank),
            typed=rank_text(node.base),
            die=node.die,
            tip=(*row.tip, *node_tip(node)),
            retype=partial(controller.retype, SetRank, handle),
        )
    return with_lock(controller, row, item, place)


def gear_rows(controller: SheetController) -> list[Row]:
    gear = enumerate(controller.creature.character.gear.items())
    return [_gear_row(controller, item, handle, Place("gear", n)) for n, (handle, item) in gear]
