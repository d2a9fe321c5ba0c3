"""Everything on a campaign's shelves, indexed a little at a time."""

import os
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.encounters import encounter_problems, read_encounter
from tablekeep_rules.files.campaign.index import peek
from tablekeep_rules.files.campaign.library import read_entry
from tablekeep_rules.files.campaign.notebook_names import note_former_name
from tablekeep_rules.files.campaign.sessions import Session, all_sessions
from tablekeep_rules.files.problems import error_text
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.files.storage.disk import Stamp, stamp
from tablekeep_rules.host.notebook.index import finish
from tablekeep_rules.host.notebook.links import Target, shelved_target
from tablekeep_rules.host.notebook.notebook import Notebook
from tablekeep_rules.names import plain, sort_key
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.wording import count

_KINDS = {"npc": "NPC", "simple": "simple"}


@dataclass(slots=True)
class Listing:
    shelf: str
    file: str
    stamp: Stamp
    name: str
    detail: str = ""
    about: str = ""
    words: str = ""
    problem: str = ""
    checked: bool = False
    entry: Ability | Gear | None = None
    """What a file of the library holds."""
    alias: str = ""
    target: Target | None = None
    """What a link to it leads to."""

    @property
    def path(self) -> Path:
        return Path(self.file)


@lru_cache(maxsize=4096)
def _session_words(session: Session, _version: Stamp) -> str:
    """What a search of the campaign finds a game session by."""
    try:
        notes = session.read_notes()
    except TablekeepError:
        notes = ""
    return plain(f"{session.name} {session.date} {notes}")


class Catalogue:
    """A first pass makes every file searchable; a slower second one finds what is wrong."""

    def __init__(
        self, home: Path, shelves: Mapping[str, Path], notebook: Notebook | None = None
    ) -> None:
        self.home, self.shelves, self.notebook = home, shelves, notebook
        self.linkable = False
        """Every name that a link could have is known."""
        self.listings: dict[str, Listing] = {}
        self.sessions: dict[Session, str] = {}
        """Newest first, each with the words that find it."""
        self.folders: list[str] = []
        self.searchable = False
        self.edition = 0
        """Rises whenever a list of these would look different."""
        self._work: Iterator[None] = self._passes()

    def look_again(self) -> None:
        """Only files that have changed are read again."""
        self._work = self._passes()

    def work(self, seconds: float) -> bool:
        """Indexes for about that long, and says whether there is more to do."""
        deadline = time.perf_counter() + seconds
        steps = chain(self.notebook.relinking if self.notebook else (), self._work)
        return any(time.perf_counter() >= deadline for _ in steps)

    def catch_up(self) -> None:
        """Makes sure at once of the names that links can have, and of the creatures' aliases."""
        if self.notebook and not self.linkable:
            finish(self.notebook.index.listing())
        finish(self._list_shelves([]))
        self.look_again()

    def find(self, shelf: str, typed: str = "") -> list[Listing]:
        """By name; and in a search, those whose name matches come first."""
        words = plain(typed).split()
        shelved = (one for one in self.listings.values() if one.shelf == shelf)
        found = [one for one in shelved if all(word in one.words for word in words)]
        found.sort(key=lambda one: sort_key(one.name))
        if words:
            found.sort(key=lambda one: words[0] not in plain(one.name))
        return found

    def _list_shelves(self, folders: list[str]) -> Iterator[None]:
        seen = set()
        for shelf, folder in self.shelves.items():
            folders += [str(folder)] if os.path.isdir(folder) else []
            for entry in campaigns.scan(folder):
                if entry.is_dir():
                    folders.append(entry.path)
                    continue
                seen.add(entry.path)
                known, version = self.listings.get(entry.path), stamp(entry)
                if known is None or known.stamp != version:
                    self._list(shelf, entry, version, known)
                yield
        for gone in self.listings.keys() - seen:
            del self.listings[gone]
            self.edition += 1
        self._share_names()
        self.linkable = True

    def _share_names(self) -> None:
        if self.notebook:
            targets = (one.target for one in self.listings.values())
            self.notebook.index.set_shelved(list(filter(None, targets)))

    def _passes(self) -> Iterator[None]:
        folders, pages = [str(self.home)], self.notebook.index if self.notebook else None
        yield from pages.listing() if pages else ()
        yield from self._list_shelves(folders)
        yield from self._list_sessions()
        yield from pages.reading() if pages else ()
        self.folders, self.searchable = folders + (pages.folders if pages else []), True
        yield from pages.parsing() if pages else ()
        # An encounter goes wrong when a sheet that it names goes, so is always checked.
        listings = self.listings.values()
        doubtful = [one for one in listings if one.problem or one.shelf == campaigns.ENCOUNTERS]
        unchecked = [one for one in listings if not one.checked]
        for listing in doubtful + unchecked:
            yield
            self._check(listing)
        self._share_names()

    def _list_sessions(self) -> Iterator[None]:
        found: dict[Session, str] = {}
        for session in all_sessions(self.home):
            if session.number or found:
                found[session] = _session_words(session, stamp(session.notes_file))
            yield
        if found != self.sessions:
            self.sessions = found
            self.edition += 1

    def _list(
        self, shelf: str, entry: os.DirEntry[str], version: Stamp, old: Listing | None
    ) -> None:
        seen = peek(entry.path)
        top = seen.top if seen else {}
        listing = Listing(shelf, entry.path, version, top.get("name") or entry.name)
        listing.words = f"{plain(entry.name)}\n{seen.words if seen else ''}"
        listing.detail = top.get("player") or _KINDS.get(top.get("kind", "").casefold(), "")
        listing.alias = top.get("alias", "")
        self.listings[entry.path] = listing
        self._name(listing)
        if seen is None or shelf in (campaigns.LIBRARY, campaigns.ENCOUNTERS):
            self._check(listing)
        renamed = old and old.name != listing.name and not (old.problem or listing.problem)
        if old and renamed and self.notebook:
            note_former_name(self.home, listing.path, old.name)
        if old is None or (old.name, old.detail, old.problem) != (listing.name, listing.detail, ""):
            self.edition += 1

    def _name(self, listing: Listing) -> None:
        if self.notebook:
            file = self.notebook.index.file_of(listing.path)
            listing.target = shelved_target(listing.shelf, file, listing.name, listing.alias)

    def _check(self, listing: Listing) -> None:
        before = listing.name, listing.detail, listing.about, listing.problem
        listing.checked, listing.problem = True, ""
        try:
            if listing.shelf == campaigns.LIBRARY:
                item = listing.entry = read_entry(listing.path)
                listing.name, listing.about = item.name, item.text
                listing.detail = "ability" if isinstance(item, Ability) else "gear"
                listing.detail += ", Lock" if item.lock else ""
            elif listing.shelf == campaigns.ENCOUNTERS:
                encounter = read_encounter(listing.path)
                listing.name, listing.about = encounter.name, encounter.notes
                listing.detail = count(sum(group.count for group in encounter.creatures), "foe")
                if (waves := len({group.arrives for group in encounter.creatures})) > 1:
                    listing.detail += f", {waves} waves"
                problems = encounter_problems(listing.path, self.home)
                listing.problem = "\n".join(p.message for p in problems if not p.warning)
            else:
                sheet = open_sheet(listing.path).sheet
                listing.name, listing.alias = sheet.name, sheet.alias
        except TablekeepError as error:
            listing.problem = error_text(error, self.home)
        self._name(listing)
        if before != (listing.name, listing.detail, listing.about, listing.problem):
            listing.words += "\n" + plain(f"{listing.name} {listing.problem}")
            self.edition += 1
