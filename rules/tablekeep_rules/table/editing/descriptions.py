"""The sentences in which the log tells of changes made to a sheet by hand."""

from collections.abc import Iterator
from dataclasses import fields
from fractions import Fraction
from typing import Any, cast

from tablekeep_rules.ruleset.formula import DiceFormula
from tablekeep_rules.ruleset.language.quantities import Comparison, Duration, shown
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.effects import time_left, with_effect
from tablekeep_rules.sheet.locks import choices_of
from tablekeep_rules.sheet.model import (
    KIND_TITLES,
    Ability,
    Effect,
    Gear,
    Kind,
    Node,
    PoolEntry,
    Timer,
)
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.wording import listed, number, with_count

_TITLES = {
    "dc": "DC",
    "body_parts": "body parts",
    "training_limit": "Training Limit",
    "passive": "passive effects",
    "actions": "sub-actions",
    "lock": "Lock",
    "alone": "stacking",
    "absorbed": "absorbed damage",
    "rounds": "duration",
    "refills": "refilling",
    "add": "amount",
    "multiply": "multiplier",
    "divide": "divisor",
    "modifies": "subject",
    "does": "what it does",
    "on_miss": "what it does on a miss",
    "if_": "requirement",
    "per": "refilling",
    "in_": "container",
}
_UNQUOTED = ("text", "portrait", "notes")


def is_now(subject: str, new: object, old: object) -> str:
    return f"{subject} is now {new} (was {old})"


def added(who: str, item: Any) -> str:
    chosen = choices_of(item)
    locked = f", locked to {listed(chosen)}" if chosen else ""
    match item:
        case Node():
            return f"{who} learns {item.name} at rank {rank_text(item.rank)}"
        case Ability():
            return f"{who} learns {item.name}{locked}"
        case Gear():
            return f"{who} gains {with_count(item.name, item.count)}{locked}"
        case Effect():
            lasts = time_left(item) and f" for {time_left(item)}"
            return with_effect(f"{who} is under {item.name}{lasts}", item)
        case Timer():
            return f"{who} will lose {item.stacks} {item.name} in {time_left(item)}"
        case PoolEntry():
            return f"{who} gains a pool of {item.total} {item.name}"
    return f"{who} gains {getattr(item, 'name', 'a line in the ledger')}"


def edited(before: Character, after: Character, old: Any, new: Any) -> str:
    who, name = before.name, getattr(new, "name", "ledger")
    if made := [option for option in choices_of(new) if option not in choices_of(old)]:
        return f"{who} locks {name} to {listed(made)}"
    if isinstance(new, PoolEntry) and new.total != old.total:
        was, now = before.pool(old.name), after.pool(name)
        if was and now:
            return is_now(f"{who}'s {name} total", now.total, was.total)
    if isinstance(new, Gear) and (verb := _handling(old, new)):
        return f"{who} {verb} {name}"
    return "; ".join(_differences(f"{who}'s {getattr(old, 'name', name)}", old, new))


def details_changed(before: Character, after: Character) -> str:
    old, new = before.sheet, after.sheet
    if old.ruleset != new.ruleset:
        return f"{old.name} now plays by {after.ruleset.title}"
    return "; ".join(_differences(old.name, old, new, "'s", xp=before.ruleset.words.points))


def _handling(old: Gear, new: Gear) -> str:
    """A verb, if all that changed is how the item is carried."""
    changed = {f.name for f in fields(new) if getattr(old, f.name) != getattr(new, f.name)}
    if changed == {"absorbed"} and not new.absorbed:
        return "mends"
    if not changed - {"in_" * new.wielded} <= {"wielded", "equipped"} or changed == {"in_"}:
        return ""
    if new.wielded and new.equipped:
        return "wields"
    if "equipped" in changed:
        return "equips" if new.equipped else "stows"
    return "puts away"


def _written(key: str, value: object) -> str | None:
    """None for what is too long or involved to quote."""
    if key in _UNQUOTED or isinstance(value, bool):
        return None
    if value in (None, "", ()):
        return "none"
    if isinstance(value, int | Fraction):
        return rank_text(int(value)) if key == "rank" else number(value)
    if isinstance(value, DiceFormula | Duration | Comparison):
        return shown(value)
    if isinstance(value, str):
        return KIND_TITLES[cast(Kind, value)] if key == "kind" else value
    if isinstance(value, tuple) and all(isinstance(one, str) for one in value):
        return ", ".join(value)
    return None


def _differences(subject: str, old: Any, new: Any, of: str = ":", **titles: str) -> Iterator[str]:
    others = []
    for key in (field.name for field in fields(new) if field.compare):
        was, now = getattr(old, key), getattr(new, key)
        if was == now:
            continue
        title, texts = (_TITLES | titles).get(key, key), (_written(key, now), _written(key, was))
        if key == "name":
            yield f"{subject} is now called {now}"
        elif None in texts:
            others.append(title)
        else:
            yield is_now(subject if key in ("rank", "amount") else f"{subject}{of} {title}", *texts)
    if others:
        yield f"{subject} has a change of {listed(others)}"
