"""Adding, changing, moving and removing the entries of a sheet's lists, and choosing Locks (V5)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, pick, same, spliced
from tablekeep_rules.ruleset.model import Amount, Ruleset
from tablekeep_rules.sheet.abilities import picks_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.containers import repacked
from tablekeep_rules.sheet.locks import is_locked, made_locks, open_locks, unlearned
from tablekeep_rules.sheet.model import (
    Ability,
    Effect,
    Gear,
    LedgerEntry,
    Node,
    PoolEntry,
    Sheet,
    Timer,
)
from tablekeep_rules.sheet.parts import Part, has_section
from tablekeep_rules.sheet.renaming import Renaming, renamings
from tablekeep_rules.sheet.stacks import with_item_stacked
from tablekeep_rules.table.core.events import EventKind
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.editing import descriptions
from tablekeep_rules.table.editing.sheets import revise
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

NOUNS: dict[Section, str] = {
    "attributes": "an attribute",
    "skills": "a skill",
    "domains": "a domain",
    "tiers": "a Tier",
    "pools": "a pool",
    "conditions": "a condition",
    "effects": "an effect",
    "abilities": "an ability",
    "gear": "gear",
}
"""What a person can add to a sheet."""
_RULED: tuple[Section, ...] = ("pools", "conditions", "timers", "effects")
"""Changing these by hand overrules the game, so the log calls it a ruling."""


def title_of(item: Item) -> str:
    return item.text if isinstance(item, LedgerEntry) else item.name


def item_at(table: Table, who: int, section: Section, at: int, action: int | None = None) -> Item:
    """The entry, or with `action` that sub-action of it."""
    items: tuple[Item, ...] = getattr(table[who].sheet, section)
    if not 0 <= at < len(items):
        raise Refusal("That entry is no longer on the sheet.")
    item = items[at]
    if action is None:
        return item
    if not (isinstance(item, Ability | Gear) and 0 <= action < len(item.actions)):
        raise Refusal("That sub-action is no longer on the sheet.")
    return item.actions[action]


def _with_items(
    character: Character, section: Section, items: Sequence[Any], were: Sequence[int]
) -> Character:
    """`were` are the old places of the items, by which gear stays in its containers."""
    gear = character.sheet.gear
    fields: dict[str, Any] = {
        section: repacked(gear, items, were) if section == "gear" else tuple(items)
    }
    return Character(replace(character.sheet, **fields), character.ruleset)


def _splice(old: Character, section: Section, at: int, action: int | None, *new: Item) -> Character:
    """With the entry, or that sub-action of it, replaced or taken out."""
    items = getattr(old.sheet, section)
    if action is not None:
        new = (replace(items[at], actions=spliced(items[at].actions, action, *new)),)
    were = [place for place in range(len(items)) if new or place != at]
    return _with_items(old, section, spliced(items, at, *new), were)


def with_item(character: Character, section: Section, index: int | None, item: Item) -> Character:
    """Adds the item, or replaces the one at `index`. References follow a change of name."""
    items = list(getattr(character.sheet, section))
    if index is None:
        return _with_items(character, section, [*items, item], range(len(items)))
    old, items[index] = title_of(items[index]), item
    new = _with_items(character, section, items, range(len(items)))
    if isinstance(item, PoolEntry):  # or a grant of it would keep the old pool alive
        granted = Renaming(str, lambda name: item.name if same(name, old) else name, str)
        new = Character(granted.sheet(new.sheet), new.ruleset)
    return with_references(character, new)


def with_references(old: Character, new: Character) -> Character:
    """Whatever named an entry still does, though its name or its number has changed."""
    renaming = renamings(old, new)
    return Character(renaming.sheet(new.sheet), new.ruleset) if renaming else new


def _kind(section: Section, ruling: bool = False) -> EventKind:
    return "ruling" if ruling or section in _RULED else "edit"


def require_choices(item: Item) -> None:
    if open_locks(item):
        raise Refusal(f"{title_of(item)} has a Lock: choose one of its options first.")


def why_no_place(ruleset: Ruleset, section: Section) -> str:
    """Nothing if a sheet under that ruleset has the section."""
    if has_section(ruleset, section):
        return ""
    return f"{ruleset.title} has no place for {NOUNS[section]}."


def _known_already(sheet: Sheet, item: Item) -> Ability | None:
    """The ability of that name, if it is known and its Lock can take another option."""
    known = find(sheet.abilities, item.name) if isinstance(item, Ability) else None
    if known and not known.lock:
        raise Refusal(f"{sheet.name} already knows {known.name}.")
    if known and known.lock and not known.lock.open_options:
        raise Refusal(f"{sheet.name} has chosen every option of {known.name}.")
    return known


def to_learn(sheet: Sheet, item: Ability | Gear) -> Ability | Gear:
    """What `AddItem` takes, once its open Locks are chosen. Refuses what is known in full."""
    known = _known_already(sheet, item)
    return unlearned(replace(known, actions=()) if known else item)


def _require_no_pool(character: Character, name: str) -> None:
    if pool := character.pool(name):
        raise Refusal(f"{character.name} has {pool.name} already. Click its number to change it.")


class AddItem(Action):
    """A Lock must come with its choice. A locked ability that is known already takes another.

    More of the same gear adds to its count, and an entry for a pool overrules its formula.
    """

    edits = True

    who: int
    section: Section
    item: Item
    what: str = ""

    def label(self, table: Table) -> str:
        return self.what or f"add {title_of(self.item)}"

    def perform(self, step: Step) -> None:
        item, old = self.item, step[self.who].character
        sheet = old.sheet
        if reason := why_no_place(old.ruleset, self.section):
            raise Refusal(reason)
        if isinstance(item, Node | Amount) and (old.node(item.name) or old.tier(item.name)):
            raise Refusal(f"{item.name} is on the sheet already.")
        require_choices(item)
        if known := _known_already(sheet, item):
            if not (isinstance(item, Ability) and item.lock):
                raise Refusal(f"{sheet.name} already knows {known.name}.")
            for option in item.lock.chosen:
                index = sheet.abilities.index(known)
                Choose(self.who, "abilities", index, option, again=True).perform(step)
            return
        if isinstance(item, Gear):
            new = Character(replace(sheet, gear=with_item_stacked(sheet.gear, item)), old.ruleset)
        else:
            new = with_item(old, self.section, None, item)
        said = descriptions.added(sheet.name, item)
        if isinstance(item, PoolEntry) and old.pool(item.name):
            said = descriptions.edited(old, new, PoolEntry(item.name), item)
        revise(step, self.who, new, said, _kind(self.section))


class AddPool(Action):
    """A pool of the sheet's own."""

    edits = True

    who: int
    entry: PoolEntry

    def label(self, table: Table) -> str:
        return f"add {self.entry.name}"

    def perform(self, step: Step) -> None:
        _require_no_pool(step[self.who].character, self.entry.name)
        AddItem(self.who, "pools", self.entry).perform(step)


class EditItem(Action):
    edits = True

    who: int
    section: Section
    index: int
    item: Item
    what: str = ""
    """Reads like "wield Dagger", where "edit Dagger" would say too little."""

    def label(self, table: Table) -> str:
        return self.what or f"edit {title_of(self.item)}"

    def perform(self, step: Step) -> None:
        old = item_at(step.table, self.who, self.section, self.index)
        if made_locks(old) - made_locks(self.item):
            raise Refusal(f"The Lock on {title_of(old)} is final, and cannot be edited.")
        if len(open_locks(self.item)) > len(open_locks(old)):
            require_choices(self.item)
        before, name = step[self.who].character, title_of(self.item)
        if not same(title_of(old), name):
            if self.section == "pools":
                _require_no_pool(before, name)
            elif self.section == "abilities" and (known := find(before.sheet.abilities, name)):
                raise Refusal(f"{before.name} already knows {known.name}.")
        after = with_item(before, self.section, self.index, self.item)
        said = descriptions.edited(before, after, old, self.item)
        revise(step, self.who, after, said, _kind(self.section))


class RemoveItem(Action):
    edits = True

    who: int
    section: Section
    index: int
    confirmed: bool = False
    """Removing something locked is a ruling, which a person must confirm."""
    action: int | None = None
    """Only this sub-action of the ability goes."""

    def subject(self, table: Table) -> Item:
        return item_at(table, self.who, self.section, self.index, self.action)

    def label(self, table: Table) -> str:
        return f"remove {title_of(self.subject(table))}"

    def perform(self, step: Step) -> None:
        item = self.subject(step.table)
        if is_locked(item) and not self.confirmed:
            raise Refusal(f"{title_of(item)} is locked: removing it is a ruling, to be confirmed.")
        old = step[self.who].character
        lost = f"the duration of {item.name}" if isinstance(item, Timer) else title_of(item)
        said, kind = f"{old.name} no longer has {lost}", _kind(self.section, is_locked(item))
        revise(step, self.who, _splice(old, self.section, self.index, self.action), said, kind)


class MoveItem(Action):
    edits = True

    who: int
    section: Section
    index: int
    to: int
    """Its index afterwards."""

    def label(self, table: Table) -> str:
        return f"move {title_of(item_at(table, self.who, self.section, self.index))}"

    def perform(self, step: Step) -> None:
        old = step[self.who].character
        item = item_at(step.table, self.who, self.section, self.index)
        entries = getattr(old.sheet, self.section)
        were = list(range(len(entries)))
        were.insert(max(self.to, 0), were.pop(self.index))
        items = [entries[place] for place in were]
        way = "up" if self.to < self.index else "down"
        said = f"{old.name}'s {title_of(item)} moves {way} the list"
        revise(step, self.who, _with_items(old, self.section, items, were), said)


class Choose(Action):
    """Makes a Lock's first choice or, with `again`, learns the ability again for another."""

    edits = True

    who: int
    section: Literal["abilities", "gear"]
    index: int
    option: str
    again: bool = False
    action: int | None = None
    """The Lock is on this sub-action of the ability."""

    def label(self, table: Table) -> str:
        item = item_at(table, self.who, self.section, self.index, self.action)
        return f"lock {title_of(item)} to {self.option}"

    def perform(self, step: Step) -> None:
        old = step[self.who].character
        item = item_at(step.table, self.who, self.section, self.index, self.action)
        if not isinstance(item, Ability | Gear) or not item.lock:
            raise Refusal(f"{title_of(item)} has no Lock.")
        lock = item.lock
        parent = item_at(step.table, self.who, self.section, self.index)
        part = Part(
            item, parent if parent is not item and isinstance(parent, Ability | Gear) else None
        )
        if lock.chosen and not (self.again or picks_left(old, part)):
            raise Refusal(f"{item.name} is locked to {listed(lock.chosen)}, and that is final.")
        options = [option.name for option in lock.options]
        option = pick(self.option, options, missing=f"{item.name} has no option")
        # A file may list an ability once for each time that it was learned.
        learned = old.sheet.abilities if self.action is None and self.section != "gear" else ()
        namesakes = [one.lock for one in learned if one.lock and same(one.name, item.name)]
        if any(same(option, taken) for one in (lock, *namesakes) for taken in one.chosen):
            raise Refusal(f"{option} is chosen already: take another of {item.name}'s options.")
        item = replace(item, lock=replace(lock, chosen=(*lock.chosen, option)))
        said = f"{old.name} locks {item.name} to {option}"
        revise(step, self.who, _splice(old, self.section, self.index, self.action, item), said)
