"""Outcomes, effects and formulas in files: what is an error, a warning, or kept as it is."""

from dataclasses import replace

import pytest
import yaml

from support.engine import character
from support.parsing import parse_ruleset, parse_sheet
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.files.problems import FileError
from tablekeep_rules.files.rulesets import read_ruleset
from tablekeep_rules.files.sheets import revised, sheet_text
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.sheet.abilities import uses_left, worked_out
from tablekeep_rules.sheet.faults import ADDED_KEYS
from tablekeep_rules.sheet.headings import ability_details
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Lock, Node, Sheet, Timer
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.table.editing.entries import with_item


def with_ability(keys):
    return f"name: Ada\nabilities:\n  - name: Knack\n    {keys}\n"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("damage: 2 +", "Expected a number or a name at the end"),
        ("damage: 2 + Powr", "Did you mean Power?"),
        ("damage: 1d0", "A die has from 1"),
        ("damage: 5000d6", "1,000 dice"),
        ("damage: 1 / (1 - 1)", "divides by 0"),
        ("cost: {Energy: 3 to 1}", "smaller number first"),
        ("duration: 2 turns", "turns: 2"),
        ("grants: {Spray: 1d6}", "cannot roll dice"),
        ("passive: [{modifies: Power, add: 1d4}]", "only for damage"),
    ],
)
def test_a_faulty_formula_is_a_located_error(keys, words):
    with pytest.raises(FileError) as caught:
        parse_sheet(with_ability(keys))
    [problem] = caught.value.problems
    assert (problem.line, problem.warning) == (4, False)
    assert words in problem.message


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("does: [{heal: 2 +}]", "is kept as it is, but does nothing"),
        ("does: [{heel: 2}]", "Did you mean heal?"),
        ("does: [{resist: Heat}]", "belongs in an effect"),
        ("does: [{heal: 2, give: Slow}]", "a line of its own"),
        ("does: [{heal: 2, pool: Energy}]", "no effect"),
        ("does: [{drain: 2, pool: Enrgy}]", "Did you mean Energy?"),
        ("does: [{give: Sickned}]", "Did you mean Sickened?"),
        ("does: [{give: chosen}]", "no Lock"),
        ("does: [{heal: Margin}]", "always 0"),
        ("does: [{heal: Amount}]", "always 0"),
        ("does: [{heal: 0}]", "does nothing"),
        ("heal: 2", "under “does”"),
        ("effects: [{heal: 2}]", "under “does”"),
        ("effects: [{modifies: Grit, add: 3}]", "heals nothing"),
        ("effects: [{modifies: Power, add: 1, rounds: 2}]", "does nothing"),
        ("effects: [{modifies: Power, add: 1, once: true}]", "rolls or damage"),
        ("effects: [{modifies: Power, boon: lesser}]", "Power rolls"),
        ("effects: [{resist: Heat}]", "does nothing"),
        ("effects: [{when: hits}]", "does nothing"),
        ("passive: [{modifies: atack rolls, add: 1}]", "Did you mean attack?"),
        ("passive: [{when: rests, does: [{heal: 1, to: other}]}]", "no other creature"),
        ("on_miss: [{heal: 1}]", "never misses"),
        ("per: fight", "without “uses”"),
        ("turns: 1", "there are none"),
        ("dc: 5", "without “roll”"),
        ("consumable: true", "Only an item"),
        ("ammo: Darts", "not among the gear"),
    ],
)
def test_what_would_do_nothing_gets_a_located_warning(keys, words):
    [warning] = parse_sheet(with_ability(keys)).warnings
    assert warning.line == 4
    assert words in warning.message


def test_armour_with_only_a_rank_is_caught():
    [warning] = parse_sheet(
        "name: Ada\ngear: [{name: Chain mail, rank: 2}, {name: Axe, rank: 2}]"
    ).warnings
    assert "armour: 2" in warning.message


HOMES = {
    Sheet: "name: Ada\n%s\n",
    Timer: "name: Ada\ntimers: [{name: Slow, stacks: 1, rounds: 2, %s}]\n",
    Lock: "name: Ada\nabilities: [{name: A, lock: {options: [B], chosen: [B], %s}}]\n",
    Effect: "name: Ada\nabilities: [{name: A, passive: [{modifies: Power, add: 1, %s}]}]\n",
    Ability: "name: Ada\nabilities: [{name: A, %s}]\n",
    Gear: "name: Ada\ngear: [{name: A, %s}]\n",
}
NOTES = [
    *("ask the GM", "daily", "-3", "1.5", "2d6", "true", "99999999999", "''", "x" * 600),
    *("[a, b]", "['']", "{a: 1}", "{a: lots}", "[{a: [1]}]", "[{heal: full}]"),
    "[{name: A, upkeep: Toes, cost: {a: 1, A: 2}, lock: {options: []}, effects: [{add: 1}]}]",
    "[{name: A, upkeep: Toes, lock: {options: [B], chosen: [C]}, effects: [{add: 1}]}]",
]


@pytest.mark.parametrize(
    ("kind", "key"), [(kind, key) for kind, keys in ADDED_KEYS.items() for key in keys]
)
def test_a_new_key_that_somebody_used_for_notes_never_stops_a_file(kind, key):
    for note in NOTES:
        text = HOMES[kind] % f"{key}: {note}"
        file = parse_sheet(text)
        assert file.character.pool("Grit").total >= 9
        saved, whole = revised(file, replace(file.sheet, xp=1), file.ruleset)
        assert whole, text
        assert yaml.safe_load(saved) == yaml.safe_load(text) | {"xp": 1}
        assert parse_sheet(sheet_text(file.sheet)).sheet == file.sheet, text


@pytest.mark.parametrize(
    ("typed", "ammo"),
    [("20", ""), ("12/30", ""), ("yes", ""), ("5.56", "5.56"), ("'9'", "9"), ("9mm", "9mm")],
)
def test_a_count_of_shots_is_no_ammunition(typed, ammo):
    file = parse_sheet(f"name: Ada\ngear: [{{name: Gun, ammo: {typed}}}, 5.56, '9', 9mm]")
    assert file.sheet.gear[0].ammo == ammo
    assert ["does nothing" in one.message for one in file.warnings] == [True] * (not ammo)


def test_uses_that_are_a_word_set_no_limit():
    ada = character("abilities: [{name: Knack, uses: unlimited}]")
    assert uses_left(ada, Part(ada.sheet.abilities[0])) is None


@pytest.mark.parametrize("note", NOTES)
def test_nor_does_one_in_a_ruleset(tmp_path, note):
    text = f"extends: rising-legends\nconditions: {{Odd: {{passive: {note}, worsens: {note}}}}}"
    assert parse_ruleset(text, tmp_path).knows_condition("Odd")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("does: [{heal: 2 + Level / 2}]", "heal 3"),
        ("does: [{heal: 1 + (1 + Level / 2)d6 + Power / 2}]", "heal 2d6 + 1"),
        ("does: [{damage: Level * Paid - 1}]", "3 × Paid − 1 damage"),
        (
            "does: [{damage: Amount / (Level - 1), if: Margin >= Level}]",
            "Amount / 2 damage if Margin ≥ 3",
        ),
        ("duration: 1 + Level minutes", "4 minutes"),
        ("range: 3 + Level spaces", "range 6 spaces"),
        ("range: as far as Level allows", "range as far as Level allows"),
        ("effects: [{modifies: Movement, multiply: 1/2}]", "×0.5 Movement"),
    ],
)
def test_the_sheet_shows_numbers_as_far_as_they_are_known(keys, shown):
    ada = parse_sheet(with_ability(f"level: 3\n    {keys}")).character
    ability = worked_out(ada, ada.sheet.abilities[0])
    assert ability_details(ability, ada.ruleset) == ["Level 3", shown]


def test_formulas_and_ammunition_follow_a_renaming():
    ada = character(
        "domains: {Tide: 2}\n"
        "gear: [{name: Sling, ammo: Stones, damage: 1 + Tide}, {name: Stones, count: 3}]"
    )
    ada = with_item(ada, "domains", 0, Node("Deep sea", 2))
    sling = with_item(ada, "gear", 1, Gear("Pebbles", count=3)).sheet.gear[0]
    assert (str(sling.damage), sling.ammo) == ("1 + Deep sea", "Pebbles")


def test_a_merge_takes_each_sides_change_and_never_splices_a_formula():
    def sheet(level=1, used=0, damage="1 + Level"):
        keys = f"uses: 3\n    level: {level}\n    used: {used}\n    damage: {damage}"
        return parse_sheet(with_ability(keys)).sheet

    assert merge_sheets(sheet(), sheet(level=2), sheet(used=1)).sheet == sheet(2, 1)
    merged = merge_sheets(sheet(), sheet(damage="2 + Level"), sheet(damage="1 + Power"))
    assert [one.conflict for one in merged.differences] == [True]


def test_a_conditions_effects_are_checked_in_its_ruleset(tmp_path):
    effects = "[{modifies: Movment, add: -Tier}, {damage: Level}, {modifies: Jump rolls, add: 1}]"
    (tmp_path / "house.yaml").write_text(
        f"extends: combined\nconditions:\n  Mired:\n    passive: {effects}"
    )
    first, second = read_ruleset("house.yaml", tmp_path).warnings
    assert (first.line, second.line) == (4, 4)
    assert "Did you mean Movement?" in first.message
    assert "always 0" in second.message


def test_check_tells_of_a_library_entry_that_would_do_nothing(tmp_path):
    (folder := tmp_path / "library" / "abilities").mkdir(parents=True)
    (path := folder / "knit.yaml").write_text(
        "ability:\n  name: Knit\n  does: [{drain: Tide, pool: Spray}]\n  on_miss: [{heal: 1}]\n"
    )
    [problem] = problems_in(path)
    assert (problem.line, problem.warning) == (4, True)
    assert "never misses" in problem.message
