"""The File menu's printing commands."""

from functools import partial
from typing import TYPE_CHECKING

from tablekeep_gui.shell.window import Window

if TYPE_CHECKING:
    from tablekeep_gui.features.printing.dialog import PrintDialog


def install(window: Window) -> None:
    store = window.store

    def preview() -> "PrintDialog":
        from tablekeep_gui.features.printing.dialog import open_print_dialog

        characters = [store.current.character] if store.current else []
        return open_print_dialog(window, characters, "sheets" if characters else "blank")

    def export() -> None:
        from tablekeep_gui.features.printing.exporting import export_sheet

        if store.current:
            store.attempt(partial(export_sheet, window, store.current.character))
        else:
            preview()

    def print_party() -> None:
        from tablekeep_gui.features.printing.dialog import open_print_dialog

        campaign = window.campaign
        party = [store.keeper.load(path)[0] for path in campaign.party()] if campaign else []
        seated = [one.character for one in store.table.creatures.values() if one.is_pc]
        open_print_dialog(window, party or seated, "sheets", campaign.name if campaign else "")

    add = window.commands.add
    add("File", 30, "&Export PDF…", export, "Ctrl+Shift+E")
    add("File", 31, "Print pre&view…", preview, "Ctrl+Shift+P")
    add("File", 32, "&Print…", lambda: preview().ask_for_printer(), "Ctrl+P")
    add("File", 33, "Print the party…", partial(store.attempt, print_party))
