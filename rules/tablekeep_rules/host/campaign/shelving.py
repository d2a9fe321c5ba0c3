"""Taking a file off a campaign's shelves, in a way that Undo reverses."""

from contextlib import suppress
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.encounters import read_encounter
from tablekeep_rules.files.storage.disk import move, real_path
from tablekeep_rules.host.history import FileMove
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.table.turns.roster import holder_of


def encounters_with(sheet: Path, home: Path) -> list[str]:
    names = []
    for path in campaigns.files_in(home / campaigns.ENCOUNTERS):
        with suppress(TablekeepError):
            encounter = read_encounter(path)
            if any(real_path(home / one.sheet) == real_path(sheet) for one in encounter.creatures):
                names.append(encounter.name)
    return names


def remove_file(keeper: Keeper, path: Path, home: Path) -> None:
    def again() -> None:
        if holder_of(keeper.host.table, str(real_path(path))):
            raise Refusal(f"{path.name} is open. Close its sheet first.")
        move(path, kept)

    if holder := holder_of(keeper.host.table, str(real_path(path))):
        keeper.close(holder.id)
        if holder.id in keeper.leaving:
            raise Refusal(f"{holder.name}'s sheet is not saved yet.")
    kept = campaigns.discard(path, home)
    said = f"{path.name} is moved to {kept.relative_to(home).as_posix()}"
    keeper.host.moved_files(f"remove {path.name}", said, FileMove(lambda: move(kept, path), again))
