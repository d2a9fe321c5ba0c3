"""Changing a sheet itself, with its Locks kept final (V5)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, pick, put
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.faults import faults
from tablekeep_rules.sheet.model import (
    Ability,
    Effect,
    Gear,
    LedgerEntry,
    Lock,
    Node,
    PoolEntry,
    Sheet,
    Timer,
)
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.table.events import EventKind
from tablekeep_rules.table.state import Table
from tablekeep_rules.table.step import Action, Step
from tablekeep_rules.wording import listed

Section = Literal[
    "attributes",
    "skills",
    "domains",
    "tiers",
    "pools",
    "conditions",
    "timers",
    "effects",
    "abilities",
    "gear",
    "ledger",
]
Item = Node | Amount | PoolEntry | Timer | Effect | Ability | Gear | LedgerEntry

_RULED: tuple[Section, ...] = ("pools", "conditions", "timers", "effects")
"""Changing these by hand overrules the game, so the log calls it a ruling."""


def _locks(item: object) -> Iterator[Lock]:
    if isinstance(item, Ability | Gear) and item.lock:
        yield item.lock
    for action in item.actions if isinstance(item, Ability) else ():
        yield from _locks(action)


def _made(*items: object) -> Counter[tuple[object, ...]]:
    locks = (lock for item in items for lock in _locks(item) if lock.chosen)
    return Counter((repr(lock.options), lock.chosen) for lock in locks)


def is_locked(item: Item) -> bool:
    return bool(_made(item))


def _title(item: Item) -> str:
    return item.text if isinstance(item, LedgerEntry) else item.name


def _items(table: Table, who: int, section: Section) -> list[Item]:
    return list(getattr(table[who].sheet, section))


def _at(table: Table, who: int, section: Section, index: int) -> Item:
    items = _items(table, who, section)
    if not 0 <= index < len(items):
        raise Refusal("That entry is no longer on the sheet.")
    return items[index]


def _store(step: Step, who: int, character: Character, text: str, kind: EventKind = "edit") -> None:
    """Refuses a sheet that could not be read back once saved."""
    creature = step[who]
    if character == creature.character:
        return
    # A pool that the change takes away takes its entry along.
    gone = {p.name for p in creature.character.pools} - {p.name for p in character.pools}
    entries = tuple(entry for entry in character.sheet.pools if entry.name not in gone)
    sheet = replace(character.sheet, pools=entries)
    for fault in faults(sheet, character.ruleset):
        if not fault.warning:
            raise Refusal(fault.message)
    step.put(replace(creature, character=Character(sheet, character.ruleset)))
    step.say(text, who, kind=kind)


def _write(step: Step, who: int, text: str, kind: EventKind = "edit", **fields: Any) -> None:
    creature = step[who]
    _store(step, who, Character(replace(creature.sheet, **fields), creature.ruleset), text, kind)


def _write_items(
    step: Step, who: int, section: Section, items: list[Item], text: str, ruling: bool = False
) -> None:
    kind: EventKind = "ruling" if ruling or section in _RULED else "edit"
    _write(step, who, f"{step[who].name}: {text}", kind, **{section: tuple(items)})


def _require_choices(item: Item) -> None:
    if any(not lock.chosen for lock in _locks(item)):
        raise Refusal(f"{_title(item)} has a Lock: choose one of its options first.")


@dataclass(frozen=True)
class EditSheet(Action):
    """Any change that leaves each made Lock as it is. `what` reads like "change the notes"."""

    who: int
    sheet: Sheet
    what: str

    def label(self, table: Table) -> str:
        return self.what

    def perform(self, step: Step) -> None:
        creature = step[self.who]
        old, new = creature.sheet, self.sheet
        if _made(*old.abilities, *old.gear) - _made(*new.abilities, *new.gear):
            raise Refusal("A Lock's choice is final.")
        _store(step, self.who, Character(new, creature.ruleset), f"{old.name}: {self.what}")


@dataclass(frozen=True)
class ReplaceSheet(Action):
    """A whole other version that a person has reviewed: restored, imported, or under new rules."""

    who: int
    character: Character
    what: str

    def label(self, table: Table) -> str:
        return self.what

    def perform(self, step: Step) -> None:
        _store(step, self.who, self.character, f"{step[self.who].name}: {self.what}")


@dataclass(frozen=True)
class AddItem(Action):
    """A Lock must come with its choice. A locked ability that is known already takes another."""

    who: int
    section: Section
    item: Item

    def label(self, table: Table) -> str:
        return f"add {_title(self.item)}"

    def perform(self, step: Step) -> None:
        _require_choices(self.item)
        abilities = step[self.who].sheet.abilities
        if isinstance(self.item, Ability) and self.item.lock:
            known = find(abilities, self.item.name)
            if known and known.lock:
                for option in self.item.lock.chosen:
                    index = abilities.index(known)
                    Choose(self.who, "abilities", index, option, again=True).perform(step)
                return
        chosen = [option for lock in _locks(self.item) for option in lock.chosen]
        text = f"add {_title(self.item)}" + (f", locked to {listed(chosen)}" if chosen else "")
        items = [*_items(step.table, self.who, self.section), self.item]
        _write_items(step, self.who, self.section, items, text)


@dataclass(frozen=True)
class EditItem(Action):
    who: int
    section: Section
    index: int
    item: Item

    def label(self, table: Table) -> str:
        return f"edit {_title(self.item)}"

    def perform(self, step: Step) -> None:
        old = _at(step.table, self.who, self.section, self.index)
        if _made(old) - _made(self.item):
            raise Refusal(f"The Lock on {_title(old)} is final, and cannot be edited.")
        if list(_locks(old)) != list(_locks(self.item)):
            _require_choices(self.item)
        items = _items(step.table, self.who, self.section)
        items[self.index] = self.item
        _write_items(step, self.who, self.section, items, f"edit {_title(self.item)}")


@dataclass(frozen=True)
class RemoveItem(Action):
    who: int
    section: Section
    index: int
    confirmed: bool = False
    """Removing something locked is a ruling, which a person must confirm."""

    def label(self, table: Table) -> str:
        return f"remove {_title(_at(table, self.who, self.section, self.index))}"

    def perform(self, step: Step) -> None:
        item = _at(step.table, self.who, self.section, self.index)
        if is_locked(item) and not self.confirmed:
            raise Refusal(f"{_title(item)} is locked: removing it is a ruling, to be confirmed.")
        items = _items(step.table, self.who, self.section)
        del items[self.index]
        _write_items(step, self.who, self.section, items, f"remove {_title(item)}", is_locked(item))


@dataclass(frozen=True)
class MoveItem(Action):
    who: int
    section: Section
    index: int
    to: int
    """Its index afterwards."""

    def label(self, table: Table) -> str:
        return f"move {_title(_at(table, self.who, self.section, self.index))}"

    def perform(self, step: Step) -> None:
        text = f"{step[self.who].name}: {self.label(step.table)}"
        items = _items(step.table, self.who, self.section)
        items.insert(max(self.to, 0), items.pop(self.index))
        _write(step, self.who, text, **{self.section: tuple(items)})  # type: ignore[arg-type]


@dataclass(frozen=True)
class Choose(Action):
    """Makes a Lock's first choice or, with `again`, learns the ability again for another."""

    who: int
    section: Literal["abilities", "gear"]
    index: int
    option: str
    again: bool = False

    def label(self, table: Table) -> str:
        item = _at(table, self.who, self.section, self.index)
        return f"lock {_title(item)} to {self.option}"

    def perform(self, step: Step) -> None:
        item = _at(step.table, self.who, self.section, self.index)
        if not isinstance(item, Ability | Gear) or not item.lock:
            raise Refusal(f"{_title(item)} has no Lock.")
        lock = item.lock
        if lock.chosen and not self.again:
            raise Refusal(f"{item.name} is locked to {listed(lock.chosen)}, and that is final.")
        options = [option.name for option in lock.options]
        option = pick(self.option, options, missing=f"{item.name} has no option")
        if option in lock.chosen:
            raise Refusal(f"{option} is chosen already: take another of {item.name}'s options.")
        items = _items(step.table, self.who, self.section)
        items[self.index] = replace(item, lock=replace(lock, chosen=(*lock.chosen, option)))
        _write_items(step, self.who, self.section, items, f"lock {item.name} to {option}")


def with_rank(character: Character, name: str, value: int) -> Sheet:
    """Sets a node's rank or a Tier. A ruleset's skill that the sheet lacks is learned."""
    sheet = character.sheet
    if tier := character.tier(name):
        limits.within(value, 0, limits.TIER, "A Tier")
        return replace(sheet, tiers=put(sheet.tiers, Amount(tier.name, value)))
    limits.within(value, 0, limits.RANK, "A rank")
    node, skill = character.node(name), find(character.ruleset.skills, name)
    if node is None and skill is None:
        raise Refusal(f"{character.name} has no node or Tier called “{name}”.")
    section = node.section if node else "skills"
    items = getattr(sheet, section)
    item = find(items, name) or Node(node.name if node else skill.name if skill else name, value)
    return replace(sheet, **{section: put(items, replace(item, rank=value))})  # type: ignore[arg-type]


@dataclass(frozen=True)
class SetRank(Action):
    who: int
    name: str
    value: int

    def label(self, table: Table) -> str:
        is_tier = table[self.who].character.tier(self.name)
        return f"set {self.name} to {self.value if is_tier else rank_text(self.value)}"

    def perform(self, step: Step) -> None:
        sheet = with_rank(step[self.who].character, self.name, self.value)
        EditSheet(self.who, sheet, self.label(step.table)).perform(step)
