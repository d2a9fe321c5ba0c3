"""The notebook's files, their words, links and tables, indexed a little at a time."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.notebook import NOTEBOOK, read_page, walk
from tablekeep_rules.files.campaign.notebook_marks import joined, parts, plain_words
from tablekeep_rules.files.campaign.notebook_names import former_names
from tablekeep_rules.files.campaign.notebook_tables import PageTable, tables_in
from tablekeep_rules.files.problems import error_text
from tablekeep_rules.files.storage import disk
from tablekeep_rules.host.notebook.links import Names, Target, name_key, notebook_target
from tablekeep_rules.names import plain, sort_key
from tablekeep_rules.table.rolls.draw import RandomTable

_MAYBE_A_TABLE = re.compile(r"(?i)d[0-9%].{0,300}\n[ \t>|:]*-[-: \t]*\|")
_LETTERS_AT_A_TIME = 50_000
_BEFORE_THE_MATCH, _SNIPPET = 14, 160


@dataclass(slots=True, eq=False)
class Leaf:
    """One version of a page or a picture."""

    target: Target
    path: str
    stamp: disk.Stamp
    order: tuple[object, ...]
    folder: str
    """Within the notebook."""
    title: str
    """Its name, as `names.plain` gives it."""
    words: str | None = None
    text: str = ""
    problem: str = ""
    maybe_tables: bool = False
    links: dict[str, set[tuple[str, bool]]] | None = None
    """By the key of each name, how it is written, and whether in a wiki link."""
    tables: tuple[PageTable, ...] = ()


def finish(steps: Iterable[None]) -> None:
    for _ in steps:
        pass


@lru_cache(maxsize=256)
def snippet(leaf: Leaf, typed: str) -> str:
    """The text round the first match, if that is not just in its name."""
    words = sorted(plain(typed).split(), key=lambda word: word in leaf.title)
    if not words or words[0] in leaf.title:
        return ""
    direct = re.search(re.escape(words[0]), leaf.text, re.IGNORECASE)
    rest = leaf.text[leaf.text.rfind("\n", 0, direct.start()) + 1 :] if direct else leaf.text
    line = next((one for one in rest.split("\n") if words[0] in plain(one)), "")
    if len(line) < 2_000 and words[0] in plain(bare := plain_words(line.strip("#>-| \t"))):
        line = bare
    pieces = line.split()
    at = first = next((n for n, one in enumerate(pieces) if words[0] in plain(one)), 0)
    while first and len(" ".join(pieces[first - 1 : at])) <= _BEFORE_THE_MATCH:
        first -= 1
    return ("…" * bool(first) + " ".join(pieces[first : first + _SNIPPET]))[:_SNIPPET]


class PageIndex:
    """Its three passes are `listing`, `reading` and `parsing`. Each skips what it has done."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.leaves: dict[str, Leaf] = {}
        """By their paths from the campaign's folder."""
        self.folders: list[str] = []
        self.edition = 0
        """Rises whenever a list of them would look different."""
        self.revision = 0
        """Rises with any change, even to a page's text."""
        self._shelved: list[Target] = []
        self._names: Names | None = None
        self._tables: dict[str, RandomTable] | None = None
        self._sorted: list[Leaf] | None = None
        self._plain: tuple[Names | None, list[tuple[str, str, Target]]] = None, []

    @property
    def names(self) -> Names:
        if self._names is None:
            targets = [*(leaf.target for leaf in self.leaves.values()), *self._shelved]
            self._names = Names(targets, former_names(self.home))
        return self._names

    def plain_names(self) -> list[tuple[str, str, Target]]:
        """For completion, pages first: each `plain` name, alone and with its folder."""
        if self._plain[0] is not self.names:
            pages = ((leaf.title, leaf.folder, leaf.target) for leaf in self.find(""))
            shelved = ((plain(one.name), one.folder, one) for one in self._shelved)
            found = [(name, f"{plain(at)} {name}", one) for name, at, one in (*pages, *shelved)]
            self._plain = self.names, found
        return self._plain[1]

    def set_shelved(self, targets: list[Target]) -> None:
        """The creatures, encounters and entries that links may name."""
        if targets != self._shelved:
            self._shelved, self._names = targets, None
            self.revision += 1

    def file_of(self, path: Path) -> str:
        return disk.relative_text(path, self.home)

    def _note(self, file: str, stamp: disk.Stamp) -> Leaf | None:
        old = self.leaves.get(file)
        if (old and old.stamp) == stamp:
            return old
        self.revision += 1
        self._sorted = None
        if not (old and stamp):
            self._names = None
            self.edition += 1
        if old and old.tables:
            self._tables = None
        if stamp is None:
            del self.leaves[file]
            return None
        target = notebook_target(file)
        folders = file.split("/")[1:-1]
        order = [*map(sort_key, folders)], target.kind, sort_key(target.name)
        path = os.path.join(self.home, *file.split("/"))
        leaf = Leaf(target, path, stamp, order, "/".join(folders), plain(target.name))
        leaf.problem = old.problem if old else ""
        self.leaves[file] = leaf
        return leaf

    def look_at(self, file: str) -> Leaf | None:
        """That file as it is now."""
        return self._note(file, disk.stamp(self.home / file))

    def listing(self) -> Iterator[None]:
        unseen, folders = set(self.leaves), []
        start = len(os.path.join(self.home, ""))
        for entry in walk(self.home):
            if entry.is_dir():
                folders.append(entry.path)
            else:
                unseen.discard(file := entry.path[start:].replace(os.sep, "/"))
                self._note(file, disk.stamp(entry))
            yield
        for file in unseen:
            self._note(file, None)
        root = self.home / NOTEBOOK
        self.folders = [str(root), *folders] if os.path.isdir(root) else []

    def _read(self, leaf: Leaf) -> Iterator[None]:
        problem = ""
        try:
            if leaf.target.kind == "page":
                leaf.text = read_page(disk.inside(self.home, leaf.target.file)).text
        except TablekeepError as error:
            problem = error_text(error, self.home)
        words, at = [leaf.title, plain(leaf.folder)], 0
        while at < len(leaf.text):
            end = leaf.text.find("\n", at + _LETTERS_AT_A_TIME) + 1 or len(leaf.text)
            words.append(plain(leaf.text[at:end]))
            at = end
            yield
        leaf.maybe_tables = "|" in leaf.text and bool(_MAYBE_A_TABLE.search(leaf.text))
        self.edition += problem != leaf.problem
        leaf.words, leaf.problem = "\n".join(words), problem
        self.revision += 1

    def reading(self) -> Iterator[None]:
        for leaf in [one for one in self.leaves.values() if one.words is None]:
            yield from self._read(leaf)

    def parse(self, leaf: Leaf) -> Iterator[None]:
        if leaf.words is None:
            yield from self._read(leaf)
        if leaf.links is not None:
            return
        found = []
        for part in parts(leaf.text) if "[" in leaf.text or leaf.maybe_tables else ():
            found.append(part)
            yield
        whole, links = joined(found), dict[str, set[tuple[str, bool]]]()
        for mark in whole.marks:
            if mark.target and mark.kind != "dice":
                links.setdefault(name_key(mark.target), set()).add((mark.target, mark.wiki))
        leaf.links, leaf.tables = links, tuple(tables_in(leaf.target.name, leaf.text, whole))
        self.revision += 1
        if leaf.tables:
            self._tables = None
            self.edition += 1

    def parsing(self, only_tables: bool = False) -> Iterator[None]:
        """Pages that may have tables come first."""
        left = [one for one in self.leaves.values() if one.links is None]
        for leaf in sorted(left, key=lambda one: not one.maybe_tables):
            if leaf.maybe_tables or not only_tables:
                yield from self.parse(leaf)

    def tables_of(self, file: str) -> tuple[PageTable, ...]:
        if not (leaf := self.leaves.get(file)):
            return ()
        if leaf.words is None:
            finish(self._read(leaf))
        if leaf.maybe_tables:
            finish(self.parse(leaf))
        return leaf.tables

    def tables(self) -> dict[str, RandomTable]:
        """As far as they are indexed. Of namesakes, each has its folder before its name."""
        if self._tables is None:
            found = [(leaf, one.table) for leaf in self.find("") for one in leaf.tables]
            taken = Counter(plain(table.name) for _, table in found)
            self._tables = {
                f"{leaf.folder}/" * bool(leaf.folder and taken[plain(t.name)] > 1) + t.name: t
                for leaf, t in found
            }
        return self._tables

    def all_tables(self) -> dict[str, RandomTable]:
        """As they are on the disk now."""
        for steps in (self.listing(), self.reading(), self.parsing(only_tables=True)):
            finish(steps)
        return self.tables()

    def find(self, typed: str) -> list[Leaf]:
        """By folder and name; but in a search, those whose name matches come first."""
        if self._sorted is None:
            self._sorted = sorted(self.leaves.values(), key=lambda leaf: leaf.order)
        found, words = self._sorted, plain(typed).split()
        for word in words:
            found = [leaf for leaf in found if word in (leaf.words or leaf.title)]
        return sorted(found, key=lambda leaf: words[0] not in leaf.title) if words else found

    def backlinks(self, file: str) -> list[Leaf]:
        """The other pages that link to it, as far as they are indexed."""
        key, names = notebook_target(file).key, self.names
        leads: dict[tuple[str, str, bool], bool] = {}

        def leads_here(leaf: Leaf, written: str, wiki: bool) -> bool:
            if (way := (leaf.folder, written, wiki)) not in leads:
                found = names.find(written, leaf.target.file, wiki)
                leads[way] = found is not None and found.file == file
            return leads[way]

        return [
            leaf
            for leaf in self.find("")
            if leaf.links and key in leaf.links and leaf.target.file != file
            if any(leads_here(leaf, *way) for way in leaf.links[key])
        ]
