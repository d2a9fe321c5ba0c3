"""Changing a sheet itself, with its Locks kept final (V5)."""

from dataclasses import replace
from typing import Any, Literal

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, pick, put, same
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.locks import (
    is_locked,
    loses_a_choice,
    made_locks,
    open_locks,
)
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
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.sheet.renaming import Renaming
from tablekeep_rules.sheet.revising import checked
from tablekeep_rules.table import edit_wording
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
_ROLLED: tuple[Section, ...] = ("attributes", "skills", "domains", "tiers", "abilities", "gear")


def title_of(item: Item) -> str:
    return item.text if isinstance(item, LedgerEntry) else item.name


def _items(table: Table, who: int, section: Section) -> list[Item]:
    return list(getattr(table[who].sheet, section))


def item_at(table: Table, who: int, section: Section, index: int) -> Item:
    items = _items(table, who, section)
    if not 0 <= index < len(items):
        raise Refusal("That entry is no longer on the sheet.")
    return items[index]


def _part(item: Item, action: int | None) -> Item:
    """One of its sub-actions, or with None the item itself."""
    if action is None:
        return item
    if not (isinstance(item, Ability) and 0 <= action < len(item.actions)):
        raise Refusal("That sub-action is no longer on the sheet.")
    return item.actions[action]


def _with_action(ability: Ability, at: int, *instead: Ability) -> Ability:
    return replace(ability, actions=(*ability.actions[:at], *instead, *ability.actions[at + 1 :]))


def _store(step: Step, who: int, character: Character, text: str, kind: EventKind = "edit") -> None:
    creature = step[who]
    if character == creature.character:
        return
    step.put(replace(creature, character=checked(creature.character, character)[0]))
    step.say(text, who, kind=kind)


def _with_items(character: Character, section: Section, items: list[Item]) -> Character:
    fields: dict[str, Any] = {section: tuple(items)}
    return Character(replace(character.sheet, **fields), character.ruleset)


def with_item(character: Character, section: Section, index: int | None, item: Item) -> Character:
    """Added, or put in the place of another, whose rolls and effects then take the new name."""
    items = list(getattr(character.sheet, section))
    if index is None:
        return _with_items(character, section, [*items, item])
    old, items[index] = title_of(items[index]), item
    new = _with_items(character, section, items)
    if section not in _ROLLED or old == title_of(item):
        return new
    if not same(old, title_of(item)) and (new.node(old) or new.tier(old) or find(items, old)):
        return new
    return Character(Renaming(old, title_of(item)).applied_to(new.sheet), new.ruleset)


def _kind(section: Section, ruling: bool = False) -> EventKind:
    return "ruling" if ruling or section in _RULED else "edit"


def _require_choices(item: Item) -> None:
    if open_locks(item):
        raise Refusal(f"{title_of(item)} has a Lock: choose one of its options first.")


class EditSheet(Action):
    """Any change that leaves each made Lock as it is. `what` reads like "change the notes"."""

    who: int
    sheet: Sheet
    what: str
    said: str = ""
    """The sentence for the log."""

    def label(self, table: Table) -> str:
        return self.what

    def perform(self, step: Step) -> None:
        creature = step[self.who]
        old, new = creature.sheet, self.sheet
        if made_locks(*old.abilities, *old.gear) - made_locks(*new.abilities, *new.gear):
            raise Refusal("A Lock's choice is final.")
        said = self.said or f"{old.name}: {self.what}"
        _store(step, self.who, Character(new, creature.ruleset), said)


class SetNotes(Action):
    """Comes with each pause in typing, so it stays out of the log."""

    who: int
    notes: str

    def label(self, table: Table) -> str:
        return f"change {table[self.who].name}'s notes"

    def perform(self, step: Step) -> None:
        if len(self.notes) > limits.TEXT_LENGTH:
            raise Refusal(f"Notes may have {limits.TEXT_LENGTH:,} characters at most.")
        step.write(self.who, notes=self.notes)


class ReplaceSheet(Action):
    """A whole other version that a person has reviewed: restored, imported, or under new rules."""

    who: int
    character: Character
    what: str
    said: str = ""
    """The sentence for the log."""

    def label(self, table: Table) -> str:
        return self.what

    def perform(self, step: Step) -> None:
        old, new = step[self.who].sheet, self.character.sheet
        kind: EventKind = "ruling" if loses_a_choice(old, new) else "edit"
        _store(step, self.who, self.character, self.said or f"{old.name}: {self.what}", kind)


class AddItem(Action):
    """A Lock must come with its choice. A locked ability that is known already takes another.

    More of the same gear adds to its count.
    """

    who: int
    section: Section
    item: Item
    what: str = ""

    def label(self, table: Table) -> str:
        return self.what or f"add {title_of(self.item)}"

    def perform(self, step: Step) -> None:
        _require_choices(self.item)
        item, sheet = self.item, step[self.who].sheet
        if isinstance(item, Ability) and (known := find(sheet.abilities, item.name)):
            if not (item.lock and known.lock):
                raise Refusal(f"{sheet.name} already knows {known.name}.")
            for option in item.lock.chosen:
                index = sheet.abilities.index(known)
                Choose(self.who, "abilities", index, option, again=True).perform(step)
            return
        if isinstance(item, Gear) and not item.lock:
            for index, own in enumerate(sheet.gear):
                if own == replace(
                    item, count=own.count, wielded=own.wielded, equipped=own.equipped
                ):
                    more = replace(own, count=own.count + item.count)
                    EditItem(self.who, "gear", index, more, self.label(step.table)).perform(step)
                    return
        old = step[self.who].character
        new = with_item(old, self.section, None, item)
        said = edit_wording.added(sheet.name, item)
        if isinstance(item, PoolEntry) and old.pool(item.name):
            said = edit_wording.edited(old, new, PoolEntry(item.name), item)
        _store(step, self.who, new, said, _kind(self.section))


class EditItem(Action):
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
            _require_choices(self.item)
        renamed = isinstance(self.item, Ability) and not same(title_of(old), self.item.name)
        if renamed and (known := find(step[self.who].sheet.abilities, title_of(self.item))):
            raise Refusal(f"{step[self.who].name} already knows {known.name}.")
        before = step[self.who].character
        after = with_item(before, self.section, self.index, self.item)
        said = edit_wording.edited(before, after, old, self.item)
        _store(step, self.who, after, said, _kind(self.section))


class RemoveItem(Action):
    who: int
    section: Section
    index: int
    confirmed: bool = False
    """Removing something locked is a ruling, which a person must confirm."""
    action: int | None = None
    """Only this sub-action of the ability goes."""

    def subject(self, table: Table) -> Item:
        return _part(item_at(table, self.who, self.section, self.index), self.action)

    def label(self, table: Table) -> str:
        return f"remove {title_of(self.subject(table))}"

    def perform(self, step: Step) -> None:
        item = self.subject(step.table)
        if is_locked(item) and not self.confirmed:
            raise Refusal(f"{title_of(item)} is locked: removing it is a ruling, to be confirmed.")
        items = _items(step.table, self.who, self.section)
        owner = items.pop(self.index)
        if self.action is not None and isinstance(owner, Ability):
            items.insert(self.index, _with_action(owner, self.action))
        old = step[self.who].character
        lost = f"the duration of {item.name}" if isinstance(item, Timer) else title_of(item)
        said, kind = f"{old.name} no longer has {lost}", _kind(self.section, is_locked(item))
        _store(step, self.who, _with_items(old, self.section, items), said, kind)


class MoveItem(Action):
    who: int
    section: Section
    index: int
    to: int
    """Its index afterwards."""

    def label(self, table: Table) -> str:
        return f"move {title_of(item_at(table, self.who, self.section, self.index))}"

    def perform(self, step: Step) -> None:
        old, item = (
            step[self.who].character,
            item_at(step.table, self.who, self.section, self.index),
        )
        items = _items(step.table, self.who, self.section)
        items.insert(max(self.to, 0), items.pop(self.index))
        way = "up" if self.to < self.index else "down"
        said = f"{old.name}'s {title_of(item)} moves {way} the list"
        _store(step, self.who, _with_items(old, self.section, items), said)


class Choose(Action):
    """Makes a Lock's first choice or, with `again`, learns the ability again for another."""

    who: int
    section: Literal["abilities", "gear"]
    index: int
    option: str
    again: bool = False
    action: int | None = None
    """The Lock is on this sub-action of the ability."""

    def label(self, table: Table) -> str:
        item = _part(item_at(table, self.who, self.section, self.index), self.action)
        return f"lock {title_of(item)} to {self.option}"

    def perform(self, step: Step) -> None:
        owner = item_at(step.table, self.who, self.section, self.index)
        item = _part(owner, self.action)
        if not isinstance(item, Ability | Gear) or not item.lock:
            raise Refusal(f"{title_of(item)} has no Lock.")
        lock = item.lock
        if lock.chosen and not self.again:
            raise Refusal(f"{item.name} is locked to {listed(lock.chosen)}, and that is final.")
        options = [option.name for option in lock.options]
        option = pick(self.option, options, missing=f"{item.name} has no option")
        items = _items(step.table, self.who, self.section)
        # A file may list an ability once for each time that it was learned.
        learned = step[self.who].sheet.abilities if item is owner and self.section != "gear" else ()
        namesakes = [one.lock for one in learned if one.lock and same(one.name, item.name)]
        if any(same(option, taken) for one in (lock, *namesakes) for taken in one.chosen):
            raise Refusal(f"{option} is chosen already: take another of {item.name}'s options.")
        item = replace(item, lock=replace(lock, chosen=(*lock.chosen, option)))
        if self.action is not None and isinstance(owner, Ability) and isinstance(item, Ability):
            items[self.index] = _with_action(owner, self.action, item)
        else:
            items[self.index] = item
        old = step[self.who].character
        said = f"{old.name} locks {item.name} to {option}"
        _store(step, self.who, _with_items(old, self.section, items), said)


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


class SetRank(Action):
    who: int
    name: str
    value: int

    def label(self, table: Table) -> str:
        is_tier = table[self.who].character.tier(self.name)
        return f"set {self.name} to {self.value if is_tier else rank_text(self.value)}"

    def perform(self, step: Step) -> None:
        old = step[self.who].character
        sheet = with_rank(old, self.name, self.value)
        if tier := old.tier(self.name):
            said = edit_wording.is_now(f"{old.name}'s {tier.name}", self.value, tier.base)
        elif node := old.node(self.name):
            ranks = rank_text(self.value), rank_text(node.base)
            said = edit_wording.is_now(f"{old.name}'s {node.name}", *ranks)
        else:
            said = edit_wording.added(old.name, sheet.skills[-1])
        EditSheet(self.who, sheet, self.label(step.table), said).perform(step)
