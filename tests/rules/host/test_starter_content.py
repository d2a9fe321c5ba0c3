"""The bundled examples do what they say, on a blank character and in a fight."""

import shutil
from dataclasses import replace
from functools import cache

import pytest

from support.engine import Story
from tablekeep_resources import ROOT
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.campaigns import files_in
from tablekeep_rules.files.campaign.library import read_entry
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import sheet_text
from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.ruleset.language.kinds import KINDS, kinds_of
from tablekeep_rules.ruleset.language.outcomes import OUTCOMES
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.abilities import usables
from tablekeep_rules.sheet.locks import with_choices
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.sheet.money import price_of, worth
from tablekeep_rules.sheet.rolls import plan_roll
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.abilities import reactions
from tablekeep_rules.table.combat.protection import protection
from tablekeep_rules.table.core.events import Happening
from tablekeep_rules.table.editing.entries import AddItem

STARTER = ROOT / "starter"


@cache
def library(game):
    return {entry.name: entry for entry in map(read_entry, files_in(STARTER / game / "library"))}


ENTRIES = [(game, name) for game in BUNDLED for name in library(game)]


def seat(story, game, name, initiative, sheet=""):
    text = f"ruleset: {game}\nname: {name}\n{sheet}"
    (story.game.folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    story.tell(f"add {name}.yaml at {initiative}")


def pick(story, name, entry, option=0):
    if entry.lock:
        entry = with_choices(entry, [entry.lock.open_options[option]])
    story.do(AddItem(story.id(name), "gear" if isinstance(entry, Gear) else "abilities", entry))


def options(entry):
    return range(len(entry.lock.options) if entry.lock else 1)


@pytest.mark.parametrize("game", BUNDLED)
def test_check_finds_nothing(game):
    assert problems_in(STARTER / game) == []


@pytest.mark.parametrize("game", BUNDLED)
def test_a_library_shows_the_whole_language(game):
    entries = library(game).values()
    assert len(entries) == len(files_in(STARTER / game / "library")), "no name is there twice"
    for kind in (Ability, Gear):
        assert sum(isinstance(entry, kind) for entry in entries) >= 30
    parts = [part for entry in entries for part in (entry, *entry.actions)]
    effects = [one for part in parts for one in (*part.passive, *getattr(part, "effects", ()))]
    assert {one.key for part in parts for one in (*part.does, *part.on_miss)} == set(OUTCOMES)
    shown = {kind for effect in effects for kind in kinds_of(effect)}
    assert {kind.keys[0] for kind in KINDS if kind not in shown} <= {"text"}
    events = {getattr(one, "when", None) for one in (*parts, *effects)}
    assert len(events - {None}) >= 6


@pytest.mark.parametrize("game", BUNDLED)
def test_every_item_has_a_price_in_the_games_coins(game):
    ruleset = bundled_ruleset(game)
    for item in (one for one in library(game).values() if isinstance(one, Gear)):
        assert worth(price_of(item, ruleset), ruleset) > 0, item.name


def test_each_library_is_its_own():
    assert len({name for _, name in ENTRIES}) == len(ENTRIES)


@pytest.mark.parametrize(("game", "name"), ENTRIES)
def test_an_entry_fits_a_blank_character(tmp_path, game, name):
    entry = library(game)[name]
    assert entry.text and not any(letter.isdigit() for letter in entry.text)
    for option in options(entry):
        story = Story(tmp_path)
        seat(story, game, "Ada", 1)
        if ammo := getattr(entry, "ammo", ""):
            pick(story, "Ada", library(game)[ammo])
        pick(story, "Ada", entry, option)
        path = tmp_path / "picked.yaml"
        path.write_text(sheet_text(story.table[story.id("Ada")].sheet), encoding="utf-8")
        assert problems_in(path) == []


# Two simple creatures, whose rolls need no dice, with something for every remedy to mend.
PATIENT = """kind: simple
pools: {{{health}: {{total: 60, used: 20}}, Energy: {{total: 20, used: 5}}, {mind}: {{used: 3}}}}
conditions: {{Crippled: 2, Sickened: 1, Wounded: 2, Fatigued: 1, Exhausted: 2}}
effects: [{{name: Old charm, text: Glows., rounds: 9}}]
gear:
  - {{name: Vest, armour: 1}}
  - {{name: Prop, roll: [{attack}], damage: 6, type: Ballistic, tags: [{tags}]}}
"""
TAGS = "Bow", "Shot", "Spell", "Working", "Ambush", "Charge"
ROLLS = "attack", "defense", "mobility", "initiative", "Digging", "Prying", "Sunward"
SETTLED = "ability", "damage", "choice"
WORKOUT = (
    *("attack Ada Prop vs Bo", "attack Bo Prop with +20 vs Ada", "start", "next", "next", "end"),
    *("give Ada Slow 4", "give Ada Blind 4", "rest Ada"),
)


def figures(story):
    """All that a player would notice, but for the names of what is held."""
    table = story.data
    found = [table["environments"]]
    for creature in story.table.creatures.values():
        one, ruleset = creature.character, creature.ruleset
        data = table["creatures"][one.name]
        found += [data[key] for key in ("pools", "values", "conditions")]
        found += [effect for effect in data["effects"] if effect["name"] == "Old charm"]
        found += [protection(one, kind.name) for kind in ruleset.damage_types]
    return found


def rolls(story):
    found = []
    for creature in story.table.creatures.values():
        one, situation = creature.character, PLAIN.plus(*map(str.lower, ROLLS))
        skills = [skill.name for skill in one.ruleset.skills if skill.name == "First Aid"]
        pools = [["Prop"], *([node.name, *skills] for node in (*one.nodes, *one.tiers))]
        pools += [["Power", "Grappling"]] * bool(skills)
        for names in pools:
            roll = plan_roll(one, names, situation).roll
            found.append((roll.dice, roll.adjustments, roll.boons))
    return found


def ward(folder, game, entry, option=0):
    story, roles = Story(folder), bundled_ruleset(game).roles
    mind = "Mind" if game == "nemron" else "Resolve"
    sheet = PATIENT.format(
        health=roles.health, mind=mind, attack=roles.attack[0], tags=", ".join(TAGS)
    )
    seat(story, game, "Ada", 2, sheet)
    seat(story, game, "Bo", 1, sheet)
    story.tell("effect Ada rolls +9\nenvironment Fog 3\nenvironment Dust 3\nenvironment Heat 3")
    story.tell("spend Ada 1 AP" if game == "nemron" else "")
    if ammo := getattr(entry, "ammo", ""):
        pick(story, "Ada", library(game)[ammo])
    pick(story, "Ada", entry, option)
    return story


def what_follows(story, *lines):
    seen = []
    for line in (*lines, *WORKOUT):
        try:
            story.game.run(line)
        except TablekeepError as refusal:
            assert line not in lines, refusal
            seen.append(line)
        while story.table.due:
            story.game.run("resolve" if story.table.due[0].kind in SETTLED else "skip")
        seen.append(figures(story))
        if line in lines:
            seen.append(rolls(story))
    return seen


def dud(part):
    """It costs the same and rolls the same, to no purpose."""
    idle = {"does": (), "on_miss": (), "damage": None, "type": ""}
    idle |= {"effects": (), "turns": None} if isinstance(part, Ability) else {}
    return replace(part, **idle, actions=tuple(map(dud, part.actions)))


@pytest.mark.parametrize(("game", "name"), ENTRIES)
def test_an_entry_makes_a_difference(tmp_path, game, name):
    entry = library(game)[name]
    tried = name in {getattr(other, "ammo", "") for other in library(game).values()}
    tried |= "Container" in entry.tags
    story = ward(tmp_path, game, entry)
    for usable in usables(story.table[story.id("Ada")].character):
        ability = usable.ability
        if not (ability.does or ability.effects or ability.harms):
            continue
        tried, line = True, f'use Ada "{usable.handle}"' + " on Bo" * (ability.target == "other")
        plain_item = usable.item and not entry.actions
        blank = replace(dud(entry), actions=(Ability(name),)) if plain_item else dud(entry)
        assert what_follows(ward(tmp_path, game, entry), line) != what_follows(
            ward(tmp_path, game, blank), line.replace(usable.handle, ability.name)
        )
        if ability.when:
            event = Happening(ability.when, story.id("Ada"), story.id("Bo"), (Amount("Injury", 3),))
            assert reactions.open_to(story.table, event) == [usable]
    if isinstance(entry, Gear) and entry.is_weapon:
        tried = True
        story.tell(f'attack Ada "{name}" vs Bo  #= due: [Bo damage]')
        if spent := entry.ammo or name * entry.consumable:
            story.expect(f"Ada.items.{spent}: {library(game)[spent].count - 1}")
    lasting = entry.passive or entry.grants or getattr(entry, "armour", 0)
    if lasting or (entry.lock and entry.lock.options[0].passive):
        tried = True
        without = what_follows(ward(tmp_path, game, type(entry)(name)), "dice")
        for option in options(entry):
            assert what_follows(ward(tmp_path, game, entry, option), "dice") != without
    assert tried, "it is only text"


def company(folder, game, foe, **picks):
    """Four blank characters with their picks. The foe acts after the archer and the mage."""
    story = Story(folder)
    for name, initiative in {"Archer": 9, "Mage": 8, "Fighter": 6, "Healer": 5}.items():
        seat(story, game, name, initiative)
        for entry in picks[name]:
            pick(story, name, library(game)[entry])
    shutil.copy(STARTER / game / "bestiary" / f"{foe}.yaml", folder)
    return story.tell(f"add {foe}.yaml at 7\nstart")


def test_a_picked_company_fights_in_the_fen(tmp_path):
    company(
        tmp_path,
        "combined",
        "fen-raider",
        Archer=["Fowling bow", "Arrows", "Fowler's Patience", "Goose Fletching"],
        Mage=["Marsh Light", "Lantern staff"],
        Fighter=["Toll sword", "Ring shirt", "Take the Toll"],
        Healer=["Moss Poultice", "Willow draught"],
    ).tell("""
        use Archer Fowler               #= Archer.Movement: 0; Fen raider.Grit: 11
        dice 4 3 10  4 10               # 4 + 2 for patience, against 4
        attack Archer Fowling vs Fen    #= Archer.items.Arrows: 19; Archer.effects: []
        resolve                         # margin 2, bow 1, fletching 1, armour -1
        next                            #= Fen raider.Grit: 8
        use Mage Marsh on Fen           #= Mage.Energy: 4; Mage.casting: [Marsh Light]
        next                            #= due: [Mage ability]
        dice 4 10  3 10                 # 4 + 1 for the staff, against 3
        resolve                         # margin 2, spell 2, armour -1
        resolve                         #= Fen raider.Grit: 5
        dice 8 1 1 10  2 10             # margin 6, spear 1, armour -2
        attack Fen vs Fighter           #= due: [Fighter damage, Fighter reaction]
        resolve                         #= Fighter.Grit: 4
        resolve                         #= Fighter.Energy: 4
        dice 5 10  3 10                 # margin 2, toll 1, armour -1
        resolve
        resolve                         #= Fen raider.Grit: 3
        next
        dice 2 5 10  3 10               # margin 2, sword 2, armour -1
        attack Fighter "Toll sword" vs Fen
        resolve                         #= Fen raider.conditions: {Unconscious: 1}
        next
        dice 1                          # 1d4 + 2
        use Healer Willow on Fighter    #= Fighter.Grit: 7; Healer.items.Willow draught: 1
        damage Fighter 6                #= Fighter.Grit: 3
        use Healer Moss on Fighter      # 1 + Level 1 + Willpower 1, as the turn ends
        next                            #= Fighter.Grit: 6
    """)


def test_a_picked_company_fights_in_the_mine(tmp_path):
    company(
        tmp_path,
        "nemron",
        "drowned-foreman",
        Archer=["Spring-steel bow", "Wire arrows", "Braced Shot"],
        Mage=["Spark Gap", "Copper rod"],
        Fighter=["Double Jack", "Steel cuirass", "Lamp in the Eyes"],
        Healer=["Field Dressing"],
    ).tell("""
        use Archer Braced               #= Drowned foreman.Body: 12
        dice 2 1  5 3 10  2 10          # the better of two throws, against 2
        attack Archer Spring vs Drowned #= Archer.AP: 0; Archer.items.Wire arrows: 14
        resolve                         # margin 3, bow 1, bracing 1, armour -2
        next                            #= Drowned foreman.Body: 9
        use Mage Spark on Drowned
        next
        dice 5 10  2 10                 # margin 3, spark 1, rod 1, armour -2, weakness 2
        resolve                         #= Drowned foreman.Energy: 10
        resolve                         #= Drowned foreman.Body: 4
        dice 12 1 1  6 2 2 10  2 10     # Distracted, so the worse throw: 6 + 1 against 2
        attack Drowned vs Fighter react Lamp
        resolve                         # margin 5, chain 1, armour -3
        next                            #= Fighter.Body: 3
        use Fighter Double on Drowned   #= Fighter.AP: 0
        dice 5 10  2 10                 # margin 3, blow 3, armour -2
        resolve
        resolve                         #= Drowned foreman.Body: 0; environments: {Floodwater: 1}
        next
        use Healer Field on Fighter     #= Healer.uses.Field Dressing: 2
        dice 5 10                       # 1 + Level 1, and half of a margin of 1
        resolve                         #= Fighter.Body: 5
    """)


def test_a_picked_company_fights_in_the_desert(tmp_path):
    company(
        tmp_path,
        "rising-legends",
        "glassback-scorpion",
        Archer=["Horn bow", "Cane arrows", "Draw to the Ear"],
        Mage=["Noon Lance", "Brass astrolabe"],
        Fighter=["Watered sabre", "Felt cuirass"],
        Healer=["Sweet Water", "Bezoar"],
    ).tell("""
        use Archer Draw pay 2           #= Archer.Energy: 4; Glassback scorpion.Grit: 18
        dice 9 4
        attack Archer Horn vs Glass     #= Archer.items.Cane arrows: 19
        dice 3 4 5 6 7 2                # 4 dice and 2 paid for, counting from 3
        resolve                         #= Glassback scorpion.Grit: 13
        next
        use Mage Noon on Glass
        dice 5 5                        # the astrolabe wins it
        resolve
        dice 7 6 12                     # the shell raises the face to 7
        resolve                         #= Glassback scorpion.Grit: 11
        next
        use Glass Sting on Fighter
        dice 9 2 2  4
        resolve                         #= Fighter.conditions: {Sickened: 2}
        dice 5 4                        # the felt raises the face to 5
        resolve                         #= Fighter.Grit: 5
        next                            #= Fighter.Minor Actions: 1
        dice 10 4                       # a margin of 4 or more cuts deep
        attack Fighter Watered vs Glass #= Glassback scorpion.conditions: {Trauma: 2}
        dice 3 3 2 9
        resolve                         #= Glassback scorpion.Grit: 8
        next                            #= due: [Fighter ailment]
        skip
        damage Fighter 2                #= Fighter.Grit: 3
        dice 6 5 12 1 2                 # 3 + 2 dice, counting from 6
        use Healer Sweet on Fighter     #= Fighter.Grit: 5
        use Healer Bezoar on Fighter    #= Fighter.conditions: {}; Healer.items.Bezoar: 0
    """)


CREATURES = {
    "combined": """
        add party/oda.yaml at 3
        add bestiary/marsh-rat.yaml at 2
        add bestiary/mire-lurker.yaml at 1
        dice 2 10                       # the rat's fixed 5 wins by 3, less 1 armour
        attack Marsh vs Oda             #= Oda.conditions: {Sickened: 1}
        resolve                         #= Oda.Grit: 10
        use Mire Foul on Oda
        dice 9 10  3 10                 # margin 6, breath 1, armour -1
        resolve                         #= Oda.conditions: {Sickened: 3}
        resolve                         #= Oda.Grit: 4
        use Oda Homeward on Oda         #= Oda.Grit: 8
        damage Mire 9 Toxic             #= Mire lurker.Grit: 15
    """,
    "nemron": """
        add party/pell.yaml at 2
        add bestiary/cave-cricket.yaml at 1
        dice 1 10                       # the cricket's fixed 5 wins by 4, less 1 armour
        attack Cave vs Pell             #= Pell.conditions: {Crippled: 1}
        resolve                         #= Pell.Body: 3
        use Pell Patch on Pell          #= Pell.Body: 6; Pell.Tricks: 2
        dice 1 1 1 10
        attack Pell vs Cave             #= Pell.items.Cartridges: 11
    """,
    "rising-legends": """
        add party/juniper.yaml at 3
        add bestiary/dune-bandit.yaml at 2
        add bestiary/salt-jackal.yaml at 1
        dice 2 3 4                      # the jackal's fixed 7 wins by 3
        attack Salt vs Juniper          #= Juniper.conditions: {Slow: 2}
        skip
        dice 7  2 3 6                   # 6 + 2 for the reaction beats 7
        attack Dune Naphtha vs Juniper react Not    #= due: []
        #! attack Dune Naphtha vs Juniper => left
        dice 2 3 4  9 9
        attack Juniper vs Dune          #= Juniper.items.Throwing knives: 3
    """,
}


@pytest.mark.parametrize("game", BUNDLED)
def test_the_party_and_the_bestiary_do_what_they_say(tmp_path, game):
    Story(shutil.copytree(STARTER / game, tmp_path / game)).tell(CREATURES[game])


def test_a_higher_level_is_worth_having(tmp_path):
    story = Story(tmp_path)
    seat(story, "combined", "Ada", 1, "pools: {Grit: {used: 8}}")
    pick(story, "Ada", replace(library("combined")["Moss Poultice"], level=4))
    story.tell("use Ada Moss on Ada  #= Ada.Grit: 7")  # 1 left, and 1 + Level 4 + Willpower 1


def test_a_bow_takes_new_arrows_once_the_old_are_gone(tmp_path):
    story = Story(tmp_path)
    seat(story, "combined", "Ada", 2, "kind: simple\ngear: [{name: Arrows, count: 0}]")
    seat(story, "combined", "Bo", 1, "kind: simple")
    pick(story, "Ada", library("combined")["Fowling bow"])
    story.refuses("attack Ada Fowling vs Bo", "no Arrows left")
    pick(story, "Ada", library("combined")["Arrows"])
    story.tell("attack Ada Fowling vs Bo  #= Ada.items.Arrows: 19")
