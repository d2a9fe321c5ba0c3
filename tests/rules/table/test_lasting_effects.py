"""V10, and the conditions that carry effects. In `combined` every rank is 1 and Grit is 9."""

import pytest

TWO = "add ada.yaml at 9\nadd bo.yaml at 5\n"
LEGENDS = "ruleset: rising-legends\ntiers: {Endure: 4, Nature: 9}\n"  # Grit 9, and never Wounded


@pytest.fixture
def two(play):
    def run(script, ada, bo="kind: npc", **more):
        return play(TWO + script, Ada=ada, Bo=bo, **more)

    return run


def passive(*effects, gear=""):
    listed = (f"{{name: Gift {n}, passive: [{one}]}}" for n, one in enumerate(effects))
    return f"abilities: [{', '.join(listed)}]\ngear: [{gear}]"


@pytest.mark.parametrize(
    ("effects", "kind", "lost"),
    [
        (["{resist: Heat, by: 2}"], "Heat", 6 - 1 - 2),
        (["{resist: Heat, by: 2}"], "Cold", 6 - 1),
        (["{resist: Heat, by: -2}"], "Heat", 6 - 1 + 2),
        (["{resist: Heat, by: all}", "{resist: damage, by: -9}"], "Heat", 0),
        (["{resist: Physical, by: 2}", "{resist: damage, by: 1}"], "Slashing", 6 - 1 - 3),
        (["{resist: Physical, by: 2}"], "", 6 - 1 - 2),
        (["{resist: Physical, by: 2}"], "Heat", 6 - 1),
        (["{resist: Frostfire, by: 2}"], "Frostfire", 6 - 1 - 2),
        (["{resist: Heat, by: 2}", "{shield: 2}"], "Heat", 6 - 1 - 2 - 2),
    ],
)
def test_armour_then_resistance_then_shields(two, effects, kind, lost):
    ada = passive(*effects, gear="{name: Coat, armour: Level}")
    two(f"damage Ada 6 {kind}  #= Ada.Grit: {9 - lost}", ada)


def test_a_shield_guards_only_health_and_wears_away(two):
    two(
        """
        use Ada Ward          #= Ada.effects: [Ward]
        damage Ada 2 Psychic  #= Ada.Resolve: 5
        damage Ada 3          #= Ada.Grit: 9
        damage Ada 3          #= Ada.Grit: 8; Ada.effects: []
        #! cease Ada Ward => nothing under way
        """,
        "abilities: [{name: Ward, effects: [{shield: 5}]}]",
    )


def test_what_is_passive_and_used_up_comes_back_with_a_rest(two):
    two(
        """
        damage Ada 2          #= Ada.Grit: 9
        damage Ada 2          #= Ada.Grit: 8
        dice 3 10
        roll Ada Power        #= last.result: 5
        dice 3 10
        roll Ada Power        #= last.result: 3
        rest Ada
        damage Ada 3          #= Ada.Grit: 9
        dice 3 10
        roll Ada Power        #= last.result: 5
        """,
        passive("{shield: 3}", "{modifies: Power rolls, add: 2, once: true}"),
    )


def test_a_bonus_for_once_changes_only_the_first_amount_of_a_use(two):
    two(
        "use Ada Flurry on Bo\nresolve all  #= Bo.Grit: 4",
        "abilities: [{name: Flurry, does: [{damage: 1}, {damage: 1}]},"
        " {name: Edge, passive: [{modifies: damage, add: 3, once: true}]}]",
    )


def test_where_damage_is_dice_protection_raises_the_face(two):
    ada = LEGENDS + passive("{resist: Fire, by: 2}", gear="{name: Hide, armour: 1}")
    two(
        """
        use Bo Sear on Ada
        dice 5 6 12
        resolve             #= Ada.Grit: 7
        damage Ada 2 Fire   #= Ada.Grit: 5
        give Ada Burning 4
        dice 2 3
        start               #= Ada.Grit: 4
        """,
        ada,
        LEGENDS + "abilities: [{name: Sear, does: [{damage: 3, type: Fire}]}]",
    )


def test_a_stun_takes_the_next_turn_but_not_the_defense(two):
    two(
        """
        start
        use Ada Stun on Bo
        dice 2 10  5 10
        attack Ada vs Bo      #= last.winner: Bo
        #! attack Ada with free vs Bo counter => cannot act, because of Stun
        next                  #= active: Bo
        #! attack Bo vs Ada => cannot act
        #! use Bo Howl => cannot act
        next                  #= Bo.effects: []
        """,
        "abilities: [{name: Stun, turns: 1, effects: [{cannot: act}]}]",
        "kind: npc\nabilities: [{name: Howl, uses: 1}]",
    )


def test_a_turn_under_way_is_not_counted(two):
    two(
        """
        start
        give Ada Prone for 1 turn
        give Bo Prone for 2 turns
        next      #= Ada.conditions: {Prone: 1}
        next      #= Ada.conditions: {Prone: 1}; Bo.conditions: {Prone: 1}
        next      #= Ada.conditions: {}; Bo.conditions: {Prone: 1}
        next      #= Bo.conditions: {}
        end
        give Bo Prone for 50 turns
        pass 49 rounds  #= Bo.conditions: {Prone: 1}
        pass 1 round    #= Bo.conditions: {}
        """,
        "",
    )


def test_effects_on_damage_find_their_weapon_type_and_tag(two):
    ada = passive(
        "{modifies: Axe damage, add: 1}",
        "{modifies: Heat damage, add: 50}",
        "{modifies: Ambush damage, add: 1d4}",
        "{modifies: damage, multiply: 2, once: true}",
        gear="{name: Axe, damage: 1, type: Slashing, wielded: true}",
    )
    two(
        """
        dice 2 10  1 10
        attack Ada vs Bo
        resolve             #= Bo.Grit: 3
        heal Bo 9
        dice 2 10  1 10  4
        attack Ada with Ambush vs Bo
        resolve             #= Bo.Grit: 2
        """,
        ada,
    )


def test_a_tag_must_be_named_by_an_effect(two):
    two(
        """
        dice 3 10
        roll Ada Power with jump   #= last.result: 5
        dice 2 6 10
        roll Ada Power with Swim   #= last.result: 6
        dice 3 10
        roll Ada Power             #= last.result: 3
        #! roll Bo Power with Jump => no situation called
        give Bo Blind 2
        dice 3 10
        roll Bo Awareness with sight  #= last.result: 1
        """,
        passive("{modifies: Jump rolls, add: 2}", "{modifies: Swim rolls, boon: lesser}"),
    )


VENOM = """
conditions:
  Venom:
    opposite: Vigour
    defense: [Constitution]
    passive: [{damage: Tier, type: Toxic}, {modifies: Movement, add: -Tier}]
"""
BITER = """
abilities: [{name: Bite, does: [{give: Venom, stacks: 3}]}]
gear: [{name: Vial, consumable: true, does: [{give: Venom, stacks: 3}]}]
"""


@pytest.mark.parametrize("way", ["give Bo Venom 3", "use Ada Bite on Bo", "use Ada Vial on Bo"])
def test_a_condition_is_the_same_whatever_gave_it(two, way):
    two(
        f"""
        give Bo Vigour
        {way}       #= Bo.conditions: {{Venom: 2}}; Bo.Movement.total: 3
        start
        next        #= Bo.Grit: 7
        next        #= due: [Bo ailment]
        dice 5 10
        resolve     #= Bo.Movement.total: 4
        give Bo Vigour  #= Bo.conditions: {{}}; Bo.Movement.total: 5
        """,
        BITER,
        house=VENOM,
    )


def test_a_condition_that_an_item_lends_has_its_effects(two):
    story = two("", "gear: [{name: Ring, passive: [{modifies: Venom, add: 2}]}]", house=VENOM)
    story.expect("Ada.conditions: {Venom: 2}; Ada.Movement.total: 3")


def test_a_condition_goes_when_its_effects_are_used_up(two):
    two(
        """
        give Ada Bold 2
        dice 3 10
        roll Ada Power   #= last.result: 5; Ada.conditions: {}
        give Ada Bold
        dice 3 10
        roll Ada Power   #= last.result: 4
        """,
        "",
        house="conditions: {Bold: {passive: [{modifies: rolls, add: Tier, once: true}]}}",
    )


def test_formulas_and_conditions_that_feed_on_themselves_come_to_rest(two):
    story = two(
        "give Ada Itch",
        passive("{modifies: Power, add: Power}", "{modifies: Agility, add: Grit}"),
        house="conditions: {Itch: {passive: [{modifies: Itch, add: Tier}]}}",
    )
    story.expect("Ada.nodes.Power.rank: 2; Ada.nodes.Agility.rank: 10")


def test_opposites_cancel_while_an_effect_lends_one(two):
    two(
        """
        give Ada Crippled 3
        effect Ada Mobility +2 for 1   #= Ada.conditions: {Crippled: 1}
        pass 1 round                   #= Ada.conditions: {Crippled: 3}
        give Ada Mobility 2 keep       #= Ada.conditions: {Crippled: 3, Mobility: 2}
        """,
        "",
    )


def test_the_start_of_a_kind_of_roll_is_not_taken_for_a_condition(two):
    two(
        """
        effect Ada mobility +2   #= Ada.conditions: {}
        dice 3 10
        roll Ada Agility with mobility   #= last.result: 5
        """,
        "",
    )


def test_the_table_knows_a_grappling_pool_and_the_other_weapon(two):
    two(
        """
        dice 5 10  1 10
        attack Ada vs Bo
        dice 5 5 10  1 10
        attack Ada with off-hand vs Bo
        resolve    #= Bo.Grit: 5
        resolve    #= Bo.Resolve: 3
        grapple Ada Bo
        dice 4 4 10
        roll Ada Power Grappling
        dice 4 4  1 1  4 4 10
        roll Ada Power Grappling with no-grappling  #= last.result: 1
        """,
        "skills: {Grappling: 1}\ngear: [{name: Club, damage: 0, wielded: true},"
        " {name: Bell, type: Psychic, wielded: true}]",
    )


def test_a_type_that_names_a_pool_comes_off_it(two):
    two(
        """
        damage Ada 2 Stress   #= Ada.Mind: 4; Ada.Body: 6
        damage Ada 2 Energy   #= Ada.Energy: 3
        damage Bo 2 Stress    #= Bo.Stress: 3; Bo.Mind: 6
        """,
        "ruleset: nemron\ngear: [{name: Coat, armour: 5}]",
        "ruleset: nemron\npools: {Stress: {total: 5}}",
    )


def test_fatigued_counts_on_from_exhausted_and_healing_eases_trauma(two):
    two(
        """
        give Ada Exhausted 3
        give Ada Fatigued
        dice 10
        roll Ada Zeal     #= last.result: 6
        give Bo Trauma 3
        damage Bo 2
        restore Bo 5 Grit #= Bo.conditions: {Trauma: 1}
        """,
        LEGENDS,
        LEGENDS,
    )


def test_a_fumble_on_endure_can_kill_and_death_ends_effects(two):
    two(
        """
        use Ada Glow on Bo
        give Ada Exhausted 11
        dice 1 1 1 9
        roll Ada Endure   #= due: []
        give Ada Exhausted
        dice 1
        roll Ada Zeal     #= due: []
        dice 1 1 1 9
        roll Ada Endure   #= due: [Ada ruling]; Bo.effects: [Glow 9]
        resolve           #= Ada.conditions.Dead: 1; Bo.effects: []
        """,
        LEGENDS + "abilities: [{name: Glow, duration: 9, effects: [{text: shines}]}]",
        LEGENDS,
    )


@pytest.mark.parametrize(("face", "left"), [(7, 0), (6, 1), (5, 1), (4, 2)])
def test_burning_is_shaken_off_by_a_plain_d12(two, face, left):
    story = two(
        f"give Ada Burning\ngive Ada Fatigued 5\nstart\nnext\ndice {face}\nresolve",
        LEGENDS,
        LEGENDS,
    )
    assert story.data["creatures"]["Ada"]["conditions"].get("Burning", 0) == left


def test_encumbered_comes_off_a_roll_once(two):
    two(
        """
        give Ada Encumbered 2
        dice 9 9
        attack Ada vs Bo               #= last.results: [7, 9]
        dice 1 9
        attack Bo vs Ada with mobility #= last.results: [1, 7]
        dice 1 9
        attack Bo Magic vs Ada         #= last.results: [1, 9]
        """,
        LEGENDS,
        LEGENDS,
    )
