"""What the lists of abilities and gear share: a Lock, and being kept for reuse."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.row import Chip, Row, S
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.sheet.abilities import picks_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.in_words import lock_gives
from tablekeep_rules.sheet.model import Ability, Gear, Lock
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.wording import dotted, listed

_CHOOSE = Button("Choose…", lit=True)


def with_lock(row: Row[S], character: Character, part: Part, lock: Lock | None) -> Row[S]:
    """`lock` is the part's own, worked out. Choose stands first, so its going moves no button."""
    if not lock:
        return row
    if not lock.chosen:
        chips = (*row.chips, Chip("Lock not chosen", "warning"))
        return replace(row, chips=chips, buttons=(_CHOOSE, *row.buttons), rule="V5")
    if more := picks_left(character, part):
        chips = (*row.chips, Chip(f"{more} more to choose", "warning"))
        row = replace(row, chips=chips, buttons=(_CHOOSE, *row.buttons))
    return replace(
        row,
        detail=dotted(row.detail, *lock_gives(lock)),
        chips=(*row.chips, Chip(f"Locked: {', '.join(lock.chosen)}", padlock=True)),
        tip=(*row.tip, f"Locked to {listed(lock.chosen)}. The choice is final."),
        rule="V5",
    )


def choosing(
    controller: SheetController, part: Part, place: Place, action: int | None = None
) -> list[Command]:
    if (lock := part.item.lock) and not lock.chosen:
        return [Command(_CHOOSE.title, partial(controller.choose, place))]
    more = Command(_CHOOSE.title, partial(controller.choose_more, place, action))
    return [more] if picks_left(controller.creature.character, part) else []


def keeping(controller: SheetController, item: Ability | Gear) -> list[Command]:
    save = Command("Save to library", partial(controller.window.library_save_requested.emit, item))
    if not (item.lock and item.lock.chosen):
        return [save]
    again = partial(controller.learn, item)
    if isinstance(item, Gear):
        return [save, Command("Craft another…", again)]
    spent = "" if item.lock.open_options else "Every option has been chosen."
    return [save, Command("Learn again…", again, why_not=lambda: spent)]
