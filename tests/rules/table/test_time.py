"""Long waits (S4). Eight hours are 7,200 rounds of 4 seconds, or 5,760 of 5."""

import pytest

from tablekeep_rules.table.turns.time import RollAndGoOn

BURNING = "effects: [{name: Burn, damage: 1}]"
PARTY = "add darren.yaml x6 at 1\n" + "".join(
    f"""
    give "Darren {n}" Crippled 2 for 9000
    give "Darren {n}" Fatigued
    effect "Darren {n}" Movement +1 for {n * 1400}
    """
    for n in range(1, 7)
)


def expect_eight_hours_passed(story):
    assert story.table.rounds_to_pass == 0
    story.expect("Darren 5.effects: []; Darren 6.effects: [Movement 1200]")
    assert [timer.rounds for timer in story.table[story.id("Darren 1")].sheet.timers] == [1800]


def test_a_party_with_lasting_conditions_and_effects_waits_eight_hours(play):
    expect_eight_hours_passed(play(PARTY + "pass 8 hours"))


def test_harm_that_has_run_its_course_does_not_stop_time(play):
    story = play(PARTY + "add ada.yaml x6 at 1\npass 8 hours", Ada=BURNING)
    expect_eight_hours_passed(story)
    story.expect("Ada 6.Grit: 0; Ada 6.Energy: 0; Ada 6.conditions.Unconscious: 1")
    assert len([event for event in story.log if event.rule != "P6"]) < 300


def test_one_busy_creature_does_not_make_the_rest_busy(play):
    script = PARTY + "add ada.yaml at 1\ngive Ada Mobility 7201\npass 8 hours"
    story = play(script, Ada="ruleset: nemron")
    expect_eight_hours_passed(story)
    story.expect("Ada.conditions: {Mobility: 1}")


def test_a_party_travels_hard_for_eight_hours_with_a_roll_every_ten_minutes(play):
    paces = "".join(f'pace "Darren {n}" travel\n' for n in range(1, 7))
    story = play(PARTY + paces + "pass 8 hours").do(RollAndGoOn())
    expect_eight_hours_passed(story)
    assert sum(event.kind == "roll" for event in story.log) == 6 * 48


def test_a_round_of_harmless_injury_dice_is_not_the_last(play):
    play(
        "add ada.yaml at 1\ndice 1 2 3 1\npass 4 rounds   #= Ada.Grit: 5",
        Ada=f"ruleset: rising-legends\n{BURNING}",
    )


@pytest.mark.parametrize(("rounds", "left"), [(4, 1), (8, 0)])
def test_a_weaker_harm_takes_over_when_the_stronger_ends(play, rounds, left):
    """Grit 9 takes 3 twice, since the effect ends before its third damage, and then 1 a round."""
    play(
        f"add ada.yaml at 1\npass {rounds} rounds   #= Ada.Grit: {left}",
        Ada="effects: [{name: Burn, damage: 3, rounds: 3}, {name: Burn, damage: 1}]",
    )
