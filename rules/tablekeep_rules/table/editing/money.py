"""Earning and paying (M1), and splitting the stash's coins (T2)."""

import re

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.money import (
    THOUSANDS,
    Money,
    added,
    held,
    listed_coins,
    money_text,
    paid,
    parse_money,
    respelt_coins,
    shares,
)
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step, require_played
from tablekeep_rules.wording import listed


def _require_sound(money: Money) -> None:
    for one in money:
        limits.within(one.amount, 1, limits.NUMBER, "A number of coins")
        if not 0 < len(one.name.strip()) <= limits.NAME_LENGTH:
            raise Refusal(f"A coin needs a name, of {limits.NAME_LENGTH} characters at most.")


def purse_text(table: Table, who: int) -> str:
    return money_text(listed_coins(table[who].sheet.purse, table[who].ruleset))


def give_money(step: Step, who: int, money: Money) -> None:
    _require_sound(money)
    purse, currency = step[who].sheet.purse, step[who].ruleset.currency
    step.write(who, purse=added(purse, respelt_coins(money, (*currency, *purse))))


def take_money(step: Step, who: int, money: Money) -> None:
    _require_sound(money)
    creature = step[who]
    if (purse := paid(creature.sheet.purse, money, creature.ruleset)) is None:
        has = purse_text(step.table, who)
        raise Refusal(f"{creature.name} cannot pay {money_text(money)}, with {has} in the purse.")
    step.write(who, purse=purse)


def say_with_purse(
    step: Step, text: str, who: int, *others: int, loot: tuple[str, ...] = ()
) -> None:
    text += f", and has {purse_text(step.table, who)}"
    step.say(text, who, *others, rule="M1", bare="", topic="loot" if loot else "", facts=loot)


class Earn(Action):
    edits = True

    who: int
    money: Money

    def label(self, table: Table) -> str:
        return f"earn {money_text(self.money)}"

    def perform(self, step: Step) -> None:
        give_money(step, self.who, self.money)
        name, coins = step[self.who].name, money_text(self.money)
        text = f"{name} gains {coins}"
        loot = (f"{coins} for {name}",) if self.who in step.table.pcs else ()
        say_with_purse(
            step, text, self.who, loot=(coins,) if self.who == step.table.stash else loot
        )


class Pay(Action):
    """The one who is paid gets the coins that were named, whatever change was made for them."""

    edits = True

    who: int
    money: Money
    to: int | None = None

    def label(self, table: Table) -> str:
        return f"pay {money_text(self.money)}"

    def perform(self, step: Step) -> None:
        take_money(step, self.who, self.money)
        text = f"{step[self.who].name} pays {money_text(self.money)}"
        if self.to is None:
            say_with_purse(step, text, self.who)
            return
        require_two(step, self.who, self.to)
        give_money(step, self.to, self.money)
        say_with_purse(step, f"{text} to {step[self.to].name}", self.who, self.to)


class SplitStash(Action):
    """Evenly among the living player characters. What cannot be divided stays in the stash."""

    edits = True

    def label(self, table: Table) -> str:
        return "split the stash's coins"

    def perform(self, step: Step) -> None:
        table, stash = step.table, step.table.stash
        if stash is None or not any(coin.amount for coin in table[stash].sheet.purse):
            raise Refusal("The stash has no coins.")
        if not (living := [who for who in table.pcs if not table[who].is_dead]):
            raise Refusal("No living player character is at the table.")
        each, rest = shares(table[stash].sheet.purse, len(living), table[stash].ruleset)
        if not each:
            raise Refusal(f"{purse_text(table, stash)} is too little to split {len(living)} ways.")
        step.write(stash, purse=rest)
        for who in living:
            give_money(step, who, each)
        names = listed([table[who].name for who in living])
        text = f"The stash's coins are split: {money_text(each)} each for {names}"
        text += f". It keeps {money_text(rest)}" * bool(rest)
        step.say(text, *living, rule="T2", bare="")


def typed_change(creature: Creature, coin: str, text: str) -> Earn | Pay | None:
    """For what is typed over a coin's amount: -25, +10, 40-25, -3 Silver, or a new amount."""
    now, typed = held(creature.sheet.purse, coin), re.sub("[−–]", "-", text).strip()
    found = re.fullmatch(rf"(?:{now}\s*(?=[-+]))?([-+]?)\s*({THOUSANDS})(.*)", typed)
    if not typed:
        return None
    if not found or (found[3] and not found[1]) or re.match("[.,0-9]", found[3]):
        raise Refusal(f"“{text}” is no change of {coin}. Type -25, +10 or a new amount.")
    sign, many = found[1], int(found[2].replace(",", ""))
    if not sign:
        sign, many = "-" if many < now else "+", abs(many - now)
    money: Money = (Amount(coin, many),)
    if found[3]:
        money = parse_money(found[2] + found[3], creature.ruleset, creature.sheet.purse)
        known = listed_coins(creature.sheet.purse, creature.ruleset)
        if strange := next((one.name for one in money if not find(known, one.name)), ""):
            raise Refusal(f"{creature.name} has no coin called “{strange}”. Earn adds a new kind.")
    return (Pay if sign == "-" else Earn)(creature.id, money) if many else None


def require_two(step: Step, who: int, to: int) -> None:
    if who == to:
        raise Refusal(f"{step[who].name} has it already. Name somebody else.")
    for one in {who, to} - {step.table.stash}:
        require_played(step.table, step[one])
