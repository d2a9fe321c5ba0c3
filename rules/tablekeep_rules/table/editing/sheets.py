"""Changing a sheet as a whole, or its ranks, with its Locks kept final (V5)."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, same
from tablekeep_rules.sheet.character import Character, RankedNode
from tablekeep_rules.sheet.locks import loses_a_choice, made_locks
from tablekeep_rules.sheet.model import Sheet
from tablekeep_rules.sheet.prices import at_level
from tablekeep_rules.sheet.ranks import rank_text
from tablekeep_rules.sheet.renaming import renamings
from tablekeep_rules.sheet.revising import checked
from tablekeep_rules.table.core.events import EventKind
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.editing import descriptions
from tablekeep_rules.table.editing.renamed import carry_over


def put_revised(step: Step, who: int, character: Character) -> None:
    creature = step[who]
    step.put(replace(creature, character=checked(creature.character, character)[0]))
    carry_over(step, who, renamings(creature.character, character))


def revise(step: Step, who: int, character: Character, text: str, kind: EventKind = "edit") -> None:
    if character != step[who].character:
        put_revised(step, who, character)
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


def _with_rank(character: Character, node: RankedNode, rank: int) -> Sheet:
    if node.section != "gear":
        return at_level(character.sheet, node.section, node.name, rank)
    item = replace(character.gear[node.handle], rank=limits.within(rank, 0, limits.RANK, "A rank"))
    return replace(character.sheet, gear=tuple((character.gear | {node.handle: item}).values()))


class SetRank(Action):
    """Sets a node's rank or a Tier. A ruleset's skill that the sheet lacks is learned."""

    edits = True

    who: int
    name: str
    value: int

    def label(self, table: Table) -> str:
        is_tier = table[self.who].character.tier(self.name)
        return f"set {self.name} to {self.value if is_tier else rank_text(self.value)}"

    def perform(self, step: Step) -> None:
        old, value = step[self.who].character, self.value
        if tier := old.tier(self.name):
            sheet = at_level(old.sheet, "tiers", tier.name, value)
            said = descriptions.is_now(f"{old.name}'s {tier.name}", value, tier.base)
        elif node := old.node(self.name):
            sheet = _with_rank(old, node, value)
            ranks = rank_text(value), rank_text(node.base)
            said = descriptions.is_now(f"{old.name}'s {node.name}", *ranks)
        elif skill := find(old.ruleset.skills, self.name):
            sheet = at_level(old.sheet, "skills", skill.name, value)
            said = descriptions.added(old.name, sheet.skills[-1])
        else:
            raise Refusal(f"{old.name} has no node or Tier called “{self.name}”.")
        EditSheet(self.who, sheet, self.label(step.table), said).perform(step)
