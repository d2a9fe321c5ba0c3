"""How the parts of a sheet are headed, on screen and on paper (V4)."""

from collections.abc import Sequence
from dataclasses import replace

from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.language.kinds import Trigger
from tablekeep_rules.ruleset.language.outcomes import outcomes_text
from tablekeep_rules.ruleset.language.quantities import Duration, Quantity, counted, shown, whole
from tablekeep_rules.ruleset.model import ARMOUR, Amount, Mechanic, Ruleset
from tablekeep_rules.ruleset.units import distance_text
from tablekeep_rules.sheet.character import Character, RankedNode
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.sheet.model import Ability, Cost, Gear, Grant
from tablekeep_rules.wording import Number, listed, number


def pool_text(names: tuple[str, ...]) -> str:
    return " › ".join(names)


def shows_armour(character: Character) -> bool:
    """Where damage is dice, few wear any, so 0 is left out."""
    ruleset, armour = character.ruleset, character.value(ARMOUR).amount
    return ruleset.has(Mechanic.ARMOUR) or bool(ruleset.armour_counts and armour)


def cost_text(cost: Sequence[Amount | Cost | Grant]) -> str:
    def pool(part: Amount | Cost | Grant) -> str:
        # Other pools' names cannot be made singular safely: think of Focus.
        return part.name[:-1] if part.amount == 1 and part.name.endswith("Actions") else part.name

    return ", ".join(f"{shown(part.amount)} {pool(part)}" for part in cost)


def damage_text(damage: Quantity | None, kind: str, brief: bool = False) -> str:
    """Such as "3 Heat damage". If `brief`, a type stands for the word damage: "3 Heat"."""
    parts = ["" if damage is None else shown(damage), kind, "" if brief and kind else "damage"]
    return " ".join(filter(None, parts))


def bulk_number(bulk: Number, ruleset: Ruleset) -> str:
    """Such as 2 or 0.4. Where the ruleset counts in tenths, the second is N4 (M2)."""
    in_tenths = ruleset.words.tenth and 0 < bulk < 1 and (bulk * 10).denominator == 1
    return f"{ruleset.words.tenth}{int(bulk * 10)}" if in_tenths else number(bulk)


def bulk_figure(character: Character) -> str:
    """Such as "3 of 8"."""
    of = f" of {number(limit.amount)}" if (limit := character.bulk_limit) else ""
    return bulk_number(character.bulk.amount, character.ruleset) + of


def bulk_text(character: Character) -> str:
    """Such as "bulk 3 of 8". Nothing, with no limit and nothing bulky."""
    return f"bulk {bulk_figure(character)}" if character.bulk_limit or character.bulk.amount else ""


def attribute_lines(character: Character) -> list[tuple[str, list[RankedNode]]]:
    lines: dict[str, tuple[str, list[RankedNode]]] = {}
    for node in character.nodes:
        if node.section == "attributes":
            lines.setdefault(fold(node.line), (node.line, []))[1].append(node)
    return list(lines.values())


def heading(ability: Ability) -> str:
    """What follows the name: "(cost; roll; defense; body parts)", leaving out empty parts."""
    defense = f"vs {pool_text(ability.defense)}" if ability.defense else ""
    body_parts = ", ".join(ability.body_parts)
    parts = [cost_text(ability.cost), pool_text(ability.roll), defense, body_parts]
    return f"({'; '.join(filter(None, parts))})" if any(parts) else ""


def casting_text(ability: Ability, ruleset: Ruleset) -> list[str]:
    """Nothing if it lands in its user's own turn, or its cost is no plain number (S5)."""
    energy = ruleset.subject(ruleset.roles.energy)
    costs = (part.amount for part in ability.cost if ruleset.subject(part.name) == energy)
    turns = next((one for one in costs if isinstance(one, int)), 0)
    return [f"takes {turns} turns"] * (ruleset.casts_slowly and turns > 1 and not ability.when)


def ability_details(
    ability: Ability, ruleset: Ruleset, brief: bool = False, left: int | None = None
) -> list[str]:
    """Short phrases for what the heading, the text and the Lock leave out.

    Pass it through `worked_out` for numbers, or as it is written for formulas. `left` is how many
    of its uses are.
    """
    details = [] if ability.level is None else [f"Level {shown(ability.level)}"]
    details += () if brief else ability.tags
    if ability.when:
        only = f", if {shown(ability.if_)}" if ability.if_ else ""
        details.append(f"reaction {Trigger.moment_text(ability.when)}{only}")
    if ability.uses is not None:
        of = "" if left in (None, ability.uses) else f"{left} of "
        details.append(f"{of}{counted(ability.uses, 'use')} a {ability.per}")
    details += casting_text(ability, ruleset)
    details += [f"uses {ability.ammo}"] if ability.ammo else []
    details += filter(None, [ability.range and f"range {ability.range}", ability.area])
    if ability.dc is not None:
        details.append(f"{ruleset.words.dc} {shown(ability.dc)}")
    if ability.damage is not None:
        details.append(damage_text(ability.damage, ability.type, brief))
    details += (outcome.describe() for outcome in ability.does)
    details += map(effect_text, ability.effects)
    if (duration := ability.duration) is not None:
        details.append(
            shown(duration) if isinstance(duration, Duration) else counted(duration, "round")
        )
    if ability.turns is not None:
        details.append(counted(ability.turns, "turn"))
    if ability.on_miss:
        details.append(f"on a miss, {outcomes_text(ability.on_miss)}")
    if ability.upkeep:
        details.append(f"upkeep on {ability.upkeep}")
    details += ("always " * (not one.when) + effect_text(one) for one in ability.passive)
    return details + [f"grants {cost_text([grant])}" for grant in ability.grants]


def action_text(action: Ability, ruleset: Ruleset, brief: bool = False) -> str:
    """An item's action in one line: "Drink: heal 1d6"."""
    title = f"{action.name} {heading(action)}".strip()
    return ": ".join(filter(None, [title, ", ".join(ability_details(action, ruleset, brief))]))


def entry_details(entry: Ability | Gear, ruleset: Ruleset) -> list[str]:
    """What an entry of the library does, and then what it takes."""
    options = [option.name for option in entry.lock.options] if entry.lock else []
    lock = [f"choose {listed(options, 'or')}"] * bool(options)
    if isinstance(entry, Ability):
        does = replace(entry, level=None, uses=None, ammo="", range="", area="", dc=None)
        first = ability_details(does, ruleset, brief=True)
        rest = (one for one in ability_details(entry, ruleset, brief=True) if one not in first)
        return [*first, *lock, heading(entry), *rest]
    return [*gear_details(entry, ruleset, brief=True), *lock]


def gear_details(
    item: Gear, ruleset: Ruleset, brief: bool = False, left: int | None = None
) -> list[str]:
    """Short phrases for all but the item's name, rank, text and Lock.

    `brief` keeps to what matters in play, with no roll, bulk or "wielded". `left` is how much of
    its ammunition is.
    """
    details = [pool_text(item.roll)] if item.roll and not brief else []
    if item.damage is not None or item.type:
        details.append(damage_text(item.damage, item.type, brief))
    details += (outcome.describe() for outcome in item.does)
    if item.on_miss:
        details.append(f"on a miss, {outcomes_text(item.on_miss)}")
    if item.ammo:
        details.append(f"uses {item.ammo}" + ("" if left is None else f" ({left or 'none'} left)"))
    if item.range:
        distance = distance_text(item.range, ruleset.units)
        details.append(distance if brief else f"range {distance}")
    if item.armour:
        worn = ruleset.has(Mechanic.ARMOUR) and ruleset.options.armour == "total" and item.absorbed
        of = f"{max(whole(item.armour) - item.absorbed, 0)} of " if worn else ""
        details.append(f"armour {of}{shown(item.armour)}")
    details += map(effect_text, item.passive)
    details += (f"grants {cost_text([grant])}" for grant in item.grants)
    details += (action_text(action, ruleset, brief) for action in item.actions)
    details += () if brief else (*item.tags, *["consumable"] * item.consumable)
    if item.bulk and not brief:
        details.append(f"bulk {bulk_number(item.bulk, ruleset)}")
    if item.count != 1:
        details.append(f"×{item.count}")
    if not item.equipped:
        details.append("stowed")
    elif item.wielded and not brief:
        details.append("wielded")
    return details
