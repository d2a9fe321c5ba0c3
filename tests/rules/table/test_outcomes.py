"""V8, V9 and V12. Every rank is 1, so a d6; Grit is 9 and Energy 5."""

from fractions import Fraction
from itertools import product

import pytest

from tablekeep_rules.table.due import ask

THREE = "add ada.yaml at 9\nadd bo.yaml at 5\nadd cy.yaml at 3\n"
NPC = "kind: npc\n"


@pytest.fixture
def three(play):
    def run(script, ada, bo=NPC, cy=NPC, **more):
        return play(THREE + script, Ada=ada, Bo=bo, Cy=cy, **more)

    return run


def test_healing_wakes_its_target_and_leaves_the_total(three):
    three(
        """
        damage Bo 9           #= Bo.conditions: {Unconscious: 1}
        use Ada Knit on Bo    #= Bo.Grit: 5; Bo.Grit.total: 9; Bo.conditions: {}; Ada.Energy: 4
        heal Bo 99            #= Bo.Grit: 9
        """,
        "abilities: [{name: Knit, level: 3, cost: {Energy: 1}, does: [{heal: 2 + Level}]}]",
    )


def test_healing_is_dice_where_damage_is(three):
    game = "ruleset: rising-legends\n"
    three(
        """
        damage Bo 2           #= Bo.Grit: 4
        dice 5 6 1
        use Ada Knit on Bo    #= Bo.Grit: 5
        dice 12
        heal Bo 1             #= Bo.Grit: 6
        """,
        game + "abilities: [{name: Knit, does: [{heal: 3}]}]",
        game,
    )


BLAST = """
abilities:
  - name: Blast
    cost: {Energy: 1 to 3}
    target: other
    roll: [Control]
    defense: [Agility]
    does:
      - {damage: 1d6 + Paid, type: Heat}
      - {give: Deaf, if: Margin >= 3}
      - {restore: 1, pool: Energy, to: self}
    on_miss: [{damage: Paid, type: Heat}]
"""


def test_one_roll_and_one_throw_serve_every_target(three):
    three(
        """
        #! use Ada Blast on Bo pay 4 => from 1 to 3
        use Ada Blast on Bo Cy pay 3  #= Ada.Energy: 2
        dice 5 10  2 10  4 10  6
        resolve       #= due: [Bo damage, Cy damage]; Bo.conditions: {Deaf: 1}; Cy.conditions: {}
        resolve all   #= Bo.Grit: 0; Cy.Grit: 0; Ada.Energy: 3
        """,
        BLAST,
    )


def test_a_miss_has_outcomes_of_its_own(three):
    three(
        """
        use Ada Blast on Bo Cy
        dice 3 10  6 10  2 10  2
        resolve
        resolve all   #= Bo.Grit: 8; Cy.Grit: 6
        """,
        BLAST,
    )


@pytest.mark.parametrize(("ruling", "grit"), [("dice 4\nresolve\nresolve", 4), ("skip\nskip", 8)])
def test_a_tie_delivers_what_a_hit_or_a_miss_does_with_one_throw(three, ruling, grit):
    three(
        f"""
        use Ada Blast on Bo Cy
        dice 3 10  3 10  3 10
        resolve       #= due: [Bo ruling, Cy ruling]
        {ruling}      #= Ada.Energy: {5 if grit == 4 else 4}
        resolve all   #= Bo.Grit: {grit}; Cy.Grit: {grit}
        """,
        NPC + BLAST,
    )


def test_a_tie_is_settled_before_the_others_damage(three):
    three(
        """
        use Ada Blast on Bo Cy
        dice 3 10  1 10  3 10  2
        resolve       #= due: [Cy ruling, Bo damage]
        """,
        NPC + BLAST,
    )


def test_every_number_is_worked_out_before_any_applies(three):
    three(
        """
        use Ada Sap on Ada Bo
        resolve all   #= Ada.Grit: 8; Bo.Grit: 8
        """,
        "abilities: [{name: Sap, does: [{give: Puny}, {damage: Power}]}]",
        house="conditions: {Puny: {passive: [{modifies: Power, add: -1}, "
        "{modifies: Grit, add: 1}]}}",
    )


def test_a_dc_and_a_defense_must_both_be_passed(three):
    ada = "abilities: [{name: Hex, roll: [2d6], defense: [1d4], dc: 5, does: [{give: Hexed}]}]"
    story = three("use Ada Hex on Bo", ada)
    throws = list(product(range(1, 7), range(1, 7), range(1, 5)))
    wins = sum(max(a, b) >= 5 and max(a, b) >= c for a, b, c in throws)
    assert ask(story.table, story.table.due[0]).chance == Fraction(wins, len(throws))
    story.tell("dice 4 3 1\nresolve  #= Bo.conditions: {}; due: []")
    story.tell("use Ada Hex on Bo\ndice 5 3 4\nresolve  #= Bo.conditions: {Hexed: 1}")


BOW = """
gear:
  - {name: Bow, roll: [Agility], range: 8 spaces, ammo: Darts, wielded: true,
     does: [{give: Sickened, stacks: 2}]}
  - {name: Darts, count: 2}
"""


def test_each_attack_takes_ammunition_and_a_hit_poisons(three):
    three(
        """
        dice 1 10  5 10
        attack Ada vs Bo  #= Ada.items: {Bow: 1, Darts: 1}; Bo.conditions: {}
        dice 5 10  1 10
        attack Ada vs Bo  #= Bo.conditions: {Sickened: 2}; due: [Bo damage]
        #! attack Ada vs Bo => no Darts left
        """,
        BOW,
    )


def test_a_stray_shot_poisons_whoever_it_strikes(three):
    three(
        """
        grapple Bo Cy
        dice 6 6 6 10  1 1 1 10  1
        attack Ada vs Bo  #= Cy.conditions: {Grappled: 1, Sickened: 2}; due: [Cy damage]
        dice 6 10  1 1 1 10
        attack Ada with no-into-grapple vs Bo  #= Bo.conditions: {Grappled: 1, Sickened: 2}
        """,
        BOW,
    )


@pytest.mark.parametrize(
    "item",
    [
        "{name: Tonic, rank: 2, count: 2, consumable: true, does: [{heal: 1d6 + Level}]}",
        "{name: Tonic, rank: 2, count: 2, consumable: true,"
        " actions: [{name: Drink, does: [{heal: 1d6 + Level}]}]}",
    ],
)
def test_a_potion_is_used_up(three, item):
    three(
        """
        damage Ada 8
        damage Bo 8
        dice 1
        use Ada Ton           #= Ada.Grit: 4; Ada.items: {Tonic: 1}
        dice 2
        use Ada Tonic on Bo   #= Bo.Grit: 5; Ada.items: {Tonic: 0}
        #! use Ada Tonic => no Tonic left
        undo                  #= Ada.items: {Tonic: 1}; Bo.Grit: 1
        dice
        """,
        f"gear: [{item}]",
    )


def test_an_item_grants_its_pool_while_it_is_at_hand(three):
    wand = "{name: Wand, rank: 2, grants: {Charges: 1 + Level}, %s actions: [%s, Wave]}"
    zap = "{name: Zap, cost: {Charges: 2}, uses: 5}"
    three(
        """
        #! use Ada Wand => several actions
        use Ada Zap        #= Ada.Charges: 1; Ada.uses: {Zap: 4}; Bo.Charges.total: 0
        """,
        f"gear: [{wand % ('', zap)}]",
        f"gear: [{wand % ('equipped: false,', zap)}]",
    )


@pytest.mark.parametrize(
    ("per", "in_vain", "renewal"),
    [
        ("turn", "next\nnext", "next"),
        ("fight", "next\nnext\nnext", "end"),
        ("rest", "end\nsession", "rest Ada"),
        ("day", "end\npass 1 hour", "rest Ada"),
        ("session", "end\nrest Ada", "session"),
    ],
)
def test_uses_come_back_in_their_own_time(three, per, in_vain, renewal):
    three(
        f"""
        start
        use Ada Knack   #= Ada.uses: {{Knack: 1}}
        use Ada Knack
        {in_vain}
        #! use Ada Knack => no uses of Knack left
        {renewal}       #= Ada.uses: {{Knack: 2}}
        """,
        f"abilities: [{{name: Knack, level: 3, uses: 1 + Level / 2, per: {per}}}]",
    )


def test_clearing_an_ailment_asks_only_when_there_is_a_choice(three):
    three(
        """
        give Bo Slow 2
        give Bo Prone
        use Ada Cure on Bo    #= Bo.conditions: {Slow: 1, Prone: 1}; due: []
        give Bo Deaf 3
        use Ada Cure on Bo    #= due: [Bo choice]
        #! resolve all => a person's decision
        #! resolve Prone => has no Ailment
        resolve sl            #= Bo.conditions: {Prone: 1, Deaf: 3}
        """,
        "abilities: [{name: Cure, does: [{clear: Ailment, stacks: 1}]}]",
    )


def test_chosen_is_the_locks_choice(three):
    three(
        """
        choose Ada Ward Deaf
        choose Ada Ward Slow
        #! choose Ada Ward Mute => that is final
        give Ada Slow 3       #= Ada.conditions: {Slow: 2}
        use Ada Ward on Bo    #= Bo.conditions: {Deaf: 1, Slow: 1}
        """,
        "abilities: [{name: Ward, level: 2, lock: {options: [Slow, Deaf, Mute], picks: Level},"
        " does: [{give: chosen}], passive: [{resist: chosen, by: 1}]}]",
    )


def test_a_dispel_shortens_effects_on_its_target_alone(three):
    three(
        """
        use Ada Haste on Bo Cy  #= Bo.effects: [Haste 15]
        use Ada Fray on Bo      #= Bo.effects: [Haste 13]; Cy.effects: [Haste 15]
        pass 13 rounds          #= Bo.effects: []; Cy.effects: [Haste 2]
        use Ada Snuff on Cy     #= Cy.effects: []
        #! cease Ada Haste => nothing under way
        """,
        """
abilities:
  - {name: Haste, duration: 1 minute, effects: [{modifies: Movement, add: 1}]}
  - {name: Fray, does: [{dispel: 2}]}
  - {name: Snuff, does: [{dispel: all}]}
""",
    )


def test_an_environment_changes_once_however_many_targets(three):
    three(
        """
        use Ada Smoke on Bo Cy  #= environments: {Fog: 3}
        use Ada Gust            #= environments: {Fog: 1}
        use Ada Gust            #= environments: {}
        """,
        "abilities: [{name: Smoke, does: [{environment: Fog, tiers: 3}]},"
        " {name: Gust, does: [{environment: Fog, tiers: -2}]}]",
    )


def test_a_drain_is_no_damage_and_overflows_as_a_loss(three):
    three(
        "use Ada Leech on Bo   #= Bo.Grit: 0; Bo.Energy: 3; Bo.conditions: {Unconscious: 1}",
        "abilities: [{name: Leech, does: [{drain: 11}]}]",
        "abilities: [{name: Tough, passive: [{resist: damage, by: all}, {shield: 9}]}]",
    )


def test_an_effect_keeps_the_number_with_which_it_landed(three):
    three(
        """
        use Ada Lift on Bo    #= Bo.Movement.total: 6; Ada.Movement.total: 6
        set Ada Power 3       #= Bo.Movement.total: 6; Ada.Movement.total: 8
        """,
        "abilities: [{name: Lift, duration: 9, effects: [{modifies: Movement, add: Power}],"
        " passive: [{modifies: Movement, add: Power}]}]",
    )


def test_a_misspelt_name_or_pool_is_never_passed_over_in_silence(three):
    story = three(
        """
        #! use Ada Knit => Did you mean Level?
        use Ada Sip on Bo
        """,
        "abilities: [{name: Knit, does: [{heal: Levle}]},"
        " {name: Sip, does: [{drain: 1, pool: Mana}]}]",
    )
    assert "Bo has no pool called “Mana”" in story.log[-1].text


def test_a_level_may_follow_its_users_training(three):
    three(
        """
        damage Bo 8
        use Ada Knit on Bo   #= Bo.Grit: 3; Ada.Movement.total: 7; Ada.uses: {Knit: 1}
        set Ada Focus 3      #= Ada.Movement.total: 9; Ada.uses: {Knit: 3}
        use Ada Knit on Bo   #= Bo.Grit: 7
        """,
        "abilities: [{name: Knit, level: 1 + Focus, uses: Level, does: [{heal: Level}],"
        " passive: [{modifies: Movement, add: Level}]}]",
    )


def test_an_ability_can_take_ammunition_and_a_range_can_grow(three):
    three(
        """
        use Ada Pin on Bo    #= Ada.items.Darts: 1
        dice 6 6 10  1 10
        attack Ada with distance=40m vs Bo   #= last.results: [5, 1]
        #! use Ada Pin on Bo => no Darts left
        """,
        "abilities: [{name: Pin, ammo: Darts}]\ngear: [{name: Darts, count: 2},"
        " {name: Bow, rank: 1, range: 20 + 10 * Level m, ammo: Darts, wielded: true}]",
    )


def test_what_an_item_leaves_goes_by_the_items_name(three):
    potion = "{name: %s, actions: [{name: Drink, effects: [{modifies: Movement, add: 1}]}]}"
    three(
        """
        use Ada Ale
        use Ada Tea      #= Ada.effects: [Ale, Tea]; Ada.Movement.total: 7
        cease Ada Ale    #= Ada.effects: [Tea]
        damage Ada 5
        use Ada Kit      #= Ada.Grit: 6
        """,
        f"gear: [{potion % 'Ale'}, {potion % 'Tea'}, "
        "{name: Kit, rank: 2, does: [{heal: Level}]}]",
    )
