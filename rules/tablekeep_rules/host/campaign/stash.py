"""The party's stash: a sheet of gear and coins that is kept like any other, and never played."""

import os
from pathlib import Path

from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.sheets import moved
from tablekeep_rules.host.campaign.shelves import Shelves
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.sheet.model import Sheet

NAME = "Stash"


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
