"""What can be wrong with a sheet. A file and an edit in the window meet the same checks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from fractions import Fraction
from itertools import islice

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import Named, find, fold, suggestion
from tablekeep_rules.ruleset.faults import Fault, Path, names_in, namesake_loop
from tablekeep_rules.ruleset.hints import Known
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.ruleset.units import metres
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Lock, Sheet
from tablekeep_rules.sheet.parts import effects_in, items_in
from tablekeep_rules.sheet.warnings import warnings_of
from tablekeep_rules.wording import listed

_ANY, _COUNT = (-limits.NUMBER, limits.NUMBER), (0, limits.NUMBER)
RANGES = {
    **dict.fromkeys(("xp", "points", "dc", "add", "multiply", "divide"), _ANY),
    **dict.fromkeys(("total", "used", "amount", "rounds", "duration", "damage"), _COUNT),
    **dict.fromkeys(("armour", "absorbed", "count", "bulk", "training_limit"), _COUNT),
    "rank": (0, limits.RANK),
    "stacks": (0, limits.STACKS),
    "size": (-limits.SIZE, limits.SIZE),
}
"""By the name of the field."""
_MOST_AMOUNTS = {"tiers": limits.TIER, "conditions": limits.STACKS, "greatest": limits.RANK}
_LONG_TEXTS = ("notes", "text", "portrait")
_MOST_FAULTS = 200


def faults(sheet: Sheet, ruleset: Ruleset) -> list[Fault]:
    """Errors, then warnings."""
    found = list(_too_many(sheet)) or list(islice(_out_of_bounds(sheet, ()), _MOST_FAULTS))
    if any(fault.too_large for fault in found):
        return found
    typed = (entry.name for entry in sheet.pools if entry.total is not None)
    if loop := next(namesake_loop(ruleset, typed), None):
        return [*found, Fault(("ruleset",), f"In {ruleset.title}, {loop.message}")]
    character = Character(sheet, ruleset)
    found += islice(_errors(character), _MOST_FAULTS)
    return found + list(islice(warnings_of(character), _MOST_FAULTS))


def _at_most(path: Path, limit: str) -> Fault:
    return Fault(path, f"{limit} at most.", too_large=True)


def _too_many(sheet: Sheet) -> Iterator[Fault]:
    abilities = [item for _, item in items_in(sheet) if isinstance(item, Ability)]
    if len(abilities) > limits.ENTRIES:
        most = f"{limits.ENTRIES:,} abilities and actions"
        yield _at_most(("abilities",), f"A sheet may have {most}")
    if len(sheet.pools) + sum(len(ability.grants) for ability in abilities) > limits.POOLS:
        yield _at_most(("pools",), f"A sheet may have {limits.POOLS} pools")


def _out_of_bounds(record: object, path: Path) -> Iterator[Fault]:
    for key, value in vars(record).items():
        if isinstance(value, str):
            most = limits.TEXT_LENGTH if key in _LONG_TEXTS else limits.NAME_LENGTH
            if len(value) > most:
                yield _at_most((*path, key), f"“{key}” may have {most:,} characters")
            elif key == "name" and not value.strip() and not isinstance(record, Effect):
                yield Fault((*path, key), "A name cannot be empty.")
        elif isinstance(value, tuple):
            if len(value) > limits.ENTRIES:
                yield _at_most((*path, key), f"“{key}” may have {limits.ENTRIES:,} entries")
            elif value and is_dataclass(value[0]):
                for place, item in enumerate(value):
                    yield from _out_of_bounds(item, (*path, key, place))
        elif isinstance(value, Lock):
            yield from _out_of_bounds(value, (*path, key))
        elif key in RANGES and isinstance(value, int | Fraction):
            least, most = RANGES[key]
            if key == "amount":
                most = _MOST_AMOUNTS.get(str(path[0]), most)
            if not least <= value <= most:
                yield Fault((*path, key), f"“{key}” must be from {least:,} to {most:,}.")


def _repeats(path: Path, items: Iterable[Named | str]) -> Iterator[Fault]:
    seen = set()
    for place, item in enumerate(items):
        name = item if isinstance(item, str) else item.name
        if fold(name) in seen:
            yield Fault((*path, place), f"“{name}” is there twice. Keep only one.")
        seen.add(fold(name))


def _errors(character: Character) -> Iterator[Fault]:
    sheet, ruleset = character.sheet, character.ruleset
    for section in ("attributes", "skills", "domains", "tiers", "pools", "conditions", "greatest"):
        yield from _repeats((section,), getattr(sheet, section))
    if ruleset.has(Mechanic.NODES):
        yield from _attribute_errors(sheet, ruleset)
    pools = Known(names_in(character.pools))
    for place, entry in enumerate(sheet.pools):
        if entry.name not in pools:
            hint = pools.hint(entry.name) or " A pool of your own needs a “total”."
            yield Fault(("pools", place), f"There is no pool called “{entry.name}”.{hint}")
    for place, effect in enumerate(sheet.effects):
        if not effect.name.strip():
            yield Fault(("effects", place), "An effect on the sheet needs a “name”.")
    for path, effect in effects_in(sheet):
        yield from _effect_errors(path, effect)
    for path, item in items_in(sheet):
        if item.lock:
            yield from _lock_errors((*path, "lock"), item.lock)
        if isinstance(item, Gear):
            yield from _range_errors(path, item)
        else:
            yield from _ability_errors(path, item, ruleset)


def _attribute_errors(sheet: Sheet, ruleset: Ruleset) -> Iterator[Fault]:
    lines, attributes = " or ".join(ruleset.lines), Known(names_in(ruleset.attributes))
    for place, node in enumerate(sheet.attributes):
        if not node.line and node.name not in attributes:
            own = f"One of your own is written {{rank: {node.rank}, line: …}}, with {lines}."
            homes = (
                s for s in ("skills", "tiers", "pools") if find(getattr(ruleset, s), node.name)
            )
            home = next(homes, "")
            hint = f" Move it to “{home}”." if home else f"{attributes.hint(node.name)} {own}"
            yield Fault(("attributes", place), f"There is no attribute “{node.name}”.{hint}")
        elif node.line and fold(node.line) not in map(fold, ruleset.lines):
            yield Fault(("attributes", place, "line"), f"“{node.line}” is no line: use {lines}.")


def _effect_errors(path: Path, effect: Effect) -> Iterator[Fault]:
    changes = sum(number is not None for number in (effect.add, effect.multiply, effect.divide))
    if effect.modifies and changes != 1:
        yield Fault(
            path, "An effect that modifies something needs one of add, multiply and divide."
        )
    elif changes and not effect.modifies:
        yield Fault(path, "An effect with a number must say what it “modifies”.")
    elif effect.divide == 0:
        yield Fault((*path, "divide"), "An effect cannot divide by 0.")


def _lock_errors(path: Path, lock: Lock) -> Iterator[Fault]:
    options = [option.name for option in lock.options]
    if not options:
        yield Fault(path, "A Lock needs its “options”.")
    yield from _repeats((*path, "options"), options)
    yield from _repeats((*path, "chosen"), lock.chosen)
    spelt, first = set(options), Known(options[:20])
    for place, name in enumerate(lock.chosen):
        if options and name not in spelt:
            message = f"“{name}” is not among this Lock's options: {_some(options)}."
            yield Fault((*path, "chosen", place), message + first.hint(name))


def _some(names: Sequence[str]) -> str:
    return listed([*names[:10], "others"] if len(names) > 11 else names)


def _range_errors(path: Path, item: Gear) -> Iterator[Fault]:
    try:
        if item.range:
            metres(item.range)
    except Refusal as error:
        yield Fault((*path, "range"), str(error))


def _ability_errors(path: Path, ability: Ability, ruleset: Ruleset) -> Iterator[Fault]:
    yield from _repeats((*path, "cost"), ability.cost)
    yield from _repeats((*path, "grants"), ability.grants)
    allowed = ruleset.roles.upkeep if ruleset.has(Mechanic.UPKEEP) else ()
    if ability.upkeep and allowed and fold(ability.upkeep) not in map(fold, allowed):
        message = f"Upkeep is on {' or '.join(allowed)}, not on “{ability.upkeep}”."
        yield Fault((*path, "upkeep"), message + suggestion(ability.upkeep, allowed))
