"""What the lists of abilities and gear share: a Lock, and being kept for reuse."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.row import Chip, Row, S
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.wording import dotted, listed

_CHOOSE = Button("Choose…", lit=True)


def with_lock(row: Row[S], item: Ability | Gear) -> Row[S]:
    if not (lock := item.lock):
        return row
    if not lock.chosen:
        chips = (*row.chips, Chip("Lock not chosen", "warning"))
        return replace(row, chips=chips, buttons=(*row.buttons, _CHOOSE), rule="V5")
    gives = [effect_text(e) for o in lock.options if o.name in lock.chosen for e in o.passive]
    return replace(
        row,
        detail=dotted(row.detail, *gives),
        chips=(*row.chips, Chip(f"Locked: {', '.join(lock.chosen)}", padlock=True)),
        tip=(*row.tip, f"Locked to {listed(lock.chosen)}. The choice is final."),
        rule="V5",
    )


def choosing(controller: SheetController, item: Ability | Gear, place: Place) -> list[Command]:
    choose = Command(_CHOOSE.title, partial(controller.choose, place))
    return [choose] if item.lock and not item.lock.chosen else []


def keeping(controller: SheetController, item: Ability | Gear) -> list[Command]:
    save = Command("Save to library", partial(controller.window.library_save_requested.emit, item))
    if not (item.lock and item.lock.chosen):
        return [save]
    again = partial(controller.learn, item)
    if isinstance(item, Gear):
        return [save, Command("Craft another…", again)]
    spent = "" if item.lock.open_options else "Every option has been chosen."
    return [save, Command("Learn again…", again, why_not=lambda: spent)]
