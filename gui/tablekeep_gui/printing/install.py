"""The File menu's printing commands."""

from functools import partial

from tablekeep_gui.window import Window


def install(window: Window) -> None:
    def run(step: str) -> None:
        from tablekeep_gui.printing.dialog import open_print_dialog

        current = window.store.current
        characters = [current.character] if current else []
        dialog = open_print_dialog(window, characters, "sheets" if current else "blank")
        if step == "export":
            dialog.ask_for_file()
        elif step == "print":
            dialog.ask_for_printer()

    add = window.commands.add
    add("File", 30, "&Export PDF…", partial(run, "export"), "Ctrl+Shift+E")
    add("File", 31, "Print pre&view…", partial(run, "preview"), "Ctrl+Shift+P")
    add("File", 32, "&Print…", partial(run, "print"), "Ctrl+P")
