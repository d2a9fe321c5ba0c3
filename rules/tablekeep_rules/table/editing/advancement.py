"""Awarding points and spending them, with a ledger on the sheet (A1, A2)."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import spliced
from tablekeep_rules.sheet.model import LedgerEntry
from tablekeep_rules.sheet.prices import Part, bought, entered, offer_for
from tablekeep_rules.table.core.secrecy import Source
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step, whom
from tablekeep_rules.table.editing.sheets import EditSheet
from tablekeep_rules.wording import number


class Award(Action):
    """Gives each creature the points; a negative number takes them back."""

    edits = True

    who: tuple[int, ...]
    points: int
    text: str = ""
    date: str = ""
    text_is_secret: bool = False
    """As an encounter's name is, which may give away what was hidden in it."""

    def label(self, table: Table) -> str:
        word = table[self.who[0]].ruleset.words.points
        return f"award {number(self.points)} {word} to {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        if not self.who:
            raise Refusal("Choose who is to have the award.")
        if not self.points:
            raise Refusal("An award of 0 changes nothing.")
        limits.within(self.points, -limits.NUMBER, limits.NUMBER, "An award")
        text, verb = self.text.strip(), "gains" if self.points > 0 else "loses"
        for who in dict.fromkeys(self.who):
            sheet = entered(step[who].sheet, LedgerEntry(text or "Award", self.points, self.date))
            step.write(who, xp=sheet.xp, ledger=sheet.ledger)
            word = step[who].ruleset.words.points
            said = f"{sheet.name} {verb} {abs(self.points)} {word}"
            line = f"{said}: {text}" if text else said
            numbers, facts = (self.points,), (step[who].public_name, word)
            source = Source(secret=self.text_is_secret)
            step.say(
                line,
                who,
                rule="A1",
                numbers=numbers,
                bare=said,
                source=source,
                topic="award",
                facts=facts,
            )


class Advance(Action):
    """Raises a node or Tier by 1, or learns a skill or domain. Too few points is no refusal."""

    edits = True

    who: int
    part: Part
    name: str
    date: str = ""
    free: bool = False

    def label(self, table: Table) -> str:
        return f"advance {table[self.who].name}'s {self.name.strip()}"

    def perform(self, step: Step) -> None:
        creature = step[self.who]
        offer = offer_for(creature.character, self.part, self.name)
        sheet = bought(creature.sheet, offer, self.date, self.free)
        word = creature.ruleset.words.points
        raises = f"raises {offer.name} to {offer.written(offer.level + 1)}"
        said = f"{sheet.name} {f'learns {offer.name}' if offer.new else raises}"
        said += " without paying" if self.free else f" for {offer.price} {word}"
        said += f", and now owes {-sheet.xp}" if sheet.xp < 0 and not self.free else ""
        said += f". That is {offer.warning}" if offer.warning else ""
        EditSheet(self.who, sheet, self.label(step.table), said).perform(step)


class AmendLedger(Action):
    """Changes a line, or with None removes it. The balance follows; ranks and Tiers do not."""

    edits = True

    who: int
    index: int
    entry: LedgerEntry | None

    def label(self, table: Table) -> str:
        return f"{'change' if self.entry else 'remove'} a line of the ledger"

    def perform(self, step: Step) -> None:
        sheet = step[self.who].sheet
        if not 0 <= self.index < len(sheet.ledger):
            raise Refusal("That line is no longer in the ledger.")
        if self.entry and not self.entry.text.strip():
            raise Refusal("A line of the ledger must say what it is for.")
        old, new = sheet.ledger[self.index], (self.entry,) if self.entry else ()
        xp = sheet.xp - old.points + sum(entry.points for entry in new)
        limits.within(xp, -limits.NUMBER, limits.NUMBER, "The balance")
        said = f"{sheet.name} {'changes' if new else 'removes'} the ledger's line “{old.text}”"
        said += f", leaving {number(xp)} {step[self.who].ruleset.words.points}" * (xp != sheet.xp)
        amended = replace(sheet, xp=xp, ledger=spliced(sheet.ledger, self.index, *new))
        EditSheet(self.who, amended, self.label(step.table), said).perform(step)
