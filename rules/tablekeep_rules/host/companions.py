"""Companions: sheets of their own, which open and close with the sheet that links to them."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.sheets import moved, open_sheet, write_sheet
from tablekeep_rules.files.storage import disk
from tablekeep_rules.host.host import Change
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.names import spliced
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.editing.sheets import EditSheet
from tablekeep_rules.table.turns.roster import holder_of


def why_no_companions(keeper: Keeper, who: int) -> str:
    table = keeper.host.table
    if not (table[who].source and table.is_played(table[who])):
        return "Only a sheet that is played from a file of its own can have companions."
    return ""


def _owner(keeper: Keeper, who: int) -> Creature:
    if reason := why_no_companions(keeper, who):
        raise Refusal(reason)
    return keeper.host.table[who]


def link(keeper: Keeper, who: int, path: Path) -> None:
    """A creature of the bestiary is never played, so a copy of it is linked."""
    owner, file, table = _owner(keeper, who), open_sheet(path), keeper.host.table
    folder, path = keeper.folder_of(owner), disk.real_path(path)
    if str(path) == owner.source:
        raise Refusal(f"That is {owner.name}'s own sheet.")
    if str(path) in owner.companion_files:
        raise Refusal(f"{file.sheet.name} is {owner.name}'s companion already.")
    if table.bestiary and str(path).startswith(table.bestiary):
        sheet = moved(file.sheet, path.parent, folder)
        write_sheet(path := disk.free_path(folder, sheet.name), sheet)
    links = (*owner.sheet.companions, disk.relative_text(path, folder))
    said = f"{file.sheet.name} is now {owner.name}'s companion"
    keeper.host.perform(
        EditSheet(who, replace(owner.sheet, companions=links), f"add {file.sheet.name}", said)
    )


def create(keeper: Keeper, who: int, name: str) -> int:
    """A blank sheet beside its owner's, under the same rules."""
    owner = _owner(keeper, who)
    path = disk.free_path(keeper.folder_of(owner), name)
    made = keeper.create(Sheet(name, owner.sheet.ruleset, "npc", owner.sheet.player), path)
    link(keeper, who, path)
    return made


def unlink(keeper: Keeper, who: int, index: int) -> None:
    """Its file stays."""
    owner = keeper.host.table[who]
    sheet = replace(owner.sheet, companions=spliced(owner.sheet.companions, index))
    seated = holder_of(keeper.host.table, owner.companion_files[index])
    name = seated.name if seated else owner.sheet.companions[index]
    said = f"{name} is no longer {owner.name}'s companion"
    keeper.host.perform(EditSheet(who, sheet, f"remove {name}", said))


def links_changed(change: Change) -> tuple[list[str], list[str]]:
    """The files of the companions that have come with a change, and of those whose owners left."""
    before, after, come = change.before, change.after, list[str]()
    for who in sorted(change.touched & after.creatures.keys()):
        now, was = after[who], before.creatures.get(who) if before.key == after.key else None
        same = was and (was.source, was.sheet.companions) == (now.source, now.sheet.companions)
        if now.sheet.companions and not (same or after.in_bestiary(now)):
            come += (
                file for file in now.companion_files if not was or file not in was.companion_files
            )
    return come, [file for one in change.departed for file in one.companion_files]


def follow_owners(keeper: Keeper, come: list[str], gone: list[str]) -> None:
    """One that cannot be opened is left to its owner's sheet, which says so."""
    for file in gone:
        table = keeper.host.table
        one = holder_of(table, file)
        if one and not (one.is_pc or one.id in table.order or one.id in table.owners):
            keeper.close(one.id)
    for file in come:
        with suppress(TablekeepError):
            keeper.open(Path(file))
