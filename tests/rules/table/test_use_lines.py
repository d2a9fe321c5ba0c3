"""The lines that a printout plays from say what the table would do."""

import pytest

from support.engine import character
from tablekeep_rules.table.views.use_lines import UseLines

ARCHER = """\
attributes: {Agility: 5, Control: 2}
skills: {Archery: 2}
abilities:
  - name: Keen
    passive: [{modifies: Bow rolls, add: 2}, {modifies: Piercing damage, add: 1}]
  - {name: Scorch, level: 2, roll: [Control], defense: [Agility], target: other, damage: Level,
     type: Heat, cost: {Energy: 1}, uses: 3, used: 1, range: 9 m}
gear:
  - {name: Club, equipped: false, damage: 1}
  - {name: Knife, rank: 0}
  - {name: Yew, rank: 1, tags: [Bow], roll: [Agility, Archery], damage: 2, type: Piercing,
     ammo: Arrows, range: 40 m, wielded: true}
  - {name: Arrows, count: 7}
  - {name: Bomb, consumable: true, count: 2, does: [{damage: 1d6, type: Heat}]}
"""


def attacks(text):
    return {line.name: line for line in UseLines(character(text)).attacks}


def sides(line):
    return [die.sides for die in line.roll.dice]


def test_attacks_are_the_weapon_in_hand_other_weapons_abilities_and_items():
    assert list(attacks(ARCHER)) == ["Yew", "Knife", "Scorch", "Bomb"]
    assert sides(attacks("attributes: {Power: 3}")["Unarmed"]) == [10]


def test_a_weapon_has_its_dice_and_what_passive_effects_add(play):
    yew = attacks(ARCHER)["Yew"]
    assert (sides(yew), yew.roll.bonus, yew.counted) == ([12, 8, 6], 3, ("Keen",))
    assert (yew.damage, yew.reach, yew.cost) == ("margin + 3", "40 m", "1 Major Action")
    assert [(one.name, one.left) for one in yew.stocks] == [("Arrows", 7)]
    # A highest die of 5 is 8 with the bonus. It beats 4 by 4, and so deals 7.
    script = "add ada.yaml at 9\nadd bo.yaml at 1\ndice 5 1 1 10 4 10\nattack Ada Yew vs Bo"
    story = play(script, Ada=ARCHER, Bo="")
    assert [due.amount for due in story.table.due] == [7]


def test_an_ability_and_a_bomb_have_their_numbers_and_stocks():
    scorch, bomb = (attacks(ARCHER)[name] for name in ("Scorch", "Bomb"))
    assert (sides(scorch), scorch.against, scorch.damage) == ([8], "Agility", "margin + 2")
    assert [one[:3] for one in scorch.stocks] == [("uses a rest", 2, 3)]
    assert (bomb.roll, bomb.damage, bomb.damage_type, bomb.stocks[0].left) == (
        None,
        "1d6",
        "Heat",
        2,
    )


@pytest.mark.parametrize(
    "passing",
    [
        "conditions: {Fatigued: 2, Grappled: 1}",
        "pools: {Energy: {used: 5}}",
        "effects: [{name: Aim, modifies: attack rolls, add: 4}]",
        "effects: [{name: Oil, modifies: damage, add: 4}]",
        "abilities: [{name: Luck, passive: [{modifies: rolls, add: 4, once: true}]}]",
    ],
)
def test_what_a_player_tracks_by_hand_is_not_counted_in(passing):
    club = attacks(f"gear: [{{name: Club, damage: 1}}]\n{passing}")["Club"]
    assert (club.roll.bonus, club.roll.level, club.damage) == (0, 0, "margin + 1")


def test_where_damage_is_dice_it_has_no_margin_and_is_at_least_one():
    found = attacks("ruleset: rising-legends\ntiers: {Martial: 3}\ngear: [{name: Pin, type: Heat}]")
    assert (sides(found["Pin"]), found["Pin"].damage) == ([12] * 3, "1")


def test_a_bonus_with_dice_or_a_factor_stays_in_sight():
    passive = "[{modifies: damage, add: 1d4}, {modifies: Club damage, multiply: 2}]"
    club = attacks(f"gear: [{{name: Club, damage: 1, passive: {passive}}}]")["Club"]
    assert club.damage == "(margin + 1d4 + 1) × 2"


def test_a_roll_that_the_sheet_cannot_make_keeps_its_names():
    wand = attacks("gear: [{name: Wand, roll: [Control, Wyrd]}]")["Wand"]
    assert (wand.roll, wand.rolled) == (None, "Control › Wyrd")


@pytest.mark.parametrize(("damage", "explained"), [("Paid + 1", True), ("2", False)])
def test_paid_is_explained_where_a_line_has_it(damage, explained):
    bolt = f"{{name: Bolt, target: other, cost: {{Energy: 1 to 3}}, damage: {damage}}}"
    details = attacks(f"abilities: [{bolt}]")["Bolt"].details
    assert details == ("Paid is what you choose to pay",) * explained


@pytest.mark.parametrize(
    ("typed", "cost"),
    [("1-3", "1 to 3"), ("1 – 3", "1 to 3"), ("1 to 3", "1 to 3"), ("3 - 1", "2")],
)
def test_a_dash_between_rising_numbers_is_a_choice_of_cost(typed, cost):
    bolt = f"{{name: Bolt, target: other, cost: {{Energy: {typed}}}, damage: 1}}"
    assert attacks(f"abilities: [{bolt}]")["Bolt"].cost == f"{cost} Energy"
