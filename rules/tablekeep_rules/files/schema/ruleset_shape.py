"""The keys of a ruleset file."""

from typing import Any

from tablekeep_rules import limits
from tablekeep_rules.files.schema.language_shape import EFFECTS
from tablekeep_rules.files.schema.records import ByName, ListOf, Record
from tablekeep_rules.files.schema.scalars import Keyword, Parsed, Whole
from tablekeep_rules.files.schema.sheet_shape import PROSE, amounts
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
    game=None,
    mechanics=ListOf(Keyword({one.value: one for one in model.Mechanic}), frozenset),
    round_seconds=Whole(1, 600),
    base_difficulty=Whole(0, 1000),
    options=Record(model.Options, drama_die=_DRAMA_DIE, upkeep_limit=FORMULA),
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
