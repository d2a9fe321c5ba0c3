from dataclasses import replace

import pytest

from support.parsing import parse_sheet
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import sheet_text
from tablekeep_rules.ruleset.model import Frame, RankRange
from tablekeep_rules.sheet.creation import Draft
from tablekeep_rules.sheet.model import Sheet


def draft(ruleset, *steps, **choices):
    made = Draft(bundled_ruleset(ruleset), Sheet("Ada", ruleset), **choices)
    for step in steps:
        made = made.with_step(*step.split("/"))
    return made


def left(made):
    return {budget.name: budget.left for budget in made.budgets}


def test_nodes_cost_their_current_rank():
    made = draft("nemron", "attributes/Power", "attributes/Power", strong="Power", weak="Focus")
    assert left(made) == {"Skills": 7, "XP": 5 - 1 - 2}
    assert not list(made.warnings())
    assert left(made.without_step("attributes", "Power"))["XP"] == 4


def test_going_too_far_only_warns():
    made = draft("nemron", *["attributes/Focus"] * 3, strong="Power", weak="Focus")
    assert made.character.node("Focus").rank == 4
    assert list(made.warnings()) == [
        "XP: 1 more than the 5 to spend.",
        "Focus is past its maximum of 1.",
    ]


def test_an_eighth_skill_is_bought_and_giving_one_up_refunds_it():
    made = draft("combined")
    for skill in made.ruleset.skills[:8]:
        made = made.with_skill(skill.name)
    made = made.with_step("skills", "Accounting")
    assert left(made) == {"Skills": 0, "XP": 3}
    assert left(made.with_skill("Accounting", taken=False)) == {"Skills": 0, "XP": 5}


def test_a_skill_first_bought_can_become_a_free_one():
    made = draft("combined", "skills/Law").with_skill("Law")
    assert (made.character.node("Law").rank, left(made)) == (1, {"Skills": 6, "XP": 5})


def test_a_skill_cannot_take_an_attributes_name():
    with pytest.raises(Refusal, match="has Power already"):
        draft("combined").with_skill("power")


def test_increases_are_free_and_leave_the_training_limit():
    made = draft("rising-legends", *["tiers/Endure"] * 3)
    assert left(made) == {"Increases": 9}
    assert (made.character.sheet.xp, made.character.sheet.training_limit) == (0, 1)
    assert made.character.pool("Energy").total == 2 * (4 + 1 + 1)
    assert list(made.warnings()) == ["Endure is past its maximum of 3."]


def test_a_house_frame_sets_the_least_ranks():
    ogre = Frame("Ogre", attributes=(RankRange("Power", 3, 4),))
    made = draft("nemron", frame_name="Ogre")
    made = replace(made, ruleset=replace(made.ruleset, frames=(*made.ruleset.frames, ogre)))
    assert [made.character.node(name).rank for name in ("Power", "Focus")] == [3, 1]


@pytest.mark.parametrize("ruleset", BUNDLED)
def test_the_sheet_survives_its_file(ruleset):
    sheet = draft(ruleset, strong="Power", weak="Focus", date="2026-03-01").character.sheet
    assert parse_sheet(sheet_text(sheet)).sheet == sheet
