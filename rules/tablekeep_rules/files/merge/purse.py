"""Merging purses: what each side earned and paid is added up."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.merge.fields import Difference, Merger, Place
from tablekeep_rules.names import find, fold
from tablekeep_rules.ruleset.model import Amount, Ruleset
from tablekeep_rules.sheet.money import Money, added, coins, held, paid


def merge_purse(merger: Merger, ruleset: Ruleset, base: Money, mine: Money, theirs: Money) -> Money:
    """The ruleset's coins go together, as change is made among them. Any other stands alone."""
    if theirs == base:
        return mine
    sides = base, mine, theirs
    names = {fold(one.name): one.name for purse in (mine, theirs, base) for one in purse}
    names |= {fold(one.name): one.name for one in mine}
    lots: dict[Place, list[str]] = {("purse",): [coin.name for coin in coins(ruleset)]}
    lots |= {("purse", name): [name] for name in names.values() if not find(ruleset.currency, name)}
    taken: dict[str, int] = {}
    for path, lot in lots.items():
        was, own, other = (_part(purse, lot) for purse in sides)
        if other == was:
            continue
        both = _added_up(lot, was, own, other, ruleset)
        result = other if both is None else _part(both, lot)
        short = both is None and any(held(other, coin) < held(was, coin) for coin in lot)
        if merger.takes(Difference(path, was, own, other, result, both is None, short)):
            taken |= {fold(name): held(result, name) for name in lot}
    amounts = {key: taken.get(key, held(mine, name)) for key, name in names.items()} | taken
    if taken and mine == base and all(n == held(theirs, key) for key, n in amounts.items()):
        return theirs
    names = {fold(coin.name): coin.name for coin in ruleset.currency} | names
    return tuple(Amount(names[key], n) for key, n in amounts.items() if n or find(mine, key))


def _part(purse: Money, lot: list[str]) -> Money:
    return tuple(Amount(name, amount) for name in lot if (amount := held(purse, name)))


def _added_up(
    lot: list[str], base: Money, mine: Money, theirs: Money, ruleset: Ruleset
) -> Money | None:
    """Coin by coin, with change made where one would go below 0. None if no purse can be that."""
    sums = {name: held(mine, name) + held(theirs, name) - held(base, name) for name in lot}
    owed = tuple(Amount(name, -amount) for name, amount in sums.items() if amount < 0)
    try:
        return paid(added((), (Amount(name, max(n, 0)) for name, n in sums.items())), owed, ruleset)
    except Refusal:
        return None
