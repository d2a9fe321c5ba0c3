"""A lone player's companions share that player's turns."""

import pytest

from tablekeep_rules.table.turns import fights
from tablekeep_rules.table.turns.roster import Join, Remove

STATS = "ruleset: combined\nattributes: {Agility: 2, Constitution: 2, Control: 3, Focus: 2}\n"
HOWL = "abilities: [{name: Howl, cost: {Energy: 3}, effects: [{modifies: Agility, add: 1}]}]\n"


@pytest.fixture(params=["npc", "pc"])
def pair(play, request):
    """Ada and her Wolf are open, and neither is in the order."""
    ada = f"{STATS}kind: pc\ncompanions: [wolf.yaml]\n"
    story = play(
        "add ada.yaml at 5\nadd wolf.yaml at 3",
        Ada=ada,
        Wolf=f"{STATS}kind: {request.param}\n{HOWL}",
    )
    return story.do(Remove(story.table.order, keep_open=True))


@pytest.mark.parametrize("named", ["Ada", "Wolf"])
def test_a_companion_refills_and_counts_down_with_its_owner(pair, named):
    pair.tell(f"""
        begin {named}                     #= order: [Ada]; active: Ada; round: 1
        spend Wolf 1 "Major Action"       #= Wolf.Major Action: 0
        effect Wolf Agility +1 for 2      #= Wolf.effects: [Agility 2]
        finish                            #= Wolf.Major Action: 0
        begin {named}                     #= Wolf.Major Action: 1; Wolf.effects: [Agility 1]
        finish
        begin {named}                     #= Wolf.effects: []; round: 3
        spend Wolf 1 "Major Action"
        end                               #= Wolf.Major Action: 1
    """)


def test_a_companion_exerts_on_the_shared_turn_and_its_roll_falls_due_as_that_ends(pair):
    pair.tell("""
        begin Ada
        exert Wolf     #= due: []
        finish         #= due: [Wolf overexertion]
        skip
        #! exert Wolf => only on their own turn
    """)


def test_the_shared_turn_is_one_turn_for_a_cast(pair):
    pair.tell("""
        begin Ada
        use Wolf Howl on Wolf
        finish
        count          #= Wolf.effects: []
        count          #= Wolf.effects: [Howl]
    """)


def test_initiative_rolled_for_both_still_leaves_the_player_alone(pair):
    pair.do(Join((pair.id("Ada"), pair.id("Wolf")), 4))
    pair.tell("begin Ada   #= order: [Ada]; Ada.initiative: 4")


def test_in_a_gms_order_a_companion_has_only_its_own_turn(pair):
    pair.tell("""
        join Ada at 5
        join Wolf at 3
        start
        spend Wolf 1 "Major Action"
        next           #= active: Wolf; Wolf.Major Action: 1
        spend Wolf 1 "Major Action"
        next           #= active: Ada; Wolf.Major Action: 0
        #! begin Ada => Others are in the order
        end
    """)
    assert fights.leftover_enemies(pair.table) == ()


def test_a_companion_drops_out_when_somebody_else_joins(pair):
    pair.tell("""
        begin Ada
        spend Wolf 1 "Major Action"
        add goblin.yaml at 1      #= Wolf.Major Action: 1
    """)
    assert not pair.table.in_sequence(pair.id("Wolf"))


def test_sheets_that_link_in_a_ring_have_one_leader(play):
    links = {"Ada": "bo", "Bo": "cy", "Cy": "ada"}
    sheets = {name: f"{STATS}kind: pc\ncompanions: [{to}.yaml]\n" for name, to in links.items()}
    story = play("add ada.yaml at 3\nadd bo.yaml at 2\nadd cy.yaml at 1", **sheets)
    everybody = tuple(map(story.id, links))
    assert {story.table.player_of(who) for who in everybody} == {everybody[0]}
    assert story.tell("begin Cy   #= order: [Ada]").table.followers == everybody[1:]
    assert fights.party(story.table) == everybody
