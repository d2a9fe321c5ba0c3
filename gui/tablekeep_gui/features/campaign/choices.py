"""What can be done with a row of the Campaign dock. The first choice is a double click's."""

from collections.abc import Callable
from functools import partial

from tablekeep_gui.features.campaign import dialogs, shelves
from tablekeep_gui.features.campaign.contents import RULES, SESSIONS, ShelfRow
from tablekeep_gui.features.campaign.shelves import shelves_of
from tablekeep_gui.features.log.dock import log_dock
from tablekeep_gui.features.log.export import export_log
from tablekeep_gui.features.log.notes import notes_dock
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.campaign.campaign import BESTIARY, ENCOUNTERS, LIBRARY, PARTY
from tablekeep_rules.host.campaign.journal import LogFilter

Choices = dict[str, Callable[[], object]]


def _house_rules(window: Window) -> None:
    from tablekeep_gui.features.rulebook.house_rules import open_house_rules

    open_house_rules(window)


def _to_fill(window: Window, shelf: str) -> Choices:
    examples: Choices = {"Add the examples": shelves_of(window).add_examples}
    make = window.new_character_requested.emit
    fillers: dict[str, Choices] = {
        PARTY: {"New character…": make},
        ENCOUNTERS: {"New encounter…": partial(dialogs.edit_encounter, window), **examples},
        BESTIARY: {"New creature…": partial(dialogs.new_creature, window), **examples},
        LIBRARY: examples,
        RULES: {"House rules…": partial(_house_rules, window)},
    }
    return fillers.get(shelf, {})


def choices(window: Window, row: ShelfRow) -> Choices:
    path, session = row.path, row.session
    if not row.file or row.shelf == RULES:
        return _to_fill(window, row.shelf)
    if row.shelf == SESSIONS and session:
        rename = {"Give it a title…": partial(dialogs.retitle_session, window, session)}
        return {
            "Read the log": lambda: log_dock(window).read(session),
            "Notes": lambda: notes_dock(window).sessions.choose(session),
            "Export as Markdown…": partial(export_log, window, session, LogFilter()),
            **(rename if session.number else {}),
        }
    open_sheet = partial(window.open_requested.emit, path)
    join = partial(shelves_of(window).add_to_order, path)
    by_shelf: dict[str, Choices] = {
        PARTY: {"Open": open_sheet, "Add to the order": join},
        BESTIARY: {
            "Add to the order": partial(join, copies=1),
            "Edit": open_sheet,
            "Add hidden": partial(join, copies=1, hidden=True),
        },
        ENCOUNTERS: {
            "Start": partial(shelves.start_encounter, window, path),
            "Edit…": partial(dialogs.edit_encounter, window, path),
            "Print stat blocks…": partial(shelves.print_encounter, window, path),
        },
        LIBRARY: {
            "Add to the sheet": partial(shelves.give, window, path),
            "Edit…": partial(dialogs.edit_entry, window, path),
        },
    }
    remove = {"Move to the “removed” folder": partial(shelves.remove, window, path)}
    return by_shelf[row.shelf] | remove | _to_fill(window, row.shelf)
