"""S1-S4: order, changes, waiting, turns, and passing time."""

from tablekeep_rules.table.turns.alone import CountTurn
from tablekeep_rules.table.turns.roster import Move, Remove
from tablekeep_rules.table.turns.time import RollAndGoOn

THREE = "add darren.yaml at 9\nadd goblin.yaml at 5\nadd ada.yaml at 1\n"
HEXER = """abilities:
  - {name: Hex, target: other, duration: 2, effects: [{modifies: Movement, add: -1}]}
  - {name: Scorch, target: other, duration: 3, effects: [{damage: 2, type: Heat}]}
  - {name: Leech, target: other, upkeep: Focus, effects: [{damage: 1}]}
"""


def test_ties_go_to_pcs_and_then_to_who_joined_first(play):
    play("""
        add goblin.yaml x2 at 5
        add darren.yaml at 5
        dice 6
        add goblin.yaml x1   #= order: [Goblin 3, Darren, Goblin 1, Goblin 2]
        #= round: 0; active: null
        #! add darren.yaml => in the order already
        #! next => No sequence
    """)


def test_the_soulweaver_closes_each_round(play):
    play("""
        dice 9 4  6
        add bison.yaml
        add bat.yaml   #= order: [Bat, Bison]; Bison.initiative: 4
        start
        next
        next           #= active: Soulweaver; round: 1; order: [Bat, Bison]
        #! wait => Only a creature
        next           #= active: Bat; round: 2
    """)


def test_the_first_creatures_ruleset_governs_order_and_time(play):
    play("""
        add darren.yaml at 1
        add bat.yaml at 9
        give Bat Marked for 16
        pass 1 minute
        start   #= active: Bat; Bat.conditions: {}
        next
        next    #= active: Bat; round: 2
    """)


def test_changing_the_order_never_repeats_or_skips_a_turn(play):
    story = play(THREE + "start\nnext\neffect Goblin Movement +1 for 1", Ada="")
    story.tell("add goblin.yaml x1 at 20   #= active: Goblin; Goblin.effects: [Movement 1]")
    story.do(Move((story.id("Darren"),), None)).tell("""
        #= order: [Goblin 1, Goblin, Ada, Darren]; active: Goblin
        next                #= active: Goblin 1; round: 1
        remove "Goblin 1"   #= active: Ada
        next                #= active: Goblin; round: 2
        remove Ada          #= active: Goblin
        next                #= active: Darren
        remove Goblin
        remove Darren       #= round: 0; active: null
    """)


def test_leaving_and_coming_back_gives_no_second_turn(play):
    play(
        THREE
        + """
        start
        remove Darren   #= active: Goblin
        add darren.yaml at 3
        next            #= active: Ada
        next
        next            #= active: Darren; round: 2
        """,
        Ada="",
    )


def test_ending_the_sequence_tidies_up(play):
    play(
        THREE
        + """
        start
        use Darren Flame on Goblin
        exert Darren
        grapple Darren Goblin
        give Ada Distracted
        end   #= round: 0; Darren.casting: []; due: [Darren ability, Darren overexertion]
        #= Darren.Major Action: 1; Darren.effects: []; Goblin.conditions: {}; Ada.conditions: {}
        """,
        Ada="",
    )


def test_waiting_has_no_second_turn_start(play):
    play(
        THREE
        + """
        give Darren Blind
        start
        spend Darren 2 Movement
        wait         #= active: Goblin; due: []
        #! act Ada => not waiting
        act Darren   #= active: Darren; Darren.Movement: 3
        next         #= active: Ada; due: [Darren ailment]
        skip
        next         #= active: Darren; round: 2; Darren.Movement: 5
        wait
        next
        next         #= active: Darren; round: 3; due: [Darren ailment]
        #! act Darren => not waiting
        """,
        Ada="",
    )


def test_effects_count_on_their_creators_turn_and_hurt_on_their_holders(play):
    play(
        THREE
        + """
        start
        next
        next
        use Ada Hex on Darren Goblin
        use Ada Scorch on Darren
        next   #= Darren.effects: [Hex 2, Scorch 3]; Darren.Grit: 10; Darren.Movement: 4
        next
        next   #= Darren.effects: [Hex 1, Scorch 2]; Goblin.effects: [Hex 1]
        remove Ada   #= Darren.effects: [Scorch 1]; Darren.Grit: 8; Goblin.effects: [Hex 1]
        next   #= Goblin.effects: []
        next   #= Darren.effects: []; Darren.Grit: 8
        """,
        Ada=HEXER,
    )


def test_an_effect_on_two_loses_one_round_a_round_when_its_creator_sits_out(play):
    story = play(THREE + "use Ada Hex on Darren Goblin", Ada=HEXER)
    story.do(Remove((story.id("Ada"),), keep_open=True)).tell("""
        start
        next   #= Darren.effects: [Hex 1]; Goblin.effects: [Hex 1]
        next   #= Darren.effects: []; Goblin.effects: []
    """)


def test_a_suppressed_effect_counts_down_and_comes_back(play):
    play(
        """
        add ada.yaml at 1   #= Ada.Movement.total: 2; Ada.effects: [Haste 3 suppressed, Haste 1]
        pass 1 round        #= Ada.Movement.total: 7; Ada.effects: [Haste 2]
        """,
        Ada="""effects:
          - {name: Haste, modifies: Movement, add: 2, rounds: 3}
          - {name: Haste, modifies: Movement, add: -3, rounds: 1}""",
    )


def test_an_unconscious_npcs_turn_passes_unless_nobody_else_is_left(play):
    play("""
        add goblin.yaml x2 at 5
        add darren.yaml at 1
        give "Goblin 1" Unconscious
        give "Goblin 1" Blind
        give Darren Unconscious
        start   #= active: Goblin 2; due: [Goblin 1 ailment]
        next    #= active: Darren
        give "Goblin 2" Dead
        next    #= active: Darren; round: 2
        remove Darren   #= active: Goblin 1; round: 3
    """)


def test_upkeep_ends_with_its_users_fall_before_the_next_turn_starts(play):
    play(
        """
        add ada.yaml at 9
        add goblin.yaml at 1
        use Ada Leech on Goblin
        use Ada Scorch on Ada
        spend Ada 7 Grit
        start   #= active: Goblin; Ada.Grit: 0; Goblin.Grit: 9
        """,
        Ada=f"kind: npc\n{HEXER}",
    )


def test_time_passes_only_outside_a_sequence(play):
    play("""
        add darren.yaml at 1
        effect Darren Movement +1 for 1000
        pass 1 hour      #= Darren.effects: [Movement 100]
        pass 2 minutes   #= Darren.effects: [Movement 70]
        start
        #! pass 1 round => only outside a sequence
    """)


def test_time_stops_when_something_falls_due_and_can_go_on(play):
    story = play("""
        add darren.yaml at 1
        effect Darren Movement +1 for 1000
        pace Darren travel
        pass 25 minutes   #= due: [Darren overexertion]; Darren.effects: [Movement 850]
    """)
    assert "15 minutes to go: Darren's overexertion is due" in story.log[-1].text
    story.do(RollAndGoOn()).expect(
        "due: []; Darren.effects: [Movement 625]; Darren.Overexertion: 2"
    )


def test_a_player_alone_counts_others_turns(play):
    story = play("""
        add darren.yaml at 1
        begin Darren
        use Darren Flame
        #! count => End Darren's turn first
        finish   #= Darren.casting: [Flame Strike]; active: null
    """)
    story.do(CountTurn()).tell("""
        #= Darren.casting: []; due: [Darren ability]
        dice 7 1 10
        resolve dc 4   #= last.margin: 3; due: []
        begin Darren   #= round: 2; Darren.Major Action: 1
    """)


def test_nothing_public_names_a_hidden_creature(play):
    story = play("""
        add darren.yaml at 1
        add goblin.yaml at 5 hidden
        give Goblin Blind
        start
        dice 6 6 10  1 10
        attack Goblin vs Darren
        resolve   #= Darren.Grit: 8
        remove Goblin
    """)
    assert [e.text for e in story.log if "Goblin" in e.text and not e.secret] == []
