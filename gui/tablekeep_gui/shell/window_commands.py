"""The window's own commands: undo, layouts, theme, text size and help."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication

from tablekeep_gui.shell.docks import Layout
from tablekeep_gui.shell.text_editing import TextFields
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import literal
from tablekeep_gui.ui.drops import CopyOnly

TEXT_SIZES = (100, 110, 125, 150, 175, 200)
_LAYOUTS: dict[Layout, str] = {"gm": "GM layout", "player": "Player layout"}


def _scheme(window: Window) -> theme.Scheme:
    schemes: tuple[theme.Scheme, ...] = get_args(theme.Scheme)
    return next((s for s in schemes if s == window.settings.value("theme")), "system")


def _text_size(window: Window) -> int:
    return next((n for n in TEXT_SIZES if str(n) == str(window.settings.value("text_size"))), 100)


def restyle(window: Window) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    theme.apply(app, _scheme(window), _text_size(window) / 100)
    window.restyled.emit()


def install(window: Window) -> None:
    quit_action = window.commands.add("File", 99, "&Quit", window.close, "Ctrl+Q")
    quit_action.setMenuRole(QAction.MenuRole.QuitRole)
    TextFields(window)
    CopyOnly(window)
    _install_undo(window)
    _install_layouts(window)
    _install_looks(window)
    _install_help(window)


def _install_undo(window: Window) -> None:
    store, host, add = window.store, window.store.host, window.commands.add

    def travel(go: Callable[[], object], done: str) -> None:
        if store.attempt(go):
            window.say(done)

    undo = add(
        "Edit", 0, "&Undo", lambda: travel(host.undo, f"Undone: {host.undo_label}"), "Ctrl+Z"
    )
    redo = add("Edit", 1, "&Redo", lambda: travel(host.redo, f"Redone: {host.redo_label}"))
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])

    def name_steps() -> None:
        for action, verb, step in (
            (undo, "&Undo", host.undo_label),
            (redo, "&Redo", host.redo_label),
        ):
            action.setText(f"{verb} {literal(step[:80])}".strip())
            action.setEnabled(bool(step))

    store.changed.connect(name_steps)
    name_steps()


def _install_layouts(window: Window) -> None:
    docks, add = window.docks, window.commands.add
    for number, (title, dock) in enumerate(docks.all.items()):
        add("View/Go to a dock", number, f"{title} dock", dock.take_focus, f"Ctrl+{number + 1}")
    group = QActionGroup(window)
    for layout, title in _LAYOUTS.items():
        run = partial(docks.switch, layout)
        group.addAction(add("View", 20, title, run, checked=docks.layout == layout))
    movable: QAction = add(
        "View", 22, "Rearrange docks", lambda: docks.set_movable(movable.isChecked()), checked=False
    )
    add("View", 23, "Reset layout", docks.reset)


def _install_looks(window: Window) -> None:
    add = window.commands.add

    def choose(key: str, value: object) -> None:
        window.settings.setValue(key, value)
        restyle(window)
        if key == "text_size":
            window.docks.deal_widths()

    def resize(by: int) -> None:
        place = TEXT_SIZES.index(_text_size(window)) + by if by else 0
        choose("text_size", TEXT_SIZES[max(0, min(place, len(TEXT_SIZES) - 1))])

    group = QActionGroup(window)
    for scheme in get_args(theme.Scheme):
        title, run = f"{scheme.capitalize()} theme", partial(choose, "theme", scheme)
        group.addAction(add("View", 30, title, run, checked=_scheme(window) == scheme))
    larger = add("View", 40, "Larger text", partial(resize, 1))
    larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
    add("View", 41, "Smaller text", partial(resize, -1), "Ctrl+-")
    add("View", 42, "Normal text size", partial(resize, 0), "Ctrl+0")


def _install_help(window: Window) -> None:
    def first_steps() -> None:
        from tablekeep_gui.shell.help import show_first_steps

        show_first_steps(window)

    def shortcuts() -> None:
        from tablekeep_gui.shell.help import show_shortcuts

        show_shortcuts(window)

    def about() -> None:
        from tablekeep_gui.shell.help import show_about

        show_about(window)

    window.commands.add("Help", 0, "&First steps", first_steps)
    window.commands.add("Help", 10, "&Keyboard shortcuts", shortcuts, "Ctrl+/")
    window.commands.add("Help", 90, "&About Tablekeep", about).setMenuRole(
        QAction.MenuRole.AboutRole
    )
