"""The ways out for what cannot be saved where it was."""

from functools import partial
from pathlib import Path

from tablekeep_gui.shell.file_dialogs import ask_folder, ask_open, ask_save
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.disk import file_stem, free_path, write_text


class Rescue:
    """Each method asks where, and says whether it succeeded."""

    def __init__(self, window: Window) -> None:
        self._window, self._store = window, window.store

    def _attempt(self, *steps: partial[None]) -> bool:
        done = [self._store.attempt(step) for step in steps]
        self._window.autosave.save_now()
        return all(done)

    def save_as(self, who: int) -> bool:
        keeper, window = self._store.keeper, self._window
        name = keeper.creature(who).name
        path = ask_save(window, window.settings, f"Save {name} as", f"{file_stem(name)}.yaml")
        return path is not None and self._attempt(partial(keeper.save_as, who, path))

    def overwrite(self, who: int) -> bool:
        return self._attempt(partial(self._store.keeper.overwrite, who))

    def find_file(self, who: int) -> bool:
        keeper, window = self._store.keeper, self._window
        paths = ask_open(window, window.settings, f"Find {keeper.creature(who).name}'s file")
        return bool(paths) and self._attempt(partial(keeper.found, who, paths[0]))

    def find_folder(self, gone: Path, sheets: dict[int, Path]) -> bool:
        folder, found = (
            ask_folder(self._window, f"Find {gone.name}", gone),
            self._store.keeper.found,
        )
        return folder is not None and self._attempt(
            *(partial(found, who, folder / path.relative_to(gone)) for who, path in sheets.items())
        )

    def save_all_in(self, gone: Path, sheets: dict[int, Path]) -> bool:
        folder, keeper = ask_folder(self._window, "Save the sheets in", gone), self._store.keeper

        def save(who: int, stem: str) -> None:
            assert folder is not None
            keeper.save_as(who, free_path(folder, stem))

        steps = (partial(save, who, path.stem) for who, path in sheets.items())
        return folder is not None and self._attempt(*steps)

    def save_text(self) -> bool:
        window, kinds = self._window, "Markdown (*.md)"
        text = "\n\n".join(part.unsaved_text() for part in window.autosave.failures)
        path = ask_save(window, window.settings, "Save a copy", "log-and-notes.md", kinds)
        return path is not None and self._attempt(partial(write_text, path, text))
