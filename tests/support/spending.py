"""Random play with money and items, and a tally of it that is kept apart from the sheet."""

from collections import Counter
from contextlib import suppress

from tablekeep_rules.errors import Refusal
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.table.editing.gear import Buy, Pack, Sell
from tablekeep_rules.table.editing.money import Earn, Pay

WORTH = {"Gold": 100, "Silver": 10, "Copper": 1}
PEDLAR = """name: Pedlar
purse: {Gold: 20, Silver: 3, Shells: 9}
gear:
  - {name: Pack}
  - {name: Pouch, in: Pack}
  - {name: Arrows, count: 20}
  - {name: Arrows, count: 10, in: Pack}
  - {name: Torch, count: 4, in: Pouch}
  - {name: Rope}
"""
WARES = ("Arrows", "Torch", "Rope", "Pouch", "Chalk")


def _counted(coin, amount):
    return {"worth": amount * WORTH[coin]} if coin in WORTH else {coin: amount}


def holdings(sheet):
    tally = Counter()
    for coin in sheet.purse:
        tally.update(_counted(coin.name, coin.amount))
    for item in sheet.gear:
        tally[item.name] += item.count
    return tally


def trade(host, who, dice):
    """Does one thing, and gives what it should have gained or lost."""
    gear, change = host.table[who].sheet.gear, Counter()
    coin, amount = dice.choice([*WORTH, "Shells"]), dice.randint(1, 6)
    money, place = (Amount(coin, amount),), dice.randrange(len(gear) or 1)
    with suppress(Refusal):
        match dice.choice(["earn", "pay", "pay", "buy", *["sell", "sell", "pack"] * bool(gear)]):
            case "earn":
                host.perform(Earn(who, money))
                change.update(_counted(coin, amount))
            case "pay":
                host.perform(Pay(who, money))
                change.subtract(_counted(coin, amount))
            case "buy":
                item = Gear(dice.choice(WARES), count=dice.randint(1, 3))
                host.perform(Buy(who, item, money))
                change.subtract(_counted(coin, amount))
                change[item.name] += item.count
            case "sell":
                count = dice.choice([1, 1, 3, gear[place].count])
                host.perform(Sell(who, place, count, money))
                change.update(_counted(coin, amount))
                change[gear[place].name] -= count
            case "pack":
                host.perform(Pack(who, place, dice.choice([None, *range(len(gear))])))
    return change
