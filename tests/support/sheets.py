"""Hypothesis strategies for sheets."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import strategies as st

from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.language.effects import MOMENTS
from tablekeep_rules.ruleset.language.outcomes import (
    Clearing,
    Damaging,
    Dispelling,
    Giving,
    Healing,
    Restoring,
    Surrounding,
)
from tablekeep_rules.ruleset.language.quantities import (
    parse_comparison,
    parse_cost,
    parse_duration,
    parse_quantity,
)
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import (
    Ability,
    Chapter,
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

AWKWARD = [
    *("No", "007", "1:30", "null", "~", "2026-01-02", "a: b", "Goblin #2", "- x", "[x]", "{x}"),
    *("it's", '"q"', "a, b", "<b>x</b>", "*a", "&a", "!x", "Łuk 弓 🏹", "a\\b", "<<", "?", "---"),
]
_letters = st.characters(codec="utf-8")
names = (st.sampled_from(AWKWARD) | st.text(_letters, max_size=8)).map(str.strip).filter(bool)
lines = st.sampled_from([*AWKWARD, "", " ", "# not a comment", "\tx", "two words"])
prose = st.lists(lines, max_size=4).map("\n".join) | st.text(_letters, max_size=12)
counts = st.integers(0, 30)
fractions = st.builds(Fraction, st.integers(1, 40), st.sampled_from([1, 2, 3, 10]))


def some(items, most=2):
    return st.lists(items, max_size=most).map(tuple)


def named(items, most=3):
    return st.lists(items, max_size=most, unique_by=lambda item: fold(item.name)).map(tuple)


def maybe(values):
    return st.none() | values


def parsed(parse, *texts):
    return st.sampled_from([parse(text) for text in texts])


standing = counts | parsed(parse_quantity, "1 + Level / 2", "max(1, Power)", "Level")
numbers = standing | parsed(parse_quantity, "2d6", "(1 + Level)d4 + 1", "2 * Paid", "Margin")
tests = maybe(parsed(parse_comparison, "Doubles", "Margin >= 3", "1d6 = 6", "Amount != Level"))
aims = {"to": st.sampled_from(["target", "self", "other"]), "if_": tests}
outcomes = st.one_of(
    st.builds(Healing, numbers, **aims),
    st.builds(Restoring, numbers, st.sampled_from(["", "Energy"]), **aims),
    st.builds(Damaging, numbers, st.sampled_from(["", "Heat"]), **aims),
    st.builds(Giving, names, numbers, turns=maybe(numbers), **aims),
    st.builds(Clearing, names, maybe(numbers), **aims),
    st.builds(Dispelling, numbers | st.just("all"), **aims),
    st.builds(Surrounding, names, st.integers(-3, 3)),
)
costs = named(st.builds(Cost, names, numbers | parsed(parse_cost, "1 to 3", "0 to Level")), 2)
grants = named(st.builds(Grant, names, standing), 2)
effects = st.one_of(
    st.builds(Effect, modifies=st.just("attack rolls"), boon=st.just("lesser"), once=st.booleans()),
    st.builds(Effect, resist=st.just("Heat"), by=standing | st.just("all")),
    st.builds(Effect, shield=standing),
    st.builds(Effect, when=st.sampled_from(MOMENTS), if_=tests, does=some(outcomes)),
    st.builds(Effect, modifies=names, add=fractions.map(lambda n: -n)),
    st.builds(Effect, modifies=names, multiply=fractions),
    st.builds(Effect, modifies=names, divide=fractions),
    st.builds(Effect, damage=counts, type=st.sampled_from(["", "Heat"])),
    st.builds(Effect, text=prose.filter(bool)),
)
locks = st.builds(
    lambda options, chosen: Lock(options, tuple(option.name for option in options[:chosen])),
    named(st.builds(LockOption, names, some(effects))).filter(bool),
    st.integers(0, 2),
)
actions = st.builds(Ability, names, text=prose, cost=costs, dc=maybe(counts))
abilities = st.builds(
    Ability,
    names,
    text=prose,
    cost=costs,
    roll=some(names),
    target=st.sampled_from(["self", "other"]),
    duration=maybe(counts | parsed(parse_duration, "1 minute", "1 + Level hours")),
    level=maybe(counts),
    uses=maybe(standing),
    does=some(outcomes),
    upkeep=st.sampled_from(["", "Focus"]),
    effects=some(effects),
    grants=grants,
    lock=maybe(locks),
    actions=some(actions),
)
gear = st.builds(
    Gear,
    names,
    text=prose,
    rank=maybe(counts),
    range=st.sampled_from(["", "60m", "200 ft"]),
    bulk=fractions,
    count=counts,
    price=st.sampled_from(["", "25 Gold", "2 Gold, 5 Silver"]),
    in_=names | st.just(""),
    equipped=st.booleans(),
    does=some(outcomes, 1),
    actions=some(actions, 1),
    passive=some(effects),
    lock=maybe(locks),
)
ITEMS = {
    "attributes": st.builds(Node, st.sampled_from(["Power", "Agility", "Focus"]), counts)
    | st.builds(Node, names, counts, st.just("Spirit")),
    "skills": st.builds(Node, names, counts),
    "domains": st.builds(Node, names, counts),
    "tiers": st.builds(Amount, names, counts),
    "pools": st.builds(PoolEntry, st.sampled_from(["Grit", "Luck"]), used=st.just(1))
    | st.builds(PoolEntry, names, counts, refills=st.sampled_from([None, "never"])),
    "conditions": st.builds(Amount, names, counts),
    "timers": st.builds(Timer, names, counts, counts),
    "effects": st.builds(replace, effects, name=names, rounds=maybe(counts)),
    "abilities": abilities,
    "gear": gear,
    "purse": st.builds(Amount, st.sampled_from(["Gold", "Copper", "Pearls"]), st.integers(1, 50)),
    "story": st.builds(Chapter, names, prose),
    "ledger": st.builds(LedgerEntry, names, st.integers(-5, 5), st.just("2026-12-25")),
}
LISTS = ("timers", "effects", "abilities", "gear", "ledger")
SINGLE = {
    "name": names,
    "player": names | st.just(""),
    "kind": st.sampled_from(["pc", "npc", "simple"]),
    "size": st.integers(-3, 3),
    "xp": counts,
    "defense": some(names),
    "notes": prose,
}
sheets = st.builds(
    Sheet,
    **SINGLE,
    **{key: (some if key in LISTS else named)(items) for key, items in ITEMS.items()},
)
