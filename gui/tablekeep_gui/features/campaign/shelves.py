"""Putting things on the campaign's shelves and taking them to the table.

With no campaign, the shelves are in the user's data folder.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tablekeep_gui.features.sequence.turns import follow_turn
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.encounters import read_encounter
from tablekeep_rules.files.campaign.index import name_in
from tablekeep_rules.files.campaign.library import entry_like, read_entry, write_entry
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import moved, rewrite_entry, write_sheet
from tablekeep_rules.files.storage.disk import free_path
from tablekeep_rules.files.storage.folders import data_folder
from tablekeep_rules.host.campaign.campaign import creature_of
from tablekeep_rules.host.campaign.encounters import AddEnemies, ruleset_at, start_encounter
from tablekeep_rules.host.campaign.library import rested, reusable
from tablekeep_rules.host.campaign.shelving import encounters_with, remove_file
from tablekeep_rules.names import same, sort_key
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Gear, Sheet
from tablekeep_rules.table.turns import roster
from tablekeep_rules.wording import listed


class Shelves:
    """Each method raises TablekeepError with what went wrong."""

    def __init__(self, window: Window) -> None:
        self._window, self._store = window, window.store

    @property
    def home(self) -> Path:
        return self._window.campaign.folder if self._window.campaign else data_folder().resolve()

    @property
    def folders(self) -> dict[str, Path]:
        folders = {shelf: self.home / shelf for shelf in campaigns.SHELVES}
        return folders | {campaigns.PARTY: self._store.keeper.sheets_folder}

    @property
    def ruleset(self) -> Ruleset:
        return self._store.table.ruleset or bundled_ruleset(BUNDLED[0])

    def bestiary(self) -> list[tuple[str, Path]]:
        """By name, an original before its copies. Only files that have changed are read again."""
        found = (
            (name_in(path), path) for path in campaigns.files_in(self.home / campaigns.BESTIARY)
        )
        return sorted(found, key=lambda one: (sort_key(one[0]), len(one[1].stem)))

    def save(self, thing: Ability | Gear | Character) -> None:
        """If its shelf has one of that name, it asks first."""

        def answer(over: Path | None) -> None:
            self._window.notices.post(question)
            self._store.attempt(partial(self._write, thing, over))

        if isinstance(thing, Character):
            shelf = campaigns.BESTIARY
            twin = next((path for name, path in self.bestiary() if same(name, thing.name)), None)
        else:
            shelf, twin = campaigns.LIBRARY, entry_like(self.home, thing)
        if twin is None:
            self._write(thing, None)
            return
        question = f"save {thing.name}"
        answers = {"Replace it": partial(answer, twin), "Keep both": partial(answer, None)}
        notice = Notice(f"The {shelf} has {thing.name} already.", actions=answers)
        self._window.notices.answer(question, notice)

    def _write(self, thing: Ability | Gear | Character, over: Path | None) -> None:
        if isinstance(thing, Character):
            path = over or free_path(self.home / campaigns.BESTIARY, thing.name)
            write_sheet(path, self._as_first_met(thing, path.parent))
            self._store.keeper.refresh()
        elif over:
            rewrite_entry(path := over, reusable(thing))
        else:
            path = write_entry(self.home, reusable(thing))
        self._window.say(f"{thing.name} is saved as {path.name}")

    def _as_first_met(self, character: Character, folder: Path) -> Sheet:
        creatures, keeper = self._store.table.creatures.values(), self._store.keeper
        seated = next((c for c in creatures if c.character == character), None)
        sheet = rested(character.sheet)
        sheet = moved(sheet, keeper.folder_of(seated) if seated else keeper.sheets_folder, folder)
        return replace(sheet, kind="npc") if sheet.kind == "pc" else sheet

    def new_creature(self, name: str) -> None:
        if not name.strip():
            raise Refusal("Give the creature a name.")
        store, folder = self._store, self.home / campaigns.BESTIARY
        reference = ruleset_at(store.table, store.keeper, self._window.campaign)
        sheet = moved(Sheet(name.strip(), reference, "npc"), store.keeper.sheets_folder, folder)
        write_sheet(path := free_path(folder, name), sheet)
        store.show(store.keeper.open(path))

    def enlist(self, who: int) -> None:
        """From now on the creature's sheet is kept with the party. Its old file stays as it is."""
        keeper, creature = self._store.keeper, self._store.table[who]
        path = keeper.path_of(who)
        if path and path.is_relative_to(keeper.sheets_folder):
            raise Refusal(f"{creature.name} is in the party already.")
        keeper.save_as(who, free_path(keeper.sheets_folder, creature.name))

    def add_examples(self) -> None:
        shelves = (campaigns.BESTIARY, campaigns.LIBRARY, campaigns.ENCOUNTERS)
        copied = campaigns.copy_examples(self.ruleset.game, self.home, shelves)
        if not copied:
            raise Refusal("The examples for these rules are here already.")
        campaign = self._window.campaign
        if campaign and campaign.ruleset_file:
            campaign.point_files([p for p in copied if p.parent == campaign.bestiary_folder])

    def remove(self, path: Path, anyway: bool = False) -> None:
        """If encounters need it, it asks first."""
        window, question = self._window, f"remove {path}"
        if not anyway and (needing := encounters_with(path, self.home)):
            title = f"{name_in(path)} is in {listed(needing[:8])}, which could no longer start."
            go_on = partial(self._store.attempt, partial(self.remove, path, anyway=True))
            window.notices.answer(question, Notice(title, actions={"Remove it anyway": go_on}))
            return
        window.notices.post(question)
        remove_file(self._store.keeper, path, self.home)
        window.say(f"{path.name} is removed. Undo brings it back")

    def give(self, path: Path) -> None:
        from tablekeep_gui.features.sheet.learning import learn

        if self._store.current is None:
            raise Refusal("Open a sheet to add it to first.")
        learn(self._window, self._store.current.id, read_entry(path))

    def join(self, path: Path) -> None:
        self._store.host.perform(roster.Add(*self._store.keeper.load(path), numbered=False))

    def add_copy(self, path: Path, hidden: bool = False) -> None:
        self._store.host.perform(AddEnemies(*self._store.keeper.load(path), hidden=hidden))

    def start(self, path: Path) -> None:
        store, party = self._store, campaigns.files_in(self.folders[campaigns.PARTY])
        encounter = read_encounter(path)
        store.host.perform(start_encounter(encounter, self.home, store.table, store.keeper, party))
        follow_turn(self._window)
        self._window.docks["Sequence"].reveal()

    def print_encounter(self, path: Path) -> None:
        from tablekeep_gui.features.printing.dialog import open_print_dialog

        encounter = read_encounter(path)
        groups = [(creature_of(group, self.home), group.count) for group in encounter.creatures]
        characters = [character for character, count in groups for _ in range(count)]
        open_print_dialog(self._window, characters, "stat-blocks", encounter.name)
