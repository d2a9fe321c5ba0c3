"""K5, for hits that are not a plain won attack."""

import pytest

from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.combat.attacks import Attack
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.due import Resolve
from tablekeep_rules.table.rolls.rolling import Side

INTO_GRAPPLE = PLAIN.plus("into-grapple")
SHEETS = {
    "Ada": """kind: npc
abilities:
  - {name: Net, target: other, roll: [Control], defense: [Intellect], damage: 1,
     effects: [{text: caught}]}""",
    "Bo": "kind: npc",
    "Cy": "",
}
TABLE = "add ada.yaml at 3\nadd bo.yaml at 2\nadd cy.yaml at 1\n"
TIED_SHOT = """
    dice 4 4 4 10  4 10
    attack Ada Agility with into-grapple vs Bo Agility with grappling   #= due: [Bo ruling]
"""


@pytest.mark.parametrize(("face", "struck"), [(1, "Cy"), (2, "Bo")])
def test_a_tie_that_is_ruled_a_hit_throws_the_d2(play, face, struck):
    play(
        f"""{TABLE}grapple Cy Bo{TIED_SHOT}
        dice {face}
        resolve   #= due: [{struck} damage]
        resolve   #= {struck}.Grit: 8
        """,
        **SHEETS,
    )


def test_a_tie_that_is_denied_throws_none(play):
    play(f"{TABLE}grapple Cy Bo{TIED_SHOT}skip   #= due: []", **SHEETS)


@pytest.mark.parametrize(("line", "asked"), [("", "Ada"), ("remove Ada", "Bo")])
def test_with_nobody_in_the_grapple_the_gm_names_the_ally(play, line, asked):
    play(f"{TABLE}{TIED_SHOT}{line}\ndice 1\nresolve   #= due: [{asked} ruling]", **SHEETS)


def test_a_d2_typed_with_the_attack_waits_for_the_ruling(play):
    story = play(f"{TABLE}grapple Cy Bo", **SHEETS)
    shot = Side(story.id("Ada"), ("Agility",), INTO_GRAPPLE)
    dodge = Side(story.id("Bo"), ("Agility",), PLAIN.plus("grappling"))
    story.host.type_dice([4, 4, 4, 10, 4, 10])
    story.do(Attack(shot, dodge, stray_die=1)).tell("resolve   #= due: [Cy damage]")


@pytest.mark.parametrize(("face", "struck", "spared"), [(1, "Cy", "Bo"), (2, "Bo", "Cy")])
@pytest.mark.parametrize("defense", [3, 4], ids=["won by 1", "tied"])
def test_an_ability_strays_with_its_effects(play, defense, face, struck, spared):
    story = play(f"{TABLE}grapple Cy Bo\nuse Ada Net on Bo", **SHEETS)
    story.host.type_dice([4, 4, 4, 10, defense, defense, 10, face])
    story.do(Resolve(answer=Answer(situation=INTO_GRAPPLE)))
    story.tell("resolve" if defense == 4 else "")
    story.expect(f"{struck}.effects: [Net]; {spared}.effects: []; due: [{struck} damage]")
    story.tell(f"resolve   #= {struck}.Grit: 7")
