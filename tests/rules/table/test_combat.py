"""K1-K11."""

import pytest

from tablekeep_rules.dice.roll import Told
from tablekeep_rules.table.combat.damage import Heal
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.due import Resolve

TWO = "add darren.yaml at 9\nadd goblin.yaml at 5\n"
GOBLINS = "add darren.yaml at 9\nadd goblin.yaml at 5\nadd ada.yaml at 1\n"


def test_an_attack_costs_an_action_and_deals_its_margin_plus_the_weapons(play):
    story = play(f"""{TWO}
        start
        dice 3 7 2 10  5 10
        attack Darren vs Goblin   #= last.margin: 3; due: [Goblin damage]; Darren.Major Action: 0
        resolve                   #= Goblin.Grit: 5
        #! attack Darren vs Goblin => needs 1 Major Action
        #! attack Darren Flame vs Goblin => Flame Strike is an ability
        dice 1 10  6 10
        attack Darren Focus with free vs Goblin Power   #= last.winner: Goblin; due: []
        dice 8 1 10  1 10
        attack Darren Dagger with free vs Goblin
    """)
    story.do(Resolve(answer=Answer(amount=1))).expect("Goblin.Grit: 4")


def test_the_usual_attack_and_a_sheets_own_defense(play):
    play(
        """
        add ada.yaml at 9
        add bo.yaml at 5
        start
        dice 12 10  4 1 10
        attack Ada vs Bo   #= last.margin: 8; Ada.AP: 1
        next
        dice 6 4 10  1 10
        attack Bo vs Ada   #= last.margin: 5
        """,
        Ada="ruleset: nemron\nattributes: {Power: 4}",
        Bo="defense: [Focus, Control]\ngear: [{name: Club, rank: 0, wielded: true}]",
    )


def test_action_costs_may_be_off(play):
    play(
        f"""{TWO}
        start
        dice 1 1 1 10  1 1 10  1 10
        attack Darren vs Goblin counter   #= Darren.Major Action: 1; Goblin.Minor Actions: 2
        distract Goblin at Darren         #= Goblin.Minor Actions: 2
        """,
        house="options: {action_costs: false}",
    )


def test_an_unbroken_tie_is_the_gms_call(play):
    play("""
        add goblin.yaml x2 at 1
        dice 4 1 10  4 1 10
        attack "Goblin 1" vs "Goblin 2" counter   #= last.winner: null; due: [Goblin 2 ruling]
        #! resolve all => needs a person's decision
        skip      #= due: []
        undo
        resolve   #= due: [Goblin 2 damage]
        resolve   #= Goblin 2.Grit: 7
        grapple "Goblin 1" "Goblin 2"
        dice 4 10  4 10  4 10  4 10
        escape "Goblin 1" Power vs "Goblin 2" Power
        escape "Goblin 1" Power vs "Goblin 2" Power   #= due: [Goblin 1 ruling, Goblin 1 ruling]
        resolve   #= Goblin 1.conditions: {}; Goblin 2.conditions: {}; due: []
    """)


def test_whoever_wins_a_counter_attack_hits(play):
    play(f"""{TWO}
        start
        dice 1 1 1 10  6 2 10
        attack Darren vs Goblin counter   #= due: [Darren damage]; Goblin.Minor Actions: 1
        resolve                           #= Darren.Grit: 9; Goblin.Major Action: 1
        spend Goblin 1 AP
        #! attack Darren with free vs Goblin counter => needs 1 Minor Actions
    """)


def test_a_distraction_is_a_reaction_that_spoils_one_attack(play):
    play(f"""{TWO}
        start
        #! distract Darren at Goblin => a reaction
        next
        dice 3 10
        distract Darren at Goblin   #= Goblin.conditions: {{}}; Darren.Minor Actions: 2
        dice 1 1  2 4  10
        distract Darren Fire at Goblin with item   #= Goblin.conditions: {{Distracted: 1}}
        dice 5 10
        roll Goblin Power           #= Goblin.conditions: {{Distracted: 1}}
        dice 6 6  2 1  10  3 10
        attack Goblin vs Darren     #= last.results: [2, 3]; Goblin.conditions: {{}}
        dice 5 10
        distract Darren at Goblin Agility   #= last.margin: 0
        next                        #= Goblin.conditions: {{}}
    """)


@pytest.mark.parametrize(
    ("roll", "faces", "result"),
    [
        ("Agility", "8 5 2 10", 2),
        ("Agility Focus", "8 8  5 5  2 2 10", 2),
        ("Agility with grappling", "8 10", 8),
        ("Intellect", "6 5 10", 5),
        ("Focus with grappling", "8 5 10", 5),
        ("Swords", "8 10", 8),
        ("Zeal", "8 1", 8),
    ],
)
def test_grappled_rolls(play, roll, faces, result):
    play(f"{TWO}grapple Goblin Darren\ndice {faces}\nroll Darren {roll}  #= last.result: {result}")


def test_gear_with_no_attribute_is_a_body_roll(play):
    play(
        "add ada.yaml at 1\ndice 6 5 2 10\nroll Ada Rope  #= last.result: 2",
        Ada="conditions: {Grappled: 1}\ngear: [{name: Rope, rank: 1}]",
    )


def test_grappled_ends_with_the_last_partner(play):
    play(
        GOBLINS
        + """
        grapple Goblin Darren
        grapple Ada Darren
        dice 1 1 10  6 10
        escape Darren Power Grappling vs Goblin Power   #= Goblin.conditions: {Grappled: 1}
        dice 9 1 10  6 10
        escape Darren Power Grappling vs Goblin Power   #= Goblin.conditions: {}
        #= Darren.conditions: {Grappled: 1}
        #! release Goblin Darren => not grappling
        release Ada Darren   #= Darren.conditions: {}; Ada.conditions: {}
        grapple Ada Darren
        remove Ada           #= Darren.conditions: {}
        """,
        Ada="",
    )


def test_a_given_grappled_stays_until_cleared(play):
    play(f"""{TWO}
        start
        give Darren Grappled
        grapple Goblin Darren
        give Goblin Grappled
        end   #= Darren.conditions: {{Grappled: 1}}; Goblin.conditions: {{Grappled: 1}}
        clear Darren Grappled
        grapple Goblin Darren
        release Goblin Darren   #= Darren.conditions: {{}}
    """)


def test_breaking_free_of_a_given_grappled_leaves_the_holder_as_it_is(play):
    play(f"""{TWO}
        give Darren Grappled
        give Goblin Grappled
        dice 9 10  1 10
        escape Darren Power vs Goblin Power   #= Darren.conditions: {{}}
        #= Goblin.conditions: {{Grappled: 1}}
    """)


def test_a_shot_into_a_grapple_may_strike_the_ally(play):
    shot = "attack Darren Longbow with into-grapple vs Goblin Agility with grappling"
    play(
        f"""{GOBLINS}
        grapple Ada Goblin
        dice 8 1 1  7 1 1  5 1 1  10  3 10  1
        {shot}   #= last.margin: 2; due: [Ada damage]
        resolve  #= Ada.Grit: 6
        dice 8 1 1  7 1 1  5 1 1  10  3 10  2
        {shot}   #= due: [Goblin damage]
        skip
        dice 8 1 1  7 1 1  2 1 1  10  3 10
        {shot}   #= due: []
        """,
        Ada="",
    )


def test_point_blank_is_an_ability_or_a_condition(play):
    play(
        """
        add darren.yaml at 2
        add ada.yaml at 1
        dice 6 2 10  6 10  6 10
        roll Darren Agility with point-blank   #= last.result: 2
        give Darren "Point Blank"
        roll Darren Agility with point-blank   #= last.result: 6
        roll Ada Agility with point-blank      #= last.result: 6
        """,
        Ada="abilities: [{name: point blank}]",
    )


def test_the_off_hand_action_is_free_once_a_turn(play):
    play(f"""{TWO}
        start
        dice 8 1  2 1  10  5 10
        attack Darren Dagger with off-hand vs Goblin   #= last.results: [2, 5]
        #= Darren.Major Action: 1
        #! roll Darren Dagger with off-hand => has used this turn's
        next
        #! attack Goblin with off-hand vs Darren => must wield two items
        #! attack Darren with off-hand vs Goblin => only on their own turn
        next
        dice 3 1  4 1  10
        roll Darren Dagger with off-hand   #= last.result: 3
    """)


@pytest.mark.parametrize(
    ("distance", "lost"), [("5m", 0), ("69m", 0), ("70m", 1), ("85m", 2), ("300ft", 3), ("85", 2)]
)
def test_range(play, distance, lost):
    play(f"""{TWO}
        dice 8 1 1 10
        roll Darren Longbow with distance={distance}   #= last.result: {8 - lost}
        #! roll Darren Longsword with distance={distance} => needs a weapon with a range
    """)


ARMOURED = """gear:
  - {name: Shield, armour: 2}
  - {name: Plate, armour: 3}
  - {name: Spare, armour: 9, equipped: false}"""


def test_the_best_armour_absorbs_of_each_hit_of_body_damage(play):
    play(
        """
        add ada.yaml at 1
        damage Ada 2            #= Ada.Grit: 9
        damage Ada 5 Slashing   #= Ada.Grit: 7
        damage Ada 4 Lava       #= Ada.Grit: 6
        damage Ada 2 Psychic    #= Ada.Resolve: 5
        damage Ada 2 Neural     #= Ada.Energy: 3
        #! damage Ada 2 Slashng => Did you mean Slashing?
        """,
        Ada=ARMOURED,
    )


def test_armour_may_absorb_in_total_until_mended(play):
    play(
        """
        add ada.yaml at 1
        damage Ada 2   #= Ada.Grit: 9
        damage Ada 2   #= Ada.Grit: 8
        rest Ada
        damage Ada 2   #= Ada.Grit: 7
        mend Ada
        damage Ada 3   #= Ada.Grit: 7
        """,
        Ada=ARMOURED,
        house="options: {armour: total}",
    )


def test_heavy_armour_hinders_body_rolls(play):
    play(
        """
        add ada.yaml at 1
        dice 6 2 10  6 10  6 10
        roll Ada Agility   #= last.result: 2
        roll Ada Focus     #= last.result: 6
        set Ada Power 3
        roll Ada Agility   #= last.result: 6
        """,
        Ada=ARMOURED,
        house="options: {heavy_armour: true}",
    )


def test_injury_wounds_and_healing_in_rising_legends(play):
    story = play(
        """
        add bison.yaml at 2
        add bat.yaml at 1
        add ada.yaml at 1
        damage Bison 9    #= Bison.Grit: 12; Bison.conditions: {}
        damage Bison 11   #= Bison.Grit: 1; Bison.conditions: {Wounded: 2}
        damage Bison 3    #= Bison.Energy: 6
        #= Bison.conditions: {Wounded: 2, Unconscious: 1, Fatigued: 1, Unaware: 3}
        dice 12  1 1  3
        attack Ada vs Bat
        resolve           #= Bat.Grit: 9; Bat.conditions: {Wounded: 1}
        dice 12  1 1  2 3 12 1
        attack Ada Maul vs Bat
        resolve           #= Bat.Grit: 7
        dice 12  1 1
        attack Ada Maul vs Bat
        damage Ada 2      #= Ada.Grit: 4
        """,
        Ada="ruleset: rising-legends\ngear: [{name: Maul, damage: 4, armour: 2}]",
    )
    story.do(Resolve(answer=Answer((Told(4),)))).expect("Bat.Grit: 3")
    story.host.type_dice([5, 6, 12])
    story.do(Heal((story.id("Bat"),), 3, as_dice=True)).expect("Bat.Grit: 5")


def test_at_a_mixed_table_the_targets_ruleset_governs_its_damage(play):
    play("""
        add darren.yaml at 2
        add bat.yaml at 1
        dice 11 1 1 10  2 2  3
        attack Darren vs Bat
        resolve   #= Bat.Grit: 9
        dice 9  2 10
        attack Bat vs Darren
        resolve   #= Darren.Grit: 7
    """)


@pytest.mark.parametrize(
    "line",
    [
        "attack Bat vs Bison counter",
        "distract Bat at Bison",
        "grapple Bat Bison",
        "suffocate Bat",
        "roll Bat Martial with into-melee",
        "roll Bat Martial with off-hand",
        "roll Bat Martial with distance=10m",
        "roll Bat Martial with specialised",
    ],
)
def test_what_rising_legends_lacks(play, line):
    play("add bison.yaml at 2\nadd bat.yaml at 1").refuses(line, "has no")


def test_air_goes_first_then_energy_then_spirit(play):
    play("""
        add darren.yaml at 1
        suffocate Darren prepared   #= Darren.air: 8
        pass 8 rounds    #= Darren.air: 0; Darren.Energy: 8
        pass 1 round     #= Darren.Energy: 6
        spend Darren 5 Energy
        pass 1 round     #= Darren.conditions: {Unconscious: 1, Exhausted: 1}; Darren.Resolve: 10
        pass 2 rounds    #= Darren.Resolve: 8
        breathe Darren   #= Darren.conditions: {Exhausted: 1}; Darren.air: null
        set Darren Constitution 4+2
        suffocate Darren prepared   #= Darren.air: 14
    """)
