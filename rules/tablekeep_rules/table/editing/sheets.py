"""Changing a sheet as a whole, or its ranks, with its Locks kept final (V5)."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, put, same
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.locks import loses_a_choice, made_locks
from tablekeep_rules.sheet.model import Node, Sheet
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.sheet.renaming import renamings
from tablekeep_rules.sheet.revising import checked
from tablekeep_rules.table.core.events import EventKind
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.editing import descriptions
from tablekeep_rules.table.editing.renamed import carry_over


def revise(step: Step, who: int, character: Character, text: str, kind: EventKind = "edit") -> None:
    creature = step[who]
    if character == creature.character:
        return
    step.put(replace(creature, character=checked(creature.character, character)[0]))
    carry_over(step, who, renamings(creature.character, character))
    step.say(text, who, kind=kind)


class EditSheet(Action):
    """Any change that leaves each made Lock as it is. `what` reads like "change the notes"."""

    edits = True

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
        revise(step, self.who, Character(new, creature.ruleset), said)


class SetNotes(Action):
    """Comes with each pause in typing, so it stays out of the log."""

    edits = True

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

    edits = True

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
        revise(step, self.who, self.character, self.said or f"{old.name}: {self.what}", kind)


class EditDetails(Action):
    """Changes the name, ruleset, portrait and the like. Names in the order stay unique."""

    edits = True

    who: int
    character: Character
    what: str

    def label(self, table: Table) -> str:
        return self.what

    def perform(self, step: Step) -> None:
        table, old, new = step.table, step[self.who].character, self.character
        renamed = new.name != old.name and self.who in table.order
        if renamed and any(same(table[w].name, new.name) for w in table.order if w != self.who):
            raise Refusal(f"Another {new.name} is in the order.")
        ReplaceSheet(self.who, new, self.what, descriptions.details_changed(old, new)).perform(step)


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
    if node and section == "gear":
        gear = character.gear | {node.handle: replace(character.gear[node.handle], rank=value)}
        return replace(sheet, gear=tuple(gear.values()))
    items, name = getattr(sheet, section), node.name if node else skill.name if skill else name
    item = find(items, name) or Node(name, value)
    return replace(sheet, **{section: put(items, replace(item, rank=value))})  # type: ignore[arg-type]


class SetRank(Action):
    edits = True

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
            said = descriptions.is_now(f"{old.name}'s {tier.name}", self.value, tier.base)
        elif node := old.node(self.name):
            ranks = rank_text(self.value), rank_text(node.base)
            said = descriptions.is_now(f"{old.name}'s {node.name}", *ranks)
        else:
            said = descriptions.added(old.name, sheet.skills[-1])
        EditSheet(self.who, sheet, self.label(step.table), said).perform(step)
