"""The commands on the campaign's shelves that ask a question, or reach another feature.

Each raises TablekeepError with what went wrong.
"""

from functools import partial
from pathlib import Path

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.campaign import LIBRARY, name_in
from tablekeep_rules.host.campaign.encounters import read_encounter
from tablekeep_rules.host.campaign.library import read_entry
from tablekeep_rules.host.campaign.shelves import Shelvable, shelf_for
from tablekeep_rules.wording import listed


def save(window: Window, thing: Shelvable) -> None:
    """If its shelf has one of that name, it asks first."""

    def write(over: Path | None) -> None:
        was = read_entry(over) if over and shelf_for(thing) == LIBRARY else None
        window.say(f"{thing.name} is saved as {window.shelves.save(thing, over).name}")
        if was:
            window.library_changed.emit(over, was)

    def answer(over: Path | None) -> None:
        window.notices.post(question)
        window.store.attempt(partial(write, over))

    twin = window.shelves.namesake(thing)
    if twin is None:
        write(None)
        return
    question = f"save {thing.name}"
    answers = {"Replace it": partial(answer, twin), "Keep both": partial(answer, None)}
    notice = Notice(f"The {shelf_for(thing)} has {thing.name} already.", actions=answers)
    window.notices.answer(question, notice)


def remove(window: Window, path: Path, anyway: bool = False) -> None:
    """If encounters need it, it asks first."""
    shelves, question = window.shelves, f"remove {path}"
    if not anyway and (needing := shelves.encounters_with(path)):
        title = f"{name_in(path)} is in {listed(needing[:8])}, which could no longer start."
        go_on = partial(window.store.attempt, partial(remove, window, path, anyway=True))
        window.notices.answer(question, Notice(title, actions={"Remove it anyway": go_on}))
        return
    window.notices.post(question)
    shelves.remove(path)
    window.say(f"{path.name} is removed. Undo brings it back")


def give(window: Window, path: Path) -> None:
    if window.views.front:
        raise Refusal("Bring a sheet to the front first, or drag this onto its tab.")
    if window.store.current is None:
        raise Refusal("Open a sheet to add it to first.")
    window.learn_requested.emit(window.store.current.id, read_entry(path))


def start_encounter(window: Window, path: Path) -> None:
    from tablekeep_gui.shell.initiative_grid import ask_for_encounter

    ask_for_encounter(window, path)


def print_encounter(window: Window, path: Path) -> None:
    encounter = read_encounter(path)
    window.print_requested.emit(window.shelves.characters_in(encounter), encounter.name)
