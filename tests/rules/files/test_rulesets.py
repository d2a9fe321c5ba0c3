import pytest

from support.parsing import parse_ruleset
from tablekeep_rules.files.rulesets import bundled_ruleset, load_ruleset
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.names import find
from tablekeep_rules.sheet.character import Character


def test_a_house_ruleset_changes_only_what_it_names(tmp_path):
    house = parse_ruleset(
        """
        name: Thursday rules
        extends: combined
        options: {drama_die: 10, boons: flat}
        pools: {grit: 10 + Power, Mana: {total: 2 * Focus, refills: session}}
        skills: [Juggling]
        conditions: {Slow: none}
        """,
        tmp_path,
    )
    base = bundled_ruleset("combined")
    assert (house.name, house.title, house.game) == ("Thursday rules",) * 2 + ("combined",)
    assert (house.options.drama_die, house.options.boons) == (10, "flat")
    assert house.options.medium == "high"
    grit = house.pools[0]
    assert (grit.name, grit.total.text, grit.overflow) == ("Grit", "10 + Power", "Energy")
    assert house.pools[1:-1] == base.pools[1:]
    assert (house.pools[-1].name, house.pools[-1].refills) == ("Mana", "session")
    assert [skill.name for skill in house.skills[len(base.skills) :]] == ["Juggling"]
    assert not find(house.conditions, "Slow")


@pytest.mark.parametrize("word", ["none", "None", "null"])
def test_no_drama_die(tmp_path, word):
    text = f"extends: nemron\noptions:\n  drama_die: {word}\n"
    assert parse_ruleset(text, tmp_path).options.drama_die is None


def test_a_chain_is_followed_from_the_sheet_and_read_again_when_it_changes(tmp_path):
    (tmp_path / "party").mkdir()
    (tmp_path / "a.yaml").write_text("extends: combined\npools: {Movement: 6}\n")
    (tmp_path / "b.yaml").write_text("extends: a.yaml\n")
    (tmp_path / "party/s.yaml").write_text("name: S\nruleset: ..\\b.yaml\n")
    file = open_sheet(tmp_path / "party/s.yaml")
    assert Character(file.sheet, file.ruleset).pool("Movement").total == 6
    (tmp_path / "a.yaml").write_text("extends: combined\npools: {Movement: 17}\n")
    assert find(load_ruleset("b.yaml", tmp_path).pools, "Movement").total.text == "17"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("extends: combined\npools:\n  Grit: {total: Grit + 1}\n", 3, "Grit → Grit"),
        ("extends: combined\nvalues: {Bulk Limit: Luck}\npools: {Luck: Bulk Limit}\n", 2, "itself"),
        ("extends: combined\npools:\n  Grit: {total: Powr}\n", 3, "Did you mean Power?"),
        ("extends: combined\npools:\n  Grit: {total: 2 +}\n", 3, "Expected a number"),
        ("extends: combined\npools:\n  Energy: {overflow: Grit}\n", 2, "come back"),
        ("extends: combined\npools:\n  Mana: {refills: turn}\n", 3, "“total” is missing"),
        ("extends: combined\noptions: {drama_die: 8}\n", 2, "20, 12, 10 or none"),
        ("extends: combined\noptions: {upkeep_limit: Rnak}\n", 2, "Did you mean rank?"),
        ("extends: combined\noptions: {boon: flat}\n", 2, "Did you mean boons?"),
        ("extends: combined\nroles: {health: Life}\n", 2, "no pool"),
        ("name: X\nextends: house.yaml\n", 2, "extends itself"),
        ("name: X\nextends: combind\n", 2, "Did you mean combined?"),
    ],
)
def test_a_sheets_ruleset_is_checked_with_it(tmp_path, text, line, words):
    (tmp_path / "house.yaml").write_text(text)
    (tmp_path / "s.yaml").write_text("name: S\nruleset: house.yaml\n")
    for checked in ("house.yaml", "s.yaml"):
        problem = problems_in(tmp_path / checked)[0]
        assert problem.file.endswith("house.yaml")
        assert (problem.line, words in problem.message) == (line, True), problem
