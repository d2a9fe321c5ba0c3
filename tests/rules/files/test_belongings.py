"""The purse, prices, containers and story in a file, and what older files held under those keys."""

from dataclasses import replace
from fractions import Fraction

import pytest
import yaml

from tablekeep_rules import play
from tablekeep_rules.files.sheets import open_sheet, write_sheet
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Chapter


@pytest.fixture
def opened(tmp_path):
    def opened(text):
        (path := tmp_path / "ada.yaml").write_text(f"name: Ada\n{text}\n", encoding="utf-8")
        return open_sheet(path)

    return opened


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("purse: {Gold: -3}", "not a whole number from 0"),
        ("purse: a leather pouch", "“purse” is kept as it is"),
        ("purse: {Glod: 3}", "Did you mean Gold?"),
        ("purse: {Gold: 1.000}", "a thousand times"),
        ("story:\n  Journal:\n    ### Day one\n    We won.", "so it is a comment"),
        ("gear: [{name: Axe, price: 5 Gold/day}]", "Did you mean Gold?"),
        ("gold: 30", "Did you mean purse?"),
        ("story: [a, b]", "“story” is kept as it is"),
        ("story:\n  Bonds:\n    Oda: a friend", "put “|” after the colon"),
        ("gear: [{name: Axe, price: 25}]", "Write it like 25 Gold"),
        ("gear: [{name: Axe, price: {Gold: 2}}]", "“price” is kept as it is"),
        ("gear: [{name: Sack}, {name: Axe, in: Sakc}]", "Did you mean Sack?"),
        ("gear: [{name: Sack, in: Sack}]", "inside itself"),
        ("gear: [{name: A, in: B}, {name: B, in: A}]", "inside itself"),
    ],
)
def test_a_misfit_opens_with_its_cause_and_is_saved_whole(opened, text, words):
    file = opened(text)
    assert words in " ".join(one.message for one in file.warnings)
    write_sheet(file.path, replace(file.sheet, xp=1))
    assert text in file.path.read_text(encoding="utf-8")


def test_a_purse_that_could_not_be_read_is_set_aside_when_coins_come(opened):
    file = opened("purse: [a ruby, 3 teeth]\nold purse: empty")
    write_sheet(file.path, replace(file.sheet, purse=(Amount("Gold", 2),)))
    saved = yaml.safe_load(file.path.read_text(encoding="utf-8"))
    assert (saved["purse"], saved["old purse"]) == ({"Gold": 2}, "empty")
    assert saved["old old purse"] == ["a ruby", "3 teeth"]


def test_coins_and_tenths_as_people_type_them(opened):
    file = opened(
        "ruleset: rising-legends\npurse: {soul: 1, SHARDS: 2}\ngear: [{name: A, bulk: n4}]"
    )
    assert file.sheet.purse == (Amount("Souls", 1), Amount("Shards", 2))
    assert (file.sheet.gear[0].bulk, file.warnings) == (Fraction(2, 5), ())


def test_a_story_keeps_its_text_and_comments(opened):
    file = opened("story:\n  # mine\n  Looks: Tall\n  Empty:\n  text: |\n    # Title\n\n    - a: b")
    looks, *others = file.sheet.story
    assert others == [Chapter("Empty"), Chapter("text", "# Title\n\n- a: b\n")]
    story = replace(looks, text="Tall,\n  and *thin*: 6' 2\"\n"), *others, Chapter("No", "007")
    write_sheet(file.path, replace(file.sheet, story=story))
    again = open_sheet(file.path)
    assert (again.sheet.story, again.warnings) == (story, ())
    assert "# mine" in file.path.read_text(encoding="utf-8")


def test_a_story_of_one_text_can_gain_headings(opened):
    file = opened("story: Born at sea.")
    write_sheet(file.path, replace(file.sheet, story=(*file.sheet.story, Chapter("Looks", "Tall"))))
    saved = yaml.safe_load(file.path.read_text(encoding="utf-8"))
    assert saved["story"] == {"Story": "Born at sea.", "Looks": "Tall"}


def test_a_list_under_a_heading_is_a_list_in_markdown(opened):
    file = opened("story:\n  Bonds:\n    - Oda\n    - the ferry")
    assert (file.sheet.story, file.warnings) == ((Chapter("Bonds", "- Oda\n- the ferry\n"),), ())
    write_sheet(file.path, replace(file.sheet, story=(Chapter("Bonds", "None left"),)))
    assert open_sheet(file.path).sheet.story == (Chapter("Bonds", "None left"),)


def test_thousands_and_blanks_in_a_purse(opened):
    file = opened("purse:\n  Gold: 1,200\n  Silver:")
    assert (file.sheet.purse, file.warnings) == ((Amount("Gold", 1200), Amount("Silver", 0)), ())


def test_odd_values_that_older_versions_let_pass_still_play(opened, tmp_path):
    (tmp_path / "house.yaml").write_text("extends: combined\nwords: {tenth: [a, b]}")
    opened('ruleset: house.yaml\ncompanions: ["a\\0b"]')
    assert play("add ada.yaml\nstart\nrest Ada", folder=tmp_path)["active"] == "Ada"
