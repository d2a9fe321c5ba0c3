"""The keys of a ruleset file."""

from typing import Any

from tablekeep_rules import limits
from tablekeep_rules.files.schema.language_shape import EFFECTS
from tablekeep_rules.files.schema.records import ByName, ListOf, Record
from tablekeep_rules.files.schema.scalars import Keyword, Parsed, Whole
from tablekeep_rules.files.schema.shapes import Reading
from tablekeep_rules.files.schema.sheet_shape import PROSE, amounts
from tablekeep_rules.files.yaml.tree import YamlNode
from tablekeep_rules.names import find, fold
from tablekeep_rules.ruleset import model
from tablekeep_rules.ruleset.formula import Formula

FORMULA = Parsed("a formula, such as 2 + Power", Formula, lambda formula: formula.text)
_AMOUNTS = amounts(limits.NUMBER)
_RANK = Whole(0, limits.RANK)
_COLOURS = ("grey", "red", "blue", "violet", "green", "amber")
_NO_DIE = dict.fromkeys(("null", "~", "off", "no", "false", "0"))
_DRAMA_DIE = Keyword(
    {20: 20, 12: 12, 10: 10, "none": None}, {"d20": 20, "d12": 12, "d10": 10, **_NO_DIE}
)


def _rules(kind: type, listed: dict[str, Any] | None = None, **shapes: Any) -> ByName:
    most = limits.ENTRIES if kind is model.SkillRule else limits.POOLS
    return ByName(Record(kind, name=None, **shapes), listed, inherits=True, most=most)


class _Currency(ByName):
    def read(self, node: YamlNode, reading: Reading, base: Any) -> tuple[Any, ...]:
        """A new coin worth 1 starts a currency of its own, where others join the inherited one."""
        coins, named = super().read(node, reading, base), {fold(key.text) for key in node.keys}
        if any(coin.amount == 1 and not find(base or (), coin.name) for coin in coins):
            return tuple(coin for coin in coins if fold(coin.name) in named)
        return coins


_COIN = Record(model.Amount, short="amount", name=None, amount=Whole(1, limits.NUMBER))
_CONDITIONS = _rules(
    model.ConditionRule,
    listed={},
    text=PROSE,
    brings=_AMOUNTS,
    amount=FORMULA,
    passive=EFFECTS,
    added=("passive", "floor", "eased_by_healing", "worsens", "fatal_fumble", "ends_effects"),
)
CONDITION = _CONDITIONS.record
RULESET = Record(
    model.Ruleset,
    what="a ruleset",
    added=("currency",),
    game=None,
    currency=_Currency(_COIN, inherits=True, most=limits.POOLS),
    mechanics=ListOf(Keyword({one.value: one for one in model.Mechanic}), frozenset),
    round_seconds=Whole(1, 600),
    base_difficulty=Whole(0, 1000),
    options=Record(model.Options, drama_die=_DRAMA_DIE, upkeep_limit=FORMULA),
    words=Record(model.Words, added=("tenth",)),
    costs=Record(
        model.Costs, attack=_AMOUNTS, counter=_AMOUNTS, distract=_AMOUNTS, refresh=_AMOUNTS
    ),
    attributes=_rules(model.AttributeRule, short="line"),
    skills=_rules(model.SkillRule, listed={}),
    tiers=_rules(model.TierRule, listed={}),
    pools=_rules(
        model.PoolRule,
        short="total",
        added=("also_called",),
        total=FORMULA,
        colour=Keyword({colour: colour for colour in _COLOURS}, {"gray": "grey"}),
    ),
    values=_rules(model.ValueRule, short="formula", formula=FORMULA),
    damage_types=_rules(model.DamageRule, short="pool", added=("physical",)),
    conditions=_CONDITIONS,
    frames=_rules(
        model.Frame,
        text=PROSE,
        least=_RANK,
        greatest=_RANK,
        attributes=_rules(model.RankRange, least=_RANK, greatest=_RANK),
    ),
)
RULESET.other_keys += ("extends",)
