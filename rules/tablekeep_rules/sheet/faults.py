"""What can be wrong with a sheet. A file and an edit in the window meet the same checks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass, replace
from fractions import Fraction
from itertools import islice

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import Named, find, fold, suggestion
from tablekeep_rules.ruleset.faults import Fault, Path, names_in, namesake_loop
from tablekeep_rules.ruleset.hints import Known
from tablekeep_rules.ruleset.model import Mechanic, Ruleset
from tablekeep_rules.ruleset.units import metres
from tablekeep_rules.sheet.abilities import reach_of
from tablekeep_rules.sheet.ability_checks import ability_faults
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Ability, Effect, Gear, Lock, LockOption, Sheet, Timer
from tablekeep_rules.sheet.parts import items_in
from tablekeep_rules.sheet.warnings import warnings_of
from tablekeep_rules.wording import listed

_ANY, _COUNT = (-limits.NUMBER, limits.NUMBER), (0, limits.NUMBER)
RANGES = {
    **dict.fromkeys(("xp", "points", "dc", "add", "multiply", "divide"), _ANY),
    **dict.fromkeys(("total", "used", "amount", "rounds", "duration", "damage"), _COUNT),
    **dict.fromkeys(("armour", "absorbed", "count", "bulk", "training_limit"), _COUNT),
    **dict.fromkeys(("turns", "uses", "shield", "picks"), _COUNT),
    "level": (0, limits.LEVEL),
    "rank": (0, limits.RANK),
    "stacks": (0, limits.STACKS),
    "size": (-limits.SIZE, limits.SIZE),
}
"""By the name of the field."""
_MOST_AMOUNTS = {"tiers": limits.TIER, "conditions": limits.STACKS, "greatest": limits.RANK}
_LONG_TEXTS = ("notes", "text", "portrait")
_MOST_FAULTS = 200

ADDED_KEYS: dict[type, tuple[str, ...]] = {
    Sheet: ("used_up", "purse", "companions", "story", "hand_off", "alias"),
    Timer: ("turns",),
    Lock: ("picks",),
    Effect: (
        *("boon", "penalty", "dice", "once", "resist", "by", "shield", "cannot"),
        *("when", "if", "does", "number", "turns"),
    ),
    Ability: (
        *("level", "tags", "when", "if", "uses", "per", "used", "ammo", "range", "area"),
        *("does", "on_miss", "turns"),
    ),
    Gear: (
        *("tags", "ammo", "does", "on_miss", "consumable", "grants", "actions"),
        *("price", "in"),
    ),
}
"""Keys that the first release kept as unknown. Nothing under them is ever an error in a file."""


def faults(sheet: Sheet, ruleset: Ruleset) -> list[Fault]:
    """Errors, then warnings."""
    found = [_excused(sheet, fault) for fault in _errors_of(sheet, ruleset)]
    if any(fault.too_large or fault.path == ("ruleset",) for fault in found):
        return found
    found.sort(key=lambda fault: fault.warning)
    return found + list(islice(warnings_of(Character(sheet, ruleset)), _MOST_FAULTS))


def _excused(sheet: Sheet, fault: Fault) -> Fault:
    """As a warning, if it lies under one of the `ADDED_KEYS`."""
    held: object = sheet
    for step in fault.path:
        if str(step).rstrip("_") in ADDED_KEYS.get(type(held), ()):
            return replace(fault, warning=True, too_large=False)
        if isinstance(held, tuple) and isinstance(step, int):
            held = held[step]
        elif isinstance(held, LockOption) and isinstance(step, int):
            held = held.passive[step]
        else:
            held = getattr(held, str(step), None)
    return fault


def _errors_of(sheet: Sheet, ruleset: Ruleset) -> list[Fault]:
    found = list(_too_many(sheet)) or list(islice(_out_of_bounds(sheet, ()), _MOST_FAULTS))
    if any(_excused(sheet, fault).too_large for fault in found):
        return found
    typed = (entry.name for entry in sheet.pools if entry.total is not None)
    if loop := next(namesake_loop(ruleset, typed), None):
        return [*found, Fault(("ruleset",), f"In {ruleset.title}, {loop.message}")]
    character = Character(sheet, ruleset)
    found += islice(_errors(character), _MOST_FAULTS)
    return found + list(islice(ability_faults(character), _MOST_FAULTS))


def _at_most(path: Path, limit: str) -> Fault:
    return Fault(path, f"{limit} at most.", too_large=True)


def _too_many(sheet: Sheet) -> Iterator[Fault]:
    abilities = [item for path, item in items_in(sheet) if path[0] == "abilities"]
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
    for place, timer in enumerate(sheet.timers):
        if timer.rounds is None and timer.turns is None:
            yield Fault(("timers", place), "“rounds” is missing here. Add “rounds: …”.")
    for path, item in items_in(sheet):
        if item.lock:
            yield from _lock_errors((*path, "lock"), item.lock)
        if isinstance(item, Gear):
            yield from _range_errors(path, reach_of(character, item))
            yield from _repeats((*path, "grants"), item.grants)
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


def _range_errors(path: Path, reach: str) -> Iterator[Fault]:
    try:
        if reach:
            metres(reach)
    except Refusal as error:
        yield Fault((*path, "range"), str(error))


def _ability_errors(path: Path, ability: Ability, ruleset: Ruleset) -> Iterator[Fault]:
    yield from _repeats((*path, "cost"), ability.cost)
    yield from _repeats((*path, "grants"), ability.grants)
    allowed = ruleset.roles.upkeep if ruleset.has(Mechanic.UPKEEP) else ()
    if ability.upkeep and allowed and fold(ability.upkeep) not in map(fold, allowed):
        message = f"Upkeep is on {' or '.join(allowed)}, not on “{ability.upkeep}”."
        yield Fault((*path, "upkeep"), message + suggestion(ability.upkeep, allowed))
