"""Names with commas in a form, pictures that cannot be used, and another game's sheet."""

import shutil

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from support.samples import SAMPLES
from tablekeep_gui.features.sheet.editors.abilities import ability_page
from tablekeep_gui.shell.picture_files import shrunk
from tablekeep_gui.ui.fields.typed import names
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.sheet.character import Character

PLAY = "Play (harp, drum)"


def test_a_roll_names_a_skill_with_a_comma(qapp):
    file = open_sheet(SAMPLES / "faults" / "bard.yaml")
    page = ability_page(Character(file.sheet, file.ruleset), file.sheet.abilities[0], print)
    roll = page.fields["roll"]
    roll.setText("control, play (harp,drum)")
    assert roll.value() == ("Control", PLAY)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lore, old, Lore", ("Lore, old", "Lore")),
        ("Lore › Sing (high, low),", ("Lore", "Sing (high, low)")),
        ("Sing (high, Lore", ("Sing (high", "Lore")),
        ("[Lore, Focus]", ("Lore", "Focus")),
        ("hand, left, voice", ("hand, left", "voice")),
    ],
)
def test_names_are_split_where_a_person_would(qapp, typed, meant):
    field = names("Roll", ("hand, left",), ["Lore", "Lore, old"])
    field.setText(typed)
    assert field.value() == meant


def test_a_name_is_completed_past_its_own_comma(qapp):
    field = names("Roll", (), ["Control", PLAY])
    field.setText("Control, Play (harp, d")
    completer = field.completer()
    completer.setCompletionPrefix(field.text())
    assert completer.currentCompletion() == f"Control, {PLAY}"


def test_a_picture_is_refused_for_its_own_reason(qapp, tmp_path):
    path = tmp_path / "ada.png"
    huge = QImage(9000, 9000, QImage.Format.Format_Mono)
    huge.fill(0)
    huge.save(str(path))
    with pytest.raises(Refusal, match=r"too big: 9,000 × 9,000 pixels.*67 megapixels"):
        shrunk(path)
    huge.copy(0, 0, 300, 300).save(str(path))
    cut = path.read_bytes()[:-30]
    for content, words in ((cut, "damaged"), (b"", "empty"), (b"Ada", "JPEG or PNG")):
        path.write_bytes(content)
        with pytest.raises(Refusal, match=words):
            shrunk(path)


def test_the_window_says_that_only_the_name_was_understood(window, qtbot, tmp_path):
    shutil.copy(SAMPLES / "faults" / "foreign.yaml", tmp_path)
    window.open_path(tmp_path / "foreign.yaml")

    def shown():
        labels = window.findChildren(QLabel)
        assert any("Only “name” was understood" in one.text() for one in labels if one.isVisible())

    qtbot.waitUntil(shown)
