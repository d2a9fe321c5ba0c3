"""What can be wrong with a ruleset whose every value is well formed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from tablekeep_rules import limits
from tablekeep_rules.names import Named, fold, nearest
from tablekeep_rules.ruleset.formula import Formula, FormulaError
from tablekeep_rules.ruleset.model import BUILT_IN_VALUES, Ruleset

Path = tuple[str | int, ...]

_POOL_ROLES = ("health", "energy", "luck_pool", "movement", "overexertion")
_VALUE_ROLES = ("bulk_limit", "severe_threshold")
_DICE_ROLES = (
    *("initiative", "attack", "defense", "upkeep", "stamina", "luck", "breath"),
    *("distraction", "distraction_defense", "armour_strength"),
)
_LONGEST_COMPARED = 40
_MOST_COMPARISONS = 2_000


@dataclass(frozen=True)
class Fault:
    path: Path
    """Keys, names and places, from the top of the file."""
    message: str
    warning: bool = False


def names_in(*groups: Iterable[Named]) -> list[str]:
    return [item.name for group in groups for item in group]


class Known:
    """The names that may stand in some place. Hints run out, so that a huge file stays quick."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {fold(name): name for name in names}
        self._comparisons = 0

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._names

    def hint(self, name: str, cutoff: float = 0.6) -> str:
        """A sentence to append to a message, or nothing when no name is close."""
        if self._comparisons >= _MOST_COMPARISONS or len(name) > _LONGEST_COMPARED:
            return ""
        self._comparisons += len(self._names)
        close = nearest(name, self._names.values(), cutoff)
        return f" Did you mean {close}?" if close else ""


def _unknown(path: Path, names: Iterable[str], known: Known, what: str) -> Iterator[Fault]:
    for name in names:
        if name and name not in known:
            yield Fault(path, f"There is no {what} called “{name}”.{known.hint(name)}")


def faults(ruleset: Ruleset) -> Iterator[Fault]:
    for section in ("attributes", "tiers", "pools", "values", "damage_types", "conditions"):
        if len(getattr(ruleset, section)) > limits.POOLS:
            yield Fault((section,), f"A ruleset may have {limits.POOLS} {section} at most.")
            return
    if len(ruleset.skills) > limits.ENTRIES:
        yield Fault(("skills",), f"A ruleset may have {limits.ENTRIES:,} skills at most.")
        return
    try:
        values = [value.name for value in ruleset.all_values]
    except FormulaError:
        yield Fault(
            ("tiers",), "A Tier in a group needs a name that a formula can use: words only."
        )
        return
    dice = names_in(ruleset.attributes, ruleset.skills, ruleset.tiers)
    yield from _formula_faults(ruleset, dice, values)
    yield from _reference_faults(ruleset, Known(dice), Known(values))


def _formula_faults(ruleset: Ruleset, dice: list[str], values: list[str]) -> Iterator[Fault]:
    formulas: dict[str, tuple[Path, Formula]] = {
        **{v.name: (("values", v.name, "formula"), v.formula) for v in ruleset.all_values},
        **{p.name: (("pools", p.name, "total"), p.total) for p in ruleset.pools},
    }
    known = Known([*dice, *formulas, *BUILT_IN_VALUES])
    for path, formula in formulas.values():
        yield from _unknown(path, formula.names, known, "node, Tier, pool or value")
    limit = ruleset.options.upkeep_limit
    yield from _unknown(("options", "upkeep_limit"), limit.names, Known(["rank"]), "number here")
    for rule in ruleset.conditions:
        path = ("conditions", rule.name, "amount")
        yield from _unknown(path, rule.amount.names, Known(["Tier"]), "number here")

    # Attributes and Tiers come first when a formula looks a name up.
    ranked = Known(names_in(ruleset.attributes, ruleset.tiers))
    spelt = {fold(name): name for name in formulas if name not in ranked}
    needs = {
        name: [spelt[fold(used)] for used in formula.names if fold(used) in spelt]
        for name, (_, formula) in formulas.items()
    }
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(needs).static_order():
            depths[name] = 1 + max((depths[other] for other in needs[name]), default=0)
            if depths[name] == limits.FORMULA_CHAIN + 1:
                most = limits.FORMULA_CHAIN
                yield Fault(formulas[name][0], f"Formulas may build on each other {most} deep.")
    except CycleError as error:
        cycle = error.args[1][::-1]
        for name in cycle[:-1]:
            message = f"{name}'s formula depends on itself: {' → '.join(cycle)}."
            yield Fault(formulas[name][0], f"{message} Take one of these out.")


def _reference_faults(ruleset: Ruleset, dice: Known, values: Known) -> Iterator[Fault]:
    pools = Known(name for pool in ruleset.pools for name in (pool.name, *pool.aliases))
    for roles, known, what in (
        (_POOL_ROLES, pools, "pool"),
        (_VALUE_ROLES, values, "value"),
        (_DICE_ROLES, dice, "node or Tier"),
    ):
        for role in roles:
            held = getattr(ruleset.roles, role)
            names = [held] if isinstance(held, str) else held
            yield from _unknown(("roles", role), names, known, f"{what} for the role {role}")
    if not ruleset.roles.health:
        yield Fault(("roles",), "The role health needs a pool.")
    for action, cost in vars(ruleset.costs).items():
        yield from _unknown(("costs", action), names_in(cost), pools, "pool")
    for damage in ruleset.damage_types:
        yield from _unknown(("damage_types", damage.name), [damage.pool], pools, "pool")
    for rule in ruleset.conditions:
        path = ("conditions", rule.name)
        yield from _unknown(path, [rule.drains_on_turn, rule.drains_on_failure], pools, "pool")
        yield from _unknown((*path, "defense"), rule.defense, dice, "node or Tier")
    for pool in ruleset.pools:
        yield from _unknown(("pools", pool.name, "overflow"), [pool.overflow], pools, "pool")
    try:
        TopologicalSorter({fold(p.name): [fold(p.overflow)] for p in ruleset.pools}).prepare()
    except CycleError as error:
        yield Fault(("pools", error.args[1][0]), "A pool's overflow must not come back to it.")
