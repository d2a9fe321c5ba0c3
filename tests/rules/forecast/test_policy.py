"""How creatures choose in a forecast (T5), as its log shows."""

import pytest

from support.forecasts import fighter, first_turn, logged, script

ORC = fighter("npc", body=40)
BOLT = "{name: Bolt, cost: {AP: 2}, target: other, damage: %d}"
MEND = "{name: Mend, cost: {AP: 2}, target: other, does: [{heal: %d}]}"


def knowing(*abilities, **options):
    return fighter(more=f"abilities: [{', '.join(abilities)}]", **options)


def said(lines, words):
    return sum(words in line for line in lines)


@pytest.mark.parametrize(("points", "attacks"), [(1, 0), (3, 1), (4, 2), (7, 3)])
def test_it_attacks_whenever_it_can_pay(tmp_path, points, attacks):
    ada = fighter().replace("pools: {", f"pools: {{AP: {{total: {points}}}, ")
    assert said(first_turn(script(tmp_path, Ada=ada, Orc=ORC)), "Ada attacks") == attacks


def test_what_costs_no_action_is_done_once_a_turn(tmp_path):
    (tmp_path / "house.yaml").write_text("name: H\nextends: nemron\noptions: {action_costs: false}")
    free = ("{name: Zap, target: other, damage: 1}", "{name: Zing, target: other, damage: 2}")
    ada = knowing(*free).replace("ruleset: nemron", "ruleset: house.yaml")
    lines = first_turn(script(tmp_path, Ada=ada, Orc=ORC))
    assert [said(lines, one) for one in ("Ada attacks", "uses Zing", "uses Zap")] == [1, 1, 0]


@pytest.mark.parametrize(("damage", "uses"), [(2, 0), (3, 1)])
def test_it_takes_the_best_expected_damage(tmp_path, damage, uses):
    """A d8 against a d6, with ties won by 1, and 1 more for the club, deals 122/48 on average."""
    lines = first_turn(script(tmp_path, Ada=knowing(BOLT % damage), Orc=ORC))
    assert (said(lines, "uses Bolt"), said(lines, "Ada attacks")) == (uses, 1 - uses)


def test_it_reads_resistance_and_turns_to_a_foe_whom_it_can_hurt(tmp_path):
    ghost = knowing("{name: Mist, passive: [{resist: damage, by: all}]}", kind="npc", body=1)
    lines = first_turn(script(tmp_path, Ada=fighter(), Ghost=ghost, Orc=ORC))
    assert said(lines, "Orc rolls") == 1 and not said(lines, "Ghost rolls")


def test_it_pays_as_much_as_it_can_and_never_more(tmp_path):
    surge = "{name: Surge, cost: {AP: 2, Mind: 1 to 9}, target: other, does: [{damage: 3 * Paid}]}"
    lines = logged(script(tmp_path, "spend Ada 2 Mind", Ada=knowing(surge, body=60), Orc=ORC))
    assert [line for line in lines if "uses Surge" in line] == [
        "Ada uses Surge, paying 2 AP, 4 Mind"
    ]


def test_a_weapon_without_ammunition_gives_way_to_a_spare_one(tmp_path):
    gear = "  - {name: Bow, roll: [Power], damage: 1, ammo: Arrows, wielded: true}\n"
    gear += "  - {name: Arrows, count: 2}"
    ada = fighter(body=60, damage=5, gear=gear).replace("5, wielded: true", "5")
    rolls = [
        line for line in logged(script(tmp_path, Ada=ada, Orc=ORC)) if line.startswith("Ada rolls")
    ]
    assert ["Bow" in line for line in rolls[:3]] == [True, True, False] and "Club" in rolls[2]


@pytest.mark.parametrize(("other", "attacks"), [("Knife, damage: 0", 2), ("Shield, armour: 1", 1)])
def test_a_second_weapon_gives_an_off_hand_attack(tmp_path, other, attacks):
    ada = fighter(gear=f"  - {{name: {other}, wielded: true}}")
    assert said(first_turn(script(tmp_path, Ada=ada, Orc=ORC)), "Ada attacks") == attacks


@pytest.mark.parametrize(
    ("hurt", "healing", "mends"), [(0, 9, 0), (9, 9, 0), (10, 9, 1), (10, 1, 0), (20, 1, 1)]
)
def test_it_heals_the_fallen_and_the_low(tmp_path, hurt, healing, mends):
    sheets = {"Ada": knowing(MEND % healing), "Bo": fighter(body=20), "Orc": ORC}
    lines = first_turn(script(tmp_path, f"damage Bo {hurt}", **sheets))
    assert said(lines, "Mend takes effect on Bo") == mends == 1 - said(lines, "Ada attacks")


def test_enemies_raise_their_fallen_too(tmp_path):
    sheets = {"Priest": knowing(MEND % 3, kind="npc", body=40), "Ada": fighter(body=60), "Orc": ORC}
    path = script(tmp_path, "damage Orc 40\nnext", **sheets)
    assert said(logged(path), "Orc attacks")


@pytest.mark.parametrize(("hurt", "drinks"), [(2, 0), (10, 1)])
def test_it_drinks_a_potion_when_low(tmp_path, hurt, drinks):
    tonic = "  - {name: Tonic, consumable: true, does: [{heal: 4}]}"
    path = script(tmp_path, f"damage Ada {hurt}", Ada=fighter(body=20, gear=tonic), Orc=ORC)
    assert said(first_turn(path), "Ada has no Tonic left") == drinks


def test_a_buff_comes_before_the_attack_and_is_not_repeated(tmp_path):
    rage = "{name: Rage, cost: {AP: 1}, duration: 99, effects: [{modifies: damage, add: 1}]}"
    lines = logged(script(tmp_path, Ada=knowing(rage, body=60), Orc=ORC))
    assert lines[0].startswith("Ada uses Rage") and said(lines, "uses Rage") == 1


@pytest.mark.parametrize(
    ("effect", "uses"),
    [("{cannot: act}", 1), ("{damage: 4}", 1), ("{modifies: Intellect rolls, add: -9}", 0),
     ("{modifies: Power rolls, add: 5}", 0)],
)  # fmt: skip
def test_a_hindrance_is_used_when_it_pays(tmp_path, effect, uses):
    hex_ = f"{{name: Hex, cost: {{AP: 2}}, target: other, duration: 3, effects: [{effect}]}}"
    lines = first_turn(script(tmp_path, Ada=knowing(hex_), Orc=ORC))
    assert said(lines, "Hex takes effect on Orc") == uses


def test_a_buff_does_not_spend_what_a_better_attack_needs(tmp_path):
    blast = "{name: Blast, cost: {AP: 2, Mind: 1}, target: other, damage: 9}"
    ward = (
        "{name: Ward, cost: {AP: 1, Mind: 1}, duration: 1, effects: [{modifies: Armour, add: 1}]}"
    )
    assert said(first_turn(script(tmp_path, Ada=knowing(ward), Orc=ORC)), "uses Ward") == 1
    assert said(first_turn(script(tmp_path, Ada=knowing(ward, blast), Orc=ORC)), "uses Ward") == 0


def test_an_area_reaches_two(tmp_path):
    burst = "{name: Burst, cost: {AP: 2}, target: other, area: 5 m, damage: 2}"
    lines = first_turn(script(tmp_path, Ada=knowing(burst), A=ORC, B=ORC, C=ORC))
    assert said(lines, "Burst takes effect on A and B") == 1


@pytest.mark.parametrize(
    ("reaction", "taken"),
    [("when: is attacked, effects: [{modifies: defense rolls, add: 2, once: true}]", True),
     ("when: is attacked, if: With Fire, effects: [{modifies: defense rolls, add: 2}]", False),
     ("when: is hit, target: other, damage: 2", True),
     ("when: takes damage, does: [{heal: Amount / 2}]", True),
     ("when: is hit, does: [{damage: 2}]", False),
     ("when: is hit, text: She curses.", False)],
)  # fmt: skip
def test_a_reaction_is_taken_when_it_pays(tmp_path, reaction, taken):
    ada = knowing(f"{{name: Answer, cost: {{AP: 1}}, {reaction}}}", body=60)
    lines = logged(script(tmp_path, Ada=ada, Orc=ORC))
    assert bool(said(lines, "reacts with Answer")) == taken and not said(lines, "counter-attacks")


def test_a_tie_that_no_rule_breaks_is_a_miss(tmp_path):
    """Simple creatures throw no dice, so these two tie every time."""
    twin = fighter("simple", power=1, body=1)
    ada = fighter(body=900, more="companions: [Dog.yaml]").replace(
        "pools: {", "pools: {AP: {total: 0}, "
    )
    lines = logged(script(tmp_path, Dog=twin, Rat=twin, Ada=ada))
    assert said(lines, "A tie that no rule breaks") >= 50 and not said(lines, "Unconscious")


@pytest.mark.parametrize(("focus", "targets"), [(True, {"Bo"}), (False, {"Ada", "Bo", "Cy"})])
def test_enemies_spread_or_focus(tmp_path, focus, targets):
    path = script(tmp_path, Orc=ORC, Ada=fighter(body=30), Bo=fighter(body=20), Cy=fighter(body=30))
    lines = (line for n in range(20) for line in first_turn(path, number=n, focus=focus))
    assert {
        line.split(" rolls Agility")[0].split()[-1] for line in lines if "Agility" in line
    } == targets


def test_quick_blows_count_as_often_as_they_fit_into_the_turn(tmp_path):
    quick = "{name: Quick, cost: {AP: 1}, target: other, damage: 4}"
    heavy = "{name: Heavy, cost: {AP: 3}, target: other, damage: 5}"
    assert said(first_turn(script(tmp_path, Ada=knowing(heavy, quick), Orc=ORC)), "uses Quick") == 3


@pytest.mark.parametrize(
    ("price", "body", "uses"),
    [("cost: {AP: 2, Body: 5}", 6, 1), ("cost: {AP: 2, Body: 5}", 5, 0),
     ("cost: {AP: 2, Body: 8}", 60, 0),
     ("cost: {AP: 2}, does: [{damage: 5, to: self}]", 5, 0)],
)  # fmt: skip
def test_its_own_health_has_a_price_and_it_never_fells_itself(tmp_path, price, body, uses):
    ada = knowing(f"{{name: Burn, target: other, damage: 9, {price}}}", body=body)
    assert said(first_turn(script(tmp_path, Ada=ada, Orc=ORC)), "uses Burn") == uses


def test_a_strong_attack_is_not_given_up_to_raise_a_weak_friend_by_a_point(tmp_path):
    sheets = {"Ada": knowing(MEND % 1, damage=9), "Bo": fighter(power=0), "Orc": ORC}
    assert not said(first_turn(script(tmp_path, "damage Bo 6", **sheets)), "Mend")


def test_what_runs_out_is_kept_for_a_foe_who_is_worth_it(tmp_path):
    bomb = "  - {name: Bomb, consumable: true, does: [{damage: 30}]}"
    path = script(tmp_path, Ada=fighter(body=60, gear=bomb), Rat=fighter("npc", body=1), Orc=ORC)
    assert [line for line in logged(path) if "takes effect" in line] == [
        "Ada's Bomb takes effect on Orc"
    ]


def test_a_ward_is_weighed_against_every_foe(tmp_path):
    ward = "{name: Ward, cost: {AP: 1}, duration: 9, effects: [{resist: Heat, by: all}]}"
    imp = fighter("npc", body=2).replace("damage: 1", "damage: 1, type: Heat")
    assert said(first_turn(script(tmp_path, Ada=knowing(ward), Orc=ORC, Imp=imp)), "uses Ward")


def test_a_reaction_is_weighed_by_the_event_that_it_answers(tmp_path):
    smite = "{name: Smite, when: hits, target: other, does: [{damage: 1, if: Margin >= 4}]}"
    lines = logged(script(tmp_path, Ada=knowing(smite, body=90), Orc=fighter("npc", body=90)))
    margins = [
        int(line.split("Ada wins by ")[1][0])
        for line in lines
        if line.startswith("Ada rolls") and "Ada wins" in line
    ]
    assert 0 < said(lines, "reacts with Smite") == sum(n >= 4 for n in margins) < len(margins)


def test_with_nothing_in_hand_it_takes_its_best_weapon(tmp_path):
    ada = fighter(damage=9, gear="  - {name: Stone, damage: 0, consumable: true}")
    lines = first_turn(script(tmp_path, Ada=ada.replace(", wielded: true", ""), Orc=ORC))
    assert said(lines, "Club:") == 1
