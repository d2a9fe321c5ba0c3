"""A sheet's trip from the GM to a player and back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.rulesets import bundled_name, copy_ruleset
from tablekeep_rules.files.sheets import read_sheet
from tablekeep_rules.files.storage import backups
from tablekeep_rules.files.storage.disk import read_file, real_path, write_with_folder
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Sheet

_BASE = "handed-out.txt"


@dataclass(frozen=True)
class ReturnedSheet:
    """Another version of an open sheet, and the one that both grew from if that is known."""

    theirs: Sheet
    base: Sheet | None
    content: bytes


def _base_path(keeper: Keeper, who: int) -> Path:
    if who not in keeper.kept:
        name = keeper.host.table[who].name
        raise Refusal(f"{name} is a copy, with no file. Save it as one first.")
    return keeper.kept[who].store / _BASE


def hand_out(keeper: Keeper, who: int, path: Path) -> list[Path]:
    """Writes the sheet, with its house ruleset beside it, and gives the files written."""
    creature, base_path, written = keeper.host.table[who], _base_path(keeper, who), [path]
    keeper.refuse_if_open(path)
    sheet = creature.sheet
    if not bundled_name(sheet.ruleset):
        written += copy_ruleset(sheet.ruleset, keeper.folder_of(creature), path.parent)
        sheet = replace(sheet, ruleset=written[1].name)
    content = keeper.content_of(who, sheet)
    backups.write_over(real_path(path), content, keeper.folder)
    write_with_folder(base_path, content)
    return written


def earlier_versions(keeper: Keeper, who: int) -> list[backups.Backup]:
    """Newest first."""
    return backups.backups_in(keeper.kept[who].store)


def version_of(keeper: Keeper, who: int, path: Path) -> Sheet:
    """Another version of an open sheet, read under the rules that the open one plays by."""
    return _version(keeper, who, read_file(path), path)


def _version(keeper: Keeper, who: int, content: bytes, path: Path) -> Sheet:
    creature = keeper.host.table[who]
    sheet = read_sheet(content, path, creature.ruleset).sheet
    sheet = replace(sheet, ruleset=creature.sheet.ruleset)
    return Character(sheet, creature.ruleset).clamped().sheet


def returned(keeper: Keeper, who: int, path: Path) -> ReturnedSheet:
    content, base_path, base = read_file(path), _base_path(keeper, who), None
    theirs = _version(keeper, who, content, path)
    with suppress(TablekeepError):  # never handed out from here
        base = version_of(keeper, who, base_path)
    return ReturnedSheet(theirs, base, content)


def accept_return(keeper: Keeper, who: int, arrival: ReturnedSheet) -> None:
    """The player's next version will have grown from this one."""
    write_with_folder(_base_path(keeper, who), arrival.content)


def back_up_now(keeper: Keeper, who: int) -> None:
    if kept := keeper.kept.get(who):
        backups.back_up(kept.store, keeper.content_of(who))
