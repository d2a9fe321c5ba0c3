"""Going between playing a character and running a game, each of which keeps its own table."""

from pathlib import Path

from tablekeep_gui.features.campaign.opening import move_to, open_campaign, show_trouble
from tablekeep_gui.shell.docks import DockLayout
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import TablekeepError


def _here(window: Window) -> str:
    return str(window.campaign.folder) if window.campaign else ""


def mark_place(window: Window) -> None:
    window.settings.setValue(f"last_campaign/{window.docks.layout}", _here(window))


def _place_of(window: Window, role: DockLayout) -> str:
    """A campaign's folder, or nothing for the table that has none, where a player begins."""
    first_time = "" if role == "player" else _here(window)
    return str(window.settings.value(f"last_campaign/{role}", first_time))


def is_at_table_of(window: Window, role: DockLayout) -> bool:
    return role == window.docks.layout or _place_of(window, role) == _here(window)


def take_role(window: Window, role: DockLayout) -> bool:
    """False if the person chose to stay with what is unsaved."""
    mark_place(window)
    if (place := _place_of(window, role)) != _here(window):
        try:
            open_campaign(window, Path(place)) if place else move_to(window, None)
        except TablekeepError as error:
            show_trouble(window, str(error))
        else:
            if _here(window) != place:
                return False
    window.docks.switch(role)
    if role == "gm" and window.campaign is None:
        window.docks["Campaign"].reveal()
    return True
