"""S9-S11."""

import pytest


def test_exert_lasts_the_turn_and_may_hurt(play):
    play("""
        add darren.yaml at 9
        add goblin.yaml at 5
        spend Darren 2 Overexertion
        start
        #! exert Goblin => only on their own turn
        exert Darren   #= Darren.Movement: 7; Darren.values.Bulk Limit: 29
        #! exert Darren => exerting already
        dice 4 1 10  4 10
        roll Darren Agility Swimming   #= last.result: 6
        roll Darren Agility            #= last.result: 4; due: []
        next           #= Darren.Movement.total: 5; due: [Darren overexertion]
        dice 4 10
        resolve        #= last.margin: -1; Darren.Overexertion: 1; Darren.Grit: 10
        #= Darren.conditions: {Fatigued: 1}
        next
        #! exert Darren => while Fatigued
        clear Darren Fatigued
        spend Darren 8 Energy
        #! exert Darren => while Exhausted
    """)


def test_outside_a_sequence_exert_lasts_for_one_roll_or_until_time_passes(play):
    play("""
        add darren.yaml at 9
        exert Darren
        dice 4 10  3 10
        roll Darren Agility with mobility   #= last.result: 6; Darren.effects: []
        resolve        #= last.success: true; Darren.Overexertion: 3; Darren.Grit: 12
        exert Darren
        pass 1 hour    #= Darren.effects: []; due: [Darren overexertion]
        skip
        exert Darren
        dice 1 2 3
        luck Darren 1  #= Darren.effects: []; due: [Darren overexertion]
    """)


def test_exerts_damage_is_dice_in_rising_legends(play):
    play("""
        add bat.yaml at 1
        spend Bat 4 Overexertion
        exert Bat
        pass 1 round
        dice 9 2  3 2 12 1 1
        resolve   #= last.margin: -1; Bat.Overexertion: 0; Bat.Grit: 8
        #= Bat.conditions: {Fatigued: 1, Wounded: 2}
    """)


@pytest.mark.parametrize(
    ("name", "pace", "rounds"),
    [
        *[("Darren", "run", 2), ("Goblin", "run", 1), ("Bison", "run", 4)],
        *[("Darren", "travel", 600 // 4), ("Bison", "travel", 600 // 5)],
    ],
)
def test_the_clocks_of_a_pace(play, name, pace, rounds):
    almost = f"pass {rounds - 1} rounds  #= due: []\n" if rounds > 1 else ""
    once = f"{almost}pass 1 round  #= due: [{name} overexertion]\nskip\n"
    play(f"add {name.lower()}.yaml at 1\npace {name} {pace}\n{once}{once}")


@pytest.mark.parametrize(("name", "turns"), [("Darren", 60 // 4), ("Bison", 2 * 60 // 5)])
def test_a_minute_in_a_sequence(play, name, turns):
    almost = "next  #= due: []\n" * (turns - 1)
    play(f"add {name.lower()}.yaml at 1\nstart\n{almost}next  #= due: [{name} overexertion]")


def test_clocks_run_side_by_side(play):
    rounds = "next\nskip\n" * 14
    script = f"add goblin.yaml at 1\npace Goblin run\nstart\n{rounds}next"
    play(script).expect("due: [Goblin overexertion, Goblin overexertion]")


def test_who_keeps_no_clocks(play):
    script = "add ada.yaml at 1\npace Ada run\npass 1 hour\nstart\n" + "next\n" * 16 + "#= due: []"
    play(script, Ada="kind: simple")
    play(script, Ada="", house="options: {exertion_clocks: false}")


def test_nemron_has_no_exertion(play):
    play(
        "add ada.yaml at 1\n#! exert Ada => has no Exert\n#! pace Ada run => has no Overexertion\n"
        + "start\n"
        + "next  #= due: []\n" * 16,
        Ada="ruleset: nemron",
    )
