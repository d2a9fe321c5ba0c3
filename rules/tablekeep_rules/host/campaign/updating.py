"""Updating the sheets that took an entry, open or closed, as one undo step."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.files.sheets import read_sheet
from tablekeep_rules.files.storage import backups, disk
from tablekeep_rules.host.campaign.takers import Proposal, Taker, some_of
from tablekeep_rules.host.history import FileMove
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.host.saving.kept_sheet import KeptSheet
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.revising import checked
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.editing.updates import Update, UpdateSheets, with_updates
from tablekeep_rules.table.turns.roster import holder_of
from tablekeep_rules.wording import count


class _Rewrite(NamedTuple):
    path: Path
    old: bytes
    new: bytes


def _write(kept: KeptSheet, character: Character) -> bytes:
    """As any save: with the file's comments, and after a backup. Gives what it then holds."""
    kept.write(character, lambda *_: None)
    if kept.trouble or not kept.file:
        raise Refusal(kept.trouble.message if kept.trouble else f"{kept.path} cannot be read.")
    return kept.file.content


def _redo(rewrite: _Rewrite, home: Path | None) -> None:
    """What has changed in the file since stays. A file that has gone is not brought back."""
    path, old, new = rewrite
    if not os.path.exists(path):
        return
    if (content := disk.read_file(path)) == old:
        disk.write_file(path, new)
    elif content != new:
        kept, now = KeptSheet.read(path, home)
        base, goal = (read_sheet(one, path, now.ruleset).character.clamped() for one in (old, new))
        merged = merge_sheets(base.sheet, now.sheet, goal.sheet, ruleset=now.ruleset)
        _write(kept, checked(now, Character(merged.sheet, now.ruleset))[0])


def _reversed(rewrites: list[_Rewrite]) -> list[_Rewrite]:
    return [_Rewrite(path, new, old) for path, old, new in rewrites]


def _redo_all(rewrites: list[_Rewrite], home: Path | None) -> None:
    """If one fails, those before it are put back."""
    for place, rewrite in enumerate(rewrites):
        try:
            _redo(rewrite, home)
        except TablekeepError:
            for done in _reversed(rewrites[:place]):
                with suppress(TablekeepError):
                    _redo(done, home)
            raise


class Updating:
    """A sheet that cannot be updated stays as it is, and the others go ahead."""

    def __init__(self, keeper: Keeper, proposals: Iterable[Proposal]) -> None:
        self._keeper = keeper
        self._waiting: dict[Taker, list[Update]] = {}
        for one in proposals:
            _add(self._waiting.setdefault(one.taker, []), one.update)
        self._rewrites: list[_Rewrite] = []
        self.updated: dict[Taker, list[Update]] = {}
        self.refused: list[str] = []

    def _creature(self, taker: Taker) -> Creature | None:
        table = self._keeper.host.table
        return holder_of(table, taker.source) or table.creatures.get(taker.copy)

    def steps(self) -> Iterator[None]:
        """Closed files go one by one. The last step takes the open sheets, and makes the undo."""
        while closed := [one for one in self._waiting if not self._creature(one)]:
            for taker in closed:
                if not self._creature(taker):
                    self._update(taker)
                    yield
        for taker in list(self._waiting):
            self._update(taker)
        if self.updated:
            self._perform()

    def _update(self, taker: Taker) -> None:
        updates, keeper = self._waiting.pop(taker), self._keeper
        try:
            if creature := self._creature(taker):
                with_updates(creature.character, updates)
            elif not taker.source:
                raise Refusal("It is no longer at the table.")
            else:
                kept, character = KeptSheet.read(Path(taker.source), keeper.folder)
                assert kept.file
                old, new = kept.file.content, _write(kept, with_updates(character, updates))
                self._rewrites.append(_Rewrite(kept.path, old, new))
        except TablekeepError as error:
            self.refused.append(f"{taker.name}: {error}")
        else:
            self.updated[taker] = updates

    def _perform(self) -> None:
        keeper, rewritten, each = self._keeper, {str(one.path) for one in self._rewrites}, []
        for taker, updates in self.updated.items():
            if taker.source not in rewritten and (creature := self._creature(taker)):
                each.append((creature.id, tuple(updates)))
                if kept := keeper.kept.get(creature.id):
                    backups.back_up(kept.store, keeper.content_of(creature.id))
        names = [one.entry.name for updates in self.updated.values() for one in updates]
        subject = names[0] if len(set(names)) == 1 else f"{len(set(names))} entries"
        what = f"update {subject} on {count(len(self.updated), 'sheet')}"
        sheets = some_of(taker.name for taker in self.updated)
        said = f"Updated from the library: {some_of(names)}, for {sheets}"
        undo = partial(_redo_all, _reversed(self._rewrites), keeper.folder)
        files = FileMove(undo, partial(_redo_all, self._rewrites, keeper.folder))
        keeper.host.perform(UpdateSheets(tuple(each), what, said), files=files)


def _add(updates: list[Update], new: Update) -> None:
    """All that one item takes is one update."""
    for place, old in enumerate(updates):
        if old._replace(taken=new.taken) == new:
            updates[place] = old._replace(taken=old.taken + new.taken)
            return
    updates.append(new)
