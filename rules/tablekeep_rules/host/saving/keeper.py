"""Keeping a host's sheets and fight on disk, and in step with changes made elsewhere."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.campaign.campaigns import BESTIARY, STASH, is_campaign
from tablekeep_rules.files.rulesets import bundled_name, load_ruleset
from tablekeep_rules.files.sheets import moved, open_sheet, read_sheet, sheet_text
from tablekeep_rules.files.stand_in import stand_in_for_game
from tablekeep_rules.files.storage.backups import back_up, write_over
from tablekeep_rules.files.storage.disk import (
    data_folder,
    free_path,
    open_campaigns,
    real_path,
    relative_text,
)
from tablekeep_rules.files.storage.locking import FolderLock
from tablekeep_rules.files.table_file import Seat
from tablekeep_rules.host.host import Change, Host
from tablekeep_rules.host.saving.kept_sheet import KeptSheet
from tablekeep_rules.host.saving.kept_table import KeptTable
from tablekeep_rules.host.saving.sheet_files import SheetFiles
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.table.core.prepared import Troop
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.turns.roster import holder_of


def _rules_key(creature: Creature) -> tuple[str, str]:
    return creature.sheet.ruleset, os.path.dirname(creature.source or creature.origin)


def _in_play(table: Table, who: int) -> bool:
    named = (*table.order, *table.partners(who), *(due.who for due in table.due))
    return who in named or any(who in (one.creator, *one.targets) for one in table.workings)


class Keeper:
    """With no folder, only the sheets are kept."""

    def __init__(self, host: Host, folder: Path | None) -> None:
        self.host, self.folder = host, folder and real_path(folder)
        self.sheets_folder = (self.folder or data_folder()) / "sheets"
        """Where a new sheet goes."""
        self._files = SheetFiles(host, self.folder)
        self.kept, self.leaving = self._files.kept, self._files.leaving
        self._unread_rules: dict[tuple[str, str], str] = {}
        self.pending = False
        """Something has changed since the last save began."""
        self._table = KeptTable(host, self.folder)
        host.listeners.append(self._on_change)
        self.in_campaign = bool(self.folder and is_campaign(self.folder))
        if self.folder:
            shelf = f"{real_path(self.folder / BESTIARY)}{os.sep}"
            stash = str(real_path(self.folder / STASH))
            host.table = replace(host.table, bestiary=shelf, stash_file=stash)
            if self.in_campaign:
                open_campaigns[self.folder] = lambda: not self.lost

    @property
    def lost(self) -> bool:
        """The campaign's folder has moved or is gone, and nothing is written there."""
        if not (self.folder and self.in_campaign):
            return False
        return not (is_campaign(self.folder) or os.path.exists(self.folder / "table.lock"))

    @property
    def ruleset_troubles(self) -> list[str]:
        return list(dict.fromkeys(self._unread_rules.values()))

    @property
    def damaged_table(self) -> Path | None:
        return self._table.damaged

    @property
    def table_trouble(self) -> str:
        return self._table.trouble

    @property
    def remembers_table(self) -> bool:
        return self._table.remembered

    @property
    def holds_folder(self) -> bool:
        """False while another Tablekeep has the table, and its log with it."""
        return self._table.held

    def _on_change(self, change: Change) -> None:
        self.pending = True
        self._files.follow(change)

    def load(self, path: Path) -> tuple[Character, str]:
        return self._files.load(path)

    def open(self, path: Path) -> int:
        return self.host.open(*self.load(path))

    def create(self, sheet: Sheet, path: Path | None = None) -> int:
        """Writes a new sheet, whose `ruleset` is relative to its folder, and opens it."""
        path = path or free_path(self.sheets_folder, sheet.name)
        self._write_new(path, sheet_text(sheet).encode())
        return self.open(path)

    def refuse_if_open(self, path: Path) -> None:
        if holder := holder_of(self.host.table, str(real_path(path))):
            raise Refusal(f"{path.name} is open as {holder.name}. Choose another name.")

    def _write_new(self, path: Path, content: bytes) -> None:
        self.refuse_if_open(path)
        read_sheet(content, path)
        write_over(real_path(path), content, self.folder)

    def path_of(self, who: int) -> Path | None:
        source = self.host.table[who].source
        return Path(source) if source else None

    def folder_of(self, creature: Creature) -> Path:
        """What its sheet's `ruleset` is relative to."""
        file = creature.source or creature.origin
        return Path(file).parent if file else self.sheets_folder

    def creature(self, who: int) -> Creature:
        """At the table, or among the `leaving`."""
        return self.leaving.get(who) or self.host.table[who]

    def content_of(self, who: int, sheet: Sheet | None = None) -> bytes:
        """The creature's sheet, or another version of it, in the layout of its own file."""
        creature = self.creature(who)
        sheet = sheet or creature.sheet
        if kept := self.kept.get(who):
            return kept.content(Character(sheet, creature.ruleset))
        return sheet_text(sheet).encode()

    def save_copy(self, who: int, path: Path) -> Sheet:
        creature = self.creature(who)
        sheet = moved(creature.sheet, self.folder_of(creature), real_path(path).parent)
        self._write_new(real_path(path), self.content_of(who, sheet))
        return sheet

    def save_as(self, who: int, path: Path) -> None:
        """From now on the creature lives in that file; its old one is left as it is."""
        if (kept := self.kept.get(who)) and kept.path == real_path(path):
            self.overwrite(who)
            return
        table, source = self.host.table, str(real_path(path))
        shelved = table.in_bestiary(replace(self.creature(who), source=source))
        if shelved and not table.in_bestiary(self.creature(who)):
            raise Refusal(
                "A creature in play cannot live in the bestiary: use Save to the bestiary."
            )
        self.save_copy(who, path)
        self._relink(self.creature(who).source, source)
        self.kept[who], character = KeptSheet.read(real_path(path), self.folder)
        if not self.leaving.pop(who, None):
            self.host.amend(who, character=character, source=str(real_path(path)), origin="")

    def _relink(self, old: str, new: str) -> None:
        """A companion has another file now, and the open sheets that link to it follow."""
        for owner in [c for c in self.host.table.creatures.values() if old in c.companion_files]:
            link = relative_text(Path(new), self.folder_of(owner))
            pairs = zip(owner.sheet.companions, owner.companion_files, strict=True)
            links = tuple(link if file == old else kept for kept, file in pairs)
            sheet = replace(owner.sheet, companions=links)
            self.host.amend(owner.id, character=owner.character.with_sheet(sheet))

    def found(self, who: int, path: Path) -> None:
        """Its file has moved there. What has changed since, on either side, is merged."""
        self.refuse_if_open(path)
        creature, source = self.creature(who), str(real_path(path))
        name = open_sheet(path).sheet.name
        if not any(same(name, own.name) for own in (creature.sheet, self.kept[who].seen)):
            raise Refusal(f"{path.name} is the sheet of {name}, not of {creature.name}.")
        self.kept[who] = KeptSheet(Path(source), self.folder, self.kept[who].seen)
        if who in self.leaving:
            self.leaving[who] = replace(creature, source=source)
        else:
            self.host.amend(who, source=source)
        self._save_sheet(who)

    def write_table_to(self, folder: Path) -> None:
        """With every unsaved sheet in it, so that opening that folder finishes the save."""
        self._table.written_to(folder, self._seats())

    def overwrite(self, who: int) -> None:
        """Puts the sheet over a file that is broken or gone. One mended since is merged first."""
        self._catch_up(who)
        self.kept[who].overwrite(self.creature(who).character, partial(self._table.note_write, who))
        self.leaving.pop(who, None)
        self.pending = True

    def close(self, who: int) -> None:
        """Changes that cannot be saved yet stay among the `leaving`."""
        self.host.close(who)
        self.save()

    def with_files(self) -> list[tuple[Creature, KeptSheet]]:
        """Those who left come first, as their changes to a file are the earlier ones."""
        creatures = (*self.leaving.values(), *self.host.table.creatures.values())
        return [(c, self.kept[c.id]) for c in creatures if c.source and c.id in self.kept]

    def unsaved(self) -> list[tuple[Creature, KeptSheet]]:
        return [(c, kept) for c, kept in self.with_files() if not kept.is_saved(c.sheet)]

    def save(self) -> list[str]:
        """Gives whatever went wrong."""
        for _ in self.saving():
            pass
        errors = [kept.trouble.message for _, kept in self.unsaved() if kept.trouble]
        return errors + ([self.table_trouble] if self.holds_folder and self.table_trouble else [])

    def saving(self) -> Iterator[None]:
        """A save in small steps, between which play may go on.

        The table goes first, with the unsaved sheets in it, so that a crash part-way loses nothing.
        """
        self.pending = False
        try:
            yield from self._table.saving(self._seats)
            due = [
                creature.id
                for creature, kept in self.with_files()
                if kept.trouble or creature.id in self.leaving or not kept.is_saved(creature.sheet)
            ]
            for who in due:
                yield
                if who in self.kept and (who in self.leaving or who in self.host.table.creatures):
                    self._save_sheet(who)
            if due:
                yield from self._table.saving(self._seats)
        except BaseException:
            self.pending = True  # it failed, or was dropped half-way
            raise

    def _save_sheet(self, who: int) -> None:
        kept, lock = self.kept[who], FolderLock(data_folder() / "saving.lock")
        lock.take(wait=2)
        try:
            self._catch_up(who)
            kept.write(self.creature(who).character, partial(self._table.note_write, who))
        finally:
            lock.release()
        if kept.is_saved(self.creature(who).sheet):
            self.leaving.pop(who, None)

    def _seats(self) -> list[Seat]:
        bases = {
            creature.id: kept.seen
            for creature, kept in self.with_files()
            if kept.trouble or not kept.is_saved(creature.sheet)
        }
        creatures = (*self.host.table.creatures.values(), *self.leaving.values())
        return [Seat(c, bases.get(c.id), c.id in self.leaving) for c in creatures]

    def _catch_up(self, who: int) -> None:
        creature = self.creature(who)
        character = self.kept[who].catch_up(creature.character)
        if character is creature.character:
            return
        if who in self.leaving:
            self.leaving[who] = replace(creature, character=character)
        else:
            self.host.amend(who, f"{character.name}'s file changed: reloaded", character=character)

    def refresh(self) -> None:
        """Takes in sheets and rulesets that were changed elsewhere."""
        for creature, kept in self.with_files():
            changed = kept.looks_changed or kept.has_trouble("broken")
            if changed and not self._files.waits(creature):
                self._catch_up(creature.id)
        self._refresh_rulesets()

    def _refresh_rulesets(self) -> None:
        self._unread_rules = {}
        rulesets: dict[tuple[str, str], Ruleset | None] = {}
        for creature in list(self.host.table.creatures.values()):
            if not bundled_name(creature.sheet.ruleset):
                key = _rules_key(creature)
                if key not in rulesets:
                    rulesets[key] = self._ruleset_of(creature)
                ruleset = rulesets[key]
                if ruleset and ruleset is not creature.ruleset and ruleset != creature.ruleset:
                    self.host.amend(creature.id, character=Character(creature.sheet, ruleset))

    def _ruleset_of(self, creature: Creature) -> Ruleset | None:
        try:
            return load_ruleset(creature.sheet.ruleset, self.folder_of(creature))
        except TablekeepError as error:
            self._unread_rules[_rules_key(creature)] = str(error)
            return None

    def awaits_rules(self, creature: Creature) -> bool:
        """Whether its house ruleset cannot be read, which also leaves its file alone."""
        return _rules_key(creature) in self._unread_rules

    def resume(self) -> bool:
        """Brings back the table kept in the folder, and finishes any save that was cut short."""
        saved = self._table.read()
        if saved is None:
            return False
        table, seats = saved
        creatures, deleted = {}, []
        self.leaving.update((seat.creature.id, seat.creature) for seat in seats if seat.departed)
        for seat in seats:
            creature = self._resumed(seat)
            who, kept = creature.id, self.kept.get(creature.id)
            needed = seat.base or who in table.order or table.partners(who)
            if self.host.table.in_bestiary(creature) and _in_play(table, who):
                # The bestiary's own sheet was in play, which now goes on with a copy.
                creatures[who] = replace(creature, source="", origin=creature.source)
            elif seat.departed:
                self.leaving[who] = creature
            elif kept and kept.has_trouble("missing") and not needed:
                back_up(kept.store, kept.content(creature.character))
                deleted.append(f"{kept.path} is gone. Its last version is kept in {kept.store}")
            else:
                creatures[who] = creature
        here = self.host.table
        table = replace(table, house=here.house, bestiary=here.bestiary, stash_file=here.stash_file)
        waves = tuple(map(self._resumed_troop, table.waves))
        self.host.restore(replace(table, creatures=creatures, waves=waves))
        for note in deleted:
            self.host.note(note)
        return True

    def _resumed_troop(self, troop: Troop) -> Troop:
        copy = self._resumed(Seat(Creature(0, troop.character, origin=troop.origin)))
        return replace(troop, character=copy.character)

    def _resumed(self, seat: Seat) -> Creature:
        ruleset = self._ruleset_of(seat.creature) or stand_in_for_game(seat.creature.ruleset.game)
        seat = self._table.as_last_known(seat, ruleset)
        creature = seat.creature
        character = Character(creature.sheet, ruleset).clamped()
        if creature.source:
            seen = Character(seat.base, ruleset).clamped() if seat.base else character
            self.kept[creature.id] = KeptSheet(Path(creature.source), self.folder, seen.sheet)
            if not self._files.waits(creature):
                character = self.kept[creature.id].catch_up(character)
        return replace(creature, character=character)

    def release(self) -> None:
        """Stops keeping anything, and lets another Tablekeep have the table."""
        if self._on_change in self.host.listeners:
            self.host.listeners.remove(self._on_change)
            open_campaigns.pop(self.folder or Path(), None)
        self._table.release()
        self.kept.clear()
        self.leaving.clear()
