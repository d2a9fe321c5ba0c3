"""Taking an open campaign to the folder that it has moved to, or to a new one."""

import os
from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.rulesets import bundled_name, ruleset_path
from tablekeep_rules.files.schema.documents import write_data
from tablekeep_rules.files.schema.ruleset_shape import RULESET
from tablekeep_rules.files.storage.disk import real_path, relative_text, write_with_folder
from tablekeep_rules.files.table_file import TableFile
from tablekeep_rules.host.campaign.campaign import Campaign
from tablekeep_rules.host.campaign.sessions import SessionLog
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.ruleset.model import Ruleset


def _is_another(folder: Path, keeper: Keeper) -> bool:
    try:
        saved = TableFile(folder).read()
    except ValueError:
        return False
    return keeper.holds_folder and saved is not None and saved[0].key != keeper.host.table.key


def follow(campaign: Campaign, keeper: Keeper, session_log: SessionLog, folder: Path) -> None:
    """Leaves all that is unsaved in `folder`, which is then to be opened as the campaign."""
    if campaigns.read_campaign(folder).name != campaign.name or _is_another(folder, keeper):
        raise Refusal(f"{folder.name} holds another campaign.")
    for creature, kept in () if keeper.holds_folder else keeper.unsaved():
        if kept.path.is_relative_to(campaign.folder):
            keeper.found(creature.id, folder / kept.path.relative_to(campaign.folder))
    keeper.write_table_to(folder)
    session_log.write_to(folder)


def rebuild(campaign: Campaign, keeper: Keeper, session_log: SessionLog, place: Path) -> Path:
    """Makes a folder in `place` of all that is still in memory, and gives it."""
    folder = real_path(place) / campaigns.folder_name(campaign.name)
    if os.path.lexists(folder):
        raise Refusal(f"{place} has a {folder.name} already. Choose another place.")

    def there(path: Path) -> Path | None:
        inside = path.is_relative_to(campaign.folder)
        return folder / path.relative_to(campaign.folder) if inside else None

    def keep_rules(reference: str, beside: Path, ruleset: Ruleset) -> None:
        if not bundled_name(reference) and (path := there(ruleset_path(reference, beside))):
            write_data(path, {"extends": ruleset.game, **RULESET.data(ruleset)})

    keep_rules(campaign.file.ruleset, campaign.folder, campaign.ruleset)
    for creature in (*keeper.leaving.values(), *keeper.host.table.creatures.values()):
        keep_rules(creature.sheet.ruleset, keeper.folder_of(creature), creature.ruleset)
        if creature.source and (path := there(Path(creature.source))):
            files = (there(Path(one)) or Path(one) for one in creature.companion_files)
            links = tuple(relative_text(one, path.parent) for one in files)
            sheet = replace(creature.sheet, companions=links)
            write_with_folder(path, keeper.content_of(creature.id, sheet))
    rules = campaign.ruleset_file
    own = campaign.file if not rules or there(rules) else replace(campaign.file, ruleset=str(rules))
    campaigns.write_campaign(folder, own)
    follow(campaign, keeper, session_log, folder)
    return folder
