"""Adds the Campaign dock and the Campaign menu."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.campaign import dialogs, opening, roles, sessions
from tablekeep_gui.shell.command import Command, Who, submenu
from tablekeep_gui.shell.window import Window
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Gear

if TYPE_CHECKING:
    from tablekeep_gui.features.campaign.dock import CampaignDock


def install(window: Window) -> None:
    def make_dock() -> QWidget:
        from tablekeep_gui.features.campaign.dock import CampaignDock

        return CampaignDock(window)

    def rehome(found: bool) -> None:
        from tablekeep_gui.features.campaign import lost

        window.store.attempt(partial(lost.rehome, window, found))

    window.docks.add("Campaign", make_dock, "left")
    window.commands.add(*_campaigns(window), *_preparing(window), *_roles(window))
    sessions.install(window)
    window.commands.add_for_creatures(partial(_keeping, window))
    window.campaign_requested.connect(partial(opening.request_campaign, window))
    window.campaign_lost.connect(rehome)
    window.encounter_requested.connect(partial(_start, window))
    window.library_save_requested.connect(partial(_save, window))
    window.came_back.connect(partial(opening.reload_campaign, window))
    window.autosave.checked.connect(partial(opening.reload_if_troubled, window))


def _campaigns(window: Window) -> list[Command]:
    def none_open() -> str:
        return "" if window.campaign else "No campaign is open."

    def recent() -> list[Command]:
        folders = map(Path, window.remembered("campaigns"))
        return [Command(one.name, partial(window.campaign_requested.emit, one)) for one in folders]

    def show_folder() -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        QDesktopServices.openUrl(QUrl.fromLocalFile(window.shelves.home))

    rename = partial(dialogs.rename_campaign, window)
    return [
        Command("New campaign…", partial(dialogs.new_campaign, window), "Ctrl+Shift+N"),
        Command("Open a campaign…", partial(dialogs.choose_campaign, window), "Ctrl+Shift+O"),
        submenu("Recent campaigns", recent, "None yet: make one, or open one"),
        Command("Rename the campaign…", rename, why_not=none_open),
        Command("Show its folder", show_folder, why_not=none_open),
        Command("Close the campaign", partial(opening.move_to, window, None), why_not=none_open),
    ]


def _roles(window: Window) -> list[Command]:
    def welcome() -> None:
        from tablekeep_gui.features.campaign.welcome import ask

        ask(window)

    return [
        Command("Play, or run a game…", welcome),
        Command("Switch to playing a character", partial(roles.take_role, window, "player")),
        Command("Switch to running a game", partial(roles.take_role, window, "gm")),
    ]


def _preparing(window: Window) -> list[Command]:
    def search() -> None:
        cast("CampaignDock", window.docks["Campaign"].reveal()).search.take_focus()

    def add_examples() -> None:
        window.store.attempt(window.shelves.add_examples)
        window.docks["Campaign"].reveal()

    return [
        Command("Find in the campaign", search, "Ctrl+F"),
        Command("Add a quick enemy…", partial(dialogs.add_quick_enemy, window), "Ctrl+Shift+A"),
        Command("Prepare an encounter…", partial(dialogs.edit_encounter, window)),
        Command("New creature for the bestiary…", partial(dialogs.new_creature, window)),
        Command("Add the examples", add_examples),
    ]


def _save(window: Window, thing: Ability | Gear | Character) -> None:
    from tablekeep_gui.features.campaign import shelves

    window.store.attempt(partial(shelves.save, window, thing))


def _start(window: Window, path: Path) -> None:
    from tablekeep_gui.features.campaign import shelves

    window.store.attempt(partial(shelves.start_encounter, window, path))


def _keeping(window: Window, who: Who) -> list[Command]:
    def to_bestiary() -> None:
        for one in who:
            _save(window, window.store.table[one].character)

    def to_party() -> None:
        for one in who:
            window.store.attempt(partial(window.shelves.copy_into_party, one))

    return [Command("Save to the bestiary", to_bestiary), Command("Copy into the party", to_party)]
