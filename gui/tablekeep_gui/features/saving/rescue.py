"""The ways out for what cannot be saved where it was. Each says whether it succeeded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tablekeep_gui.shell.file_dialogs import ask_folder, ask_save, ask_sheets
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.disk import file_stem, free_path, write_text


def _attempt(window: Window, *steps: Callable[[], object]) -> bool:
    done = [window.store.attempt(step) for step in steps]
    window.autosave.save_now()
    return all(done)


def save_as(window: Window, who: int) -> bool:
    keeper = window.store.keeper
    name = keeper.creature(who).name
    path = ask_save(window, f"Save {name} as", f"{file_stem(name)}.yaml")
    return path is not None and _attempt(window, partial(keeper.save_as, who, path))


def overwrite(window: Window, who: int) -> bool:
    return _attempt(window, partial(window.store.keeper.overwrite, who))


def find_file(window: Window, who: int) -> bool:
    keeper = window.store.keeper
    paths = ask_sheets(window, f"Find {keeper.creature(who).name}'s file")
    return bool(paths) and _attempt(window, partial(keeper.found, who, paths[0]))


def find_folder(window: Window, gone: Path, sheets: dict[int, Path]) -> bool:
    if not (folder := ask_folder(window, f"Find {gone.name}", gone)):
        return False
    moved = {who: folder / path.relative_to(gone) for who, path in sheets.items()}
    return _attempt(window, *(partial(window.store.keeper.found, *one) for one in moved.items()))


def save_all_in(window: Window, gone: Path, sheets: dict[int, Path]) -> bool:
    if not (folder := ask_folder(window, "Save the sheets in", gone)):
        return False

    def save(who: int) -> None:
        window.store.keeper.save_as(who, free_path(folder, sheets[who].stem))

    return _attempt(window, *(partial(save, who) for who in sheets))


def save_text(window: Window) -> bool:
    text = "\n\n".join(part.unsaved_text() for part in window.autosave.failures)
    path = ask_save(window, "Save a copy", "log-and-notes.md", "Markdown (*.md)")
    return path is not None and _attempt(window, partial(write_text, path, text))
