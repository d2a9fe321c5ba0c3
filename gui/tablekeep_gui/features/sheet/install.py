"""Puts the sheet into the window, with its commands."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from tablekeep_gui.features.sheet.page import TITLES
from tablekeep_gui.features.sheet.panel import SheetPanel
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.shell.command import Command, Who
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.hover import HoverEnder
from tablekeep_rules.host import companions
from tablekeep_rules.host.host import Change
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.table.editing.entries import NOUNS


def install(window: Window) -> None:
    panel = SheetPanel(window)
    window.centre.addWidget(panel, 1)
    controller = panel.controller
    HoverEnder(window)

    def no_sheet() -> str:
        return "" if window.store.current else "No sheet is open."

    def on_sheet(run: Callable[[], object]) -> Callable[[], None]:
        """A page or the party may be covering it."""

        def uncovered() -> None:
            window.views.show("")
            run()

        return uncovered

    def learn(who: int, item: Ability | Gear) -> None:
        from tablekeep_gui.features.sheet import learning

        learning.learn(window, who, item)

    def edit_entry(entry: Path | Ability | Gear) -> None:
        from tablekeep_gui.features.sheet.editors.library_entry import open_entry_editor

        window.store.attempt(partial(open_entry_editor, window, entry))

    def edit_gear(who: int, index: int) -> None:
        from tablekeep_gui.features.sheet.editors.items import edit_item

        edit_item(window, who, Place("gear", index), None)

    def money_commands(who: Who) -> list[Command]:
        def buy() -> None:
            window.store.show(who[0])
            controller.buy()

        def add_gear() -> None:
            from tablekeep_gui.features.sheet.editors.adding import AddDialog

            AddDialog(window, who[0], "gear")

        return [
            Command("Add gear…", add_gear),
            Command("Earn…", partial(controller.trade, False, who)),
            Command("Pay…", partial(controller.trade, True, who)),
            Command("Buy…", buy, offered=len(who) == 1),
        ]

    def follow_companions(change: Change) -> None:
        """Once this change has been told to everybody, as opening a sheet is another."""
        come, gone = companions.links_changed(change)
        keeper = window.store.keeper

        def follow() -> None:
            if keeper is window.store.keeper:
                companions.follow_owners(keeper, come, gone)

        if come or gone:
            QTimer.singleShot(0, window, partial(window.store.attempt, follow))

    for section, noun in NOUNS.items():
        run, why_not = partial(controller.add, section), partial(controller.why_not_add, section)
        window.commands.add(Command(f"Add {noun}…", on_sheet(run), why_not=why_not))
    window.commands.add(
        Command("Edit details…", on_sheet(controller.edit_details), "Ctrl+E", no_sheet),
        Command("Next sheet", partial(panel.tabs.cycle, 1), "Ctrl+Tab", no_sheet),
        Command("Previous sheet", partial(panel.tabs.cycle, -1), "Ctrl+Shift+Tab", no_sheet),
        Command("Go to the sheet", on_sheet(panel.page.take_focus), "F6", no_sheet),
    )
    window.commands.add(
        *(
            Command(f"{t} page", on_sheet(partial(panel.page.turn_to, t)), f"Alt+{n}", no_sheet)
            for n, t in enumerate(TITLES, 1)
        ),
        Command("Add a heading to the story…", on_sheet(controller.add_chapter), why_not=no_sheet),
        Command(
            "Add a companion…", on_sheet(controller.add_companion), why_not=controller.why_alone
        ),
    )
    window.commands.add_for_creatures(money_commands)
    window.store.changed.connect(follow_companions)
    window.learn_requested.connect(learn)
    window.gear_edit_requested.connect(edit_gear)
    window.library_edit_requested.connect(edit_entry)
