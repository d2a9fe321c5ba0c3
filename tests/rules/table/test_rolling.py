"""R2-R10, and the options that bear on them."""

import pytest

from tablekeep_rules.table.rolls.checks import ImpossibleRequest


def test_the_result_is_the_highest_die_plus_the_single_highest_modifier(play):
    play(
        """
        add ada.yaml at 1
        dice 12 3 10
        roll Ada Power Agility dc 14   #= last.result: 14; last.success: true; last.margin: 0
        dice 2 6 10
        roll Ada Power Focus dc 13 with +3 -1  #= last.result: 9; last.margin: -4
        dice 5 10
        roll Ada Focus focus           #= last.result: 5; last.success: null; last.margin: null
        """,
        Ada="attributes: {Power: 4+1, Agility: 4+2}",
    )


def test_meeting_the_dc_may_fail(play):
    play(
        """
        add darren.yaml at 1
        dice 5 10 6 10
        roll Darren Focus dc 5   #= last.success: false; last.margin: 0
        roll Darren Focus dc 5   #= last.success: true; last.margin: 1
        """,
        house="options: {meeting_dc: fails}",
    )


def test_tiers_and_fumbles(play):
    play("""
        add bison.yaml at 1
        add darren.yaml at 1
        dice 1 9 1
        roll Bison Martial dc 6       #= last.result: 9; last.success: true; last.fumble: true
        dice 1 1 5 12
        roll Bison Endure             #= last.fumble: false; last.drama: null
        dice 11 4
        roll Bison Tools              #= last.result: 4
        dice 11
        roll Bison Tools with lesser-boon   #= last.result: 11
        dice 1 1 3 2 2 7
        roll Bison Martial with lesser-boon #= last.result: 7; last.fumble: false
        dice 1 1
        roll Darren Zeal              #= last.fumble: true
        dice 1 1 1 20
        roll Darren Zeal Focus        #= last.fumble: false; last.drama: good
        #! roll Bison Power => nothing to roll called “Power”
    """)


@pytest.mark.parametrize("sides", [20, 12, 10])
def test_the_drama_die_never_counts(play, sides):
    play(
        f"""
        add darren.yaml at 1
        dice 2 {sides} 2 1 2 {sides - 1}
        roll Darren Focus   #= last.result: 2; last.drama: good
        roll Darren Focus   #= last.drama: bad
        roll Darren Focus   #= last.drama: null
        dice 2 {sides + 1}
        #! roll Darren Focus => A d{sides} has no {sides + 1}
        dice
        """,
        house=f"options: {{drama_die: {sides}}}",
    )


def test_a_table_may_throw_no_drama_die(play):
    script = "add darren.yaml at 1\ndice 1\nroll Darren Focus  #= last.drama: null"
    play(script, house="options: {drama_die: none}")


def test_initiative_and_air_take_no_drama_and_no_penalty_from_conditions(play):
    play(
        """
        dice 6 5
        add ada.yaml     #= Ada.initiative: 6
        suffocate Ada    #= Ada.air: 5
        """,
        Ada="conditions: {Fatigued: 2, Grappled: 1}",
    )


@pytest.mark.parametrize(
    ("words", "faces", "rerolled", "flat"),
    [
        ("lesser-boon", "4 7", 7, 5),
        ("greater-boon", "4 2 8", 8, 6),
        ("lesser-penalty", "4 2", 2, 3),
        ("greater-penalty", "4 8 1", 1, 2),
        ("greater-boon lesser-boon lesser-penalty", "4 7", 7, 5),
        ("lesser-penalty into-melee point-blank", "4 2", 2, 3),
        ("greater-boon greater-penalty", "4", 4, 4),
    ],
)
def test_boons_and_penalties(play, words, faces, rerolled, flat):
    script = "add darren.yaml at 1\ndice {} 10\nroll Darren Focus with {}  #= last.result: {}"
    play(script.format(faces, words, rerolled))
    play(script.format(4, words, flat), house="options: {boons: flat}")


def test_the_low_medium_drops_the_one(play):
    play(
        "add darren.yaml at 1  #= Darren.nodes.Power.medium: 7; Darren.nodes.Focus.medium: 4",
        house="options: {medium: low}",
    )


def test_the_low_medium_leaves_a_skill_at_six_and_its_tier(play):
    play(
        """
        add ada.yaml at 1
        roll Ada Zeal     #= last.result: 8
        set Ada Zeal 7
        roll Ada Zeal     #= last.result: 11
        """,
        house="options: {medium: low}",
        Ada="kind: simple\ntiers: {Zeal: 2}",
    )


def test_untrained_skills(play):
    play("""
        add darren.yaml at 1
        dice 5 10
        roll Darren Agility Stealth              #= last.result: 5
        dice 5 2 6 10 5 3 6 10
        roll Darren Intellect Medicine           #= last.result: 2
        roll Darren Intellect with specialised   #= last.result: 3
        #! roll Darren Agility Stelth => Did you mean Stealth?
        #! roll Darren Stealth => name an attribute
    """)


def test_a_weapon_brings_its_roll_unless_an_attribute_is_named(play):
    play("""
        add darren.yaml at 1
        dice 11 10 6 10
        roll Darren Longsword          #= last.throws: [[11, 10, 6]]; last.result: 12
        dice 8 6 10
        roll Darren Agility Longsword  #= last.result: 8
    """)


def test_contests(play):
    play("""
        add darren.yaml at 3
        add goblin.yaml x2 at 1
        dice 3 10  8 10  6 10
        contest Darren Focus vs "Goblin 1" Agility vs "Goblin 2" Agility
        #= last.winner: Goblin 1; last.margin: 2
        dice 5 10  5 10
        contest "Goblin 1" Agility vs Darren Focus           #= last.winner: Darren; last.margin: 1
        dice 5 10  5 1 10
        contest Darren Focus vs "Goblin 1" Agility Stealth   #= last.winner: Goblin 1
        dice 5 1  5 1 10
        contest Darren Zeal vs "Goblin 1" Agility Stealth    #= last.winner: Goblin 1
        dice 5 10  5 10
        contest "Goblin 1" Agility vs "Goblin 2" Agility     #= last.winner: null; last.margin: 0
        #! contest Darren Focus vs Darren Power => two or more different creatures
    """)


def test_simple_enemies_really_roll_only_concentration_and_luck(play):
    play(
        """
        add rat.yaml                                #= Rat.initiative: 4
        roll Rat Power Agility                      #= last.result: 8; last.drama: null
        roll Rat Agility with greater-boon +1       #= last.result: 8
        roll Rat Zeal with lesser-penalty           #= last.result: 6
        dice 9 3
        luck Rat 1                                  #= last.result: 9
        use Rat Glow
        concentrate Rat
        dice 3 10
        resolve                                     #= last.result: 3; Rat.upkeep: []
        """,
        Rat="kind: simple\nattributes: {Power: 5, Agility: 2}\n"
        "abilities: [{name: Glow, upkeep: Focus}]",
    )


def test_luck(play):
    story = play(
        """
        add darren.yaml at 1
        add bison.yaml at 1
        add ada.yaml at 1
        give Darren Fatigued 4
        effect Darren "Zeal rolls" +5
        dice 3 9  9 2 4
        luck Darren 3       #= last.result: 9; last.success: true; last.margin: 0; Darren.Luck: 3
        dice 3 4  5
        luck Darren 1 call  #= last.margin: -1; last.bad_luck: true; Darren.Luck: 2
        dice 12 2  3
        luck Bison 1        #= last.result: 2; last.success: false; last.bad_luck: false
        spend Darren 2 Luck
        #! luck Darren 1 call => needs 1 Luck
        #! luck Darren 13 => from 1 to 12
        #! luck Darren 0 => from 1 to 12
        #! luck Ada 1 => no Luck rolls
        rest Darren         #= Darren.Luck: 0
        session             #= Darren.Luck: 3
        """,
        Ada="ruleset: nemron",
    )
    story.do(ImpossibleRequest(story.id("Darren"))).expect("Darren.Luck: 3")


def test_effects_on_rolls_add_before_they_multiply_and_round_last(play):
    play(
        """
        add ada.yaml at 1
        dice 4 10 4 10 4 10
        roll Ada Focus             #= last.result: 5
        roll Ada Power             #= last.result: 10
        roll Ada Focus Climbing    #= last.result: 8
        """,
        Ada="""effects:
          - {name: A, modifies: rolls, add: 0.5}
          - {name: B, modifies: all rolls, add: 0.5}
          - {name: C, modifies: Power rolls, multiply: 2}
          - {name: D, modifies: mobility rolls, add: 3}""",
    )
