"""Damage, armour, Injury and healing (K9, K10)."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from tablekeep_rules import limits
from tablekeep_rules.dice.roll import Die, Entry, Roll, throw
from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import find, same
from tablekeep_rules.ruleset.language.quantities import AMOUNT, INJURY, ROLL_NAMES
from tablekeep_rules.ruleset.model import Amount, Mechanic
from tablekeep_rules.sheet.character import Character, Pool
from tablekeep_rules.sheet.headings import damage_text
from tablekeep_rules.sheet.ranks import TIER_DIE
from tablekeep_rules.sheet.remembering import remembered_for_rolls
from tablekeep_rules.table.combat import concentration
from tablekeep_rules.table.combat.protection import INJURES_ON, Protection, protection, type_words
from tablekeep_rules.table.conditions import conditions, pools, wearing_off
from tablekeep_rules.table.core.events import Happening, tag_values
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.secrecy import OPEN, Source, source_of
from tablekeep_rules.table.core.state import Creature, Due, Table
from tablekeep_rules.table.core.step import Action, Step, whom
from tablekeep_rules.wording import number

HEALS_ON = 6


class Harm(NamedTuple):
    """All about some damage but its amount."""

    kind: str = ""
    cause: str = ""
    source: Source = OPEN
    direct: bool = True
    by: int | None = None
    tags: tuple[str, ...] = ()
    values: tuple[Amount, ...] = ()
    """What the names of its dealer's roll stand for."""


def _protection(creature: Creature, harm: Harm) -> Protection:
    return protection(creature.character, harm.kind, harm.tags, harm.direct)


@remembered_for_rolls
def _pool_hit(character: Character, kind: str) -> str:
    return character.damage_type(kind).pool


def _take_points(step: Step, who: int, points: int, harm: Harm) -> None:
    creature, kind = step[who], harm.kind
    character, ruleset = creature.character, creature.ruleset
    guard = _protection(creature, harm)
    stopped = (guard.after_dice if ruleset.has(Mechanic.INJURY) else guard).against(points)
    pool = pools.pool_of(creature, _pool_hit(character, kind))
    through = limits.bounded(points - sum(stopped))
    why = ""
    if not step.quiet:
        known = find(ruleset.damage_types, kind)
        why = f"{points} {known.name if known else kind or 'damage'}"
        why += f" from {harm.cause}" if harm.cause else ""
        why = ", ".join([why, *(["immune"] if guard.is_immune else stopped.notes())])
    _wear_armour(step, who, stopped.armour)
    if through:
        pools.lose(step, who, pool.name, int(through), why, "K10", harm.source)
    else:
        bare = f"{creature.name} is unharmed"
        step.say(f"{bare} ({why})", who, rule="K9", numbers=(0,), bare=bare, source=harm.source)
    if stopped.shields:
        wearing_off.shielded(step, who, stopped.shields)
    if through:
        _follow_damage(step, who, pool, int(through), harm)


def _follow_damage(step: Step, who: int, before: Pool, through: int, harm: Harm) -> None:
    character = step[who].character
    roles = character.ruleset.roles
    is_health = same(before.name, roles.health)
    taken: tuple[Amount, ...] = ()
    if step.listens(who, "takes damage", "falls") or step.listens(harm.by, "deals damage"):
        tags = tag_values((*type_words(character, harm.kind), *harm.tags))
        amounts = Amount(AMOUNT, through), Amount(INJURY, through * is_health), *tags
        taken = (*amounts, *(one for one in harm.values if one.name not in ROLL_NAMES))
        step.happen("takes damage", who, harm.by, taken)
        step.happen("deals damage", harm.by, who, (*amounts, *harm.values))
    if is_health and roles.severe_threshold:
        threshold = max(int(character.amount(roles.severe_threshold)), 0)
        conditions.gain(step, who, roles.wounded, through - threshold, "K10")
    if is_health and through >= before.left:
        cause = Happening("falls", who, harm.by, taken)
        conditions.gain(step, who, roles.unconscious, rule="C5", cause=cause)
    pools.remind_if_emptied(step, who, before, through)
    if harm.direct and not step[who].character.out_cold:
        concentration.call_for_check(step, who)


def _take(step: Step, who: int, amount: int, harm: Harm, entry: Entry = None) -> None:
    """It is dice first where the ruleset rolls for Injury."""
    guard = _protection(step[who], harm)
    points = amount if guard.is_immune else _points(step, who, amount, entry, guard.face)
    _take_points(step, who, points, harm)


def take(
    step: Step,
    who: int,
    amount: int,
    kind: str,
    cause: str,
    source: Source = OPEN,
    tags: tuple[str, ...] = (),
) -> None:
    """Damage that is no direct hit."""
    amount = min(amount, limits.DAMAGE_DICE) if step[who].ruleset.has(Mechanic.INJURY) else amount
    _take(step, who, amount, Harm(kind, cause, source, direct=False, tags=tags))


def heal(step: Step, who: int, amount: int, as_dice: bool = True) -> None:
    """Points, or healing dice where damage is dice."""
    points = _points(step, who, amount, None, HEALS_ON, "healing") if as_dice else amount
    pools.regain(step, who, pools.pool_of(step[who], step[who].ruleset.roles.health), points)


def _dice(amount: int, title: str) -> Roll:
    limits.within(amount, 1, limits.DAMAGE_DICE, f"The number of {title} dice")
    return Roll((Die(TIER_DIE, title),) * amount, title)


def _points(step: Step, who: int, dice: int, entry: Entry, least: int, what: str = "Injury") -> int:
    """What so many dice give, where the ruleset rolls for Injury. Elsewhere each is a point."""
    if not step[who].ruleset.has(Mechanic.INJURY):
        return dice
    if dice <= 0:
        return 0
    outcome = throw(_dice(dice, what), step.face, entry)
    faces = outcome.throws[0] if outcome.throws else ()
    points = sum(face >= least for face in faces) if faces else outcome.result
    limits.within(points, 0, limits.NUMBER, what)
    shown = f" ({', '.join(map(str, faces))})" if 0 < len(faces) <= 30 else ""
    text = f"{step[who].name}: {dice}d{TIER_DIE}{shown} give {points} {what}"
    text += f", counting from {least}" * (what == "Injury" and least != INJURES_ON and bool(faces))
    step.say(text, who, rule="K10", numbers=(points,), bare="")
    return points


def _mean_points(dice: int, least: int) -> Fraction:
    return dice * Fraction(max(TIER_DIE - least + 1, 0), TIER_DIE)


def expected_loss(creature: Creature, amount: int, harm: Harm) -> float:
    """The health that so much damage takes on average, before any shield."""
    ruleset, guard = creature.ruleset, _protection(creature, harm)._replace(shields=0)
    pool = creature.character.damage_type(harm.kind).pool
    if guard.is_immune or not same(pool, ruleset.roles.health):
        return 0
    if ruleset.has(Mechanic.INJURY):
        return float(_mean_points(amount, guard.face))
    return amount - sum(guard.against(amount))


def expected_healing(creature: Creature, amount: int) -> float:
    as_dice = creature.ruleset.has(Mechanic.INJURY)
    return float(_mean_points(amount, HEALS_ON)) if as_dice else amount


def _wear_armour(step: Step, who: int, points: int) -> None:
    creature = step[who]
    wears = points and creature.ruleset.options.armour == "total"
    if wears and (worn := creature.character.best_armour):
        used = replace(
            worn, absorbed=min(worn.absorbed + points, creature.character.armour_of(worn))
        )
        step.write(who, gear=tuple(used if g is worn else g for g in creature.sheet.gear))


def make_due(step: Step, who: int, amount: int, kind: str, **fields: Any) -> None:
    """A hit makes damage fall due, which the GM may still change (K1). `fields` are the `Due`'s."""
    amount = min(amount, limits.NUMBER)
    what = "" if step.quiet else f"{damage_text(amount, kind)} from "
    step.fall_due("damage", who, what, "K1", tell_cause=True, amount=amount, type=kind, **fields)


def _amount(due: Due, answer: Answer) -> int:
    amount = due.amount if answer.amount is None else answer.amount
    return limits.within(amount, 0, limits.NUMBER, "Damage")


def _question(table: Table, due: Due, answer: Answer) -> Question:
    creature = table[due.who]
    amount = _amount(due, answer)
    kind, cause = f"{due.type} " if due.type else "", table.cause_of(due)
    guard = protection(creature.character, due.type, due.tags)
    if guard.is_immune:
        return Question(
            "damage", f"{amount} {kind}from {cause}: immune", amount=amount, verb="Apply"
        )
    if creature.ruleset.has(Mechanic.INJURY) and amount:
        mean = number(round(_mean_points(amount, guard.face), 1))
        face = f", counting from {guard.face}" * (guard.face != INJURES_ON)
        detail = f"{amount}d{TIER_DIE} {kind}from {cause}{face}: about {mean} Injury"
        detail += f", less a shield of {guard.shields}" * bool(guard.shields)
        return Question("damage", detail, ((due.who, _dice(amount, "Injury")),), amount=amount)
    stopped = guard.against(amount)
    pool = pools.pool_of(creature, creature.character.damage_type(due.type).pool)
    after = f"{pool.name} {pool.left} → {max(pool.left - amount + sum(stopped), 0)}"
    detail = f"{', '.join([f'{amount} {kind}from {cause}', *stopped.notes()])}: {after}"
    return Question("damage", detail, amount=amount, verb="Apply")


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    amount = _amount(due, answer)
    if amount != due.amount:
        step.say(f"the damage is {amount}, not {due.amount}", due.who, kind="ruling", rule="K1")
    cause, source = step.table.cause_of(due), source_of(step.table, due)
    cause = "" if source.secret else cause  # the victim's log lines are not secret
    by = due.by if due.by != due.who else None
    harm = Harm(due.type, cause, source, True, by, due.tags, due.values)
    _take(step, due.who, amount, harm, answer.entry(0))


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
            if self.as_dice:
                _take(step, who, self.amount, Harm(self.type))
            else:
                _take_points(step, who, self.amount, Harm(self.type))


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
            heal(step, who, self.amount, self.as_dice)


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
