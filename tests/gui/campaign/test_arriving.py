"""The question of a first launch, and going between playing and running a game."""

import pytest
from PySide6.QtWidgets import QFileDialog

from support import tour
from support.campaign import names
from support.layout import cut_text, settle
from support.samples import copy_sample
from support.sequence import click, command, press, wholly_in_sight
from tablekeep_gui.features.campaign.new_campaign import NewCampaign
from tablekeep_gui.features.campaign.startup import arrive
from tablekeep_gui.features.campaign.welcome import Welcome
from tablekeep_gui.features.creation.new_character import NewCharacter
from tablekeep_gui.features.sheet.panel import SheetPanel


@pytest.fixture
def come(launch):
    """Quits the last launch, if any, and launches with those paths."""
    windows = []

    def come(*paths):
        assert all(window.close() for window in windows[-1:])
        windows.append(window := launch())
        arrive(window, paths)
        settle()
        return window

    return come


def question(window):
    settle()
    return next((one for one in window.findChildren(Welcome) if one.isVisible()), None)


def in_sight(window):
    settle()
    assert question(window) is None and window.findChild(SheetPanel).isVisible()
    return window.docks.layout, sorted(title for title, d in window.docks.all.items() if d.seen)


PLAYERS, GMS = ("player", ["Log", "Roll"]), ("gm", ["Log", "Roll", "Sequence"])


def choose_files(monkeypatch, *paths):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, paths)), ""))


def test_a_first_launch_asks_in_the_window_until_it_is_answered(come):
    for _ in range(2):
        window = come()
        assert question(window) and not tour.opened(window) and window.campaign is None
        assert not any(dock.isVisible() for dock in window.docks.all.values())
    click(question(window).sample)
    assert in_sight(window) == GMS and "Ilsabet" in names(window)
    window = come()
    assert window.findChild(Welcome) is None
    assert in_sight(window) == GMS and "Ilsabet" in names(window)


def test_making_a_character_leads_to_the_players_layout_and_cancelling_leads_back(come):
    window = come()
    click(question(window).new_character)
    window.findChild(NewCharacter).discard()
    click(question(window).new_character)
    click(tour.opened(window)[0].blank)
    assert in_sight(window) == PLAYERS and len(names(window)) == 1
    window = come()
    assert in_sight(window) == PLAYERS and len(names(window)) == 1


def test_opening_ones_file(come, tmp_path, monkeypatch):
    window = come()
    choose_files(monkeypatch)
    click(question(window).open_character)
    choose_files(monkeypatch, copy_sample("darren", tmp_path))
    click(question(window).open_character)
    assert in_sight(window) == PLAYERS and names(window) == ["Darren"]


def test_running_a_game_leads_to_a_campaign(come, tmp_path, monkeypatch):
    window = come()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    click(question(window).open_campaign)
    (notice,) = window.notices.shown
    assert "is not a campaign" in notice.detail and wholly_in_sight(window.notices.shown[notice])
    click(question(window).new_campaign)
    dialog = window.findChild(NewCampaign)
    dialog.name.setText("The Salt Road")
    dialog.place.setText(str(tmp_path))
    click(dialog.create_button)
    assert in_sight(window) == ("gm", ["Campaign", "Log", "Roll"])
    assert window.campaign.name == "The Salt Road"


@pytest.mark.parametrize(("sample", "expected"), [("darren", PLAYERS), ("goblin", GMS)])
@pytest.mark.parametrize("dropped", [False, True])
def test_a_first_sheet_answers_for_itself(come, tmp_path, sample, expected, dropped):
    path = copy_sample(sample, tmp_path)
    window = come() if dropped else come(path)
    if dropped:
        window.open_path(path)
    assert in_sight(window) == expected
    assert in_sight(come()) == expected


def test_a_first_path_that_does_not_open_leaves_the_question_for_next_time(come, tmp_path):
    (path := tmp_path / "broken.yaml").write_text("name: [")
    window = come(path)
    assert question(window) is None and window.notices.shown
    assert question(come())


def test_somebody_who_has_used_an_earlier_release_is_not_asked(come, launch, tmp_path):
    launch().settings.setValue("campaign", "")
    assert in_sight(come()) == GMS
    assert in_sight(come(copy_sample("darren", tmp_path))) == GMS


def test_help_asks_again_and_escape_leaves_all_as_it_was(come, qtbot):
    window = come()
    click(question(window).sample)
    window.docks["Rules"].reveal()
    before = in_sight(window), names(window)
    with qtbot.waitActive(window):
        window.activateWindow()
    command(window, "Play, or run a game…")
    assert question(window)
    press(window, "Escape")
    assert (in_sight(window), names(window)) == before
    command(window, "Play, or run a game…")
    window = come()
    window.docks.restore()  # the fixture has reset them
    assert (in_sight(window), names(window)) == before


def test_a_character_made_after_looking_around_is_not_put_into_the_sample(come):
    window = come()
    click(question(window).sample)
    command(window, "Play, or run a game…")
    click(question(window).new_character)
    click(window.findChild(NewCharacter).blank)
    assert (in_sight(window), window.campaign, len(names(window))) == (PLAYERS, None, 1)


def test_playing_and_running_each_keep_their_table(come, tmp_path):
    window = come(copy_sample("darren", tmp_path))
    command(window, "Switch to running a game")
    assert in_sight(window) == ("gm", ["Campaign", "Log", "Roll"])
    tour.open_examples(window, "nemron", tmp_path / "campaign")
    command(window, "Switch to playing a character")
    assert (in_sight(window), names(window)) == (PLAYERS, ["Darren"])
    window = come()
    command(window, "Switch to running a game")
    assert (window.docks.layout, names(window)) == ("gm", ["Pell", "Tamsin", "Yevgen"])


def test_staying_with_what_is_unsaved_keeps_the_layout_too(come):
    window = come()
    click(question(window).sample)
    window.may_leave = lambda: False
    command(window, "Switch to playing a character")
    assert in_sight(window) == GMS and window.campaign


@pytest.mark.parametrize("text_size", [100, 200])
def test_every_answer_is_in_sight_on_a_small_screen(come, text_size):
    window = come()
    tour.set_text_size(window, text_size)
    window.resize(1280, 690)
    asked = question(window)
    first = asked.new_character, asked.new_campaign, asked.sample
    assert cut_text(window) == []
    assert all(map(wholly_in_sight, (*first, asked.open_character, asked.open_campaign)))
    assert len({one.y() for one in first}) == 1
