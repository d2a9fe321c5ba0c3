"""Bringing prepared enemies, or ones made up on the spot, into the order."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tablekeep_rules.errors import Refusal, TablekeepError
from tablekeep_rules.files.campaign.encounters import (
    Encounter,
    Group,
    Loot,
    encounter_problems,
    read_encounter,
)
from tablekeep_rules.files.campaign.index import stray_copies
from tablekeep_rules.host.campaign.campaign import LARGEST_PARTY
from tablekeep_rules.host.saving.keeper import Keeper
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Amount, Mechanic, Ruleset
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.fresh import reusable
from tablekeep_rules.sheet.model import Ability, Gear, Node, PoolEntry, Sheet
from tablekeep_rules.table.core.prepared import Spoils, Troop
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.turns import fights
from tablekeep_rules.table.turns.encounters import StartEncounter
from tablekeep_rules.table.turns.spoils import bundles

__all__ = [
    "Encounter", "Group", "Loot", "encounter_warnings", "is_bare", "party_from_files",
    "quick_enemy", "read_encounter", "start_encounter", "troop_of",
]  # fmt: skip


def encounter_warnings(path: Path, home: Path) -> list[str]:
    problems = encounter_problems(path, home)
    return [f"Line {one.line}: {one.message}" for one in problems if one.warning]


def _party(keeper: Keeper, sheets: list[Path]) -> tuple[fights.Entrant, ...]:
    """Those at the table; if there are none, the party's sheets. Each with its companions."""
    table = keeper.host.table
    if table.pcs:
        return fights.entrants(table, fights.party(table))
    return party_from_files(keeper, sheets)


def party_from_files(keeper: Keeper, sheets: list[Path]) -> tuple[fights.Entrant, ...]:
    table = keeper.host.table
    if len(sheets) > LARGEST_PARTY:
        raise Refusal("Open the sheets of those who are playing first.")
    copies = stray_copies(sheets)
    loaded = [keeper.load(path) for path in sheets if path not in copies]
    for character, source in loaded:
        for file in Creature(0, character, source).companion_files:
            with suppress(TablekeepError):  # its owner's sheet says what is wrong
                one = keeper.load(Path(file))
                is_new = all(one[1] != known for _, known in loaded)
                loaded += [one] * (is_new and table.is_played(Creature(0, *one)))
    return tuple(fights.Entrant(*one) for one in loaded)


def is_bare(item: Gear) -> bool:
    """It says only what it is called, how many there are, and what holds it."""
    return item == Gear(item.name, count=item.count, in_=item.in_, extra=item.extra)


def _loot(gear: tuple[Gear, ...], library: Iterable[Ability | Gear]) -> Iterator[Gear]:
    entries = [one for one in library if isinstance(one, Gear)] if any(map(is_bare, gear)) else []
    for item in gear:
        entry = find(entries, item.name) if is_bare(item) else None
        yield replace(reusable(entry), count=item.count, in_=item.in_) if entry else item


def troop_of(group: Group, home: Path, keeper: Keeper) -> Troop:
    character, origin = keeper.load(home / group.sheet)
    if group.simple:
        character = Character(replace(character.sheet, kind="simple"), character.ruleset)
    options = group.count, group.initiative, group.hidden, group.shared
    return Troop(character, origin, *options, round=group.arrives)


def start_encounter(
    encounter: Encounter,
    home: Path,
    keeper: Keeper,
    party: list[Path],
    library: Iterable[Ability | Gear] = (),
) -> StartEncounter:
    """Reads every file that the encounter will need, and changes nothing."""
    table, loot = keeper.host.table, encounter.loot
    placed = (who for who in fights.party(table) if who in table.order)
    side = _party(keeper, party) if encounter.party else fights.entrants(table, placed)
    troops = tuple(troop_of(group, home, keeper) for group in encounter.creatures)
    gear = tuple(bundle for _, bundle in bundles(tuple(_loot(loot.gear, library))))
    stakes = Spoils((), gear, loot.purse, encounter.xp, encounter.environments)
    return StartEncounter(encounter.name, side, troops, stakes, encounter.notes)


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
