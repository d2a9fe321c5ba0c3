from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from support.parsing import parse_ruleset
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.house_rules import HouseRules
from tablekeep_rules.ruleset import model
from tablekeep_rules.ruleset.formula import Formula
from tablekeep_rules.ruleset.language.quantities import parse_quantity
from tablekeep_rules.ruleset.model import Options
from tablekeep_rules.ruleset.settings import NAME, drama_chance

GRIT, ENERGY = ("pools", "Grit", "total"), ("pools", "Energy", "total")
BY_HAND = """\
# Agreed in the spring
name: Thursday rules
extends: combined
Options: {Drama Die: 10, boons: flat}  # more drama
pools:
  grit: 8 + Power  # tougher
  Sanity: {total: 7, colour: green}
skills:
  Sailing: {specialised: true}
house_motto: 007
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "house.yaml"


def saved(path, edits, game="combined"):
    rules = HouseRules(path, game)
    rules.edits |= edits
    return rules.save()


def test_a_new_file_holds_only_what_differs(path):
    edits = {NAME: "007", ("options", "drama_die"): 12, ("options", "boons"): "reroll"}
    edits |= {("options", "casting_time"): False, ("pools", "AP", "total"): "4"}
    saved(path, edits, "nemron")
    assert yaml.safe_load(path.read_text()) == {
        "format": 1,
        "name": "007",
        "extends": "nemron",
        "options": {"drama_die": 12, "casting_time": False},
        "pools": {"AP": {"total": 4}},
    }


def test_every_option_survives_the_file(path):
    chosen = dict(drama_die=None, boons="flat", meeting_dc="fails", medium="low", armour="total")  # noqa: C408
    chosen |= dict.fromkeys(("casting_time", "action_costs", "exertion_clocks"), False)
    chosen |= {"heavy_armour": True, "upkeep_limit": "min(rank, 2)"}
    assert set(chosen) == {field.name for field in fields(Options)}
    saved(path, {("options", key): value for key, value in chosen.items()})
    again = HouseRules(path, "combined")
    assert {key: again["options", key] for key in chosen} == chosen


def test_an_existing_file_keeps_all_else(path):
    path.write_text(BY_HAND)
    saved(path, {GRIT: "9 + Power", ("options", "drama_die"): 12})
    assert path.read_text() == BY_HAND.replace("8 +", "9 +").replace("10,", "12,")


def test_a_short_pool_can_gain_a_key_and_a_default_is_taken_out(path):
    path.write_text(BY_HAND)
    ruleset = saved(path, {("pools", "Grit", "refills"): "never", ("options", "boons"): "reroll"})
    assert (ruleset.pools[0].total.text, ruleset.pools[0].refills) == ("8 + Power", "never")
    assert "boons" not in path.read_text()
    assert "# Agreed in the spring" in path.read_text()
    assert "house_motto: 007" in path.read_text()


def test_a_change_made_elsewhere_meanwhile_is_kept(path):
    path.write_text(BY_HAND)
    rules = HouseRules(path, "combined")
    rules.edits[ENERGY] = "12"
    path.write_text(BY_HAND.replace("8 + Power", "30"))
    assert [pool.total.text for pool in rules.save().pools[:2]] == ["30", "12"]


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        (GRIT, "6 +", "Expected a number or a name at the end."),
        (GRIT, "", "Expected a number"),
        (GRIT, "6 + Powr", "Did you mean Power?"),
        (GRIT, "Grit + 1", "depends on itself"),
        (("options", "upkeep_limit"), "Focus", "“Focus”"),
        (NAME, "", "name"),
    ],
)
def test_a_fault_is_placed_and_never_written(path, key, text, message):
    rules = HouseRules(path, "combined")
    rules.edits[key] = text
    assert message in rules.worked_out()[1][key]
    with pytest.raises(TablekeepError):
        rules.save()
    assert not path.exists()


@pytest.mark.parametrize("text", ["name: Darren\nkind: pc\n", "extends: combined\noptions: [\n"])
def test_a_file_that_is_no_sound_ruleset_is_left_alone(path, text):
    rules = HouseRules(path, "combined")
    path.write_text(text)
    with pytest.raises(TablekeepError):
        rules.save()
    assert path.read_text() == text


def test_drama_strikes_on_two_faces():
    assert [drama_chance(die) for die in (20, 12, None)] == [Fraction(1, 10), Fraction(1, 6), 0]


def test_the_manual_names_every_key_and_its_example_works(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    kinds = [
        kind
        for kind in vars(model).values()
        if is_dataclass(kind) and kind not in (Formula, model.Effect)
    ]
    keys = {field.name for kind in kinds if kind is not model.Amount for field in fields(kind)}
    assert [key for key in (*keys - {"game"}, *model.Mechanic) if f"`{key}`" not in manual] == []
    ruleset = parse_ruleset(manual.split("```yaml")[1].split("```")[0], tmp_path)
    assert (ruleset.pools[-1].name, ruleset.condition("Shaken").hinders) == ("Sanity", ("attack",))
    assert "Accounting" not in [skill.name for skill in ruleset.skills]


def test_a_condition_is_written_beside_what_was_typed_by_hand(path):
    path.write_text(BY_HAND + "conditions:\n  shaken: {hinders: [attack]}  # from the dread\n")
    burn = model.Effect(damage=parse_quantity("Tier / 2"), type="Heat")
    dull = model.Effect(modifies="rolls", add=-1, once=True)
    rules = HouseRules(path, "combined")
    old = rules.worked_out()[0]
    wanted = {
        "Alight": model.ConditionRule("Alight", passive=(burn, dull), defense=("Agility",)),
        "shaken": replace(old.condition("Shaken"), stacks=False),
        "Crippled": replace(old.condition("Crippled"), opposite=""),
        "Marked": model.ConditionRule("Marked"),
    }
    rules.conditions |= wanted
    assert {name: rules.save().condition(name) for name in wanted} == wanted
    assert all(note in path.read_text() for note in ("# from the dread", "# tougher"))

    rules.conditions |= dict.fromkeys(["Alight", "Crippled"])
    now = rules.save()
    assert (now.knows_condition("Alight"), now.condition("Crippled").opposite) == (
        False,
        "Mobility",
    )
