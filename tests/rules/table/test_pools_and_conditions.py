"""P1-P6, C1-C5 and V3."""

import pytest

from tablekeep_rules.table.conditions.conditions import SetStacks
from tablekeep_rules.table.conditions.pools import SetPool
from tablekeep_rules.table.due import ask


def test_what_is_shown_as_used_stops_at_the_total(play):
    play("""
        add darren.yaml at 1
        spend Darren 7 Energy
        effect Darren Energy -3 for 1   #= Darren.Energy: 0; Darren.Energy.total: 5
        pass 1 round                    #= Darren.Energy: 1; Darren.Energy.total: 8
        restore Darren 99 Energy        #= Darren.Energy: 8
        set Darren Constitution 0       #= Darren.Grit.total: 13; Darren.Energy.total: 6
    """)


def test_a_cost_is_paid_in_full_or_not_at_all(play):
    play("""
        add darren.yaml at 1
        start
        spend Darren 1 Major
        #! use Darren Flame => needs 1 Major Action, and has 0
        #! spend Darren 9 Energy => needs 9 Energy, and has 8
        spend Darren 2 AP      #= Darren.Minor Actions: 1; Darren.Energy: 8
        end                    #= Darren.Major Action: 1; Darren.Minor Actions: 3
        use Darren Flame       #= Darren.Energy: 6; Darren.Major Action: 1
    """)


def test_rising_legends_overspends_energy_alone(play):
    play("""
        add bison.yaml at 1
        spend Bison 11 Energy   #= Bison.Energy: 0; Bison.conditions: {Fatigued: 3}
        #! spend Bison 7 Resolve => needs 7 Resolve
    """)


def test_losses_in_combined(play):
    play("""
        add goblin.yaml at 1
        damage Goblin 6 Psychic  #= Goblin.Resolve: 1; due: []
        damage Goblin 3 Spirit   #= Goblin.conditions: {Fatigued: 2}; due: [Goblin ruling]
        resolve
        damage Goblin 1 Mind     #= Goblin.conditions: {Fatigued: 3}; due: []
        rest Goblin
        damage Goblin 12         #= Goblin.Grit: 0; Goblin.Energy: 1
        damage Goblin 5 Neural   #= Goblin.conditions: {Unconscious: 1, Exhausted: 1}
    """)


def test_losses_in_nemron_have_no_penalty(play):
    play(
        """
        add ada.yaml at 1
        damage Ada 9 Psychic  #= Ada.Mind: 0; Ada.Spirit: 6; Ada.conditions: {}
        damage Ada 9 Spirit   #= due: [Ada ruling, Ada ruling]
        restore Ada 1 Mind    #= due: [Ada ruling]
        damage Ada 9 Heat     #= Ada.Body: 0; Ada.Energy: 5; Ada.conditions: {Unconscious: 1}
        """,
        Ada="ruleset: nemron",
    )


def test_losses_in_rising_legends(play):
    story = play("""
        add bison.yaml at 1
        damage Bison 10 Neural  #= Bison.conditions: {Fatigued: 2}
        damage Bison 7 Mind     #= Bison.conditions: {Fatigued: 3}; due: [Bison ruling]
    """)
    assert "Zeal roll at DL 12" in story.table.due[0].cause


def test_each_pool_refills_when_it_says(play):
    play(
        """
        add ada.yaml at 1
        give Ada Fatigued 3
        give Ada Exhausted 2
        spend Ada 2 Ki
        spend Ada 2 Wishes
        spend Ada 2 Movement
        spend Ada 1 Luck
        session     #= Ada.Ki: 1; Ada.Luck: 1; Ada.Wishes: 1
        rest Ada    #= Ada.Ki: 3; Ada.Movement: 5; Ada.Wishes: 1; Ada.conditions: {Exhausted: 1}
        """,
        Ada="pools: {Wishes: {total: 3, refills: never}}\nabilities: [{name: A, grants: {Ki: 3}}]",
    )


def test_exhausted_from_empty_energy_goes_with_the_first_point(play):
    play("""
        add darren.yaml at 1
        spend Darren 8 Energy     #= Darren.conditions: {Exhausted: 1}
        #! clear Darren Exhausted => while Energy is empty
        restore Darren 1 Energy   #= Darren.conditions: {}
    """)


def test_stacks_add_and_opposites_cancel(play):
    play("""
        add darren.yaml at 1
        give Darren Crippled 3
        give Darren Mobility 2        #= Darren.conditions: {Crippled: 1}
        give Darren Mobility 3        #= Darren.conditions: {Mobility: 2}
        give Darren Crippled keep     #= Darren.conditions: {Mobility: 2, Crippled: 1}
        pass 3 rounds
        clear Darren Mobility 1       #= Darren.conditions: {Mobility: 1, Crippled: 1}
        clear Darren Crippled
        give Darren Smitten
        give Darren smitten 2         #= Darren.conditions: {Mobility: 1, Smitten: 3}
    """)


def test_mobility_decays_in_nemron(play):
    play(
        """
        add ada.yaml at 1
        give Ada Mobility 3
        start
        next            #= Ada.conditions: {Mobility: 2}
        end
        pass 1 minute   #= Ada.conditions: {}
        """,
        Ada="ruleset: nemron",
    )


def test_a_timed_condition_takes_back_only_what_it_gave(play):
    play("""
        add darren.yaml at 2
        add goblin.yaml at 1
        start
        give Goblin Crippled 1
        give Goblin Crippled 2 for 2
        next   #= Goblin.conditions: {Crippled: 3}
        next
        next   #= Goblin.conditions: {Crippled: 1}
    """)


@pytest.mark.parametrize(
    ("ruleset", "name", "faces", "result"),
    [
        ("combined", "Power", "6 9", 3),
        ("nemron", "Power", "6 9", 6),
        ("rising-legends", "Zeal", 6, 3),
    ],
)
def test_rolls_lose_the_higher_of_fatigued_and_exhausted(play, ruleset, name, faces, result):
    play(
        f"add ada.yaml at 1\ndice {faces}\nroll Ada {name}  #= last.result: {result}",
        Ada=f"ruleset: {ruleset}\nconditions: {{Fatigued: 2, Exhausted: 3}}",
    )


def test_an_ailments_defense_eases_with_each_failure_in_a_row(play):
    play("""
        add darren.yaml at 1
        give Darren Trauma 5
        start
        next      #= due: [Darren ailment]
        dice 7 10
        resolve   #= last.margin: -1; Darren.Energy: 6
        next
        dice 7 10
        resolve   #= last.margin: 0; Darren.conditions: {Trauma: 4}; Darren.Energy: 6
        next
        dice 6 10
        resolve   #= last.margin: -1; Darren.Energy: 4
        next
        clear Darren Trauma   #= due: []
    """)


AILMENTS = {
    "Nature": ["Blind", "Deaf", "Anosmatic", "Mute"],
    "Nimble": ["Clumsy", "Stiff"],
    "Endure": ["Dazzled", "Unsteady", "Weak", "Trauma", "Sickened"],
    "Zeal": ["Slow"],
}
IN_COMBINED = {"Nature": "Constitution", "Endure": "Constitution", "Nimble": "Agility"}


@pytest.mark.parametrize(
    ("ailment", "defense"), [(name, skill) for skill, names in AILMENTS.items() for name in names]
)
def test_each_ailments_defense(play, ailment, defense):
    story = play(
        f"""
        add bat.yaml at 3
        add darren.yaml at 2
        add ada.yaml at 1
        give Bat {ailment} 2
        give Darren {ailment} 2
        give Ada {ailment} 2
        pass 1 round   #= due: [Bat ailment, Darren ailment]
        """,
        Ada="ruleset: nemron",
    )
    questions = [ask(story.table, due) for due in story.table.due]
    assert [(question.rolls[0][1].title, question.dc) for question in questions] == [
        (defense, 6 + 2),
        (IN_COMBINED.get(defense, defense), 3 + 2),
    ]


@pytest.mark.parametrize(
    ("ailment", "roll", "lost"),
    [
        ("Clumsy", "Agility with attack", 2),
        ("Clumsy", "Focus with attack", 0),
        ("Clumsy", "Agility", 0),
        ("Stiff", "Agility Climbing", 5),
        ("Stiff", "Agility with mobility", 5),
        ("Stiff", "Agility", 0),
        ("Dazzled", "Focus with manifest", 2),
        ("Dazzled", "Focus", 0),
        ("Unsteady", "Agility with defense", 2),
        ("Blind", "Awareness with attack", 0),
    ],
)
def test_ailments_hinder_their_kind_of_roll(play, ailment, roll, lost):
    play(f"""
        add darren.yaml at 1
        give Darren {ailment} 5
        dice 8 10
        roll Darren {roll}   #= last.result: {8 - lost}
    """)


def test_unsteady_and_weak_bear_only_on_physical_attacks(play):
    play("""
        add darren.yaml at 2
        add goblin.yaml at 1
        give Darren Weak 5
        give Goblin Unsteady 3
        dice 5 1 1 10  4 10
        attack Darren vs Goblin   #= last.results: [6, 3]
        resolve                   #= Goblin.Grit: 7
        use Darren Flame on Goblin
        dice 6 1 10  4 10
        resolve                   #= last.results: [6, 4]
        resolve                   #= Goblin.Grit: 3
    """)


def test_clumsy_in_rising_legends_is_for_might_and_finesse(play):
    play("""
        add bat.yaml at 1
        give Bat Clumsy 4
        dice 9  9 9  9
        roll Bat Martial with attack   #= last.result: 7
        roll Bat Elude with attack     #= last.result: 7
        roll Bat Guile with attack     #= last.result: 9
    """)


def test_sickened_and_slow_drain_as_the_turn_starts(play):
    play("""
        add darren.yaml at 1
        give Darren Sickened 3
        give Darren Slow 5
        start   #= Darren.Minor Actions: 2; Darren.Movement: 3; Darren.Movement.total: 5
    """)


def test_tiers_that_an_effect_lends_drain_too_and_go_with_the_effect(play):
    play("""
        add darren.yaml at 1
        effect Darren Slow +4 for 20
        pass 10 rounds   #= Darren.Movement: 3; Darren.conditions: {Slow: 4}; due: []
        pass 1 hour      #= Darren.Movement: 5; Darren.conditions: {}
    """)


def test_a_house_condition_drains_in_each_round_that_passes(play):
    play(
        "add darren.yaml at 1\ngive Darren Leaking 2\npass 3 rounds  #= Darren.Energy: 2",
        house="conditions: {Leaking: {drains_on_turn: Energy}}",
    )


@pytest.mark.parametrize("state", ["Unconscious", "Dead"])
def test_falling_ends_casts_upkeep_and_grapples(play, state):
    play(f"""
        add darren.yaml at 2
        add goblin.yaml at 1
        use Darren Frost on Goblin
        start
        use Darren Flame on Goblin
        grapple Goblin Darren
        give Darren {state} 2
        give Darren {state}   #= Darren.conditions: {{{state}: 1}}; Goblin.conditions: {{}}
        #= Darren.casting: []; Darren.upkeep: []; Goblin.effects: []
        #! roll Darren Power => cannot act
        #! use Darren Frost => cannot act
        #! attack Darren vs Goblin => cannot act
        #! attack Goblin vs Darren counter => cannot act
        #! exert Darren => cannot act
        next
        dice 3 2 10
        attack Goblin vs Darren   #= last.results: [3, 0]
    """)


def test_unconscious_clears_only_with_health_and_air(play):
    play("""
        add goblin.yaml at 1
        damage Goblin 9
        suffocate Goblin prepared
        breathe Goblin            #= Goblin.conditions: {Unconscious: 1}
        suffocate Goblin prepared
        restore Goblin 1 Grit     #= Goblin.conditions: {Unconscious: 1}
        breathe Goblin            #= Goblin.conditions: {}
        damage Goblin 1
        restore Goblin 1 Grit     #= Goblin.conditions: {}
        damage Goblin 1
        give Goblin Dead
        rest Goblin               #= Goblin.conditions: {Dead: 1}
    """)


def test_environments_of_one_name_add(play):
    play("""
        environment Heat 2
        environment heat 1   #= environments: {Heat: 3}
        environment Heat 0   #= environments: {}
    """)


def test_the_gm_may_overrule_and_the_log_says_so(play):
    story = play("add darren.yaml at 1\ngive Darren Crippled 2")
    darren = story.id("Darren")
    story.do(SetPool(darren, "Grit", 0)).do(SetStacks(darren, "Mobility", 4))
    story.expect("Darren.Grit: 0; Darren.conditions: {Crippled: 2, Unconscious: 1, Mobility: 4}")
    assert [event.kind for event in story.log[-3:]] == ["ruling", "change", "ruling"]


def test_duplicates_are_found_whichever_name_they_call_a_pool(play):
    play(
        "add ada.yaml at 1   #= Ada.Minor Actions: 4; Ada.effects: [Haste suppressed, Haste]",
        Ada="""effects:
  - {name: Haste, modifies: AP, add: 1}
  - {name: Haste, modifies: Minor Actions, add: 2}""",
    )


@pytest.mark.parametrize("file", ["darren.yaml", "goblin.yaml"])
def test_what_is_spent_and_regained_leaves_no_trace_in_the_file(play, tmp_path, file):
    name = file.removesuffix(".yaml")
    story = play(f"add {file} at 1")
    before = (tmp_path / file).read_bytes()
    story.tell(f"start\nspend {name} 1 Energy\nspend {name} 2 Movement")
    story.tell(f"restore {name} 1 Energy\nend")
    assert not story.game.keeper.save()
    assert (tmp_path / file).read_bytes() == before


def test_a_pool_that_the_file_lists_keeps_its_line(play, tmp_path):
    story = play("add darren.yaml at 1\nrest Darren")
    assert not story.game.keeper.save()
    assert "  Grit: {used: 0}\n" in (tmp_path / "darren.yaml").read_text(encoding="utf-8")
