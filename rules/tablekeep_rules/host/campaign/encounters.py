"""Bringing prepared enemies, or ones made up on the spot, into the order."""

from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.campaign.encounters import Encounter, Group, read_encounter
from tablekeep_rules.files.campaign.index import stray_copies
from tablekeep_rules.host.campaign.campaign import LARGEST_PARTY
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.ruleset.model import Amount, Mechanic, Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.model import Gear, Node, PoolEntry, Sheet
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.table.turns import fights, roster, sequence

__all__ = ["Encounter", "Group", "quick_enemy", "read_encounter", "start_encounter"]


class StartEncounter(Action):
    """During a sequence its creatures arrive as reinforcements. Outside one it starts afresh."""

    name: str
    arrivals: tuple[Action, ...]
    notes: str = ""

    def label(self, table: Table) -> str:
        return f"start {self.name}"

    def perform(self, step: Step) -> None:
        _clear_leftovers(step)
        step.say(f"Encounter: {self.name}", kind="round")
        # An encounter's name may give away what is hidden in it.
        step.events[-1] = replace(step.events[-1], secret=True)
        roster.SetInitiative(fights.from_last_fight(step.table)).perform(step)
        for arrival in self.arrivals:
            arrival.perform(step)
        notes = dict.fromkeys(filter(None, [step.table.encounter_notes, self.notes.strip()]))
        step.change(encounter=step.table.encounter or self.name, encounter_notes="\n".join(notes))
        if not step.table.round:
            sequence.Start().perform(step)


def _clear_leftovers(step: Step) -> None:
    creatures = map(step.table.__getitem__, fights.from_last_fight(step.table))
    if copies := tuple(one.id for one in creatures if not (one.source or one.is_pc)):
        roster.Remove(copies).perform(step)


def _party(keeper: Keeper, sheets: list[Path]) -> list[Action]:
    """The player characters at the table; if there are none, the party's sheets."""
    if players := [one for one in keeper.host.table.playing.values() if one.is_pc]:
        return [roster.Join(tuple(pc.id for pc in players if pc.initiative is None))]
    if len(sheets) > LARGEST_PARTY:
        raise Refusal("Open the sheets of those who are playing first.")
    copies = stray_copies(sheets)
    return [roster.Add(*keeper.load(path)) for path in sheets if path not in copies]


def start_encounter(encounter: Encounter, home: Path, keeper: Keeper, party: list[Path]) -> Action:
    arrivals = _party(keeper, party) if encounter.party else []
    for group in encounter.creatures:
        character, origin = keeper.load(home / group.sheet)
        if group.simple:
            character = Character(replace(character.sheet, kind="simple"), character.ruleset)
        options = group.count, group.initiative, group.hidden, group.shared
        arrivals.append(roster.Add(character, origin, *options, numbered=False))
    return StartEncounter(encounter.name, tuple(arrivals), encounter.notes)


def quick_enemy(
    ruleset: Ruleset,
    reference: str,
    name: str = "",
    *,
    rank: int = 1,
    health: int | None = None,
    damage: int = 1,
    armour: int = 0,
    simple: bool = True,
) -> Character:
    """Every attribute and Tier is `rank`. Health that is not given follows from the formula."""
    nodes = ruleset.attributes if ruleset.has(Mechanic.NODES) else ()
    tiers = ruleset.tiers if ruleset.has(Mechanic.TIERS) else ()
    gear = [Gear("Weapon", roll=ruleset.roles.attack, damage=damage, wielded=True)]
    if armour:
        gear.append(Gear("Protection", armour=armour))
    sheet = Sheet(
        name.strip() or "Enemy",
        reference,
        "simple" if simple else "npc",
        attributes=tuple(Node(rule.name, rank) for rule in nodes),
        tiers=tuple(Amount(rule.name, rank) for rule in tiers),
        pools=(PoolEntry(ruleset.roles.health, health),) if health else (),
        gear=tuple(gear),
    )
    return Character(sheet, ruleset)
