"""V11. Every rank is 1, and Grit is 9."""

from fractions import Fraction

import pytest

from tablekeep_rules import limits
from tablekeep_rules.dice.odds import chance_to_win
from tablekeep_rules.ruleset.language.effects import MOMENTS
from tablekeep_rules.table.commands import parse
from tablekeep_rules.table.views.odds import attack_plans

TWO = "add ada.yaml at 9\nadd bo.yaml at 5\n"
HIT, MISS = "dice 3 10  1 10\n", "dice 1 10  3 10\n"
CAUSES = {
    "turn starts": "start",
    "turn ends": "start\nnext",
    "hits": f"{HIT}attack Ada vs Bo",
    "misses": f"{MISS}attack Ada vs Bo",
    "is hit": f"{HIT}attack Bo vs Ada",
    "is attacked": f"{MISS}attack Bo vs Ada",
    "deals damage": f"{HIT}attack Ada vs Bo\nresolve",
    "takes damage": "damage Ada 1",
    "falls": "give Ada Unconscious",
    "rests": "rest Ada",
}


@pytest.fixture
def two(play):
    def run(script, ada, bo="", **more):
        return play(TWO + script, Ada=ada, Bo=f"kind: npc\n{bo}", **more)

    return run


def triggers(*effects):
    listed = (f"{{name: Gift {n}, passive: [{one}]}}" for n, one in enumerate(effects))
    return f"abilities: [{', '.join(listed)}]"


@pytest.mark.parametrize(
    ("cause", "fired"),
    [
        ("turn starts", []),
        ("turn ends", ["turn starts"]),
        ("hits", []),
        ("misses", []),
        ("is hit", ["is attacked"]),
        ("is attacked", []),
        ("deals damage", ["hits"]),
        ("takes damage", []),
        ("falls", []),
        ("rests", []),
    ],
)
def test_each_event_fires_its_own_trigger_once(two, cause, fired):
    assert set(CAUSES) <= set(MOMENTS)
    ada = triggers(*(f"{{when: {one}, does: [{{environment: {one}}}]}}" for one in CAUSES))
    assert two(CAUSES[cause], ada).data["environments"] == dict.fromkeys([*fired, cause], 1)


def test_damage_events_need_some_to_get_through(two):
    two(
        """
        damage Ada 2   #= environments: {}
        damage Ada 5   #= environments: {Pain: 3}
        """,
        triggers("{when: takes damage, does: [{environment: Pain, tiers: Amount}]}")
        + "\ngear: [{name: Coat, armour: 2}]",
    )


THORNS = "{when: takes damage, does: [{damage: 1, to: other}]}"


def test_thorns_against_thorns_fire_once_each(two):
    two(
        f"{HIT}attack Ada vs Bo\nresolve all  #= Bo.Grit: 6; Ada.Grit: 8; due: []",
        triggers(THORNS),
        triggers(THORNS),
    )


def test_many_triggers_stop_at_the_stated_limit(two):
    many = triggers(*[THORNS] * 12) + "\npools: {Grit: {total: 99999}}"
    story = two(f"{HIT}attack Ada vs Bo\nresolve all  #= due: []", many, many)
    lost = sum(99999 - one["pools"]["Grit"]["left"] for one in story.data["creatures"].values())
    assert lost == 2 + 12 + limits.TRIGGERS_CHAINED
    assert sum("Triggers stop here" in line.text for line in story.log) == 1


def test_many_reactions_stop_at_the_stated_limit(two):
    lash = "when: takes damage, target: other, does: [{damage: 1}]"
    many = ", ".join(f"{{name: Lash {n}, {lash}}}" for n in range(6))
    sheet = f"abilities: [{many}]\npools: {{Grit: {{total: 999}}}}"
    story = two(f"{HIT}attack Ada vs Bo\nresolve all  #= due: []", f"kind: npc\n{sheet}", sheet)
    lost = sum(999 - one["pools"]["Grit"]["left"] for one in story.data["creatures"].values())
    assert lost == 2 + 6 + limits.REACTIONS_CHAINED
    assert sum("Reactions stop here" in line.text for line in story.log) == 1


def test_a_landed_trigger_keeps_its_makers_level_and_fires_on_its_last_turn(two):
    two(
        """
        start
        use Ada Rot on Bo
        next
        next      #= Bo.Energy: 2; Bo.effects: []
        """,
        "abilities: [{name: Rot, level: 3, turns: 1,"
        " effects: [{when: turn ends, does: [{drain: Level, pool: Energy}]}]}]",
    )


def test_regeneration_runs_while_time_passes(two):
    ada = triggers("{when: turn starts, does: [{heal: 2}]}")
    two("damage Ada 9\npass 3 rounds #= Ada.Grit: 6\npass 8 hours #= Ada.Grit: 9", ada)


WIND = "abilities: [{name: Wind, when: takes damage, cost: {Luck: 1}, does: [{heal: Amount / 2}]}]"


def test_a_reaction_is_offered_while_it_can_be_paid(two):
    two(
        """
        damage Ada 5   #= due: [Ada reaction]
        #! resolve all => a person's decision
        skip           #= Ada.Luck: 1
        damage Ada 3
        resolve        #= Ada.Grit: 2; Ada.Luck: 0
        damage Ada 1   #= due: []
        damage Bo 4
        resolve all    #= Bo.Grit: 7
        damage Bo 9    #= due: []
        """,
        WIND,
        WIND,
    )


def test_a_reaction_is_aimed_at_the_other_and_takes_no_time(two):
    two(
        f"""
        start
        {MISS}attack Ada vs Bo  #= due: [Ada reaction]
        resolve pay 2           #= Ada.Energy: 3; Bo.conditions: {{Slow: 2}}
        """,
        "abilities: [{name: Spite, when: misses, if: Margin = -2, target: other,"
        " cost: {Energy: 1 to 3}, does: [{give: Slow, stacks: Paid}]}]",
    )


def test_one_who_falls_may_still_react_to_that(two):
    two(
        "damage Ada 9  #= due: [Ada reaction]\nresolve  #= Ada.Grit: 3; Ada.conditions: {}",
        "abilities: [{name: Last stand, when: falls, uses: 1, does: [{heal: 3}]}]",
    )


DUCK = """
abilities:
  - {name: Duck, when: is attacked, uses: 1,
     effects: [{modifies: defense rolls, add: 2, once: true}]}
  - {name: Glare, when: is attacked, target: other, turns: 1, effects: [{cannot: act}]}
"""


def test_a_reaction_to_an_attack_comes_before_the_dice(two):
    story = two("", "", DUCK)
    plans = attack_plans(story.table, parse("attack Ada vs Bo react Duck", story.game.scope))
    wins = sum(a >= b + 2 for a in range(1, 7) for b in range(1, 7))  # the PC wins a tie
    assert chance_to_win([plan.roll for plan in plans]) == Fraction(wins, 36)
    story.tell(
        """
        dice 3 10  2 10
        attack Ada vs Bo react Duck   #= last.results: [3, 4]; Bo.effects: []; due: []
        #! attack Ada vs Bo react Duck => no uses
        attack Ada vs Bo react Glare  #= Ada.effects: [Glare]; due: []
        """
    )


def test_an_abilitys_roll_waits_for_a_players_reaction(two):
    two(
        """
        use Bo Bolt on Ada   #= due: [Ada reaction, Ada reaction, Bo ability]
        #! resolve all => a person's decision
        resolve
        skip
        dice 3 10  2 10
        resolve              #= last.results: [3, 4]; due: []
        """,
        DUCK,
        "abilities: [{name: Bolt, roll: [Control], defense: [Agility], damage: 1}]",
    )


def test_a_trigger_can_wait_for_the_next_hit_alone(two):
    two(
        f"""
        use Ada Venom
        {MISS}attack Ada vs Bo   #= Ada.effects: [Venom]
        {HIT}attack Ada vs Bo    #= Ada.effects: []; Bo.conditions: {{Slow: 1}}
        {HIT}attack Ada vs Bo    #= Bo.conditions: {{Slow: 1}}
        """,
        "abilities: [{name: Venom,"
        " effects: [{when: hits, once: true, does: [{give: Slow, to: other}]}]}]",
    )
