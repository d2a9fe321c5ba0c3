"""Sheets whose abilities and items are put together at random from the whole language."""

import yaml

from tablekeep_rules.ruleset.language.effects import MOMENTS

NUMBERS = [1, 2, "1 + Level / 2", "1d4", "(Level)d2", "Paid", "Margin", "Amount / 2", "Grit / 4"]
NUMBERS += ["1 - Level", "3 / Doubles", "Result - 4"]
STANDING = [1, 2, "1 + Level / 2", "Energy / 3"]
CONDITIONS = ["Slow", "Crippled", "Mobility", "Burning", "Unconscious", "Fatigued", "Encumbered"]
TYPES = ["Heat", "Slashing", "Psychic", "Energy"]
DICE = {"combined": ["Power", "Control"], "nemron": ["Power"], "rising-legends": ["Magic", "Elude"]}


class Generator:
    def __init__(self, dice, game):
        self.pick, self.random, self.game = dice.choice, dice.random, game
        self.numbers = [n for n in NUMBERS if game != "nemron" or "Grit" not in str(n)]

    def some(self, make, most=2):
        return [make() for _ in range(self.pick(range(most + 1)))]

    def sometimes(self, chance=0.3, **keys):
        return {key.rstrip("_"): value for key, value in keys.items() if self.random() < chance}

    def outcome(self):
        n, condition = self.pick(self.numbers), self.pick(CONDITIONS)
        kinds = [
            {"heal": n},
            {self.pick(["restore", "drain"]): n, "pool": self.pick(["Energy", "Mana"])},
            *[{"damage": n, "type": self.pick(TYPES)}] * 2,
            {"give": condition, "stacks": n} | self.sometimes(turns=1, rounds=n),
            {"clear": self.pick([condition, "Ailment"])} | self.sometimes(stacks=n),
            {"dispel": self.pick([n, "all"])},
            {"environment": "Fog", "tiers": self.pick([n, -1])},
        ]
        aim = self.sometimes(to=self.pick(["self", "other"]), if_="Margin >= 0")
        return self.pick(kinds) | aim

    def effect(self, numbers=STANDING):
        n = self.pick(numbers)
        rolls = self.pick(["attack rolls", "defense rolls", "rolls"])
        change = self.pick([{"add": n}, {"boon": "lesser"}, {"penalty": "greater"}, {"dice": -1}])
        trigger = {
            "when": self.pick(MOMENTS),
            "does": [self.outcome(), *self.some(self.outcome, 1)],
        }
        kinds = [
            {"modifies": self.pick(["Energy", *DICE[self.game], *CONDITIONS[:4]]), "add": n},
            {"modifies": rolls} | change | self.sometimes(0.6, once=True),
            {"modifies": "damage", self.pick(["add", "divide"]): n} | self.sometimes(once=True),
            {"damage": n, "type": self.pick(TYPES)},
            {"resist": self.pick([*TYPES, "damage", *CONDITIONS]), "by": self.pick([n, -1, "all"])},
            {"shield": n},
            *[trigger | self.sometimes(once=True)] * 3,
        ]
        return self.pick(kinds + [{"cannot": "act"}] * (numbers is not STANDING))

    def ability(self, name):
        roll = {"roll": [self.pick([*DICE[self.game], "(Level)d8"])]} if self.random() < 0.5 else {}
        return {
            "name": name,
            "level": self.pick([1, 2, 5, "Energy / 2"]),
            "target": self.pick(["self", "other"]),
            "does": self.some(self.outcome),
            "on_miss": self.some(self.outcome, 1),
            "effects": self.some(lambda: self.effect(self.numbers)),
            "passive": self.some(self.effect, 1),
            **roll,
            **self.sometimes(0.6, defense=[self.pick([*DICE[self.game], "1d6"])]),
            **self.sometimes(
                when=self.pick(MOMENTS),
                cost={"Energy": self.pick([1, "0 to 2"])},
                uses=self.pick(STANDING),
                per=self.pick(["turn", "fight"]),
                dc=4,
                damage=self.pick(self.numbers),
                duration=self.pick([3, "1 minute", "Level"]),
                turns=self.pick([1, "Level"]),
            ),
        }


def generated_sheet(dice, name, prefix="Knack", kind="npc"):
    make = Generator(dice, dice.choice(sorted(DICE)))
    weapon = {"roll": DICE[make.game][:1], "wielded": True, "does": make.some(make.outcome)}
    gear = [
        {"name": f"{prefix} sling", "ammo": f"{prefix} shot", "range": "9m", **weapon},
        {"name": f"{prefix} shot", "count": 6, "armour": "Level"},
        {"name": f"{prefix} vial", "count": 2, "consumable": True},
    ]
    gear[2]["actions"] = [make.ability(f"{prefix} sip")]
    abilities = [make.ability(f"{prefix} {letter}") for letter in "ABCDE"]
    sheet = {"name": name, "ruleset": make.game, "kind": kind, "abilities": abilities, "gear": gear}
    return yaml.safe_dump(sheet, sort_keys=False)
