"""The party's stash: a sheet of gear and coins that is kept like any other, and never played."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.sheets import moved
from tablekeep_rules.frozen import changed
from tablekeep_rules.host.campaign.campaign import Campaign
from tablekeep_rules.host.campaign.shelves import Shelves
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.table.apply import preview
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action

NAME = "Stash"
STASH = -1
"""Stands for the stash, which has no id until it is first needed."""


def find_stash(keeper: Keeper) -> int | None:
    """Opens it, if the party has one."""
    table = keeper.host.table
    if (who := table.stash) is not None:
        return who
    return keeper.open(Path(table.stash_file)) if os.path.exists(table.stash_file) else None


def open_stash(keeper: Keeper, shelves: Shelves) -> int:
    """Makes an empty one if need be, which is no undo step."""
    if (who := find_stash(keeper)) is not None:
        return who
    if not keeper.host.table.stash_file:
        raise Refusal("This table has no folder to keep a stash in.")
    path = Path(keeper.host.table.stash_file)
    sheet = Sheet(NAME, shelves.ruleset_reference, "npc")
    return keeper.create(moved(sheet, keeper.sheets_folder, path.parent), path)


def with_stash(keeper: Keeper, shelves: Shelves) -> Table:
    """The table as `open_stash` would leave it, for offers and previews, which write no file.

    A lone player character outside a campaign is no party, and is offered none.
    """
    table = keeper.host.table
    if table.stash is not None or not table.stash_file:
        return table
    if not keeper.in_campaign and len(table.pcs) < 2:
        return table
    character = Character(Sheet(NAME, kind="npc"), shelves.ruleset)
    if os.path.exists(table.stash_file):
        with suppress(TablekeepError):  # `open_stash` says what is wrong with it
            character, _ = keeper.load(Path(table.stash_file))
    stash = Creature(table.next_id, character, table.stash_file)
    return changed(table, creatures={**table.creatures, stash.id: stash}, next_id=stash.id + 1)


def open_stash_for(action: Action, keeper: Keeper, shelves: Shelves) -> None:
    """For an action made just now from `with_stash`: opens the stash if the action changes it."""
    table = with_stash(keeper, shelves)
    if table is not keeper.host.table and (stash := table.stash) is not None:
        applied = preview(table, action)
        if applied and applied.table[stash] is not table[stash]:
            open_stash(keeper, shelves)


def follow_rules(keeper: Keeper, campaign: Campaign) -> None:
    """The stash counts coins as its campaign does, even where the party's sheets do not."""
    table = keeper.host.table
    if (who := table.stash) is None or campaign.trouble or table[who].ruleset == campaign.ruleset:
        return
    sheet = replace(table[who].sheet, ruleset=campaign.reference_from(keeper.folder_of(table[who])))
    if all(fault.warning for fault in faults(sheet, campaign.ruleset)):
        keeper.host.amend(who, character=Character(sheet, campaign.ruleset))
