"""Opening and leaving campaigns, and remembering where the table was."""

from pathlib import Path

from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.forms.dialog import may_quit
from tablekeep_gui.ui.notices import Notice
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.campaign.campaign import Campaign
from tablekeep_rules.host.disk import data_folder

_RECENT = 8


def move_to(window: Window, campaign: Campaign | None) -> None:
    """Saves the table, and takes up the campaign's, or the one kept for no campaign."""
    if may_quit(window) and window.may_leave():
        take_up(window, campaign)


def take_up(window: Window, campaign: Campaign | None) -> None:
    store = window.store
    window.notices.clear()  # their buttons act on the table that is being left
    if campaign:
        store.move_to(campaign.folder, campaign.party_folder)
    else:
        store.move_to(data_folder())
    window.campaign = campaign
    window.settings.setValue("campaign", str(campaign.folder) if campaign else "")
    if campaign:
        store.host.set_house(campaign.ruleset)
        recent = map(Path, window.remembered("campaigns"))
        others = [one for one in recent if one != campaign.folder]
        window.settings.setValue("campaigns", [*map(str, [campaign.folder, *others][:_RECENT])])
    window.campaign_changed.emit()


def open_campaign(window: Window, folder: Path) -> None:
    """Raises TablekeepError, and then the table is as it was."""
    campaign = Campaign(folder)
    if window.campaign and window.campaign.folder == campaign.folder:
        return
    move_to(window, campaign)
    table = window.store.table
    if window.campaign is campaign and table.creatures.keys() <= {table.stash}:
        seat_party(window, campaign)


def reload_campaign(window: Window) -> None:
    """Takes in a change made elsewhere to its name or rules."""
    if campaign := window.campaign:
        before = campaign.name, campaign.ruleset
        campaign.reload()
        if before != (campaign.name, campaign.ruleset):
            window.store.host.set_house(campaign.ruleset)
            window.campaign_changed.emit()


def reload_if_troubled(window: Window) -> None:
    """A fault in its files may have been mended."""
    if window.campaign and window.campaign.trouble:
        reload_campaign(window)


def show_trouble(window: Window, text: str) -> None:
    window.notices.answer("campaign", Notice("The campaign could not be opened.", text))


def request_campaign(window: Window, folder: Path) -> None:
    try:
        open_campaign(window, folder)
    except TablekeepError as error:
        show_trouble(window, str(error))


def seat_party(window: Window, campaign: Campaign) -> None:
    if problems := campaign.seat_party(window.store.keeper):
        title = "Some of the party could not be opened. Their files are left as they are."
        window.notices.answer("campaign", Notice(title, "\n".join(problems)))
