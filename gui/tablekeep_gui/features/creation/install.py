"""The commands for making and advancing a character. Their dialogs are imported when asked for."""

from PySide6.QtWidgets import QDialog

from tablekeep_gui.shell.window import Window


def _present(dialog: QDialog) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


def new_character(window: Window) -> None:
    from tablekeep_gui.features.creation.new_character import NewCharacter

    under_way = (dialog for dialog in window.findChildren(NewCharacter) if dialog.isVisible())
    _present(next(under_way, None) or NewCharacter(window))


def advance(window: Window, who: int) -> None:
    from tablekeep_gui.features.creation.advance import Advancing

    under_way = (d for d in window.findChildren(Advancing) if d.isVisible() and d.who == who)
    _present(next(under_way, None) or Advancing(window, who))


def install(window: Window) -> None:
    store = window.store
    window.commands.add("File", 0, "&New character…", lambda: new_character(window), "Ctrl+N")
    window.commands.add(
        "Creature",
        79,
        "Advance…",
        lambda: advance(window, store.subjects[0]),
        why_not=lambda: "" if store.current else "Open a sheet first.",
    )
    window.new_character_requested.connect(lambda: new_character(window))
    window.advance_requested.connect(lambda who: advance(window, who))
