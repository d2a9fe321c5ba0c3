"""The mechanics of 47 abilities that Grinning Demon Games published for Rising Legends.

One works if the app does all of its arithmetic and changes of state, at any Level, and leaves the
GM only distance, position and story. The judgement of which work is model-labelled.

Ada has the ability under test, and every Skill at Tier 1: 6 Grit, 6 Energy, 6 Resolve and 2 Minor
Actions. Bo is the same, but has Martial 4. Each expected number is worked out from the mechanics.
"""

import pytest
import yaml

from support.engine import Story
from support.samples import SAMPLES
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.sheet.abilities import worked_out
from tablekeep_rules.sheet.effects import effect_text

SHEETS = sorted((SAMPLES / "published").glob("*.yaml"))
ABILITIES = {
    ability["name"]: ability
    for path in SHEETS
    for ability in yaml.safe_load(path.read_text(encoding="utf-8"))["abilities"]
}
LACKS = {
    "Rime vest": "making an item, and armour for one part of the body",
    "Snap casting": "changing the cost and the duration of another ability",
    "Shave the odds": "changing the faces of dice that are thrown",
    "Twist of the wrist": "taking a weapon out of a hand",
    "Jinx": "taking back a roll, with all that it caused",
    "Feather screen": "the Guard rule, and forbidding only some actions",
    "Slow kinship": "Affinities, and counting the points spent on each",
    "Everything at once": "a limit on reactions to raise",
    "Warming to the theme": "paying one pool's cost from another",
    "Chink in the pride": "suspending a resistance",
    "Brave face": "knowing what each point of a pool was lost to",
    "Slow venom": "reading the next ability's damage, so it swaps 4 of it and never more",
    "Two in one breath": "the rule for Readied Spells",
    "Cave eyes": "rules for light",
    "Maddened hide": "the Enraged condition, so its stacks do nothing and can be cleared",
}
LENIENTLY = {
    "Blinkers": "the app counts the things, and what is sensed is taken as story",
    "Fan the flames": "the app counts the steps, and where fire is is taken as position",
    "Spare arms": "the app counts and times the limbs, which no rule uses",
    "Apron strings": "Bonded is a note, and the GM adds the creature",
    "Once more": "the player rolls again, and ticks the box",
}
"""Tested like those that work, but not counted among them."""
TESTED = set()

BO = """
ruleset: rising-legends
tiers: {Martial: 4}
pools: {Grit: {total: 6}}
gear: [{name: Club, damage: 3, type: Bashing}]
abilities:
  - {name: Glow, tags: [Spell], duration: 9, effects: [{modifies: Movement, add: 1}]}
  - {name: Hover, tags: [Spell], effects: [{text: floats}]}
  - {name: Jog, tags: [Talent], duration: 9, effects: [{modifies: Movement, add: 2}]}
  - {name: Sweep, tags: [Trip], target: other, roll: [Athletics], defense: [Athletics],
     does: [{give: Prone}]}
  - {name: Scald, tags: [Spell], target: other, duration: 2, effects: [{damage: 2, type: Heat}]}
"""
AXE = {"name": "Axe", "damage": 2, "type": "Slashing"}


def plays(name, columns, at_1, at_7):
    """Runs a test with that ability at Levels 1 and 7, and with each Level's expected numbers."""
    TESTED.add(name)
    rows = [((name, 1), *at_1), ((name, 7), *at_7)]
    return pytest.mark.parametrize(
        ["ada", *columns.split()], rows, indirect=["ada"], ids=["1", "7"]
    )


@pytest.fixture
def ada(request, tmp_path):
    """Plays a script. Ada also gets the `others`, each an ability's name or its keys."""
    name, level = request.param

    def play(script, *others, **keys):
        more = [ABILITIES[one] if isinstance(one, str) else one for one in others]
        abilities = [ABILITIES[name] | {"level": level} | keys, *more]
        sheet = {"ruleset": "rising-legends", "training_limit": 3, "gear": [AXE]}
        text = yaml.safe_dump(sheet | {"abilities": abilities})
        story = Story.among_samples(tmp_path, Ada=text, Bo=BO, Cy=BO)
        return story.tell("add ada.yaml at 9\nadd bo.yaml at 5").tell(script)

    return play


def cast(name, on=""):
    """A Spell or Talent costs the Major Action and 1 Energy, and fails on a 2 but not on a 3."""
    use = f"use Ada {name}{on and f' on {on}'}"
    return f"""
        start
        {use}       #= Ada.Energy: 5; Ada.Major Action: 0; due: [Ada ability]
        dice 2
        resolve     #= last.success: false; Ada.effects: []; Bo.effects: []
        end
        {use}       #= Ada.Energy: 4
        dice 3
        resolve     #= last.success: true
    """


def lasts(who, rounds):
    return f"""
        pass {rounds - 1} rounds
        pass 1 rounds   #= {who}.effects: []
    """


def held(story, who):
    """Each lasting effect in words, with its rounds."""
    effects = story.table[story.id(who)].sheet.effects
    return [(effect_text(effect), effect.rounds) for effect in effects]


def shown(story):
    character = story.table[story.id("Ada")].character
    return worked_out(character, character.sheet.abilities[0])


def rolls(roll, result):
    """With a 5 on its one die."""
    return f"\ndice 5\nroll {roll}   #= last.result: {result}\n"


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.stem)
def test_a_sheet_loads_with_no_warning(path):
    assert not open_sheet(path).warnings


def test_each_ability_is_tested_or_says_what_it_lacks():
    assert len(ABILITIES) == 47
    assert ABILITIES.keys() - TESTED == LACKS.keys()
    assert len(TESTED - LENIENTLY.keys()) == 27


@plays("Busy hands", "actions rounds spaces", (3, 4, 4), (6, 10, 10))
def test_more_minor_actions(ada, actions, rounds, spaces):
    story = ada(cast("Busy hands", "Bo")).expect(f"Bo.Minor Actions: {actions}")
    assert shown(story).range == f"{spaces} spaces"
    story.expect(f"Bo.effects: [Busy hands {rounds}]").tell(lasts("Bo", rounds))
    story.expect("Bo.Minor Actions: 2")


@plays("Leech mark", "", (), ())
def test_injury_to_a_marked_target_heals_whoever_marked_it(ada):
    jeer = {"name": "Jeer", "roll": ["Guile"], "defense": ["Poise"], "damage": 2, "type": "Mind"}
    ada(f"""
        {cast("Leech mark", "Bo")}
        add cy.yaml at 1
        damage Ada 2
        damage Ada 2                #= Ada.Grit: 2
        dice 9 2  3 12
        attack Ada Axe vs Bo
        resolve                     #= Bo.Grit: 4; Ada.Grit: 4
        damage Cy 1
        dice 9 2 2 2  2  3 1 1
        attack Cy Club vs Bo
        resolve                     #= Bo.Grit: 3; Ada.Grit: 4; Cy.Grit: 5
        dice 9 2  3 3
        use Ada Jeer on Bo
        resolve
        resolve                     #= Bo.Resolve: 4; Ada.Grit: 4
    """, jeer)  # fmt: skip


@plays("Cricket legs", "result rounds", (7, 24), (13, 96))
def test_a_bonus_on_jumps(ada, result, rounds):
    story = ada(cast("Cricket legs", "Bo")).expect(f"Bo.effects: [Cricket legs {rounds}]")
    story.tell(rolls("Bo Athletics with Jump", result) + rolls("Bo Athletics", 5))
    story.tell(lasts("Bo", rounds))


@plays("Etching sweat", "result rounds", (7, 24), (10, 96))
def test_a_bonus_on_breaking_things(ada, result, rounds):
    story = ada(cast("Etching sweat")).expect(f"Ada.effects: [Etching sweat {rounds}]")
    story.tell(rolls("Ada Athletics with Break", result) + rolls("Ada Athletics", 5))


@plays("Thistledown", "rounds", (144,), (576,))
def test_not_falling(ada, rounds):
    story = ada(cast("Thistledown", "Bo"))
    assert held(story, "Bo") == [("stays aloft", rounds)]
    story.tell(lasts("Bo", rounds))


@plays("Splitting headache", "faces left spaces", ("3 3 2 12", 3, 4), ("3 3 2 12 1 5 6", 1, 10))
def test_mind_damage(ada, faces, left, spaces):
    story = ada(f"""
        start
        use Ada Splitting headache on Bo    #= Ada.Energy: 5; Ada.Major Action: 0
        dice 2 1
        resolve                             #= due: []
        end
        use Ada Splitting headache on Bo
        dice 9 4  {faces}
        resolve
        resolve                             #= Bo.Resolve: {left}; Bo.Grit: 6
    """)
    assert shown(story).range == f"{spaces} spaces"


@plays("Fan the flames", "steps spaces", (1, 6), (4, 24))
def test_spreading_fire(ada, steps, spaces):
    story = ada(cast("Fan the flames"))
    assert held(story, "Ada") == [(f"{steps} steps for each fire to creep at once", 1)]
    assert shown(story).area == f"{spaces} spaces around"


@plays("Spare arms", "limbs rounds", (1, 108), (3, 324))
def test_more_limbs(ada, limbs, rounds):
    assert held(ada(cast("Spare arms")), "Ada") == [(f"{limbs} more limbs", rounds)]


@plays(
    "Old remedies",
    "chosen left",
    (["Slow"], "{Weak: 3, Stiff: 1, Blind: 1, Deaf: 1}"),
    (["Slow", "Weak", "Stiff", "Blind"], "{Deaf: 1}"),
)
def test_clearing_locked_ailments(ada, chosen, left):
    choices = "\n".join(f'choose Ada "Old remedies" {name}' for name in chosen)
    story = ada(choices, lock=ABILITIES["Old remedies"]["lock"] | {"chosen": []})
    story.refuses('choose Ada "Old remedies" Deaf', "final")
    for ailment in ("Slow 2", "Weak 3", "Stiff", "Blind", "Deaf"):
        story.tell(f"give Ada {ailment}")
    story.tell(cast("Old remedies")).expect(f"Ada.conditions: {left}")


@plays("Bark skin", "faces", ("3 4 3",), ("5 6 5",))
def test_physical_reduction(ada, faces):
    ada(f"""
        {cast("Bark skin")}
        dice 9 2 2 2  2  {faces}
        attack Bo Club vs Ada
        resolve                     #= Ada.Grit: 5
        use Bo Scald on Ada
        dice 3 3
        pass 1 rounds               #= Ada.Grit: 3
    """)


@plays("Long arm", "sizes rounds", (2, 4), (8, 10))
def test_longer_reach(ada, sizes, rounds):
    story = ada(cast("Long arm"))
    assert held(story, "Ada") == [(f"{sizes} sizes more of reach", rounds)]
    story.tell(lasts("Ada", rounds))


@plays("Weather eye", "up down minutes spaces", (5, "{Wind: 1}", 2, 6), (11, "{}", 8, 24))
def test_moving_the_wind_for_a_time(ada, up, down, minutes, spaces):
    story = ada(f"""
        environment Wind 3
        use Ada Whistle up              #= environments: {{Wind: {up}}}
        pass {minutes * 12 - 1} rounds  #= environments: {{Wind: {up}}}
        pass 1 rounds                   #= environments: {{Wind: 3}}
        use Ada Hush                    #= environments: {down}
        pass {minutes} minutes          #= environments: {{Wind: 3}}
        damage Ada 2 Wind               #= Ada.Grit: 6
    """)
    assert shown(story).area == f"{spaces} spaces around"


@plays("Cool cloth", "spaces", (2,), (8,))
def test_easing_one_ailment(ada, spaces):
    story = ada("""
        give Bo Slow 3
        use Ada Cool cloth on Bo    #= Bo.conditions: {Slow: 2}
        give Bo Weak 2
        use Ada Cool cloth on Bo    #= due: [Bo choice]
        resolve Weak                #= Bo.conditions: {Slow: 2, Weak: 1}
    """)
    assert shown(story).range == f"{spaces} spaces"


@plays("Blinkers", "things", (2,), (8,))
def test_not_sensing(ada, things):
    assert held(ada("use Ada Blinkers"), "Ada") == [(f"{things} things shut out of mind", None)]


@plays("Apron strings", "", (), ())
def test_bonding_a_creature(ada):
    story = ada("use Ada Apron strings on Bo   #= Ada.Energy: 0")
    assert held(story, "Bo") == [("Bonded to its maker", None)]


@plays("Well rehearsed", "dl", (8,), (5,))
def test_easier_spells(ada, dl):
    spell = {"name": "Hard spell", "tags": ["Spell"], "roll": ["Magic"], "dc": 9}
    ada(f"""
        dice {dl}
        use Ada Hard spell
        resolve         #= last.result: {dl}; last.margin: 0; last.success: true
        dice 3
        use Ada Bark skin
        resolve         #= last.margin: 0
    """, spell, "Bark skin")  # fmt: skip


@plays("Tireless", "under_3 under_9", (4, -2), (5, 4))
def test_less_of_a_penalty_from_fatigue(ada, under_3, under_9):
    story = ada("give Ada Fatigued 3" + rolls("Ada Tools", under_3))
    story.tell("give Ada Fatigued 6" + rolls("Ada Tools", under_9))
    story.tell("rest Ada" + rolls("Ada Tools", 5))


@plays("Born in the eyrie", "result", (8,), (26,))
def test_a_bonus_on_landing_and_flying(ada, result):
    story = ada(rolls("Ada Nimble with Landing", result) + rolls("Ada Nimble", 5))
    story.tell(rolls('Ada Athletics with "Winged flight"', result))


@plays("Overbearing", "result", (6,), (8,))
def test_a_bonus_on_one_kind_of_attack(ada, result):
    ada(f"""
        dice 5 12
        attack Ada Guile with Domination vs Bo Poise    #= last.results: [{result}, 12]
        dice 5 12
        attack Ada Guile vs Bo Poise                    #= last.results: [5, 12]
    """)


@plays("Sea legs", "result", (6,), (9,))
def test_a_bonus_on_balance_and_on_one_defense(ada, result):
    ada(f"""
        {rolls("Ada Nimble with Balance", result)}
        dice 2 5
        contest Bo Athletics vs Ada Athletics with Holding  #= last.results: [2, {result}]
    """)


@plays("Knows everybody", "result", (6,), (9,))
def test_a_bonus_on_knowledge(ada, result):
    ada(rolls("Ada Observe with Society", result) + rolls("Ada Observe", 5))


@plays("Deer's ears", "", (), ())
def test_a_bonus_on_awareness_and_stealth(ada):
    ada(rolls("Ada Observe with Awareness", 6) + rolls("Ada Nimble with Stealth", 6))


@plays("Light of foot", "", (), ())
def test_a_bonus_on_mobility(ada):
    ada(rolls("Ada Nimble with mobility", 6) + rolls("Ada Nimble", 5))


@plays("King of the hill", "faces left", ("3 3 3", 3), ("3 3 3 3 3", 1))
def test_more_damage_from_above(ada, faces, left):
    ada(f"""
        dice 9 2  1 1
        attack Ada Axe vs Bo
        resolve
        dice 9 2  {faces}
        attack Ada Axe with Downhill vs Bo
        resolve                             #= Bo.Grit: {left}
    """)


@plays("Once more", "result", (6,), (8,))
def test_a_bonus_on_a_second_try(ada, result):
    ada(rolls("Ada Tools", 5) + rolls('Ada Tools with "Second try"', result))


@plays("Smell of blood", "actions", (2,), (4,))
def test_injury_gives_back_minor_actions(ada, actions):
    ada(f"""
        effect Ada "Minor Actions" +4
        start
        use Ada Smell of blood
        spend Ada 6 Minor Actions
        dice 9 2  3 3
        attack Ada Axe vs Bo
        resolve                     #= Bo.Grit: 4; Ada.Minor Actions: {actions}
    """)


@plays("Stare down", "faces", ("2 3 4",), ("2 4",))
def test_an_attack_loses_dice(ada, faces):
    ada(f"""
        dice {faces}  9
        attack Bo Club vs Ada react Stare down  #= last.results: [4, 9]; Ada.Resolve: 5
        dice 2 3 4 5  9
        attack Bo Club vs Ada                   #= last.results: [5, 9]; Bo.effects: []
        use Bo Sweep on Ada                     #= due: [Ada reaction, Bo ability]
        resolve
        dice 12 4  9
        resolve                                 #= last.results: [4, 9]; Bo.effects: []
    """)


@plays("Bide", "result", (6,), (8,))
def test_a_turn_without_a_major_action_helps_reactions(ada, result):
    ada(f"""
        start
        next                    #= due: [Ada reaction]
        resolve
        dice 5
        use Ada Kick off
        resolve                 #= last.result: {result}
        {rolls("Ada Athletics", 5)}
        next
        next                    #= active: Ada; Ada.effects: []
        dice 2 9
        attack Ada Axe vs Bo
        next                    #= due: []
    """, "Kick off")  # fmt: skip


@plays("Knock the magic out", "faces", ("8",), ("2 3 8 4",))
def test_a_punch_ends_one_spell(ada, faces):
    ada(f"""
        use Bo Glow
        use Bo Hover
        use Bo Jog
        dice 9 2  3 1
        attack Ada Axe vs Bo
        resolve                 #= Bo.Grit: 5; due: []
        dice 9 2  3
        attack Ada Martial vs Bo
        resolve                 #= due: [Ada reaction]
        resolve
        dice {faces}  7
        resolve                 #= last.results: [8, 7]; due: [Bo choice]
        #! resolve Jog => has no Spell
        resolve Hover           #= Bo.effects: [Glow 9, Jog 9]
        dice 9 2  3  {faces}  7
        attack Ada Martial vs Bo
        resolve
        resolve
        resolve                 #= Bo.effects: [Jog 9]; due: []
    """)


@plays("Kick off", "jumps", (1,), (3,))
def test_free_jumps_each_round(ada, jumps):
    jump = "dice 5\nuse Ada Kick off\nresolve   #= last.result: 5; Ada.Major Action: 1\n"
    story = ada("start\n" + jump * jumps + "next")
    story.refuses("use Ada Kick off", "no uses")
    story.tell(f"next\nnext   #= Ada.uses.Kick off: {jumps}")


@plays("Take them with you", "", (), ())
def test_tripping_in_return(ada):
    ada("""
        dice 9 2 2 2  2
        attack Bo Club vs Ada   #= due: [Ada damage]
        skip
        dice 9 2
        use Bo Sweep on Ada
        resolve                 #= Ada.conditions: {Prone: 1}; due: [Ada reaction]
        resolve
        dice 9 2
        resolve                 #= Bo.conditions: {Prone: 1}; due: []
    """)


@plays("Push your luck", "", (), ())
def test_luck_for_a_bonus_on_one_roll(ada):
    story = ada("use Ada Push your luck pay 2   #= Ada.Luck: 1")
    story.tell(rolls("Ada Tools", 7) + rolls("Ada Tools", 5))
    story.refuses("use Ada Push your luck pay 4", "3")
