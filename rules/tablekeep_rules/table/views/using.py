"""What can be told of using an ability or item before it is aimed."""

from collections.abc import Iterator

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.language.kinds import RollChange
from tablekeep_rules.ruleset.language.outcomes import Clearing, Draining, Giving, Healing, Restoring
from tablekeep_rules.ruleset.language.quantities import TIER, exact, naming
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.sheet.abilities import Usable, worked_out
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.effects import lowers
from tablekeep_rules.sheet.model import Ability, Effect
from tablekeep_rules.table.abilities import casting, paying
from tablekeep_rules.table.conditions import pools
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.table.core.step import Step, require_played
from tablekeep_rules.table.settling import settle


def why_not_use(table: Table, who: int, usable: Usable) -> str:
    """Whatever its targets, and at the least that it can cost.

    It stops once the cost is paid, so it is quick enough to ask for every row of a sheet.
    """
    try:
        require_played(table, table[who])
        action = casting.Use(who, usable.handle)
        _, use = action.declared(table, lambda many, sides: many, usable=usable)
        pools.pay(Step(table, lambda sides: 1, settle), who, casting.cost_of(table, use), "")
    except Refusal as refusal:
        return str(refusal)
    return ""


def is_use_of(use: AbilityUse, usable: Usable) -> bool:
    return (use.parent, use.ability.name) == (usable.parent, usable.part.item.name)


def _is_bad_condition(ruleset: Ruleset, name: str) -> bool:
    rule, roles = ruleset.condition(name), ruleset.roles
    lent = (effect.worked(naming({TIER: 1})) for effect in rule.passive)
    felling = (roles.dead, roles.unconscious, roles.grappled, roles.wounded)
    by_role = any(same(name, other) for other in felling)
    return bool(rule.defense or rule.tiring) or by_role or any(map(_hinders, lent))


def _hinders(effect: Effect) -> bool:
    weaker = sum(RollChange.levels(effect)) < 0 or min(exact(effect.dice), exact(effect.by)) < 0
    return bool(effect.cannot) or effect.damage is not None or weaker or lowers(effect)


def _hindrances(ruleset: Ruleset, ability: Ability) -> Iterator[bool]:
    """For each thing that it plainly does for or against its target, whether it is against."""
    for outcome in (one for one in ability.does if one.to != "self"):
        if isinstance(outcome, Healing | Restoring | Clearing | Draining):
            yield isinstance(outcome, Draining)
        elif isinstance(outcome, Giving) and _is_bad_condition(ruleset, outcome.give):
            yield True
    for effect in ability.effects:
        if effect.add is not None and ruleset.knows_condition(effect.modifies):
            yield _is_bad_condition(ruleset, effect.modifies) != lowers(effect)
        elif not effect.text:
            yield _hinders(effect)


def is_for_foes(character: Character, usable: Usable) -> bool:
    """It deals damage, meets a defense, or does its target nothing but harm."""
    ability = usable.ability
    if ability.harms or ability.defense:
        return True
    against = list(_hindrances(character.ruleset, worked_out(character, ability)))
    return bool(against) and all(against)


def needs_aim(character: Character, usable: Usable) -> bool:
    """A bomb has no `target` to say that it is not meant for its user."""
    return usable.written.target == "other" or is_for_foes(character, usable)


def has_choice_of_cost(character: Character, usable: Usable) -> bool:
    return len(paying.choices(character, usable)) > 1
