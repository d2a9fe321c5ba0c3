"""Files as format 1 had them. Every later version must open them; they are never edited."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from support.parsing import parse_sheet
from support.saving import kept_game
from tablekeep_rules.files.rulesets import read_ruleset
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.reports import table_data
from tablekeep_rules.names import find
from tablekeep_rules.ruleset import model as rules
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import (
    Ability,
    Cost,
    Effect,
    Gear,
    Grant,
    LedgerEntry,
    Lock,
    LockOption,
    Node,
    PoolEntry,
    Sheet,
    Timer,
)

FROZEN = Path(__file__).parents[2] / "frozen" / "format-1"

UNDERTOW = Ability(
    "Undertow",
    text="Drags a swimmer down.",
    cost=(Cost("Energy", 2),),
    roll=("Control", "Tide"),
    defense=("Power",),
    dc=6,
    body_parts=("both hands",),
    target="other",
    damage=1,
    type="Crushing",
    duration=3,
    upkeep="Focus",
    effects=(Effect(modifies="Movement", divide=2),),
    passive=(Effect(modifies="mobility rolls", add=1),),
    grants=(Grant("Spray", 2),),
    lock=Lock(
        (LockOption("Salt", (Effect(modifies="Grit", add=2),)), LockOption("Fresh")), ("Salt",)
    ),
    actions=(Ability("Spit", cost=(Cost("Spray", 1),)),),
)
HARPOON = Gear(
    "Harpoon",
    text="Barbed.",
    rank=2,
    roll=("Power", "Spears"),
    range="30 ft",
    damage=2,
    type="Piercing",
    bulk=Fraction(3, 2),
    count=2,
    wielded=True,
    lock=Lock((LockOption("Eels"), LockOption("Sharks")), ("Eels",)),
)
COAT = Gear(
    "Shell coat",
    armour=3,
    absorbed=1,
    bulk=Fraction(1, 3),
    equipped=False,
    passive=(Effect(modifies="Movement", add=-1),),
)


def test_a_sheet_with_every_key():
    file = open_sheet(FROZEN / "every-key.yaml")
    assert file.warnings == ()
    assert file.sheet == Sheet(
        "Maren",
        kind="npc",
        player="Table two",
        training_limit=3,
        size=1,
        xp=4,
        frame="Plain",
        greatest=(Amount("Power", 5),),
        defense=("Agility", "Acrobatics"),
        attributes=(Node("Power", 5), Node("Agility", 2), Node("Hunch", 3, "Spirit")),
        skills=(Node("Acrobatics", 1), Node("Spears", 2)),
        domains=(Node("Tide", 2),),
        tiers=(Amount("Zeal", 3),),
        pools=(PoolEntry("Grit", used=4), PoolEntry("Favours", 3, 1, "never")),
        conditions=(Amount("Crippled", 2),),
        timers=(Timer("Crippled", 1, 3),),
        effects=(
            Effect("Tailwind", "Movement", multiply=2, rounds=2, token="0a1b2c3d-7"),
            Effect("Limp", "Movement", add=-1, alone=True),
            Effect("Brine", damage=1, type="Corrosive"),
            Effect("Marked", text="The eels know her."),
        ),
        abilities=(UNDERTOW,),
        gear=(HARPOON, COAT),
        notes="Born at sea.\nNever sleeps ashore.\n",
        ledger=(LedgerEntry("The wreck", 6, "2026-03-05"), LedgerEntry("Spears to 2", -2)),
        portrait="iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJ"
        "RU5ErkJggg==",
        extra=(("ship", "{name: Petrel, crew: 12}"),),
    )


@pytest.mark.parametrize("name", ["utf-8.yml", "utf-16.yaml", "windows-1252.yaml"])
def test_loose_spellings(name):
    file = open_sheet(FROZEN / f"loose-{name}")
    coat = {"armour": 1, "bulk": Fraction(1, 2), "wielded": True}
    assert len(file.warnings) == ("1252" in name)
    assert file.sheet == Sheet(
        "No",
        ruleset="Combined",
        player="007",
        training_limit=2,
        defense=("Agility",),
        attributes=(Node("Power", 6), Node("Agility", 2), Node("Focus", 5)),
        conditions=(Amount("Crippled", 1),),
        pools=(PoolEntry("Minor Actions", used=1),),
        gear=(Gear("Rope"), Gear("Zoë's coat", **coat), Gear("1:30", **coat)),
        abilities=(
            Ability("Ward", lock=Lock((LockOption("Heat"), LockOption("Cold")), ("Heat",))),
        ),
        notes="café au lait",
    )


def test_a_ruleset_with_every_section():
    file = read_ruleset("every-section.yaml", FROZEN)
    house, options = file.ruleset, dict(vars(file.ruleset.options))
    assert file.warnings == ()
    assert (house.name, house.title, house.game) == (
        "Harbour rules",
        "The harbour game",
        "combined",
    )
    assert house.mechanics == {"nodes", "tiers", "luck", "casting", "upkeep", "armour"}
    assert (house.round_seconds, house.base_difficulty, house.units) == (6, 4, "feet")
    assert options.pop("upkeep_limit").text == "rank + 1"
    assert options.items() >= {
        ("drama_die", 12),
        ("boons", "flat"),
        ("meeting_dc", "fails"),
        ("medium", "low"),
        ("armour", "total"),
        ("casting_time", False),
        ("action_costs", False),
        ("exertion_clocks", False),
        ("heavy_armour", True),
    }
    assert (house.words.gm, house.words.dc) == ("Harbourmaster", "Mark")
    assert (house.roles.initiative, house.roles.luck) == (("Hunch",), "Fortune")
    assert house.costs.attack == (Amount("AP", 2),)
    assert (house.creation.skills, house.creation.points) == (9, 8)
    assert house.attributes[-1] == rules.AttributeRule("Hunch", "Spirit")
    assert house.skills[-1] == rules.SkillRule("Sailing", True, ("mobility",))
    assert find(house.skills, "Accounting") is None
    assert house.damage_type("Dread") == rules.DamageRule("Dread", "Nerve")
    shaken = house.condition("Shaken")
    assert (shaken.hinders, shaken.decays) == (("attack",), True)
    assert house.frames[-1] == rules.Frame("Selkie", "", 1, 3, (rules.RankRange("Power", 0, 1),))

    text = "name: A\nruleset: every-section.yaml\nattributes: {Power: 3, Hunch: 2}"
    character = Character(parse_sheet(text, FROZEN).sheet, house)
    nerve = character.pool("NV")
    assert (nerve.total, nerve.refills, nerve.rule.penalty) == (2 * 2 + 1, "session", "Shaken")
    assert character.pool("Grit").total == 8 + 3
    assert character.value("Reach").amount == Fraction(3, 2)


def test_a_fight_that_was_killed_as_it_saved(tmp_path):
    folder = shutil.copytree(FROZEN / "fight", tmp_path / "fight")
    game = kept_game(folder)
    table = table_data(game.host.table, None)
    wren, first, second = table["creatures"].values()
    assert (table["round"], table["active"]) == (1, "Wren")
    assert table["order"] == ["Wren", "Rat 1", "Rat 2"]
    assert (wren["casting"], wren["upkeep"]) == (["Spark"], ["Chill"])
    assert table["due"] == [{"who": "Wren", "kind": "concentration"}]
    assert wren["pools"]["Grit"] == {"total": 9, "left": 6}
    assert first["pools"]["Movement"]["total"] == 6 - 2
    assert (second["hidden"], second["conditions"]) == (True, {"Crippled": 2})

    assert find(open_sheet(folder / "wren.yaml").sheet.pools, "Grit") is None
    assert game.keeper.save() == []
    assert find(open_sheet(folder / "wren.yaml").sheet.pools, "Grit").used == 3
    game.run("cease Wren Spark")
    assert not game.host.table.casts(game.host.table.order[0])


def test_a_tie_and_keys_that_were_unknown_then(tmp_path):
    folder = shutil.copytree(FROZEN / "tied-fight", tmp_path / "fight")
    game = kept_game(folder)
    for line in ("resolve", "resolve", "use Ada Knit"):
        game.run(line)
    ada, _, bo = table_data(game.host.table, None)["creatures"].values()
    assert (bo["pools"]["Grit"]["left"], bo["pools"]["Movement"]["total"]) == (9 - 1 - 1, 5 - 1)
    assert (ada["pools"]["Grit"]["left"], ada["uses"]) == (4 + 2 + 2, {"Knit": 1})
    assert game.keeper.save() == []
    assert "per: whenever I like" in (folder / "ada.yaml").read_text()
