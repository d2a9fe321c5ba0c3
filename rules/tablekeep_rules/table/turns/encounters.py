"""Starting a prepared encounter (T4). The action holds all that it needs, and reads no file."""

from dataclasses import replace

from tablekeep_rules import limits
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.table.conditions.conditions import SetEnvironment
from tablekeep_rules.table.core.prepared import Spoils, Troop
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.turns import fights, roster, sequence
from tablekeep_rules.table.turns.joining import add_copies
from tablekeep_rules.table.turns.spoils import joined


class StartEncounter(Action):
    """During a sequence its creatures arrive as reinforcements. Outside one it starts afresh."""

    name: str
    party: tuple[fights.Entrant, ...] = ()
    troops: tuple[Troop, ...] = ()
    """Their rounds count from the one in which it starts, which is 1."""
    stakes: Spoils = Spoils()
    notes: str = ""

    def label(self, table: Table) -> str:
        return f"start {self.name}"

    def perform(self, step: Step) -> None:
        _clear_last_fight(step)
        step.say(f"Encounter: {self.name}", kind="round")
        # An encounter's name may give away what is hidden in it.
        step.events[-1:] = [replace(line, secret=True) for line in step.events[-1:]]
        environments = tuple(_begin(step, one) for one in self.stakes.environments if one.amount)
        fights.take_places(step, self.party)
        passed = max(step.table.round - 1, 0)
        for troop in self.troops:
            if troop.round > 1:
                step.change(waves=(*step.table.waves, replace(troop, round=troop.round + passed)))
            else:
                more = sum(one.origin == troop.origin for one in self.troops) > 1
                add_copies(step, troop, numbered=more)
        stakes = replace(self.stakes, names=(self.name,), environments=environments)
        notes = dict.fromkeys(filter(None, [step.table.encounter_notes, self.notes.strip()]))
        step.change(encounter=step.table.encounter or self.name, encounter_notes="\n".join(notes))
        step.change(stakes=joined(step.table.stakes, stakes))
        if not step.table.round:
            sequence.Start().perform(step)


def _begin(step: Step, environment: Amount) -> Amount:
    """Gives the Tiers that it added."""
    old = find(step.table.environments, environment.name)
    more = min(environment.amount, limits.TIER - (old.amount if old else 0))
    if more:
        SetEnvironment(environment.name, more).perform(step)
    return Amount(environment.name, more)


def end_environments(step: Step, added: tuple[Amount, ...]) -> None:
    """Tiers that came from elsewhere stay."""
    for one in added:
        if find(step.table.environments, one.name):
            SetEnvironment(one.name, -one.amount).perform(step)


def leftover_copies(table: Table) -> tuple[int, ...]:
    """Those whom a new encounter clears away."""
    creatures = map(table.__getitem__, fights.from_last_fight(table))
    return tuple(one.id for one in creatures if not (one.source or one.is_pc))


def _clear_last_fight(step: Step) -> None:
    """Its loot and XP stay on offer."""
    if not step.table.round and (last := step.table.spoils):
        end_environments(step, last.environments)
        step.change(spoils=replace(last, environments=()))
    if copies := leftover_copies(step.table):
        roster.Remove(copies).perform(step)
