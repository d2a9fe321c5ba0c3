import re
from dataclasses import fields
from pathlib import Path

import pytest

from support.parsing import parse_ruleset
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.host.rulebook import manual
from tablekeep_rules.host.rulebook.options import OPTIONS
from tablekeep_rules.host.rulebook.summaries import features, search, summaries
from tablekeep_rules.ruleset.model import Options

PROJECT = Path(__file__).parents[3]
CHAPTERS = {"R": 12, "V": 12, "P": 6, "S": 11, "C": 5, "K": 11, "M": 2, "T": 5, "A": 2, "G": 3}
LACKS = {
    "combined": "",
    "nemron": "R3 R10 S9 S10 S11 C3 C4 A2",
    "rising-legends": "R1 R4 R7 P6 S5 S6 S7 C2 K2 K3 K4 K5 K6 K7 K8 K9 K11 A1",
}


def test_every_rule_is_there_and_says_where_it_is():
    assert list(summaries()) == [f"{c}{n + 1}" for c, many in CHAPTERS.items() for n in range(many)]
    assert [rule.id for rule in summaries().values() if not rule.where] == []


@pytest.mark.parametrize("game", BUNDLED)
def test_which_rulesets_have_which_rules(game):
    lacking = [rule.id for rule in summaries().values() if not rule.parts_in(bundled_ruleset(game))]
    assert lacking == LACKS[game].split()


@pytest.mark.parametrize(
    ("rule", "game", "standings"),
    [
        ("V1", "combined", ["Book"]),
        ("V1", "rising-legends", ["Book"]),
        ("V1", "nemron", ["Ours"]),
        ("R8", "rising-legends", ["Ours"]),
        ("S1", "rising-legends", ["Site"]),
        ("S1", "combined", ["Ours"]),
        ("R1", "nemron", ["Book", "Site", "Ours"]),
    ],
)
def test_standing_depends_on_the_ruleset(rule, game, standings, tmp_path):
    house = parse_ruleset(f"extends: {game}", tmp_path)
    assert summaries()[rule].standings(house) == standings


def test_each_option_is_offered_and_explained_by_its_rule():
    explained = {(p.option, r.id) for r in summaries().values() for p in r.parts if p.option}
    assert explained == {(option.key, option.rule) for option in OPTIONS.values()}
    assert set(OPTIONS) == {field.name for field in fields(Options)}


def test_no_part_needs_something_misspelt(tmp_path):
    other = "{boons: flat, meeting_dc: fails, armour: total, heavy_armour: true}"
    house = parse_ruleset(f"extends: combined\noptions: {other}", tmp_path)
    known = features(house).union(*(features(bundled_ruleset(game)) for game in BUNDLED))
    for rule in summaries().values():
        for part in (rule, *rule.parts, *rule.brief):
            assert {need.removeprefix("no ") for need in part.needs} <= known


def test_no_text_is_cut_short_by_a_comma():
    for rule in summaries().values():
        for part in (*rule.parts, *rule.brief):
            assert part.text.endswith(".") or part.text.startswith("$"), part.text


def test_each_rule_that_the_code_names_exists():
    sources = (path for top in ("gui", "rules") for path in (PROJECT / top).rglob("*.py"))
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    named = set(re.findall(r'"([RVPSCKG][0-9]+)"', text))
    assert "S5" in named
    assert named <= set(summaries())


@pytest.mark.parametrize(
    ("query", "first"), [("s1", "S1"), ("ARMOUR", "K9"), ("deep breath", "K11")]
)
def test_the_best_match_comes_first(query, first):
    assert search(query, bundled_ruleset("combined"))[0].id == first


def test_the_manual_is_up_to_date():
    page = (PROJECT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert page == manual.page(), (
        "run: python -m tablekeep_rules.host.rulebook.manual > docs/rules.md"
    )
