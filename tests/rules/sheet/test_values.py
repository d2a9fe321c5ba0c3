"""What follows from a sheet: R1, R6, V1-V5, P1, P5, P6, and each ruleset's totals."""

from fractions import Fraction
from itertools import permutations

import pytest

from support.engine import character, sample
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.rulesets import bundled_ruleset
from tablekeep_rules.sheet.headings import ability_details, gear_details, heading
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.sheet.ranks import parse_rank, rank_text
from tablekeep_rules.sheet.rolls import fixed_medium

RANKS = "attributes: {Power: 3, Agility: 2, Constitution: 4, Willpower: 0, Focus: 2, Control: 3}\n"


def totals(one):
    return {pool.name: pool.total for pool in one.pools}


def under(*effects, sheet=""):
    return character(f"{sheet}\neffects: [{', '.join(effects)}]")


@pytest.mark.parametrize(
    ("name", "grit", "energy", "resolve", "threshold", "bulk"),
    [("bison", 21, 8, 6, 9, 67.5), ("bat", 10, 6, 7, -2, 3.204)],
)
def test_published_creatures(name, grit, energy, resolve, threshold, bulk):
    creature = sample(name)
    pools = {"Grit": grit, "Energy": energy, "Resolve": resolve, "Minor Actions": 2, "Movement": 5}
    assert totals(creature).items() >= pools.items()
    assert creature.values["Severe Threshold"].amount == threshold
    assert round(float(creature.values["Bulk Limit"].amount), 3) == bulk


def test_combined_totals():
    darren = sample("darren")
    assert totals(darren) == {
        "Grit": 15,
        "Energy": 8,
        "Resolve": 10,
        "Luck": 3,
        "Movement": 5,
        "Overexertion": 4,
        "Major Action": 1,
        "Minor Actions": 3,
    }
    assert darren.values["Bulk Limit"].amount == 27


def test_nemron_totals():
    one = character(f"ruleset: nemron\n{RANKS}")
    assert totals(one) == {"Body": 12, "Mind": 4, "Spirit": 8, "Energy": 8, "AP": 3}
    assert (one.tiers, one.values) == ((), {})


def test_rising_legends_totals_with_everything_left_out():
    one = character("ruleset: rising-legends")
    assert (len(one.tiers), one.nodes) == (12, ())
    assert totals(one) == {
        "Grit": 6,
        "Energy": 6,
        "Resolve": 6,
        "Luck": 1,
        "Movement": 5,
        "Overexertion": 3,
        "Major Action": 1,
        "Minor Actions": 2,
    }


@pytest.mark.parametrize("name", ["combined", "nemron"])
def test_the_skill_lists(name):
    skills = bundled_ruleset(name).skills
    assert (len(skills), sum(skill.specialised for skill in skills)) == (52 + 14, 18 + 4)
    mobile = {skill.name for skill in skills if "mobility" in skill.tags}
    assert mobile == {"Acrobatics", "Balance", "Climbing", "Running", "Swimming"}


@pytest.mark.parametrize(
    ("rank", "text", "die", "modifier", "medium"),
    [
        *[(0, "0", 4, 0, 3), (1, "1", 6, 0, 4), (2, "2", 8, 0, 5), (3, "3", 10, 0, 6)],
        *[(4, "4", 12, 0, 7), (5, "4+1", 12, 1, 8), (100, "4+96", 12, 96, 103)],
    ],
)
def test_ranks(rank, text, die, modifier, medium):
    node = character(f"attributes: {{Power: {text}}}").node("Power")
    assert (node.rank, node.die, node.modifier, node.medium) == (rank, die, modifier, medium)
    assert rank_text(rank) == text


@pytest.mark.parametrize("text", ["3+1", "d7", "-1", "101", "4+97", "1.5", ""])
def test_what_is_no_rank(text):
    with pytest.raises(Refusal, match="rank"):
        parse_rank(text)


def test_a_pools_fixed_medium_takes_its_largest_die_and_highest_modifier():
    darren = sample("darren")
    assert fixed_medium(darren, ["Agility", "Swords"]) == 6
    assert fixed_medium(darren, ["Agility", "Power"]) == 8
    assert [character(f"tiers: {{Zeal: {n}}}").tiers[0].medium for n in (0, 2, 5, 9)] == [
        *(6, 8, 11, 11)
    ]


@pytest.mark.parametrize("order", list(permutations(["multiply: 2", "add: 2", "divide: 3"])))
def test_additions_come_first_and_rounding_last(order):
    one = under(*(f"{{name: E{i}, modifies: Movement, {way}}}" for i, way in enumerate(order)))
    assert one.pool("Movement").total == 4


def test_a_value_is_rounded_before_anything_else_uses_it():
    one = under("{name: Weak, modifies: Power, divide: 2}", sheet=RANKS)
    assert one.values["Bulk Limit"].amount == 3 * (1 + 2 + 4)


@pytest.mark.parametrize(
    ("effects", "movement", "active"),
    [
        (["Haste, add: 2", "Haste, add: -3"], 2, [False, True]),
        (["Haste, add: -3", "haste, add: 2"], 2, [True, False]),
        (["Haste, add: 2", "Haste, add: -2"], 3, [False, True]),
        (["Haste, add: 2", "Wind, add: 2"], 9, [True, True]),
        (["Haste, add: 2", "Haste, multiply: 2"], 14, [True, True]),
        (["Mud, add: -9"], 0, [True]),
    ],
)
def test_duplicates(effects, movement, active):
    one = under(*(f"{{name: {effect}, modifies: Movement}}" for effect in effects))
    assert one.pool("Movement").total == movement
    assert [held.active for held in one.effects] == active


def test_duplicate_damage_is_one_of_each_type_and_text_is_the_newest():
    one = under(
        "{name: Burn, damage: 3, type: Heat}",
        "{name: Burn, damage: 1, type: heat}",
        "{name: Burn, damage: 1, type: Toxic}",
        "{name: Charm, text: likes Ada}",
        "{name: Charm, text: likes Bo}",
    )
    assert [held.active for held in one.effects] == [True, False, True, False, True]
    assert "stronger Burn" in one.effects[1].suppressed


def test_additions_to_a_tier_all_apply():
    one = under(
        *["{name: Hymn, modifies: Zeal, add: 1}", "{name: Hymn, modifies: Slow, add: 1}"] * 2
    )
    assert (one.tier("Zeal").tier, one.stacks("Slow")) == (3, 2)


def test_passive_effects_need_the_gear_in_use_and_the_option_chosen():
    boost = "[{modifies: Movement, add: %d}]"
    one = character(
        f"""
gear:
  - {{name: Boots, passive: {boost % 1}}}
  - {{name: Skates, equipped: false, passive: {boost % 10}}}
  - {{name: Charms, count: 0, passive: {boost % 20}}}
abilities:
  - name: Gait
    lock: {{options: {{Fast: {boost % 2}, Faster: {boost % 40}}}, chosen: [Fast]}}
"""
    )
    assert one.pool("Movement").total == 8


def test_a_heading_is_cost_roll_defense_and_body_parts():
    strike, _, ward = sample("darren").sheet.abilities
    assert heading(strike) == "(2 Energy, 1 Major Action; Control › Fire; vs Agility; one hand)"
    assert heading(ward) == ""


def test_a_typed_total_replaces_the_formula_and_still_takes_effects():
    one = under("{name: Vigour, modifies: Grit, add: 2}", sheet="pools: {Grit: {total: 20}}")
    assert one.pool("Grit").total == 22


def test_a_granted_pool_is_the_sum_of_its_grants():
    one = character("abilities: [{name: A, grants: {Ki: 2}}, {name: B, grants: {ki: 3}}]")
    assert (one.pool("Ki").left, one.pool("Ki").refills) == (5, "rest")


@pytest.mark.parametrize(
    ("name", "stacks"), [("combined", 3), ("nemron", 3), ("rising-legends", 2)]
)
def test_empty_energy_is_one_more_exhausted(name, stacks):
    text = (
        f"ruleset: {name}\npools: {{Energy: {{total: 1, used: 1}}}}\nconditions: {{Exhausted: 2}}"
    )
    assert character(text).stacks("Exhausted") == stacks


def test_an_item_named_like_a_value_does_not_stand_in_for_it():
    one = character("gear: [{name: Armour, rank: 1, armour: 3, bulk: 0.5, count: 3}]")
    assert (one.amount("Armour"), one.bulk.amount) == (3, Fraction(3, 2))


def test_brief_details_keep_to_what_matters_in_play():
    ada = character(
        "gear: [{name: Bow, roll: [Agility], damage: 2, type: Heat, range: 60m, bulk: 1}]"
    )
    bow, ruleset = ada.sheet.gear[0], ada.ruleset
    assert gear_details(bow, ruleset) == ["Agility", "2 Heat damage", "range 60 m", "bulk 1"]
    assert gear_details(bow, ruleset, brief=True) == ["2 Heat", "60 m"]
    assert ability_details(Ability("Jab", damage=2), ruleset, brief=True) == ["2 damage"]
