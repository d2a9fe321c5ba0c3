"""What a step up would do, against icepool and against the rolls of play."""

from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from support.parsing import parse_sheet
from tablekeep_rules import limits
from tablekeep_rules.files.campaign.campaigns import example_files
from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.prices import bought, offer_for, offers
from tablekeep_rules.sheet.prospects import Growth, Prospects, usual_dc
from tablekeep_rules.sheet.rolls import plan_roll
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.combat.attacks import attack_names

ADA = """
name: Ada
attributes: {Power: 4, Intellect: 2}
skills: {Swords: 2, Music: 1, First Aid: 1}
conditions: {Fatigued: 2}
effects: [{name: Blessed, modifies: rolls, add: 3, rounds: 2}]
abilities:
  - {name: Stitch, roll: [Intellect, First Aid], dc: 3, does: [{heal: 1}]}
  - {name: Keen, passive: [{modifies: attack rolls, add: 1}]}
gear:
  - {name: Club, rank: 0}
  - {name: Sabre, rank: 1, roll: [Power, Swords], wielded: true}
"""


def character(text):
    sheet = parse_sheet(text).sheet
    return Character(sheet, bundled_ruleset(sheet.ruleset))


def rolls(who, step):
    return list(Prospects(who).rolls(offer_for(who, *step.split("/"))))


def highest(*sides):
    return icepool.highest([icepool.d(side) for side in sides])


def chance(die, needed):
    return Fraction(die.probability(">=", needed))


@pytest.mark.parametrize(
    ("step", "title", "before", "after"),
    [
        ("attributes/Power", "Sabre", highest(12, 8, 6) + 1, highest(12, 8, 6) + 2),
        ("skills/Swords", "Sabre", highest(12, 8, 6) + 1, highest(12, 10, 6) + 1),
        ("skills/First Aid", "Stitch", highest(8, 6), highest(8, 8)),
        ("attributes/Agility", "Defense", highest(6), highest(8)),
        ("attributes/Focus", "by itself", highest(6), highest(8)),
        ("skills/Music", "with a d6 attribute", highest(6, 6), highest(6, 8)),
        ("tiers/Zeal", "by itself", highest(12), highest(12, 12)),
        ("skills/Dance", "with a d6 attribute", highest(6), highest(6, 6)),
        ("skills/Law", "with a d6 attribute", icepool.d6.lowest(3), highest(6, 6)),
        ("domains/Storm", "with a d6 attribute", highest(6), highest(6, 6)),
    ],
)
def test_the_odds_of_the_likeliest_roll_at_rest(step, title, before, after):
    ada = character(ADA)
    roll = rolls(ada, step)[0]
    assert roll.title == title
    for dc in range(16):
        assert roll.chances(dc, ada.ruleset) == (chance(before, dc), chance(after, dc))


def test_every_other_roll_follows():
    ada = character(ADA)
    assert [one.title for one in rolls(ada, "attributes/Power")] == ["Sabre", "Club", "by itself"]
    assert [(one.title, one.dc) for one in rolls(ada, "skills/First Aid")] == [
        ("Stitch", 3),
        ("with a d6 attribute", None),
        ("with Power", None),
    ]


def test_a_table_where_the_dc_must_be_beaten():
    ruleset = bundled_ruleset("combined")
    strict = replace(ruleset, options=replace(ruleset.options, meeting_dc="fails"))
    roll = rolls(character(ADA), "attributes/Focus")[0]
    assert (usual_dc(ruleset), usual_dc(strict)) == (5, 4)
    assert roll.chances(4, strict) == (Fraction(2, 6), Fraction(4, 8))


def test_the_pools_that_would_change():
    oren = character("name: Oren\nruleset: rising-legends")
    growth = Prospects(oren).growth(offer_for(oren, "tiers", "Magic"))
    assert growth == [
        Growth("Energy", 2 * 3, 2 * 4),
        Growth("Resolve", 3 + 3, 3 + 4),
        Growth("Luck", 1, 2),
        Growth("Training Limit", 1, 2),
    ]


def test_the_highest_rank_of_all_promises_nothing():
    ada = character(f"name: Ada\nattributes: {{Power: {limits.RANK}}}")
    roll = rolls(ada, "attributes/Power")[0]
    assert roll.before == roll.after
    assert Prospects(ada).growth(offer_for(ada, "attributes", "Power")) == []


@pytest.mark.parametrize("game", BUNDLED)
def test_an_attack_is_the_one_that_play_rolls_after_buying(game):
    compared = 0
    for path in example_files(game, "party"):
        who = Character(open_sheet(path).sheet, bundled_ruleset(game))
        prospects = Prospects(who)
        for offer in offers(who):
            later = Character(bought(who.sheet, offer), who.ruleset)
            for roll in prospects.rolls(offer):
                if (item := who.item(roll.title)) and item.is_weapon:
                    names = attack_names(later, (item.name,))
                    assert roll.after == plan_roll(later, names, PLAIN.plus("attack")).roll
                    compared += 1
    assert compared
