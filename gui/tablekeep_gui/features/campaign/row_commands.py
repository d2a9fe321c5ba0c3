"""What can be done with a row of the Campaign dock. The first command is a double click's."""

from functools import partial

from tablekeep_gui.features.campaign import dialogs, shelves
from tablekeep_gui.features.campaign.contents import RULES, SESSIONS, ShelfRow
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.campaign.campaign import BESTIARY, ENCOUNTERS, LIBRARY, PARTY
from tablekeep_rules.host.campaign.sessions import Session
from tablekeep_rules.host.notebook.notebook import NOTEBOOK
from tablekeep_rules.sheet.model import Ability, Gear


def _to_fill(window: Window, shelf: str) -> list[Command]:
    examples = Command("Add the examples", window.shelves.add_examples)
    fillers = {
        PARTY: [Command("New character…", window.new_character_requested.emit)],
        ENCOUNTERS: [Command("New encounter…", partial(dialogs.edit_encounter, window)), examples],
        BESTIARY: [Command("New creature…", partial(dialogs.new_creature, window)), examples],
        LIBRARY: [
            Command("New item…", partial(window.library_edit_requested.emit, Gear(""))),
            Command("New ability…", partial(window.library_edit_requested.emit, Ability(""))),
            examples,
        ],
        RULES: [Command("House rules…", partial(window.commands.run, "House rules…"))],
    }
    return fillers.get(shelf, [])


def _for_session(window: Window, session: Session) -> list[Command]:
    from tablekeep_gui.features.campaign import recaps

    retitle = Command("Give it a title…", partial(dialogs.retitle_session, window, session))
    return [
        Command("Read the log", partial(window.log_requested.emit, session)),
        Command("Notes", partial(window.notes_requested.emit, session)),
        Command("Export as Markdown…", partial(window.log_export_requested.emit, session)),
        *(
            [Command("Recap", partial(recaps.read, window, session)), retitle]
            * bool(session.number)
        ),
    ]


def _for_notebook(window: Window, row: ShelfRow) -> list[Command]:
    from tablekeep_gui.shell import page_commands

    new = page_commands.new_commands(window, row.folder)
    if not row.file:
        return [*new, Command("Add the examples", window.shelves.add_examples)]
    file = row.path.relative_to(window.shelves.home).as_posix()
    return [
        Command("Open", partial(window.page_requested.emit, row.path)),
        *page_commands.showing_commands(window, file),
        *page_commands.filing_commands(window, file),
        new[0],
    ]


def row_commands(window: Window, row: ShelfRow) -> list[Command]:
    if row.shelf == NOTEBOOK:
        return _for_notebook(window, row)
    if not row.file or row.shelf == RULES:
        return _to_fill(window, row.shelf)
    if row.shelf == SESSIONS and row.session:
        return _for_session(window, row.session)
    path = row.path
    open_sheet = partial(window.open_requested.emit, path)
    join = partial(window.shelves.add_to_order, path)
    by_shelf = {
        PARTY: [Command("Open", open_sheet), Command("Add to the order", join)],
        BESTIARY: [
            Command("Add to the order", partial(join, copies=1)),
            Command("Edit", open_sheet),
            Command("Add hidden", partial(join, copies=1, hidden=True)),
        ],
        ENCOUNTERS: [
            Command("Start", partial(window.encounter_requested.emit, path)),
            Command("Edit…", partial(dialogs.edit_encounter, window, path)),
            Command("Print stat blocks…", partial(shelves.print_encounter, window, path)),
        ],
        LIBRARY: [
            Command("Add to the sheet", partial(shelves.give, window, path)),
            Command("Edit…", partial(window.library_edit_requested.emit, path)),
            Command("Update the sheets…", partial(window.library_update_requested.emit, path)),
        ],
    }
    remove = Command("Move to the “removed” folder", partial(shelves.remove, window, path))
    return [*by_shelf[row.shelf], remove, *_to_fill(window, row.shelf)]
