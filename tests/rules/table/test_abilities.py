"""V4, V5, V7 and S5-S8."""

import pytest

from tablekeep_rules.table.abilities.casting import cast_text
from tablekeep_rules.table.conditions.ongoing import Cease, SetDuration
from tablekeep_rules.table.core.questions import Answer
from tablekeep_rules.table.due import Resolve, SetRollNpcs
from tablekeep_rules.table.turns.roster import Remove

TWO = "add darren.yaml at 9\nadd goblin.yaml at 5\n"
MAGE = """
attributes: {Focus: 2, Willpower: 0, Constitution: 4}
abilities:
  - {name: Dart, target: other, damage: 3, type: Psychic}
  - {name: Mend, roll: [Focus], dc: 4, effects: [{modifies: Movement, add: 1}]}
  - {name: Blast, target: other, roll: [Focus], defense: [Agility], damage: 1,
     duration: 2, effects: [{text: singed}]}
  - {name: Storm, cost: {Energy: 4}, target: other, damage: 2}
  - {name: Glow, cost: {Energy: 1}, upkeep: Focus, duration: 1}
  - {name: Hum, upkeep: Willpower}
  - {name: Slow Hum, cost: {Energy: 3}, upkeep: Willpower}
  - name: Stance
    passive: [{modifies: Stance rolls, add: 2}]
    actions: [{name: Jab, cost: {Energy: 1}, roll: [Power]}]
  - {name: Ward, lock: {options: [Heat, Cold]}}
"""


def test_with_no_roll_damage_falls_due_at_once(play):
    play(
        """
        add ada.yaml at 9
        add goblin.yaml at 5
        use Ada Dart             #= due: []
        use Ada Dart on Goblin   #= due: [Goblin damage]
        resolve                  #= Goblin.Resolve: 4
        """,
        Ada=MAGE,
    )


def test_with_no_defense_the_roll_meets_a_dc(play):
    play(
        """
        add ada.yaml at 9
        use Ada Mend   #= due: [Ada ability]
        dice 3 10
        resolve        #= Ada.effects: []
        use Ada Mend
        dice 3 10
        resolve dc 3   #= Ada.effects: [Mend]
        pass 1 hour    #= Ada.Movement.total: 6
        cease Ada Mend #= Ada.effects: []
        use Ada Mend
        skip           #= Ada.effects: []
        #! cease Ada Mend => nothing under way
        """,
        Ada=MAGE,
    )


def test_each_target_contests_the_one_roll(play):
    play(
        """
        add ada.yaml at 9
        add goblin.yaml x2 at 5
        use Ada Blast on "Goblin 1" "Goblin 2"
        dice 6 10  7 10  2 10
        resolve   #= Goblin 1.effects: []; Goblin 2.effects: [Blast 2]; due: [Goblin 2 damage]
        resolve   #= Goblin 2.Grit: 4
        """,
        Ada=MAGE,
    )


def test_the_gm_may_give_an_abilitys_ties_to_its_user(play):
    play(
        """
        add ada.yaml at 9
        add goblin.yaml x2 at 5
        use Ada Blast on "Goblin 1" "Goblin 2"
        dice 6 10  6 10  6 10
        resolve   #= due: [Goblin 1 ruling, Goblin 2 ruling]; Goblin 1.effects: []
        skip
        skip
        #! cease Ada Blast => nothing under way
        undo
        undo
        resolve   #= Goblin 1.effects: [Blast 2]; Goblin 2.effects: []
        resolve   #= Goblin 2.effects: [Blast 2]; due: [Goblin 1 damage, Goblin 2 damage]
        resolve   #= Goblin 1.Grit: 7
        cease Ada Blast   #= Goblin 1.effects: []; Goblin 2.effects: []
        """,
        Ada=f"kind: npc{MAGE}",
    )


def test_a_sub_action_takes_what_modifies_its_ability(play):
    play(
        """
        add ada.yaml at 9
        use Ada Jab   #= Ada.Energy: 7
        dice 3 10 3 10
        resolve                 #= last.result: 5
        roll Ada "Stance: Jab"  #= last.result: 5
        """,
        Ada=MAGE,
    )


def test_a_lock_is_chosen_once(play):
    play(
        """
        add ada.yaml at 9      #= Ada.locks: {Ward: []}
        #! choose Ada Ward Acid => no option
        choose Ada Ward Cold   #= Ada.locks: {Ward: [Cold]}
        #! choose Ada Ward Heat => final
        undo                   #= Ada.locks: {Ward: []}
        """,
        Ada=MAGE,
    )


def test_two_energy_lands_as_the_next_creatures_turn_ends(play):
    play(f"""{TWO}
        start
        use Darren Flame on Goblin   #= Darren.Energy: 6; Darren.Major Action: 0
        next                         #= Darren.casting: [Flame Strike]; due: []
        next                         #= Darren.casting: []; due: [Darren ability]
    """)


def test_a_cast_counts_each_conscious_turn_once_as_it_ends(play):
    play(
        """
        add ada.yaml at 9
        add darren.yaml at 8
        add goblin.yaml at 5
        give Darren Unconscious
        start
        use Ada Storm on Goblin
        wait
        next   #= active: Goblin
        act Ada
        next   #= round: 2; active: Ada
        next
        next   #= active: Goblin; Ada.casting: [Storm]
        next   #= Ada.casting: []; due: [Goblin damage]
        """,
        Ada=MAGE,
    )


@pytest.mark.parametrize(("turns", "after"), [(0, "Darren"), (1, "Goblin 1"), (2, "Ada")])
def test_the_order_foretells_after_whose_turn_a_cast_lands(play, turns, after):
    """Four conscious turns, among three who are conscious, come back round to the present one."""
    seats = "add darren.yaml at 9\nadd goblin.yaml x2 at 5\nadd ada.yaml at 1\n"
    story = play(seats + 'give "Goblin 2" Dead\nstart\n' + "next\n" * turns, Ada=MAGE)
    story.tell("use Ada Storm")
    assert cast_text(story.table, story.table.workings[0]) == f"after {after}"
    story.tell("next\n" * 3).expect(f"active: {after}; Ada.casting: [Storm]")
    story.tell("next").expect("Ada.casting: []")


def test_cast_off_turn_the_current_turn_is_the_first(play):
    play(f"""{TWO}
        start
        next
        use Darren Frost on Goblin   #= Darren.upkeep: []
        next                         #= Darren.upkeep: [Frost Ray]; Goblin.effects: [Frost Ray 1]
    """)


def test_a_cast_may_be_interrupted_ceased_landed_or_lose_its_target(play):
    play(f"""{TWO}
        start
        use Darren Frost on Goblin
        interrupt Darren    #= Darren.casting: []; Darren.Energy: 7
        #! land Darren => casting nothing
        use Darren Frost on Goblin
        cease Darren Frost  #= Darren.casting: []; Darren.Energy: 6
        use Darren Frost on Goblin
        land Darren         #= Goblin.Movement.total: 3
        use Darren Flame on Goblin
        remove Goblin       #= Darren.casting: [Flame Strike]
        next
        next                #= Darren.casting: []; due: []
    """)


def test_a_cast_misses_a_target_that_leaves_the_order_but_stays_open(play):
    story = play(TWO + "start\nuse Darren Frost on Goblin")
    story.do(Remove((story.id("Goblin"),), keep_open=True))
    story.tell("next   #= Goblin.effects: []; Darren.upkeep: []; Darren.casting: []")


def test_casting_time_may_be_off(play):
    script = TWO + "start\nuse Darren Flame on Goblin  #= due: [Darren ability]"
    play(script, house="options: {casting_time: false}")


def test_rising_legends_has_no_casting_time_or_upkeep(play):
    play(
        """
        add ada.yaml at 1
        start
        use Ada Glow   #= Ada.effects: [Glow 1]; Ada.upkeep: []; Ada.Energy: 3
        next
        next           #= Ada.effects: []; due: []
        """,
        Ada="ruleset: rising-legends\nabilities:\n"
        "- {name: Glow, cost: {Energy: 3}, duration: 1, upkeep: Focus, effects: [{text: lit}]}",
    )


def test_upkeep_is_limited_by_rank_casts_included(play):
    play(
        """
        add ada.yaml at 1
        use Ada Glow
        use Ada Glow
        #! use Ada Glow => only 2 on Focus
        start
        use Ada "Slow Hum"
        #! use Ada Hum => only 1 on Willpower
        """,
        Ada=MAGE,
    )


def test_the_upkeep_limit_is_a_formula(play):
    script = "add ada.yaml at 1\n" + "use Ada Hum\n" * 3 + "#! use Ada Hum => only 3"
    play(script, Ada=MAGE, house="options: {upkeep_limit: rank + 3}")


def test_upkeep_is_refreshed_at_zero_rounds_only(play):
    play(f"""{TWO}
        use Darren Frost on Goblin
        start   #= Goblin.effects: [Frost Ray 1]
        #! refresh Darren Frost => only at 0 rounds
        next
        next    #= Goblin.effects: [Frost Ray 0]; Goblin.Movement.total: 3; due: [Darren refresh]
        refresh Darren Frost   #= Darren.Energy: 6; Darren.Minor Actions: 2; due: []
        #= Goblin.effects: [Frost Ray 2]; Darren.casting: []
        next
        next
        next
        next    #= due: [Darren refresh]
        spend Darren 3 AP
        #! resolve => needs 1 Minor Actions
        next    #= Darren.upkeep: []; Goblin.effects: []; due: []
    """)


def test_outside_a_sequence_upkeep_lapses_when_time_next_passes(play):
    play("""
        add darren.yaml at 1
        use Darren Frost
        pass 1 hour     #= due: [Darren refresh]; Darren.upkeep: [Frost Ray]
        #! resolve all => needs a person's decision
        resolve         #= Darren.Energy: 6; Darren.Minor Actions: 3
        pass 2 rounds
        skip            #= Darren.upkeep: [Frost Ray]
        pass 1 round    #= Darren.upkeep: []
    """)


def test_concentration_is_for_direct_damage_that_gets_through(play):
    play(
        """
        add ada.yaml at 1
        damage Ada 3    #= due: []
        use Ada Hum
        damage Ada 2    #= due: []
        pass 1 round    #= due: []; Ada.Grit: 9
        damage Ada 3    #= due: [Ada concentration]
        cease Ada Hum   #= due: []
        #! concentrate Ada => keeping nothing up
        """,
        Ada=MAGE + "gear: [{name: Mail, armour: 2}]\neffects: [{name: Bleed, damage: 2}]",
    )


def test_concentration_rolls_for_the_last_one_activated(play):
    story = play(
        """
        add ada.yaml at 1
        use Ada Glow
        use Ada Hum
        pass 1 round
        resolve         #= Ada.upkeep: [Glow, Hum]
        concentrate Ada
        dice 3 10
        resolve         #= last.margin: 0; Ada.upkeep: [Glow, Hum]
        concentrate Ada
        dice 2 10
        resolve         #= Ada.upkeep: [Glow]
        use Ada Hum
        concentrate Ada
        dice 4 1
        resolve         #= last.success: true; Ada.upkeep: []
        use Ada Hum
        concentrate Ada
        """,
        Ada=MAGE,
    )
    story.host.type_dice([1, 11, 10])
    story.do(Resolve(answer=Answer(names=("Constitution",)))).expect("last.margin: 8")


def test_an_effect_can_be_ceased_once_its_creators_next_turn_has_begun(play):
    story = play(
        """
        add ada.yaml at 9
        add goblin.yaml at 5
        start
        use Ada Hum
        next
        #! cease Ada Hum => once their next turn begins
        next
        next
        cease Ada Hum   #= Ada.upkeep: []
        use Ada Hum
        """,
        Ada=MAGE,
    )
    story.do(Cease(story.table.workings[0].token, ruling=True)).expect("Ada.upkeep: []")


def test_the_gm_may_set_a_duration(play):
    story = play(TWO + "use Darren Frost on Goblin")
    story.do(SetDuration(story.table.workings[0].token, 7)).expect("Goblin.effects: [Frost Ray 7]")


def test_npcs_due_rolls_may_be_made_at_once(play):
    story = play(TWO + "give Darren Blind\ngive Goblin Blind").do(SetRollNpcs(True))
    story.tell("dice 4 10\npass 1 round  #= due: [Darren ailment]; Goblin.conditions: {}")


def test_an_ability_listed_twice_takes_each_option_once(play):
    ward = "{name: Ward, lock: {options: [Heat, Cold]}}"
    ring = "{name: Ring, lock: {options: [Gold, Iron]}}"
    play(
        """
        add ada.yaml at 1
        choose Ada Ward Heat
        #! choose Ada Ward Heat => chosen already
        choose Ada Ward Cold   #= Ada.locks.Ward: [Heat, Cold]
        choose Ada Ring Gold
        choose Ada Ring Gold   #= Ada.locks.Ring: [Gold, Gold]
        """,
        Ada=f"abilities: [{ward}, {ward}]\ngear: [{ring}, {ring}]",
    )


@pytest.mark.parametrize("name", ["Jab", '"Stance: Jab"'])
def test_a_sub_actions_lock_is_chosen_once(play, name):
    play(
        f"""
        add ada.yaml at 1
        choose Ada {name} Low   #= Ada.locks.Jab: [Low]
        #! choose Ada {name} High => final
        """,
        Ada="abilities: [{name: Stance, actions: [{name: Jab, lock: {options: [High, Low]}}]}]",
    )
