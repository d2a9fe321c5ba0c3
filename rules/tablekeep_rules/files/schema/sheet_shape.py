"""The keys of a sheet file."""

from dataclasses import replace
from typing import Any

from tablekeep_rules import limits
from tablekeep_rules.files.schema.records import ByName, ListOf, Record
from tablekeep_rules.files.schema.scalars import Parsed, Text, Whole, plainly
from tablekeep_rules.files.schema.shapes import Reading
from tablekeep_rules.files.yaml.tree import YamlNode
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet import model
from tablekeep_rules.sheet.faults import RANGES
from tablekeep_rules.sheet.ranks import parse_rank, rank_text

PROSE = Text(prose=True)
WORD = Text(nullable=True)
RANK = Parsed("a rank, such as 2, 4+1 or d8", lambda text: parse_rank(plainly(text)), rank_text)


def amounts(most: int, listed: dict[str, Any] | None = None) -> ByName:
    return ByName(Record(Amount, short="amount", name=None, amount=Whole(0, most)), listed)


def _whole(*names: str) -> dict[str, Any]:
    return {name: Whole(*RANGES[name]) for name in names}


class _LockShape(Record):
    def read(self, node: YamlNode, reading: Reading, base: Any, **known: Any) -> model.Lock:
        """A choice takes the spelling of its option."""
        lock: model.Lock = super().read(node, reading, base)
        spelt = {fold(option.name): option.name for option in lock.options}
        return replace(lock, chosen=tuple(spelt.get(fold(name), name) for name in lock.chosen))


_EFFECTS = ListOf(
    Record(model.Effect, modifies=WORD, type=WORD, text=PROSE, **_whole("damage", "rounds"))
)
_OPTION = Record(model.LockOption, short="passive", name=None, passive=_EFFECTS)


class _Options(ByName):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> tuple[Any, ...]:
        """An option maps straight to its effects, even when there is only one."""
        for place, value in enumerate(node.items if node.kind == "map" else ()):
            if value.kind == "map" and not value.get("passive"):
                node.items[place] = effects = YamlNode("list", value.start, value.end)
                effects.items = [value] if value.items else []
        return super().read(node, reading, base)

    def data(self, value: Any) -> Any:
        data = {option.name.strip(): _EFFECTS.data(option.passive) for option in value}
        return data if any(data.values()) else list(data)


_OPTIONS = _Options(_OPTION, listed={}, strict=True)
_LOCK = _LockShape(model.Lock, options=_OPTIONS, chosen=ListOf(Text(), strict=True))
_NODES = ByName(Record(model.Node, short="rank", name=None, rank=RANK, line=WORD))

ABILITY = Record(
    model.Ability,
    short="name",
    text=PROSE,
    cost=amounts(limits.NUMBER),
    type=WORD,
    upkeep=WORD,
    effects=_EFFECTS,
    passive=_EFFECTS,
    grants=amounts(limits.NUMBER),
    lock=_LOCK,
    actions=None,
    **_whole("dc", "damage", "duration"),
)
ABILITY.shapes["actions"] = ListOf(ABILITY)

GEAR = Record(
    model.Gear,
    short="name",
    text=PROSE,
    rank=RANK,
    range=WORD,
    type=WORD,
    passive=_EFFECTS,
    lock=_LOCK,
    **_whole("armour", "absorbed", "damage", "count"),
)

SHEET = Record(
    model.Sheet,
    what="a sheet",
    always=("ruleset",),
    ruleset=WORD,
    frame=WORD,
    greatest=amounts(limits.RANK),
    attributes=_NODES,
    skills=_NODES,
    domains=_NODES,
    tiers=amounts(limits.TIER),
    pools=ByName(Record(model.PoolEntry, name=None, passing=None, **_whole("total", "used"))),
    conditions=amounts(limits.STACKS, listed={"amount": 1}),
    timers=ListOf(Record(model.Timer, **_whole("stacks", "rounds"))),
    effects=_EFFECTS,
    abilities=ListOf(ABILITY),
    gear=ListOf(GEAR),
    notes=PROSE,
    ledger=ListOf(Record(model.LedgerEntry, **_whole("points"))),
    portrait=WORD,
    **_whole("training_limit", "size", "xp"),
)
