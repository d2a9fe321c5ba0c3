"""What the rows of abilities and gear share: a Lock, and being kept for reuse."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows import Chip, Deed, Place, Row
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.wording import listed


def with_lock(controller: SheetController, row: Row, item: Ability | Gear, place: Place) -> Row:
    if not item.lock:
        return row
    lock = item.lock
    if not lock.chosen:
        choose = Deed("Choose…", partial(controller.choose, place), lit=True)
        chips = (*row.chips, Chip("Lock not chosen", "warning"))
        return replace(row, chips=chips, buttons=(*row.buttons, choose), rule="V5")
    gives = [effect_text(e) for o in lock.options if o.name in lock.chosen for e in o.passive]
    return replace(
        row,
        detail=" · ".join(filter(None, [row.detail, *gives])),
        chips=(*row.chips, Chip(f"Locked: {', '.join(lock.chosen)}", padlock=True)),
        tip=(*row.tip, f"Locked to {listed(lock.chosen)}. The choice is final."),
        rule="V5",
    )


def keeping(controller: SheetController, item: Ability | Gear) -> list[Deed]:
    deeds = [Deed("Save to library", partial(controller.window.library_save_requested.emit, item))]
    if item.lock and item.lock.chosen:
        again = partial(controller.learn, item)
        spent = "" if item.lock.open_options else "Every option has been chosen."
        is_ability = isinstance(item, Ability)
        deeds.append(
            Deed("Learn again…", again, spent) if is_ability else Deed("Craft another…", again)
        )
    return deeds
