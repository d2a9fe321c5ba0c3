import pytest
from PySide6.QtCore import Qt

from tablekeep_gui.features.rulebook.house_rules import HouseRulesDialog
from tablekeep_rules.files.campaign.campaigns import create_campaign
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.rulebook.options import OPTIONS
from tablekeep_rules.ruleset.language.effects import Effect
from tablekeep_rules.ruleset.language.quantities import parse_quantity
from tablekeep_rules.table.conditions.conditions import Give

GRIT, DRAMA = ("pools", "Grit", "total"), ("options", "drama_die")


@pytest.fixture
def open_dialog(window):
    def open_dialog():
        window.commands.find("House rules…").trigger()
        return next((d for d in window.findChildren(HouseRulesDialog) if d.isVisible()), None)

    return open_dialog


@pytest.fixture
def retype(qtbot):
    def retype(dialog, key, text):
        field = dialog.form.fields[key]
        field.selectAll()
        qtbot.keyClicks(field, text)
        return dialog.form.notes[key].text()

    return retype


def grit(window, who):
    return window.store.table[who].character.pool("Grit").total


def test_every_option_is_there_and_ours_are_marked(open_dialog):
    form = open_dialog().form
    marks = {key: form.marks[option.place].text() for key, option in OPTIONS.items()}
    assert marks == dict.fromkeys(OPTIONS, "Our default") | dict.fromkeys(
        ("drama_die", "casting_time"), "Book"
    )
    assert form.marks[GRIT].text() == "Our default"
    assert form.marks["pools", "Luck", "total"].text() == "Book"


def test_it_says_how_often_drama_strikes(open_dialog):
    form = open_dialog().form
    said = {"d20": "1 roll in 10 (10%)", "d12": "1 roll in 6 (17%)", "d10": "in 5", "None": "never"}
    for die, words in said.items():
        form.fields[DRAMA].setCurrentText(die)
        assert words in form.notes[DRAMA].text()
    form.resets[DRAMA].click()
    assert form.fields[DRAMA].value() == 20


def test_errors_show_as_one_types(open_sample, open_dialog, retype):
    open_sample("darren")
    dialog = open_dialog()
    assert "Did you mean Power?" in retype(dialog, GRIT, "10 + Powr")
    assert not dialog.save_button.isEnabled()
    assert "Powr" in dialog.save_button.toolTip()
    assert "depends on itself" in retype(dialog, GRIT, "Grit")
    assert "divides by 0" in retype(dialog, GRIT, "6 / size")
    assert retype(dialog, GRIT, "10 + Power") == "Darren: 15"
    assert dialog.save_button.isEnabled()


def test_open_sheets_recompute_at_once(window, open_sample, open_dialog, retype, qtbot, tmp_path):
    bison, darren = open_sample("bison"), open_sample("darren")
    before = grit(window, bison)
    dialog = open_dialog()
    retype(dialog, GRIT, "20 + Power")
    qtbot.mouseClick(dialog.save_button, Qt.MouseButton.LeftButton)
    assert (grit(window, darren), grit(window, bison)) == (25, before)
    assert "Bison plays by Rising Legends" in dialog.status.text()
    window.store.keeper.save()
    assert open_sheet(tmp_path / "darren.yaml").sheet.ruleset == "house-rules.yaml"

    dialog.close()
    again = open_dialog()
    assert again.form.fields[GRIT].value() == "20 + Power"
    retype(again, GRIT, "30")
    again.adopt.setChecked(False)
    again.save_button.click()
    assert grit(window, darren) == 30


def test_unticked_it_only_writes_the_file(window, open_sample, open_dialog, retype, tmp_path):
    darren = open_sample("darren")
    dialog = open_dialog()
    retype(dialog, GRIT, "40")
    dialog.use_file(tmp_path / "other.yaml")
    dialog.adopt.setChecked(False)
    dialog.save_button.click()
    assert grit(window, darren) == 15
    assert "Grit: {total: 40}" in (tmp_path / "other.yaml").read_text()


def test_a_campaign_and_its_closed_sheets_follow(window, open_dialog, retype, tmp_path):
    folder = tmp_path / "marsh"
    create_campaign(folder, "The marsh", "combined")
    (folder / "bestiary").mkdir(exist_ok=True)
    (folder / "bestiary" / "eel.yaml").write_text("name: Eel  # slippery\n")
    window.open_path(folder)
    dialog = open_dialog()
    retype(dialog, GRIT, "40")
    dialog.save_button.click()
    assert window.campaign.ruleset.pools[0].total.text == "40"
    eel = open_sheet(folder / "bestiary" / "eel.yaml")
    assert eel.sheet.ruleset == "../house-rules.yaml"
    assert b"# slippery" in eel.content


def test_another_game_offers_its_own_settings(open_dialog, qtbot):
    dialog = open_dialog()
    dialog.form.fields["options", "boons"].setCurrentText("Add ±1 or ±2")
    qtbot.keyClick(dialog.game, Qt.Key.Key_End)
    assert DRAMA not in dialog.form.fields
    assert dialog.form.marks[GRIT].text() == "Site"
    assert dialog.form.fields["options", "boons"].value() == "flat"


def test_a_file_that_cannot_be_used_says_why(open_sample, open_dialog, tmp_path):
    open_sample("darren")
    dialog = open_dialog()
    dialog.use_file(tmp_path / "darren.yaml")
    assert "extends" in dialog.status.text()
    dialog.use_file(tmp_path / "darren.yaml" / "house.yaml")
    dialog.save_button.click()
    assert dialog.isVisible()
    assert "could not be saved" in dialog.status.text()


def test_a_change_is_marked_as_yours_and_logged(window, open_sample, open_dialog, retype):
    open_sample("darren")
    dialog = open_dialog()
    retype(dialog, GRIT, "20 + Power")
    dialog.form.fields[DRAMA].setCurrentText("d12")
    assert [dialog.form.marks[key].text() for key in (GRIT, DRAMA)] == ["Yours", "Yours"]
    dialog.save_button.click()
    assert window.store.host.log.lines[-1].event.text.endswith("Grit = 20 + Power; Drama die: d12")
    assert open_dialog().form.marks[GRIT].text() == "Yours"


def test_a_gm_defines_a_condition_that_then_works(window, open_sample, open_dialog, qtbot):
    darren = open_sample("darren")
    dialog = open_dialog()
    form = dialog.form.conditions.edit(None)
    for key, text in (("name", "Slow"), ("opposite", "Mobility"), ("defense", "Constitutoin")):
        qtbot.keyClicks(form.fields[key], text)
    form.fields["passive"].add(Effect(modifies="Movement", add=parse_quantity("-Tier")))
    for mistake, key, right in (("already", "name", "Mired"), ("Did you mean", "defense", "Power")):
        assert not form.submit()
        assert mistake in form.problem.text()
        form.fields[key].setText(right)
    qtbot.mouseClick(dialog.save_button, Qt.MouseButton.LeftButton)

    window.store.perform(Give((darren,), "Mobility"))
    window.store.perform(Give((darren,), "Mired", 3))
    character = window.store.table[darren].character
    assert (character.stacks("Mired"), character.pool("Movement").total) == (2, 5 - 2)
    assert character.ruleset.condition("Mired").defense == ("Power",)
