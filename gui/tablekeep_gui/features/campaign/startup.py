"""What the window opens on."""

from collections.abc import Sequence
from pathlib import Path

from tablekeep_gui.features.campaign.opening import move_to, open_campaign, show_trouble
from tablekeep_gui.shell.window import Window
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.rulesets import BUNDLED
from tablekeep_rules.files.storage.folders import data_folder

SAMPLE = "Sample campaign"


def _open_sample(window: Window) -> None:
    folder = data_folder() / SAMPLE
    if not campaigns.is_campaign(folder):
        campaigns.copy_examples(BUNDLED[0], folder)
        campaigns.create_campaign(folder, SAMPLE, BUNDLED[0])
    open_campaign(window, folder)


def _open_table(window: Window, paths: Sequence[Path]) -> None:
    last = window.settings.value("campaign")
    if folders := [path for path in paths if path.is_dir()]:
        open_campaign(window, folders[0])
    elif paths:
        if around := campaigns.campaign_around(paths[0]):
            open_campaign(window, around)
    elif last is None:
        _open_sample(window)
    elif last:
        open_campaign(window, Path(str(last)))


def start(window: Window, paths: Sequence[Path]) -> None:
    """Opens the paths given, or else what was open last; the very first time, a sample party.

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
        if not path.is_dir() and path.name != campaigns.FILE:
            window.open_path(path)
    if trouble:
        show_trouble(window, trouble)
