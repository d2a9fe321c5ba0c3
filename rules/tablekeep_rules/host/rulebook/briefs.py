"""Each rule in a line or two for paper, in a ruleset's own words and numbers."""

from collections.abc import Iterable
from string import Template

from tablekeep_rules.host.refills import REFILLS
from tablekeep_rules.host.rulebook.options import upkeep_by_rank
from tablekeep_rules.host.rulebook.summaries import Summary
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.headings import cost_text, pool_text
from tablekeep_rules.wording import listed


def brief(rule: Summary, ruleset: Ruleset) -> str:
    """Empty for a rule that the ruleset lacks, or that nobody looks up in play."""
    lines = [part.text for part in rule.brief if rule.holds(ruleset) and part.holds(ruleset)]
    return Template(" ".join(lines)).substitute(_names(ruleset))


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part}." for part in parts)


def _names(ruleset: Ruleset) -> dict[str, object]:
    roles, pools, costs = ruleset.roles, ruleset.pools, vars(ruleset.costs)
    refills = {
        words.title: [pool.name for pool in pools if pool.refills == when]
        for when, words in REFILLS.items()
        if when != "never"
    }
    excesses = [f"What {p.name} cannot take comes off {p.overflow}" for p in pools if p.overflow]
    excesses += (f"Each point past empty {p.name} is 1 {p.penalty}" for p in pools if p.penalty)
    pairs = {frozenset((c.name, c.opposite)): c for c in reversed(ruleset.conditions) if c.opposite}
    hit: dict[str, list[str]] = {}
    for kind in ruleset.damage_types:
        if kind.pool and not same(kind.pool, roles.health):
            hit.setdefault(kind.pool, []).append(kind.name)
    hits = (f"{listed(kinds)} damage comes off {pool}" for pool, kinds in hit.items())
    return {
        **vars(ruleset.words),
        **vars(roles),
        **{f"{name}_cost": cost_text(cost) or "nothing" for name, cost in costs.items()},
        "initiative": pool_text(roles.initiative),
        "upkeep": listed(roles.upkeep),
        "upkeep_limit": upkeep_by_rank(ruleset),
        "drama_die": ruleset.options.drama_die,
        "round_seconds": ruleset.round_seconds,
        "base_difficulty": ruleset.base_difficulty,
        "overspent": listed([pool.name for pool in pools if pool.overspend]),
        "excesses": _sentences(excesses),
        "refills": _sentences(f"{when}: {', '.join(n)}" for when, n in refills.items() if n),
        "empties": _sentences(
            f"1 more {p.while_empty} while {p.name} is empty" for p in pools if p.while_empty
        ),
        "opposites": "; ".join(f"{c.name} and {c.opposite}" for c in pairs.values()),
        "damage_pools": _sentences([*hits, f"All else comes off {roles.health}"]),
    }
