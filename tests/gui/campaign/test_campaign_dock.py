import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QInputDialog, QLabel

from support.campaign import command, names, pick
from support.rolling import click, dialog, type_in
from support.samples import copy_sample
from support.sequence import named, popover
from tablekeep_gui.app import start
from tablekeep_gui.campaign.encounter_editor import EncounterEditor
from tablekeep_gui.campaign.opening import reload_campaign
from tablekeep_gui.sheet.panel import ENTRY_MIME
from tablekeep_rules.files.encounters import read_encounter
from tablekeep_rules.files.sheets import open_sheet, parse_entry

PARTY = ["Brannoch", "Ilsabet", "Oda", "Quill"]


@pytest.fixture
def sample(window):
    start(window, [])
    return window.campaign


@pytest.fixture
def reopen(window, launch):
    windows = [window]

    def reopen(*paths):
        assert windows[-1].close()
        windows.append(launch())
        start(windows[-1], paths)
        return windows[-1]

    return reopen


def test_the_first_launch_has_a_party_ready_to_roll(window, sample, data_folder):
    assert sample.folder.parent == data_folder.resolve()
    assert (names(window), window.store.current.name) == (PARTY, "Brannoch")


def test_a_lone_sheet_and_a_campaign_each_keep_their_table(window, sample, reopen, tmp_path):
    command(window, "join Oda at 4")
    alone = reopen(copy_sample("darren", tmp_path))
    assert (alone.campaign, names(alone)) == (None, ["Darren"])
    assert "Darren" in alone.windowTitle()
    command(alone, "join Darren at 7")
    assert names(reopen()) == ["Darren"]

    back = reopen(sample.party_folder / "quill.yaml")
    assert (back.campaign.name, named(back, "Oda").initiative) == (sample.name, 4)
    assert "Quill" in back.windowTitle()
    back.commands.find("Close the campaign").trigger()
    assert (back.campaign, named(back, "Darren").initiative) == (None, 7)


def test_a_campaign_that_has_gone_is_reported(window, sample, reopen):
    window.close()
    shutil.rmtree(sample.folder)
    again = reopen()
    assert again.campaign is None
    assert any("is not a campaign" in one.text() for one in again.findChildren(QLabel))


def test_a_bad_campaign_leaves_the_open_one(window, sample, tmp_path):
    (tmp_path / "campaign.yaml").write_text("name: [")
    window.open_path(tmp_path)
    assert (window.campaign, names(window)) == (sample, PARTY)
    assert any("campaign.yaml:" in one.text() for one in window.findChildren(QLabel))


def test_a_campaign_file_changed_elsewhere_is_taken_in(window, sample):
    (sample.folder / "campaign.yaml").write_text("name: Salt\nruleset: rising-legends\n")
    reload_campaign(window)
    assert (sample.name, window.store.table.gm) == ("Salt", "Soulweaver")


def test_search_and_enter_start_an_encounter(window, sample, qtbot, qtmodeltester):
    dock = pick(qtbot, window, "Quill")
    qtmodeltester.check(dock.contents)
    dock.search.setFocus()
    qtbot.waitUntil(dock.search.hasFocus)
    qtbot.keyClicks(dock.search, "planks")
    assert [row.name for row in dock.contents.rows] == ["Encounters", "Ambush on the causeway"]
    qtbot.keyClick(dock.search, Qt.Key.Key_Return)
    assert (window.store.table.round, len(window.store.table.order)) == (1, 10)


def test_a_heading_folds_by_its_arrow(window, sample, qtbot):
    dock = pick(qtbot, window, "Party")
    assert dock.contents.rows[1].name == "Brannoch"
    qtbot.mouseClick(dock.view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    assert dock.contents.rows[1].name == "Encounters"


def test_a_broken_file_appears_with_its_problem(window, sample, qtbot):
    pick(qtbot, window, "Quill")
    (sample.bestiary_folder / "new.yaml").write_text("name: <b>Imp</b>\nattributes: {Powr: 1}\n")
    dock = pick(qtbot, window, "<b>Imp</b>")
    qtbot.waitUntil(dock.about.isVisible)
    assert dock.about.text().startswith("bestiary") and "new.yaml:2:" in dock.about.text()


def test_a_saved_ability_can_be_dragged_with_its_lock_open(window, sample, qtbot):
    window.library_save_requested.emit(named(window, "Ilsabet").sheet.abilities[2])
    dock = pick(qtbot, window, "Lantern Oath")
    dragged = dock.contents.mimeData([dock.view.currentIndex()]).data(ENTRY_MIME)
    assert parse_entry(bytes(dragged.data()).decode()).lock.chosen == ()
    click(pick(qtbot, window, "Crossbow").buttons[0])
    assert named(window, "Brannoch").sheet.gear[-1].name == "Crossbow"


def test_a_quick_enemy_joins_mid_fight_and_can_be_kept(window, sample, qtbot):
    for line in ("join Oda at 4", "start"):
        command(window, line)
    files = set(sample.folder.rglob("*.yaml"))
    window.commands.find("Add a quick enemy…").trigger()
    form = popover(window)
    type_in(form.health, "7")
    qtbot.keyClick(form.name, Qt.Key.Key_Return)
    enemy = named(window, "Enemy")
    assert (enemy.sheet.kind, enemy.character.pool("Grit").total) == ("simple", 7)
    assert window.store.table.active_name == "Oda"
    assert set(sample.folder.rglob("*.yaml")) == files

    command(window, "damage Enemy 2")
    window.store.show(enemy.id)
    window.commands.find("Save to the bestiary").trigger()
    assert open_sheet(sample.bestiary_folder / "enemy.yaml").sheet == enemy.sheet


def test_saving_an_encounter_unchanged_changes_nothing(window, sample, qtbot):
    (path,) = sample.encounters()
    before = path.read_bytes()
    click(pick(qtbot, window, read_encounter(path).name).buttons[1])
    click(dialog(window, EncounterEditor).save_button)
    assert path.read_bytes() == before


def test_a_new_creature_and_an_outside_sheet_join_the_campaign(window, sample, tmp_path):
    window.commands.find("New creature for the bestiary…").trigger()
    asking = dialog(window, QInputDialog)
    asking.setTextValue("Bog wisp")
    asking.accept()
    assert window.store.keeper.path_of(window.store.current_id).parent == sample.bestiary_folder
    window.store.show(window.store.keeper.open(copy_sample("darren", tmp_path)))
    window.commands.find("Copy into the party").trigger()
    assert window.store.keeper.path_of(window.store.current_id).parent == sample.party_folder


def test_a_player_with_no_campaign_has_a_library(window, open_sample, qtbot):
    open_sample("bison")
    window.commands.find("Add the examples").trigger()
    click(pick(qtbot, window, "Horn bow").buttons[0])
    assert window.store.current.sheet.gear[-1].name == "Horn bow"
