"""A condition in house rules: what it does in words, what is wrong with it, and its file entry."""

from dataclasses import replace
from typing import Any

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.schema.ruleset_shape import CONDITION
from tablekeep_rules.files.yaml.emit import Verbatim
from tablekeep_rules.files.yaml.tree import key_name
from tablekeep_rules.names import find, fold, put, same, without
from tablekeep_rules.ruleset.faults import faults
from tablekeep_rules.ruleset.language.kinds import effect_text
from tablekeep_rules.ruleset.model import ConditionRule, Ruleset
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.wording import dotted


def with_condition(ruleset: Ruleset, name: str, rule: ConditionRule | None) -> Ruleset:
    """None takes it away."""
    rules = put(ruleset.conditions, rule) if rule else without(ruleset.conditions, name)
    return replace(ruleset, conditions=rules)


def condition_text(ruleset: Ruleset, rule: ConditionRule) -> str:
    opposite = ruleset.opposite(rule.name)
    return dotted(
        *map(effect_text, rule.passive),
        opposite and f"cancels {opposite}",
        pool_text(rule.defense) and f"shaken off with {pool_text(rule.defense)}",
        "loses 1 each round" * rule.decays,
    )


def condition_warnings(ruleset: Ruleset, rule: ConditionRule) -> list[str]:
    """Raises TablekeepError for what would keep the file from being read."""
    if same(rule.opposite, rule.name):
        raise TablekeepError("A condition cannot be its own opposite.")
    found = faults(with_condition(ruleset, rule.name, rule))
    own = [
        fault for fault in found if fault.path[:2] in (("conditions", rule.name), ("conditions",))
    ]
    if error := next((fault for fault in own if not fault.warning), None):
        raise TablekeepError(error.message)
    pools = (name for pool in ruleset.pools for name in (pool.name, *pool.aliases))
    twin = [f"{rule.name} is also a pool, so an effect that names it changes the pool."]
    return [fault.message for fault in own] + twin * any(same(rule.name, name) for name in pools)


def _plain(data: Any) -> Any:
    """As a file that is read without its shape gives it back."""
    if isinstance(data, dict):
        return {key: _plain(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_plain, data))
    return Verbatim(str(data).lower()) if isinstance(data, int) else data


def place_condition(
    data: dict[str, Any], name: str, rule: ConditionRule | None, saved: Ruleset, base: Ruleset
) -> None:
    """Writes the keys that have changed into a file's plain data. None removes the entry."""
    section = next((key for key in data if key_name(key) == "conditions"), "conditions")
    old = data.get(section) or {}
    entries = (
        old if isinstance(old, dict) else {n: {} for n in ([old] if isinstance(old, str) else old)}
    )
    spelt = next((key for key in entries if fold(key) == fold(name)), name)
    if rule is None:
        entries.pop(spelt, None)
    else:
        inherited = find(base.conditions, name) or ConditionRule(name)
        before = find(saved.conditions, name) or inherited
        entry = entries[spelt] = entries[spelt] if isinstance(entries.get(spelt), dict) else {}
        for key, shape in CONDITION.shapes.items():
            if (value := getattr(rule, key)) != getattr(before, key):
                typed = next((one for one in entry if key_name(one) == key), key)
                entry[typed] = _plain(shape.data(value))
                if value == getattr(inherited, key):
                    del entry[typed]
    data[section] = entries
    if not entries:
        del data[section]
