"""Adds the notebook's commands, and opens its pages. Nothing else loads at the launch."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tablekeep_gui.features.notebook.tabs import PageTabs
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import timer
from tablekeep_rules.host.notebook.renamed import note_renamed

if TYPE_CHECKING:
    from tablekeep_gui.features.notebook.view import PageView

_READY_MILLISECONDS = 400


def install(window: Window) -> None:
    tabs = PageTabs(window)

    def new_page() -> None:
        from tablekeep_gui.shell.page_commands import NewPage

        NewPage(window).open()

    def get_ready() -> None:
        """With the pages listed, a click on one is likely, and should not wait for imports."""
        import tablekeep_gui.features.notebook.view  # noqa: F401

    def no_page() -> str:
        return "" if tabs.front else "Open a page of the notebook first."

    def on_page(title: str, run: Callable[["PageView"], object], keys: str = "") -> Command:
        return Command(title, lambda: tabs.front and run(tabs.front), keys, no_page)

    window.commands.add(
        Command("New page…", new_page),
        Command("Go to the notebook", tabs.come_forward, "F3"),
        on_page("Edit or read the page", lambda view: view.toggle(), "F4"),
        on_page("Show the page or passage", lambda view: view.show_players(), "F7"),
        on_page("Set the page as the scene", lambda view: view.set_scene()),
        on_page("Back a page", lambda view: view.go_by(-1)),
        on_page("Forward a page", lambda view: view.go_by(1)),
        on_page("Rename or move the page…", lambda view: view.rename()),
        on_page("Earlier versions of the page…", lambda view: view.restore()),
    )
    window.store.changed.connect(lambda change: note_renamed(window.store.keeper.folder, change))
    soon = timer(window, _READY_MILLISECONDS, get_ready)
    window.docks["Campaign"].visibilityChanged.connect(lambda seen: seen and soon.start())
    window.page_requested.connect(lambda path: window.store.attempt(partial(tabs.open, path)))
