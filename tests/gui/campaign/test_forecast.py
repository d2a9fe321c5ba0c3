"""The forecast in the encounter editor and during a fight, with real worker processes."""

import multiprocessing

import pytest

from support.forecasts import fighter
from support.rolling import choose, dialog
from support.sequence import click, command, log_of, named
from tablekeep_gui.features.campaign.dialogs import edit_encounter
from tablekeep_gui.features.campaign.encounter_editor import EncounterEditor
from tablekeep_gui.features.campaign.startup import start
from tablekeep_gui.features.sequence.forecast_dialog import ForecastDialog
from tablekeep_gui.shell.forecast.fight_log import FightLog
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.campaign.encounters import read_encounter
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.turns.sequence import End

PATIENCE = 60_000


@pytest.fixture
def orcs(window, tmp_path):
    """Ada always starts, and fells an orc each turn. Each orc takes 4 of her 10 Body each turn.

    So she beats two orcs with 6 left, and falls to three.
    """
    campaigns.create_campaign(folder := tmp_path / "hills", "Test", "nemron")
    sure = "abilities: [{name: Smite, cost: {AP: 3}, target: other, damage: %d}]"
    files = {
        "party/ada.yaml": "name: Ada\n" + fighter(body=10, damage=0, power=0, more=sure % 9),
        "bestiary/orc.yaml": "name: Orc\n" + fighter("npc", damage=0, power=0, more=sure % 4),
        "encounters/o.yaml": "name: Orcs\ncreatures: [{sheet: bestiary/orc.yaml, initiative: 0}]",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    start(window, [folder])
    return folder / "encounters" / "o.yaml"


@pytest.fixture
def editor(window, orcs):
    edit_encounter(window, orcs)
    editor = dialog(window, EncounterEditor)
    editor.forecast.forecaster.fights = 60
    return editor


def wait_for(qtbot, panel, word):
    def says_so():
        return panel.word.isVisible() and panel.word.text() == word and not panel.forecaster.is_busy

    qtbot.waitUntil(says_so, timeout=PATIENCE)


def rows(panel):
    fates = panel.fates.fates
    return [fates.index(row).data() for row in range(1, fates.rowCount())]


def test_it_starts_again_when_a_count_changes_and_leaves_the_table_alone(qtbot, window, editor):
    panel, table, log = editor.forecast, window.store.table, log_of(window)
    wait_for(qtbot, panel, "Trivial")
    assert panel.chance.text() == "100% to win (93% to 100%)" and panel.status.text() == "60 fights"
    assert "position, range" in panel.left_out.text() and not editor.is_changed
    editor.groups[0].add(2)
    wait_for(qtbot, panel, "Deadly")
    assert panel.chart.spread == {1: 0, 2: 1}
    assert rows(panel) == [
        "Ada: 100% to fall, deals 12.0 damage and takes 10.0",
        "Orc ×3: 67% to fall, deals 10.0 damage and takes 12.0",
    ]
    click(panel.show_one)
    qtbot.waitUntil(lambda: bool(editor.findChild(FightLog)), timeout=PATIENCE)
    shown = editor.findChild(FightLog)
    assert shown.verdict.text() == "The party loses in round 2"
    assert "Ada is Unconscious" in [line.event.text for line in shown.view.log.rows]
    assert window.store.table is table and log_of(window) == log


def test_fit_suggests_a_count_and_changes_nothing_until_it_is_used(qtbot, editor, orcs):
    wait_for(qtbot, editor.forecast, "Trivial")
    for wanted, answer in (("Hard", "No count is Hard. "), ("Deadly", "")):
        choose(editor.fit.wanted, wanted)
        click(editor.fit.fit)
        qtbot.waitUntil(editor.fit.use.isVisible, timeout=PATIENCE)
        assert editor.fit.answer.text() == f"{answer}Orc ×3 is Deadly: 0% to win."
    assert not editor.is_changed
    click(editor.fit.use)
    wait_for(qtbot, editor.forecast, "Deadly")
    click(editor.save_button)
    assert read_encounter(orcs).creatures[0].count == 3
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=PATIENCE)


def test_the_party_fights_as_it_stands_or_after_a_rest(qtbot, window, editor):
    editor.groups[0].add(1)
    window.store.perform(Damage((named(window, "Ada").id,), 7))
    wait_for(qtbot, editor.forecast, "Deadly")
    editor.rested.setChecked(True)
    wait_for(qtbot, editor.forecast, "Trivial")


def test_it_can_be_stopped_and_closing_the_window_leaves_no_worker(qtbot, window, editor):
    panel = editor.forecast
    panel.forecaster.fights = 10**6
    qtbot.waitUntil(panel.word.isVisible, timeout=PATIENCE)
    click(panel.stop)
    played = panel.forecaster.run.played
    assert played >= 50 and panel.status.text() == f"{played:,} of 1,000,000 fights"
    assert not panel.forecaster.is_busy and panel.stop.text() == "Go on"
    click(panel.stop)
    qtbot.waitUntil(lambda: panel.forecaster.run.played > played, timeout=PATIENCE)
    assert multiprocessing.active_children()
    window.close()
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_reported_and_replaced(qtbot, editor):
    panel = editor.forecast
    panel.forecaster.fights = 10**6
    qtbot.waitUntil(panel.word.isVisible, timeout=PATIENCE)
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(lambda: "have failed" in panel.message.text(), timeout=PATIENCE)
    panel.forecaster.fights = 60
    click(panel.stop)
    wait_for(qtbot, panel, "Trivial")


def test_an_empty_side_or_a_broken_sheet_says_so_in_place(qtbot, editor, orcs):
    (orcs.parent.parent / "bestiary" / "orc.yaml").write_text("name: [", encoding="utf-8")
    qtbot.waitUntil(lambda: "orc.yaml" in editor.forecast.message.text())
    click(editor.groups[0].remove)
    qtbot.waitUntil(lambda: editor.forecast.message.text().startswith("Add creatures"))
    assert not editor.fit.fit.isEnabled() and not editor.forecast.show_one.isEnabled()


def test_from_here_follows_the_fight_and_the_players_see_nothing(qtbot, window, orcs):
    window.commands.run("Forecast from here…")
    assert not window.findChild(ForecastDialog)
    for _ in range(2):
        window.shelves.start_encounter(orcs)
    command(window, "Forecast from here…")
    panel = dialog(window, ForecastDialog).forecast
    panel.forecaster.fights, changes = 60, []
    window.store.host.listeners.append(changes.append)
    wait_for(qtbot, panel, "Trivial")
    assert changes == []  # the player screen shows the table and its log, and nothing else
    window.store.perform(Damage((named(window, "Ada").id,), 7))
    wait_for(qtbot, panel, "Deadly")
    window.store.perform(Damage(tuple(named(window, n).id for n in ("Orc", "Orc 1")), 9))
    qtbot.waitUntil(lambda: "is won" in panel.message.text())
    window.store.perform(End())
    assert not panel.isVisible()
