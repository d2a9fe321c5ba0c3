"""Which file each creature's sheet lives in, as creatures come, go and come back."""

from copy import copy
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.stand_in import under_stand_in
from tablekeep_rules.files.storage.disk import real_path
from tablekeep_rules.host.host import Change, Host
from tablekeep_rules.host.saving.kept_sheet import KeptSheet
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.turns.roster import holder_of

_REMEMBERED_LOADS = 4_000
_REMEMBERED_ABSENT = 500


class SheetFiles:
    def __init__(self, host: Host, folder: Path | None) -> None:
        self.host, self.folder = host, folder
        self.kept: dict[int, KeptSheet] = {}
        """By creature. One that has left keeps its entry, in case undo brings it back."""
        self.leaving: dict[int, Creature] = {}
        """Those who left with changes that are not saved yet."""
        self._loaded: dict[str, tuple[KeptSheet, Character]] = {}

    def follow(self, change: Change) -> None:
        before, after = change.before.creatures, change.after.creatures
        for creature in change.departed:
            if creature.id not in before:  # a redo brought it back only to remove it
                self._arrive(creature, change)
            if (kept := self.kept.get(creature.id)) and not kept.is_saved(creature.sheet):
                self.leaving[creature.id] = creature
        for who in change.touched:
            if who in after and who not in before:
                self._arrive(after[who], change)
        if change.departed:
            absent = [who for who in self.kept if who not in after and who not in self.leaving]
            for who in absent[:-_REMEMBERED_ABSENT]:
                del self.kept[who]

    def _arrive(self, creature: Creature, change: Change) -> None:
        """Each creature has its own view of its file, so that two visits' changes merge."""
        who, source = creature.id, creature.source
        left, known = self.leaving.pop(who, None), self.kept.pop(who, None)
        if not source:
            return
        returns = change.cause in ("undo", "redo")
        if earlier := self._carried_on(creature, change, is_new=not known):
            known = copy(self.kept[earlier.id])
            self.leaving.pop(earlier.id, None)
        elif not known or str(known.path) != source:
            loaded = None if returns else self._loaded.pop(source, None)
            known = loaded[0] if loaded else KeptSheet(Path(source), self.folder, creature.sheet)
        elif returns:
            last = left.sheet if left else known.seen
            known.rewind(last, self._as_history_has(creature, change), creature.ruleset)
        self.kept[who] = known

    def _carried_on(self, creature: Creature, change: Change, is_new: bool) -> Creature | None:
        """The creature whose file it takes over: one replaced by an undo, or that left unsaved."""
        if change.cause in ("undo", "redo"):
            return holder_of(change.before, creature.source)
        return self._left_from(creature.source) if is_new else None

    def _as_history_has(self, creature: Creature, change: Change) -> Sheet:
        """The sheet from which the undo or redo that brought the creature back set out."""
        if change.cause == "undo":
            step = self.host.history.undone[-1]
            starts = (*step.departed, *step.after.creatures.values())
        else:
            starts = tuple(self.host.history.done[-1].before.creatures.values())
        return next((one for one in starts if one.id == creature.id), creature).sheet

    def _left_from(self, source: str) -> Creature | None:
        """The latest to leave that file with unsaved changes."""
        return next((c for c in reversed(self.leaving.values()) if c.source == source), None)

    def waits(self, creature: Creature) -> bool:
        """Whether a creature that left has unsaved changes to the same file, which go first."""
        first = next((c for c in self.leaving.values() if c.source == creature.source), creature)
        return first.id != creature.id

    def _read(self, path: Path, named: Path) -> tuple[KeptSheet, Character]:
        """If its house ruleset is faulty, a window plays on by a stand-in; a script stops."""
        try:
            return KeptSheet.read(path, self.folder, named)
        except TablekeepError:
            if character := self.folder and under_stand_in(path):
                return KeptSheet(path, self.folder, character.sheet), character
            raise

    def load(self, path: Path) -> tuple[Character, str]:
        """A file's character as it now stands, and the `source` that a creature of it has."""
        source = str(real_path(path))
        if holder := holder_of(self.host.table, source) or self._left_from(source):
            return holder.character, source
        if source not in self._loaded or self._loaded[source][0].is_stale:
            if len(self._loaded) > _REMEMBERED_LOADS:
                self._loaded.clear()
            self._loaded[source] = self._read(Path(source), path)
        return self._loaded[source][1], source
