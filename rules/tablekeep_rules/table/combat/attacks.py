"""Attacks and counter-attacks (K1, K2)."""

from dataclasses import replace
from functools import partial

from tablekeep_rules.dice.roll import checked_face
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import fold
from tablekeep_rules.ruleset.model import Amount, Mechanic
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.dice_pool import gather, rollable_names
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.rolls import PHYSICAL, Plan
from tablekeep_rules.table.combat import damage, stray_shots
from tablekeep_rules.table.conditions import pools
from tablekeep_rules.table.core.events import Topic
from tablekeep_rules.table.core.state import Creature, Table
from tablekeep_rules.table.core.step import Action, Step, require, require_awake
from tablekeep_rules.table.rolls import rolling
from tablekeep_rules.table.rolls.rolling import Side, plan_side


def weapons(character: Character) -> dict[str, Gear]:
    """By handle, wielded ones first."""
    carried = [(h, item) for h, item in character.gear.items() if item.is_weapon and item.count]
    return dict(sorted(carried, key=lambda one: one[1] not in character.wielded))


def wielded_weapons(character: Character) -> list[str]:
    return [handle for handle, item in weapons(character).items() if item in character.wielded]


def attack_names(character: Character, names: tuple[str, ...]) -> tuple[str, ...]:
    """With no names, the first wielded weapon. A weapon with no `roll` joins the usual attack."""
    if not names:
        names = tuple(wielded_weapons(character)[:1])
    usual = character.ruleset.roles.attack
    beside_usual = gather(character, (*usual, *names))
    only_gear = len(beside_usual.gear) == len(set(map(fold, names)))
    return (*usual, *names) if only_gear and not any(g.roll for g in beside_usual.gear) else names


def plan_attack(table: Table, side: Side) -> Plan:
    require_awake(table[side.who])
    names = attack_names(table[side.who].character, side.names)
    plan = plan_side(table, replace(side, names=names, situation=side.situation.plus("attack")))
    if plan.ability:
        raise Refusal(f"{plan.ability} is an ability: use it, so that its cost and damage count.")
    return plan


def plan_defense(table: Table, side: Side, attack: Plan, *, lenient: bool = False) -> Plan:
    """`lenient` leaves out names that the defender lacks, as one from another game does."""
    character, names = table[side.who].character, side.names
    if lenient:
        own, skills, *_ = rollable_names(character)
        has_die = any(fold(name) in map(fold, own) for name in names)
        names = tuple(n for n in names if has_die and fold(n) in map(fold, own + skills))
    situation = side.situation.plus("defense")
    side = replace(side, names=names or character.usual_defense, situation=situation)
    return plan_side(table, side, against=attack)


def hit_damage(
    attacker: Creature, plan: Plan, base: int, margin: int, target: Creature | None = None
) -> int:
    """The margin plus `base`; where damage is dice, `base` alone and at least 1.

    The target's ruleset says which, or the attacker's for somebody not at the table.
    """
    if {PHYSICAL, "attack"} <= plan.tags:
        base -= sum(held.amount for held in attacker.character.conditions if held.rule.weakens)
    as_dice = (target or attacker).ruleset.has(Mechanic.INJURY)
    return max(base, 1) if as_dice else max(base + margin, 0)


class Attack(Action):
    attacker: Side
    defender: Side
    counter: bool = False
    stray_die: int | None = None
    """A real d2 for a shot into a grapple; 1 strikes the ally."""
    secret: bool = False

    def label(self, table: Table) -> str:
        return f"{table[self.attacker.who].name}'s attack on {table[self.defender.who].name}"

    def plans(self, table: Table) -> tuple[Plan, Plan]:
        if self.attacker.who == self.defender.who:
            raise Refusal("An attack needs a target other than the attacker.")
        attack = plan_attack(table, self.attacker)
        if not self.counter:
            return attack, plan_defense(table, self.defender, attack)
        require(table[self.defender.who], Mechanic.COUNTER, "counter-attacks")
        return attack, plan_attack(table, self.defender)

    def perform(self, step: Step) -> None:
        step.secret = self.secret
        sides, plans = (self.attacker, self.defender), self.plans(step.table)
        attacker, defender = step[self.attacker.who], step[self.defender.who]
        pay_for(step, self.attacker, attacker.ruleset.costs.attack, "attacks", "K1")
        if self.counter:
            pay_for(step, self.defender, defender.ruleset.costs.counter, "counter-attacks", "K2")
        if "off-hand" not in self.attacker.situation:
            step.update(attacker.id, last_attack=self.attacker.names)
        step.update(attacker.id, last_target=defender.id)
        topic: Topic = "counter-attack" if self.counter else "attack"
        verdict = rolling.contest(step, sides, plans, "K2" if self.counter else "K1", topic)
        if verdict.winner is None:
            weapon = plans[0].weapon or Gear("")
            step.ask_ruling(
                defender.id,
                "attack ties. Does it hit?",
                "R8",
                tie="hit",
                amount=hit_damage(attacker, plans[0], weapon.damage or 0, 1, defender),
                type=weapon.type,
                by=attacker.id,
                possessive=True,
                may_stray=stray_shots.may_stray(plans[0]),
                stray_die=self.stray_die and checked_face(self.stray_die, 2),
            )
        elif verdict.winner == 0 or self.counter:
            winner = verdict.winner
            self._hit(step, sides[winner].who, sides[1 - winner].who, plans[winner], verdict.margin)

    def _hit(self, step: Step, by: int, target: int, plan: Plan, margin: int) -> None:
        weapon = plan.weapon or Gear("")
        amount = partial(hit_damage, step[by], plan, weapon.damage or 0, margin)
        cause = weapon.name or "attack"
        struck: int | None = target
        if stray_shots.may_stray(plan):
            shot = f"{step[by].name}'s {cause}"
            struck = stray_shots.who_is_struck(step, shot, by, target, amount(), self.stray_die)
        if struck:
            dealt = amount(step[struck])
            damage.make_due(step, struck, dealt, weapon.type, cause=cause, by=by, possessive=True)


def pay_for(step: Step, side: Side, cost: tuple[Amount, ...], doing: str, rule: str) -> None:
    """The cost of an attack, a counter-attack or a distraction, where the table charges them."""
    waived = "free" in side.situation or "off-hand" in side.situation
    charged = cost if step[side.who].ruleset.options.action_costs and not waived else ()
    pools.pay(step, side.who, pools.owed(step.table, side.who, charged), doing, rule)
