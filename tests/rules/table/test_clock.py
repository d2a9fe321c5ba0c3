import pytest

from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.core.clock import moment_at, moment_text

TWO = "add darren.yaml at 5\nadd ada.yaml at 3\n"


@pytest.fixture
def two(play):
    return lambda script: play(TWO + script, Ada="")


def test_each_whole_round_takes_the_rulesets_seconds(two):
    two("start #= clock: 0\nnext\nnext\nnext #= round: 2; clock: 4\nend #= clock: 4")


def test_passed_time_adds_up_and_is_undone(two):
    two("""
        pass 3 rounds  #= clock: 12
        pass 2 hours   #= clock: 7212
        pass 1 day     #= clock: 93612
        undo           #= clock: 7212
    """)


def test_time_that_stops_early_counts_only_as_far_as_it_got(two):
    table = two("pace Darren travel\npass 30 days").table
    assert table.rounds_to_pass and table.clock + 4 * table.rounds_to_pass == 30 * 86_400


def test_only_a_rest_of_everybody_outside_a_fight_takes_eight_hours(two):
    two("""
        rest Ada     #= clock: 0
        rest party   #= clock: 28800
        start
        rest party   #= clock: 28800
        end
        rest Darren  #= clock: 28800
        pass 1 round
        rest Ada     #= clock: 28804
        rest Darren  #= clock: 57604
    """)


def test_what_is_timed_runs_out_in_the_partys_rest(two):
    two("""
        give Ada Slow for 7200 rounds
        give Darren Slow for 7201 rounds
        effect Ada Power +1 for 10
        rest party  #= Ada.conditions: {}; Ada.effects: []; Darren.conditions: {Slow: 1}
    """)


def test_a_creature_whose_name_starts_with_party_keeps_it(play):
    play(f"{TWO}add partygoer.yaml at 1\nrest party #= clock: 0", Ada="", Partygoer="")


def test_setting_the_clock_passes_no_time(two):
    story = two("""
        give Ada Slow for 2 rounds
        pass 1 round
        clock day 3 6:30 pm  #= clock: 4; Ada.conditions: {Slow: 1}
        pass 6 hours
    """)
    assert moment_text(story.table.now) == "Day 4, 00:30"
    assert moment_text(story.tell("clock noon").table.now) == "Day 4, 12:00"


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("18:30", 1110),
        ("1830", 1110),
        ("730", 450),
        ("7.05", 425),
        ("0", 0),
        ("12am", 0),
        ("12 PM", 720),
        ("6 p.m.", 1080),
        ("Midnight", 0),
    ],
)
def test_times_as_people_type_them(typed, minutes):
    assert moment_at(2, typed) == 86_400 + minutes * 60


@pytest.mark.parametrize("typed", ["", "24:00", "7:60", "13pm", "0am", "7:5", "dusk"])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(Refusal, match="no time of day"):
        moment_at(1, typed)
