"""What the window opens on."""

from collections.abc import Sequence
from pathlib import Path

from tablekeep_gui.features.campaign.opening import move_to, open_campaign, show_trouble
from tablekeep_gui.shell.docks import DockLayout
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign.campaign import CAMPAIGN_FILE, campaign_around, sample_folder

_UNANSWERED = "welcome/unanswered"


def is_newcomer(window: Window) -> bool:
    """Every launch of every release leaves one of these settings behind."""
    used = any(map(window.settings.contains, ("campaign", "geometry", "layout")))
    return window.is_on(_UNANSWERED, usually=not used)


def settle_in(window: Window) -> None:
    window.settings.setValue(_UNANSWERED, False)


def layout_for_sheets(window: Window) -> DockLayout:
    """The player's, if the sheet in front is a player's own and no campaign's."""
    store = window.store
    own = store.current and store.table.is_players(store.current.id) and not window.campaign
    return "player" if own else "gm"


def arrive(window: Window, paths: Sequence[Path]) -> None:
    """Starts, and asks somebody new what they came for, unless their paths tell."""
    if not is_newcomer(window):
        start(window, paths)
        return
    window.settings.setValue(_UNANSWERED, True)
    window.settings.setValue("campaign", "")
    start(window, paths)
    if not paths:
        window.commands.run("Play, or run a game…")
    elif window.campaign or window.store.current:
        settle_in(window)
        if len(paths) == 1 and not paths[0].is_dir() and paths[0].name != CAMPAIGN_FILE:
            window.docks.switch(layout_for_sheets(window))


def _open_table(window: Window, paths: Sequence[Path]) -> None:
    last = window.settings.value("campaign")
    if folders := [path for path in paths if path.is_dir()]:
        open_campaign(window, folders[0])
    elif paths:
        if around := campaign_around(paths[0]):
            open_campaign(window, around)
    elif last is None:
        open_campaign(window, sample_folder())
    elif last:
        open_campaign(window, Path(str(last)))


def start(window: Window, paths: Sequence[Path]) -> None:
    """Opens the paths given, or else what was open last; with no last time, a sample party.

    A sheet that lies in a campaign brings its campaign along.
    """
    # The window's first table is blank, and must not be saved over the one that was left.
    window.store.keeper.release()
    trouble = ""
    try:
        _open_table(window, paths)
    except TablekeepError as error:
        trouble = str(error)
    if window.campaign is None:
        move_to(window, None)
    for path in paths:
        if not path.is_dir() and path.name != CAMPAIGN_FILE:
            window.open_path(path)
    if trouble:
        show_trouble(window, trouble)
