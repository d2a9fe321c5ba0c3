"""An open notebook: making, saving and renaming its pages. Methods raise TablekeepError."""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.campaign import notebook as files
from tablekeep_rules.files.campaign.notebook import NOTEBOOK, is_page, is_picture
from tablekeep_rules.files.campaign.notebook_marks import Edit, edited, parts
from tablekeep_rules.files.merge.text import keep_both
from tablekeep_rules.files.storage import disk
from tablekeep_rules.host.history import FileMove
from tablekeep_rules.host.host import Host
from tablekeep_rules.host.notebook.index import PageIndex, finish
from tablekeep_rules.host.notebook.kept_page import KeptPage
from tablekeep_rules.host.notebook.links import Names, Target, name_key, notebook_target, path_from
from tablekeep_rules.table.editing.showing import FollowFile

__all__ = ["NOTEBOOK", "Notebook", "is_page", "is_picture"]

_PICTURE_FOLDER = "Pictures"
Rewritten = dict[str, tuple[str, str]]
"""By file, a page's text before and after its links were rewritten."""


class Notebook:
    def __init__(self, home: Path) -> None:
        self.home, self.index = home, PageIndex(home)
        self.listeners: list[Callable[[str, str], None]] = []
        """Each hears of a file's old and new path from `home`. A new file has no old one."""
        self.relinking: Iterator[None] = iter(())
        """What is left of rewriting the links to something renamed."""
        self._open: WeakValueDictionary[str, KeptPage] = WeakValueDictionary()
        self._edited: set[KeptPage] = set()

    def open(self, file: str) -> KeptPage:
        """Everybody who has it open shares one."""
        page = self._open.get(file)
        if page is None:
            page = self._open[file] = KeptPage(self.home, file)
        page.catch_up()
        return page

    def edit(self, page: KeptPage, text: str) -> None:
        page.text = text
        self._edited.add(page)

    def note_edit(self, host: Host, page: KeptPage, before: str) -> None:
        """Makes an undo step of what has been typed. What is changed elsewhere since, stays."""
        if (after := page.text) == before:
            return

        def change(old: str, new: str) -> None:
            page.catch_up()
            page.replace(keep_both(old, page.text, new))
            self.index.look_at(page.file)

        steps = FileMove(partial(change, after, before), partial(change, before, after))
        host.moved_files(f"edit {page.path.stem}", f"{page.path.stem} is edited", steps)

    @property
    def unsaved(self) -> bool:
        return any(page.unsaved for page in self._edited)

    def unsaved_text(self) -> str:
        return "\n\n".join(f"# {p.file}\n\n{p.text}" for p in self._edited if p.unsaved)

    def save(self) -> None:
        """One page that cannot be saved holds up no other."""
        failures = []
        for page in list(self._edited):
            try:
                self._save(page)
            except TablekeepError as error:
                failures.append(str(error))
        if failures:
            raise TablekeepError("\n".join(sorted(failures)[:5]))

    def _save(self, page: KeptPage) -> None:
        page.save()
        self._edited.discard(page)
        self.index.look_at(page.file)

    def take_over(self, other: "Notebook") -> None:
        """The open pages of a notebook whose campaign has moved here."""
        for file, page in list(other._open.items()):
            page.move_home(self.home)
            self._open[file] = page
            self._edited.add(page)

    def _tell(self, old: str, new: str) -> None:
        for file in filter(None, (old, new)):
            self.index.look_at(file)
        for listener in self.listeners:
            listener(old, new)

    def _place(self, name: str, folder: str, suffix: str, own: Path | None = None) -> Path:
        name = files.checked_name(name)
        name = name[: -len(suffix)] if name.lower().endswith(suffix.lower()) else name
        path = files.folder_in(self.home, folder) / f"{name}{suffix}"
        if (taken := files.namesake(path)) and taken != own:
            raise Refusal(f"The notebook has {taken.stem} there already.")
        return path

    def place_for_page(self, name: str, folder: str) -> str:
        """Refuses what `create` would."""
        return self.index.file_of(self._place(name, folder, files.PAGES[0]))

    def place_for(self, file: str, name: str, folder: str) -> str:
        """Refuses what `rename` would."""
        path = self.home / file
        return self.index.file_of(self._place(name, folder, path.suffix, path))

    def create(self, name: str, text: str = "", folder: str = "") -> Path:
        """Refuses a name that is taken, or unfit for a file."""
        return self.add_page(self._place(name, folder, files.PAGES[0]).stem, text, folder)

    def add_page(self, name: str, text: str, folder: str) -> Path:
        """Under as much of that name as is fit, and numbered if it is taken."""
        content = text.encode("utf-8", "replace")
        path = files.add_file(self.home, folder, name, files.PAGES[0], content)
        self._tell("", self.index.file_of(path))
        return path

    def add_picture(self, name: str, content: bytes | Path) -> Target:
        """Copies it into the notebook, unless it is there already."""
        if isinstance(content, Path):
            if (real := disk.real_path(content)).is_relative_to(self.home / NOTEBOOK):
                return notebook_target(self.index.file_of(real))
            content = disk.read_file(content, files.PICTURE_BYTES)
        stem, suffix = posixpath.splitext(name)
        for copy in files.folder_in(self.home, _PICTURE_FOLDER).glob(f"{files.fit_name(stem)}*"):
            with suppress(TablekeepError):
                file = self.index.file_of(copy)
                if disk.read_file(disk.inside(self.home, file), len(content)) == content:
                    return notebook_target(file)
        # Under a name that no other folder has, so that it takes no link from another picture.
        taken = {one.key for one in self.index.names.targets}
        stems = (files.fit_name(stem) + f" {n}" * (n > 1) for n in range(1, len(taken) + 2))
        stem = next(one for one in stems if name_key(one + suffix) not in taken)
        path = files.add_file(self.home, _PICTURE_FOLDER, stem, suffix, content)
        self._tell("", file := self.index.file_of(path))
        return notebook_target(file)

    def rename(self, host: Host, file: str, name: str, folder: str) -> str:
        """One undo step. The links to it follow as `relinking` runs."""
        if (new := self.place_for(file, name, folder)) == file:
            return file
        rewritten: Rewritten = {}

        def move(old: str, new: str) -> None:
            finish(self.relinking)
            undone = dict(rewritten)
            self._move(old, new)
            rewritten.clear()
            self.relinking = self._relink(old, new, undone, rewritten)
            self._tell(old, new)

        move(file, new)
        was, now = (one.removeprefix(f"{NOTEBOOK}/") for one in (file, new))
        steps = FileMove(lambda: move(new, file), lambda: move(file, new))
        what, said = f"rename {notebook_target(file).name}", f"{was} is now {now}"
        host.perform(FollowFile(file, new, what, said), files=steps)
        return new

    def _move(self, old: str, new: str) -> None:
        page = self.open(old) if is_page(old) else None
        source, goal = self.home / old, self.home / new
        if files.link_key(old) == files.link_key(new) and files.namesake(goal) == source:
            # Where letter case does not count, the file would be in its own way.
            source = disk.move(source, disk.unused(source.with_stem(f"{source.stem} renamed")))
        disk.move(source, goal)
        if page:
            page.moved(new)
            self._open[new] = self._open.pop(old)

    def _relink(self, old: str, new: str, undone: Rewritten, done: Rewritten) -> Iterator[None]:
        """A page that an undone renaming left as it is now gets its earlier text back."""
        yield from self.index.listing()
        after = self.index.names
        targets = (notebook_target(old) if one.file == new else one for one in after.targets)
        before = Names(targets, after.former)
        keys = {name_key(old), name_key(new)}
        for file, leaf in list(self.index.leaves.items()):
            yield from self.index.parse(leaf)
            named = any(key in (leaf.links or ()) for key in keys)
            if not is_page(file) or not (named or file == new or file in self._open):
                continue
            page, was = self.open(file), old if file == new else file
            text, edits = page.text, list[Edit]()
            if was in undone and undone[was][1] == text:
                edits.append((0, len(text), undone[was][0]))
            else:
                found = partial(_link_edits, (was, file), (before, after), (old, new))
                for some in found(text):
                    edits += some
                    yield
                if text != page.text:  # it was typed in meanwhile
                    text, edits = page.text, [one for some in found(page.text) for one in some]
            if edits:
                self.edit(page, edited(text, edits))
                done[file] = text, page.text
                with suppress(TablekeepError):  # it stays unsaved, so the next save says why
                    self._save(page)
            yield


def _link_edits(
    page: tuple[str, str], names: tuple[Names, Names], moved: tuple[str, str], text: str
) -> Iterator[list[Edit]]:
    """Those that keep each link leading where it did. Each pair is before and after."""
    for part in parts(text):
        edits = []
        for mark in part.marks:
            meant = names[0].of(mark, page[0]) if mark.target and mark.place[1] else None
            if meant is None:
                continue
            meant = notebook_target(moved[1]) if meant.file == moved[0] else meant
            found = names[1].of(mark, page[1])
            # Other programs read an ordinary link only as a path from its page.
            broken = not mark.wiki and path_from(page[0], mark.target) in (moved[0], meant.file)
            broken = broken and path_from(page[1], mark.target) != meant.file
            if broken or found is None or found.file != meant.file:
                edits.append((*mark.place, names[1].written(meant, page[1], mark.wiki)))
        yield edits
