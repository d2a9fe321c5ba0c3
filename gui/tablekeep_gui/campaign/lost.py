"""Going on after the open campaign's folder has moved or vanished."""

from tablekeep_gui.campaign.opening import take_up
from tablekeep_gui.keeping.rescue import ask_folder
from tablekeep_gui.log.book import log_book
from tablekeep_gui.widgets.dialog import WorkDialog, may_quit
from tablekeep_gui.window import Window
from tablekeep_rules.host import rehoming
from tablekeep_rules.host.campaign import Campaign


def rehome(window: Window, found: bool) -> None:
    title = "Find the campaign's folder" if found else "Save the campaign in"
    campaign, keeper = window.campaign, window.store.keeper
    if not (
        campaign and may_quit(window) and (folder := ask_folder(window, title, campaign.folder))
    ):
        return
    window.commit_typing()
    window.autosave.save_now()
    chronicle = log_book(window).chronicle
    if found:
        rehoming.follow(campaign, keeper, chronicle, folder)
    else:
        folder = rehoming.rebuild(campaign, keeper, chronicle, folder)
    for dialog in window.findChildren(WorkDialog):
        dialog.discard()  # it would save into the old place
    take_up(window, Campaign(folder))
    window.autosave.save_now()
    window.say(f"The campaign is saved in {folder}")
