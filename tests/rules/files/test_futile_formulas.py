import pytest

from support.parsing import parse_sheet
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.problems import FileError
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.host.house_rules import HouseRules
from tablekeep_rules.ruleset.faults import faults
from tablekeep_rules.sheet.character import Character

each_futile = pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("2^101", "up to 100"),
        ("6 + Power^101", "up to 100"),
        ("Power^0.5", "whole number"),
        ("Power / (2 - 2)", "divides by 0"),
        ("6 / (Power - Power)", "divides by 0"),
        ("2^100", "limit of 1,000,000"),
        ("1/2", "never reaches 1"),
        ("-Power", "never reaches 1"),
    ],
)


def house(folder, lines):
    (folder / "house.yaml").write_text(f"extends: combined\n{lines}\n", "utf-8")
    return folder / "house.yaml"


def sheet_under(path, lines=""):
    return parse_sheet(f"name: A\nruleset: {path.name}\n{lines}", path.parent)


@each_futile
def test_check_names_the_line_and_a_total_that_cannot_be_worked_out_is_refused(
    tmp_path, formula, words
):
    path = house(tmp_path, f"pools:\n  Grit: {formula}")
    (problem,) = problems_in(path)
    assert (problem.line, words in problem.message) == (3, True)
    assert problem.warning == (formula in ("2^100", "1/2", "-Power"))
    if problem.warning:
        assert problem in sheet_under(path).warnings
    else:
        with pytest.raises(FileError, match=words):
            sheet_under(path)


@each_futile
def test_the_dialog_does_not_save_it(tmp_path, formula, words):
    rules = HouseRules(tmp_path / "house.yaml", "combined")
    rules.edits["pools", "Grit", "total"] = formula
    with pytest.raises(TablekeepError, match=words):
        rules.save()
    assert not rules.path.exists()


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("values: {Reach: 1/0}", "divides by 0"),
        ("options: {upkeep_limit: rank/0}", "divides by 0"),
        ("conditions: {Slow: {amount: Tier^200}}", "up to 100"),
        ("mechanics: [nodes]", "count Zeal as 0"),
    ],
)
def test_any_formula_is_tried_and_told_of_once(tmp_path, lines, words):
    house(tmp_path, lines)
    (tmp_path / "more.yaml").write_text("extends: house.yaml\n")
    (problem,) = problems_in(tmp_path / "more.yaml")
    assert (problem.line, problem.warning, words in problem.message) == (2, True, True)


@pytest.mark.parametrize(
    ("formula", "total"),
    [
        ("0", 0),
        ("Power - Agility - Focus", 2),
        ("2^(Power / 2)", 4),
        ("Luck - 200", 0),
        ("-size", 0),
        ("10 – Power", 6),
        ("3 · Training\xa0Limit", 3),
    ],
)
def test_a_formula_that_some_sheet_can_use_is_no_problem(tmp_path, formula, total):
    file = sheet_under(house(tmp_path, f"pools:\n  Grit: {formula}"), "attributes: {Power: 4}")
    assert (Character(file.sheet, file.ruleset).pool("Grit").total, file.warnings) == (total, ())


def test_a_sheet_says_why_its_own_number_is_0(tmp_path):
    path = house(tmp_path, "pools: {Grit: 10 / size}")
    (problem,) = sheet_under(path).warnings
    assert "Grit counts as 0" in problem.message and "divides by 0" in problem.message
    assert sheet_under(path, "size: 2").warnings == ()
    assert sheet_under(path, "pools: {Grit: {total: 5}}").warnings == ()


def test_a_pool_that_hides_the_attribute_in_its_own_formula(tmp_path):
    path = house(tmp_path, "pools: {Focus: 2 * Focus}")
    with pytest.raises(FileError, match="depends on itself"):
        sheet_under(path)
    assert sheet_under(path, "pools: {Focus: {total: 4}}").sheet.name == "A"


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_rules_have_no_such_formula(name):
    assert list(faults(bundled_ruleset(name))) == []
