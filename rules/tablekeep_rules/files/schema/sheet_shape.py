"""The keys of a sheet file."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any, get_args

from tablekeep_rules import limits
from tablekeep_rules.files.schema.language_shape import (
    COMPARISON,
    COUNT,
    EFFECT_KEYS,
    EFFECTS,
    MOMENT,
    OUTCOME_LIST,
    SIGNED,
    STANDING,
    WORD,
    Numeric,
    stray_outcome,
)
from tablekeep_rules.files.schema.language_shape import PROSE as PROSE
from tablekeep_rules.files.schema.records import ByName, ListOf, Record, unique_pairs
from tablekeep_rules.files.schema.scalars import (
    Exact,
    Keyword,
    Parsed,
    Text,
    Whole,
    plainly,
    quoted,
)
from tablekeep_rules.files.schema.shapes import Invalid, Reading, Shape
from tablekeep_rules.files.yaml.tree import YamlNode
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.language.quantities import parse_cost, parse_duration
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.ruleset.units import parse_tenths
from tablekeep_rules.sheet import model
from tablekeep_rules.sheet.faults import ADDED_KEYS, RANGES
from tablekeep_rules.sheet.money import THOUSANDS
from tablekeep_rules.sheet.ranks import parse_rank, rank_text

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


_OPTION = Record(model.LockOption, short="passive", name=None, passive=EFFECTS)


class _Options(ByName):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> tuple[Any, ...]:
        """An option maps straight to its effects, even when there is only one."""
        for place, value in enumerate(node.items if node.kind == "map" else ()):
            if value.kind == "map" and not value.get("passive"):
                node.items[place] = effects = YamlNode("list", value.start, value.end)
                effects.items = [value] if value.items else []
        return super().read(node, reading, base)

    def data(self, value: Any) -> Any:
        data = {option.name.strip(): EFFECTS.data(option.passive) for option in value}
        return data if any(data.values()) else list(data)


_OPTIONS = _Options(_OPTION, listed={}, strict=True)
_LOCK = _LockShape(
    model.Lock,
    options=_OPTIONS,
    chosen=ListOf(Text(), strict=True),
    picks=STANDING,
    added=ADDED_KEYS[model.Lock],
)
_NODES = ByName(Record(model.Node, short="rank", name=None, rank=RANK, line=WORD))

_COST = Numeric(COUNT.plain, parse_cost, "a number, a formula, or a choice such as 1 to 3")
_DURATION = Numeric(COUNT.plain, parse_duration, "rounds, or a time such as 3 minutes")
_GRANTS = ByName(Record(model.Grant, short="amount", name=None, amount=STANDING))
_PERIOD = Keyword({period: period for period in get_args(model.Period)}, {"day": "rest"})
_LOST_HEADING = re.compile(r" *: *\r?\n {3,}#{1,6} ")
_ON_ITEMS = ("consumable", "armour", "price")
_ON_ACTIONS = (
    "cost",
    "uses",
    "per",
    "effects",
    "duration",
    "turns",
    "target",
    "when",
    "dc",
    "defense",
)


def _stray_on_ability(key: str) -> str:
    if key in EFFECT_KEYS:
        return "It belongs in an effect, under “effects” or “passive”."
    return "Only an item has it." if key in _ON_ITEMS else stray_outcome(key)


def _stray_on_item(key: str) -> str:
    if key in EFFECT_KEYS:
        return "It belongs in an effect, under “passive”."
    if key in _ON_ACTIONS:
        return "Put it on one of the item's “actions”."
    return "An item's Level is its “rank”." if key == "level" else stray_outcome(key)


class _ItemName(Text):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> str:
        """People have kept a count of shots here."""
        name = super().read(node, reading, base)
        if not node.style and re.fullmatch(r"-?\d+( ?/ ?\d+)?|yes|no|true|false", fold(name)):
            hint = "List the ammunition as gear with a “count”, and name it here."
            raise Invalid(f"{quoted(name)} is not an item's name. {hint}")
        return name


class _Bulk(Exact):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> Fraction:
        tenths = parse_tenths(plainly(node.text)) if node.kind == "scalar" else None
        return super().read(node, reading, base) if tenths is None else tenths

    def schema(self, definitions: dict[str, Any]) -> dict[str, Any]:
        return super().schema(definitions) | {"pattern": "^(-?[0-9]+/|N)[0-9]+$"}


class _Coins(Whole):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> int:
        """People write thousands with a comma, and leave a coin blank when they have none."""
        text = plainly(node.text) if node.kind == "scalar" else "?"
        if re.fullmatch(r"[0-9]+\.000", text):
            raise Invalid(f"{quoted(text)} may mean a thousand times as many. Leave out the point.")
        many = int(text.replace(",", "")) if re.fullmatch(THOUSANDS, text) else None
        if node.blank or (many is not None and many <= self.most):
            return many or 0
        return super().read(node, reading, base)


class _Story(Shape):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> tuple[model.Chapter, ...]:
        """A text with no headings is one chapter."""
        if node.kind == "scalar":
            return (model.Chapter("Story", PROSE.read(node, reading, None)),)
        if node.kind == "list":
            raise Invalid("expected “Heading: text” for each part, and no “-” before it.")
        pairs = unique_pairs(node, reading, fold)
        return tuple(model.Chapter(k.text.strip(), self._text(k, v, reading)) for _, k, v in pairs)

    def _text(self, key: YamlNode, node: YamlNode, reading: Reading) -> str:
        """A Markdown list that was typed with no “|” above it is a list to YAML."""
        if node.kind == "list" and all(item.kind == "scalar" for item in node.items):
            return "".join(f"- {self._text(key, item, reading)}\n" for item in node.items)
        if not node.style and _LOST_HEADING.match(reading.text, key.end):
            hint = f"If it is part of the text, put “|” after “{key.text[:60]}:”."
            reading.warn(key, f"The line below starts with “#”, so it is a comment. {hint}")
        return "" if node.blank else str(reading.value(PROSE, node, key.text[:60]))

    def data(self, value: Any) -> Any:
        return {chapter.name.strip(): chapter.text for chapter in value}

    def stand_in(self) -> tuple[()]:
        return ()

    def schema(self, definitions: dict[str, Any]) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": PROSE.schema(definitions)}


_SHARED: dict[str, Any] = {
    "short": "name",
    "text": PROSE,
    "range": WORD,
    "ammo": _ItemName(nullable=True),
    "damage": COUNT,
    "type": WORD,
    "does": OUTCOME_LIST,
    "on_miss": OUTCOME_LIST,
    "passive": EFFECTS,
    "grants": _GRANTS,
    "lock": _LOCK,
}
ABILITY = Record(
    model.Ability,
    added=ADDED_KEYS[model.Ability],
    strays=_stray_on_ability,
    level=Numeric(Whole(*RANGES["level"]), STANDING.parse),
    when=MOMENT,
    if_=COMPARISON,
    cost=ByName(Record(model.Cost, short="amount", name=None, amount=_COST)),
    uses=STANDING,
    per=_PERIOD,
    dc=SIGNED,
    area=WORD,
    duration=_DURATION,
    turns=COUNT,
    upkeep=WORD,
    effects=EFFECTS,
    actions=None,
    **_SHARED,
    **_whole("used"),
)
ABILITY.shapes["actions"] = ListOf(ABILITY)
GEAR = Record(
    model.Gear,
    added=ADDED_KEYS[model.Gear],
    strays=_stray_on_item,
    rank=RANK,
    armour=STANDING,
    bulk=_Bulk(),
    price=WORD,
    in_=WORD,
    actions=ListOf(ABILITY),
    **_SHARED,
    **_whole("absorbed", "count"),
)
SHEET = Record(
    model.Sheet,
    what="a sheet",
    always=("ruleset",),
    added=ADDED_KEYS[model.Sheet],
    used_up=amounts(limits.NUMBER),
    ruleset=WORD,
    alias=WORD,
    frame=WORD,
    greatest=amounts(limits.RANK),
    attributes=_NODES,
    skills=_NODES,
    domains=_NODES,
    tiers=amounts(limits.TIER),
    pools=ByName(Record(model.PoolEntry, name=None, passing=None, **_whole("total", "used"))),
    conditions=amounts(limits.STACKS, listed={"amount": 1}),
    timers=ListOf(
        Record(model.Timer, added=ADDED_KEYS[model.Timer], **_whole("stacks", "rounds", "turns"))
    ),
    effects=EFFECTS,
    abilities=ListOf(ABILITY),
    gear=ListOf(GEAR),
    purse=ByName(Record(Amount, short="amount", name=None, amount=_Coins(0, limits.NUMBER))),
    story=_Story(),
    notes=PROSE,
    ledger=ListOf(Record(model.LedgerEntry, **_whole("points"))),
    portrait=WORD,
    hand_off=Record(model.HandOff, holds=amounts(limits.NUMBER)),
    **_whole("training_limit", "size", "xp"),
)
