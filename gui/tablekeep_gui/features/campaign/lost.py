"""Going on after the open campaign's folder has moved or vanished."""

from tablekeep_gui.features.campaign.opening import take_up
from tablekeep_gui.shell.file_dialogs import ask_folder
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.forms.dialog import Dialog, may_quit
from tablekeep_rules.host.campaign import rehoming
from tablekeep_rules.host.campaign.campaign import Campaign


def rehome(window: Window, found: bool) -> None:
    title = "Find the campaign's folder" if found else "Save the campaign in"
    campaign, keeper = window.campaign, window.store.keeper
    if not (campaign and may_quit(window)):
        return
    if not (folder := ask_folder(window, title, campaign.folder.parent)):
        return
    window.commit_typing()
    window.autosave.save_now()
    session_log = window.log_book.session_log
    if found:
        rehoming.follow(campaign, keeper, session_log, folder)
    else:
        folder = rehoming.rebuild(campaign, keeper, session_log, folder)
    for dialog in window.findChildren(Dialog):
        dialog.discard()  # it would save into the old place
    take_up(window, Campaign(folder))
    window.autosave.save_now()
    window.say(f"The campaign is saved in {folder}")
