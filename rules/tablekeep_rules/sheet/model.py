"""What people chose for a character. Everything that follows from it is in `character`.

Field names are the keys of a sheet file. Order is data, so collections are tuples.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from tablekeep_rules.ruleset.model import Amount, Refill

Kind = Literal["pc", "npc", "simple"]
KIND_TITLES: dict[Kind, str] = {"pc": "Player character", "npc": "NPC", "simple": "Simple enemy"}

Extra = tuple[tuple[str, object], ...]
"""Keys that Tablekeep does not know, with their plain data, kept to be written back."""


@dataclass(frozen=True)
class Node:
    name: str
    rank: int
    line: str = ""
    """Only an attribute of one's own says its line."""
    extra: Extra = ()


@dataclass(frozen=True)
class PoolEntry:
    name: str
    total: int | None = None
    used: int = 0
    refills: Refill | None = None
    extra: Extra = ()
    passing: bool = field(default=False, compare=False)
    """Play added it only to hold `used`, and takes it away again. No file holds this."""

    @property
    def is_leftover(self) -> bool:
        return self.passing and self == PoolEntry(self.name)


@dataclass(frozen=True)
class Effect:
    """`modifies` with one of add, multiply and divide; or `damage`; or only `text`."""

    name: str = ""
    """Only an effect on the sheet has a name and rounds; an ability's takes the ability's."""
    modifies: str = ""
    add: Fraction | None = None
    multiply: Fraction | None = None
    divide: Fraction | None = None
    damage: int | None = None
    type: str = ""
    text: str = ""
    rounds: int | None = None
    alone: bool = False
    """Never a duplicate of another effect of its name."""
    token: str = ""
    """Shared by all that one use of an ability landed; the table maps it to the creator."""
    extra: Extra = ()


@dataclass(frozen=True)
class Timer:
    """Stacks of a condition that go when the rounds run out."""

    name: str
    stacks: int
    rounds: int
    extra: Extra = ()


@dataclass(frozen=True)
class LockOption:
    name: str
    passive: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Lock:
    options: tuple[LockOption, ...]
    chosen: tuple[str, ...] = ()
    extra: Extra = ()

    @property
    def open_options(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options if option.name not in self.chosen)


@dataclass(frozen=True)
class Ability:
    name: str
    text: str = ""
    cost: tuple[Amount, ...] = ()
    roll: tuple[str, ...] = ()
    defense: tuple[str, ...] = ()
    dc: int | None = None
    body_parts: tuple[str, ...] = ()
    target: Literal["self", "other"] = "self"
    damage: int | None = None
    type: str = ""
    duration: int | None = None
    upkeep: str = ""
    effects: tuple[Effect, ...] = ()
    passive: tuple[Effect, ...] = ()
    grants: tuple[Amount, ...] = ()
    lock: Lock | None = None
    actions: tuple["Ability", ...] = ()
    extra: Extra = ()

    @property
    def is_active(self) -> bool:
        """Using it costs, rolls or causes something."""
        asks = any((self.cost, self.roll, self.effects, self.upkeep))
        return asks or self.damage is not None or self.duration is not None


@dataclass(frozen=True)
class Gear:
    name: str
    text: str = ""
    rank: int | None = None
    roll: tuple[str, ...] = ()
    armour: int = 0
    absorbed: int = 0
    """Damage taken since it was last mended, when armour absorbs in total (K9)."""
    range: str = ""
    """As typed; `ruleset.units` reads it."""
    damage: int | None = None
    type: str = ""
    bulk: Fraction = Fraction(0)
    count: int = 1
    equipped: bool = True
    wielded: bool = False
    passive: tuple[Effect, ...] = ()
    lock: Lock | None = None
    extra: Extra = ()

    @property
    def in_use(self) -> bool:
        return self.equipped and self.count > 0

    @property
    def is_weapon(self) -> bool:
        return bool(self.roll or self.range or self.type or self.damage is not None) or (
            self.rank is not None and not self.armour
        )


@dataclass(frozen=True)
class LedgerEntry:
    """Points gained (positive) or spent (negative), and on what."""

    text: str
    points: int = 0
    date: str = ""
    extra: Extra = ()


@dataclass(frozen=True)
class Sheet:
    name: str
    ruleset: str = "combined"
    """A bundled name, or a path relative to the sheet."""
    kind: Kind = "pc"
    player: str = ""
    training_limit: int = 1
    size: int = 0
    xp: int = 0
    frame: str = ""
    greatest: tuple[Amount, ...] = ()
    """An attribute's greatest rank, where it differs from the frame's (A1)."""
    defense: tuple[str, ...] = ()
    attributes: tuple[Node, ...] = ()
    skills: tuple[Node, ...] = ()
    domains: tuple[Node, ...] = ()
    tiers: tuple[Amount, ...] = ()
    pools: tuple[PoolEntry, ...] = ()
    conditions: tuple[Amount, ...] = ()
    timers: tuple[Timer, ...] = ()
    effects: tuple[Effect, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gear: tuple[Gear, ...] = ()
    notes: str = ""
    ledger: tuple[LedgerEntry, ...] = ()
    portrait: str = ""
    """A small JPEG or PNG in base64, so that it travels with the sheet."""
    extra: Extra = ()

    @property
    def abilities_and_actions(self) -> list[Ability]:
        """Each ability, followed by its sub-actions."""
        return [one for ability in self.abilities for one in (ability, *ability.actions)]
