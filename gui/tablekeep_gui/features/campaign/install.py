from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from tablekeep_gui.features.campaign import dialogs, opening
from tablekeep_gui.shell.docks import Dock
from tablekeep_gui.shell.log_book import log_book
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import literal
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.table.conditions.pools import NewSession

if TYPE_CHECKING:
    from tablekeep_rules.host.campaign.shelves import Shelves


def install(window: Window) -> None:
    window.campaign_requested.connect(partial(opening.request_campaign, window))
    window.campaign_lost.connect(partial(_rehome, window))
    opening.Reloader(window)
    _install_docks(window)
    _install_campaigns(window)
    _install_sessions(window)
    _install_shelves(window)


def _rehome(window: Window, found: bool) -> None:
    from tablekeep_gui.features.campaign.lost import rehome

    window.store.attempt(partial(rehome, window, found))


def _shelves(window: Window) -> "Shelves":
    from tablekeep_gui.features.campaign.shelves import shelves_of

    return shelves_of(window)


def _install_docks(window: Window) -> None:
    def campaign() -> QWidget:
        from tablekeep_gui.features.campaign.dock import CampaignDock

        return CampaignDock(window)

    dock = window.docks.add("Campaign", campaign, "left", gm_only=True)
    window.commands.add("Campaign", 10, "&Find in the campaign", lambda: _search(dock), "Ctrl+F")


def _search(dock: Dock) -> None:
    from tablekeep_gui.features.campaign.dock import CampaignDock

    content = dock.reveal()
    assert isinstance(content, CampaignDock)
    content.search.setFocus()
    content.search.selectAll()


def _install_campaigns(window: Window) -> None:
    add = partial(window.commands.add, "Campaign")

    def none_open() -> str:
        return "" if window.campaign else "No campaign is open."

    def list_recent() -> None:
        recent.clear()
        for folder in opening.recent_campaigns(window):
            recent.addAction(literal(folder.name), partial(window.campaign_requested.emit, folder))
        if recent.isEmpty():
            recent.addAction("None yet: make one, or open one").setEnabled(False)

    def show_folder() -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        QDesktopServices.openUrl(QUrl.fromLocalFile(_shelves(window).home))

    def close() -> None:
        window.store.attempt(partial(opening.move_to, window, None))

    add(0, "&New campaign…", partial(dialogs.new_campaign, window), "Ctrl+Shift+N")
    add(1, "&Open a campaign…", partial(dialogs.choose_campaign, window), "Ctrl+Shift+O")
    recent = window.commands.add_menu("Campaign", 2, "&Recent campaigns")
    recent.aboutToShow.connect(list_recent)
    add(3, "Rename the campaign…", partial(dialogs.rename_campaign, window), why_not=none_open)
    add(4, "Show its folder", show_folder, why_not=none_open)
    add(5, "&Close the campaign", close, why_not=none_open)


def _install_sessions(window: Window) -> None:
    store, book, add = window.store, log_book(window), partial(window.commands.add, "Campaign")

    def end() -> None:
        store.attempt(book.session_log.end)
        book.sessions_changed.emit()

    def nobody_to_award() -> str:
        players = any(creature.is_pc for creature in store.table.playing.values())
        return "" if players else "Open the player characters' sheets first."

    add(20, "&Start a game session", lambda: store.perform(NewSession()))
    add(21, "&Award points…", partial(dialogs.award, window), why_not=nobody_to_award)
    add(22, "&End the game session", end, why_not=lambda: book.session_log.why_not_end())


def _install_shelves(window: Window) -> None:
    store, add = window.store, window.commands.add

    def save(thing: Ability | Gear | Character) -> None:
        from tablekeep_gui.features.campaign import shelves

        store.attempt(partial(shelves.save, window, thing))

    def save_creatures(who: tuple[int, ...]) -> None:
        for one in who:
            save(store.table[one].character)

    def extend(menu: QMenu, who: tuple[int, ...]) -> None:
        menu.addAction("Save to the bestiary", partial(save_creatures, who))

    def nobody() -> str:
        return "" if store.subjects else "Open a sheet first."

    def add_examples() -> None:
        store.attempt(_shelves(window).add_examples)
        window.docks["Campaign"].reveal()

    def enlist() -> None:
        for who in store.subjects:
            store.attempt(partial(_shelves(window).copy_into_party, who))

    window.library_save_requested.connect(save)
    window.creature_menu_requested.connect(extend)
    add(
        "Creature",
        80,
        "Save to the bestiary",
        lambda: save_creatures(store.subjects),
        why_not=nobody,
    )
    add("Creature", 81, "Copy into the party", enlist, why_not=nobody)
    add(
        "Table", 80, "Add a &quick enemy…", partial(dialogs.add_quick_enemy, window), "Ctrl+Shift+A"
    )
    add("Campaign", 30, "&Prepare an encounter…", partial(dialogs.edit_encounter, window))
    add("Campaign", 31, "New creature for the &bestiary…", partial(dialogs.new_creature, window))
    add("Campaign", 32, "Add the examples", add_examples)
