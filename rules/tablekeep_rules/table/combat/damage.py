"""Damage, armour, Injury and healing (K9, K10)."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from tablekeep_rules import limits
from tablekeep_rules.dice.roll import Die, Entry, Roll, throw
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, same
from tablekeep_rules.ruleset.model import ARMOUR, Mechanic
from tablekeep_rules.sheet.headings import damage_text
from tablekeep_rules.sheet.ranks import TIER_DIE
from tablekeep_rules.table.combat import concentration
from tablekeep_rules.table.conditions import conditions, pools
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.secrecy import OPEN, Source, source_of
from tablekeep_rules.table.core.state import Creature, Due, Table
from tablekeep_rules.table.core.step import Action, Step, whom
from tablekeep_rules.wording import number

INJURES_ON = 3
HEALS_ON = 6


def absorbed(creature: Creature, points: int, kind: str) -> int:
    """How much of a direct hit the creature's armour takes."""
    ruleset = creature.ruleset
    if not (ruleset.has(Mechanic.ARMOUR) and ruleset.damage_type(kind).armour):
        return 0
    return max(0, min(points, int(creature.character.amount(ARMOUR))))


def _take_points(
    step: Step, who: int, points: int, kind: str, cause: str, source: Source, *, direct: bool
) -> None:
    creature = step[who]
    roles, rule = creature.ruleset.roles, creature.ruleset.damage_type(kind)
    pool = pools.pool_of(creature, rule.pool)
    stopped = absorbed(creature, points, kind) if direct else 0
    through = points - stopped
    known = find(creature.ruleset.damage_types, kind)
    why = f"{points} {known.name if known else kind or 'damage'}"
    why += (f" from {cause}" if cause else "") + (f", {stopped} absorbed" if stopped else "")
    _wear_armour(step, who, stopped)
    if not through:
        bare = f"{creature.name} is unharmed"
        step.say(f"{bare} ({why})", who, rule="K9", numbers=(0,), bare=bare, source=source)
        return
    pools.lose(step, who, pool.name, through, why, "K10", source)
    if same(pool.name, roles.health):
        if roles.severe_threshold:
            threshold = max(int(creature.character.amount(roles.severe_threshold)), 0)
            conditions.gain(step, who, roles.wounded, through - threshold, "K10")
        if through >= pool.left:
            conditions.gain(step, who, roles.unconscious, rule="C5")
    if pool.rule.ruling and through >= pool.left > 0:
        step.ask_ruling(who, pool.rule.ruling, "P3", emptied=pool.name)
    if direct and not step[who].character.out_cold:
        concentration.call_for_check(step, who)


def take(step: Step, who: int, amount: int, kind: str, cause: str, source: Source = OPEN) -> None:
    """Damage that is no direct hit. It is dice first where the ruleset rolls for Injury."""
    _take_points(step, who, _points(step, who, amount), kind, cause, source, direct=False)


def _dice(amount: int, title: str) -> Roll:
    limits.within(amount, 1, limits.DAMAGE_DICE, f"The number of {title} dice")
    return Roll((Die(TIER_DIE, title),) * amount, title)


def _points(step: Step, who: int, dice: int, entry: Entry = None, healing: bool = False) -> int:
    """What so many dice give, where the ruleset rolls for Injury. Elsewhere each is a point."""
    if not step[who].ruleset.has(Mechanic.INJURY):
        return dice
    if dice <= 0:
        return 0
    least, what = (HEALS_ON, "healing") if healing else (INJURES_ON, "Injury")
    outcome = throw(_dice(dice, what), step.face, entry)
    faces = outcome.throws[0] if outcome.throws else ()
    points = sum(face >= least for face in faces) if faces else outcome.result
    limits.within(points, 0, limits.NUMBER, what)
    shown = f" ({', '.join(map(str, faces))})" if 0 < len(faces) <= 30 else ""
    text = f"{step[who].name}: {dice}d{TIER_DIE}{shown} give {points} {what}"
    step.say(text, who, rule="K10", numbers=(points,), bare="")
    return points


def _wear_armour(step: Step, who: int, points: int) -> None:
    creature = step[who]
    worn = creature.character.best_armour
    if points and worn and creature.ruleset.options.armour == "total":
        used = replace(worn, absorbed=min(worn.absorbed + points, worn.armour))
        step.write(who, gear=tuple(used if g is worn else g for g in creature.sheet.gear))


def make_due(step: Step, who: int, amount: int, kind: str, **fields: Any) -> None:
    """A hit makes damage fall due, which the GM may still change (K1). `fields` are the `Due`'s."""
    what = f"{damage_text(amount, kind)} from "
    step.fall_due("damage", who, what, "K1", tell_cause=True, amount=amount, type=kind, **fields)


def _question(table: Table, due: Due, answer: Answer) -> Question:
    creature = table[due.who]
    amount = due.amount if answer.amount is None else answer.amount
    limits.within(amount, 0, limits.NUMBER, "Damage")
    kind, cause = f"{due.type} " if due.type else "", table.cause_of(due)
    if creature.ruleset.has(Mechanic.INJURY) and amount:
        mean = number(round(amount * Fraction(TIER_DIE - INJURES_ON + 1, TIER_DIE), 1))
        detail = f"{amount}d{TIER_DIE} {kind}from {cause}: about {mean} Injury"
        return Question("damage", detail, ((due.who, _dice(amount, "Injury")),), amount=amount)
    stopped = absorbed(creature, amount, due.type)
    pool = pools.pool_of(creature, creature.ruleset.damage_type(due.type).pool)
    after = f"{pool.name} {pool.left} → {max(pool.left - amount + stopped, 0)}"
    armour = f", {stopped} absorbed" if stopped else ""
    detail = f"{amount} {kind}from {cause}{armour}: {after}"
    return Question("damage", detail, amount=amount, verb="Apply")


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    amount = _question(step.table, due, answer).amount or 0
    if amount != due.amount:
        step.say(f"the damage is {amount}, not {due.amount}", due.who, kind="ruling", rule="K1")
    cause, source = step.table.cause_of(due), source_of(step.table, due)
    cause = "" if source.secret else cause  # the victim's log lines are not secret
    points = _points(step, due.who, amount, answer.entry(0))
    _take_points(step, due.who, points, due.type, cause, source, direct=True)


def _require_amount(amount: int, as_dice: bool, what: str) -> None:
    limits.within(amount, 0, limits.DAMAGE_DICE if as_dice else limits.NUMBER, what)


class Damage(Action):
    """A direct hit on each creature."""

    who: tuple[int, ...]
    amount: int
    type: str = ""
    as_dice: bool = False
    """Where the ruleset rolls for Injury, `amount` is dice and not points."""

    def label(self, table: Table) -> str:
        return f"deal {self.amount} damage to {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        _require_amount(self.amount, self.as_dice, "Damage")
        for who in self.who:
            points = _points(step, who, self.amount) if self.as_dice else self.amount
            _take_points(step, who, points, self.type, "", OPEN, direct=True)


class Heal(Action):
    """Restores each creature's own health pool."""

    who: tuple[int, ...]
    amount: int
    as_dice: bool = False

    def label(self, table: Table) -> str:
        return f"heal {whom(table, self.who)}"

    def perform(self, step: Step) -> None:
        _require_amount(self.amount, self.as_dice, "Healing")
        for who in self.who:
            creature = step[who]
            points = _points(step, who, self.amount, healing=True) if self.as_dice else self.amount
            pools.regain(step, who, pools.pool_of(creature, creature.ruleset.roles.health), points)


class Mend(Action):
    edits = True

    who: int

    def label(self, table: Table) -> str:
        return f"mend {table[self.who].name}'s armour"

    def perform(self, step: Step) -> None:
        creature = step[self.who]
        if not any(item.absorbed for item in creature.sheet.gear):
            raise Refusal(f"{creature.name} has no armour in need of mending.")
        step.write(self.who, gear=tuple(replace(item, absorbed=0) for item in creature.sheet.gear))
        step.say(f"{creature.name}'s armour is mended", self.who, rule="K9")


_DUE = DueKind("damage", _question, _resolve, figure_name=lambda *_: "Damage", cause_names="weapon")
RULES = MechanicRules(due_kinds=(_DUE,))
