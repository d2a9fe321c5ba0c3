"""An open campaign: where its things are, and the rules that it plays by."""

from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.encounters import Group
from tablekeep_rules.files.rulesets import (
    bundled_name,
    load_ruleset,
    ruleset_path,
    ruleset_reference,
)
from tablekeep_rules.files.sheets import open_sheet, write_sheet
from tablekeep_rules.files.stand_in import stand_in
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.model import Sheet


class Campaign:
    def __init__(self, folder: Path) -> None:
        """Reads only the campaign's own file and its ruleset, however many sheets it has."""
        self.folder = folder.resolve()
        self.party_folder = self.folder / campaigns.PARTY
        self.bestiary_folder = self.folder / campaigns.BESTIARY
        self.trouble = ""
        """Why its own file or its house ruleset cannot be read. Play goes on without."""
        self.file = campaigns.read_campaign(self.folder)
        try:
            self.ruleset: Ruleset = load_ruleset(self.file.ruleset, self.folder)
        except TablekeepError as error:
            self.ruleset, self.trouble = stand_in(self.file.ruleset, self.folder), str(error)

    def reload(self) -> None:
        """What cannot be read stays as it was."""
        self.trouble = ""
        try:
            self.file = campaigns.read_campaign(self.folder)
        except TablekeepError as error:
            self.trouble = str(error)
        try:
            self.ruleset = load_ruleset(self.file.ruleset, self.folder)
        except TablekeepError as error:
            self.trouble = self.trouble or str(error)

    @property
    def name(self) -> str:
        return self.file.name

    def rename(self, name: str) -> None:
        campaigns.write_campaign(
            self.folder, replace(campaigns.read_campaign(self.folder), name=name)
        )
        self.reload()

    @property
    def ruleset_file(self) -> Path | None:
        reference = self.file.ruleset
        return None if bundled_name(reference) else ruleset_path(reference, self.folder)

    def reference_from(self, folder: Path) -> str:
        file = self.ruleset_file
        return ruleset_reference(file, folder) if file else self.ruleset.game

    @property
    def ruleset_reference(self) -> str:
        return self.reference_from(self.party_folder)

    def party(self) -> list[Path]:
        return campaigns.files_in(self.party_folder)

    def bestiary(self) -> list[Path]:
        return campaigns.files_in(self.bestiary_folder)

    def encounters(self) -> list[Path]:
        return campaigns.files_in(self.folder / campaigns.ENCOUNTERS)

    def adopt_ruleset(
        self, file: Path, host: Host, keeper: Keeper, sheets: bool = True
    ) -> list[str]:
        """Plays by a house ruleset from now on. Gives a reason for each sheet left as it was."""
        reference = ruleset_reference(file.resolve(), self.folder)
        load_ruleset(reference, self.folder)
        own = campaigns.read_campaign(self.folder)
        campaigns.write_campaign(self.folder, replace(own, ruleset=reference))
        self.reload()
        host.set_house(self.ruleset)
        if not sheets:
            return []
        problems, open_files = [], set()
        for creature in list(host.table.creatures.values()):
            path = keeper.path_of(creature.id)
            open_files.add(path)
            try:
                sheet = self._pointed(creature.character, keeper.folder_of(creature))
                host.amend(creature.id, character=Character(sheet, self.ruleset))
            except TablekeepError as error:
                problems.append(str(error))
        closed = (path for path in self.party() + self.bestiary() if path not in open_files)
        return problems + self.point_files(list(closed))

    def point_files(self, paths: list[Path]) -> list[str]:
        """Points sheets that are not open at the campaign's ruleset."""
        problems = []
        for path in paths:
            try:
                read = open_sheet(path)
                sheet = self._pointed(Character(read.sheet, read.ruleset), path.parent)
                write_sheet(path, sheet)
            except TablekeepError as error:
                problems.append(str(error))
        return problems

    def _pointed(self, character: Character, folder: Path) -> Sheet:
        if character.ruleset.game != self.ruleset.game:
            raise TablekeepError(f"{character.name} plays by {character.ruleset.title}.")
        sheet = replace(character.sheet, ruleset=self.reference_from(folder))
        if fault := next((f for f in faults(sheet, self.ruleset) if not f.warning), None):
            raise TablekeepError(f"{character.name}: {fault.message}")
        return sheet


def creature_of(group: Group, home: Path) -> Character:
    read = open_sheet(home / group.sheet)
    return Character(
        replace(read.sheet, kind="simple") if group.simple else read.sheet, read.ruleset
    )
