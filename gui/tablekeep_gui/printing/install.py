"""The File menu's printing commands."""

from functools import partial

from tablekeep_gui.window import Window


def install(window: Window) -> None:
    store = window.store

    def print_sheet(step: str) -> None:
        from tablekeep_gui.printing.dialog import open_print_dialog

        characters = [store.current.character] if store.current else []
        dialog = open_print_dialog(window, characters, "sheets" if characters else "blank")
        if step == "export":
            dialog.ask_for_file()
        elif step == "print":
            dialog.ask_for_printer()

    def print_party() -> None:
        from tablekeep_gui.printing.dialog import open_print_dialog

        campaign = window.campaign
        party = [store.keeper.load(path)[0] for path in campaign.party()] if campaign else []
        seated = [one.character for one in store.table.creatures.values() if one.is_pc]
        open_print_dialog(window, party or seated, "sheets", campaign.name if campaign else "")

    add = window.commands.add
    add("File", 30, "&Export PDF…", partial(print_sheet, "export"), "Ctrl+Shift+E")
    add("File", 31, "Print pre&view…", partial(print_sheet, "preview"), "Ctrl+Shift+P")
    add("File", 32, "&Print…", partial(print_sheet, "print"), "Ctrl+P")
    add("File", 33, "Print the party…", partial(store.attempt, print_party))
