"""Attacks that involve abilities: one that is answered by a reaction, and an ability's own."""

from typing import NamedTuple

from tablekeep_rules.errors import Refusal
from tablekeep_rules.sheet.abilities import Usable, abilities_of, usables, uses_left
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.abilities import landing, reactions
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.attacks import Attack, manner_of, wielded_weapons
from tablekeep_rules.table.core.events import Happening, tag_values
from tablekeep_rules.table.core.questions import AS_IT_STANDS, Answer
from tablekeep_rules.table.core.state import AbilityUse, Creature, Table
from tablekeep_rules.table.core.step import Action, Step


class Reaction(NamedTuple):
    """What a target does on being attacked, before the dice."""

    who: int
    ability: str
    pay: int | None = None


def attack_abilities(character: Character) -> dict[str, Usable]:
    """By handle, in the sheet's order, with the actions of items last."""
    return {one.handle: one for one in usables(character) if one.written.is_attack}


def _is_spent(character: Character, usable: Usable) -> bool:
    uses = uses_left(character, usable.part)
    return bool((uses and not uses[0]) or (usable.item and not usable.item.count))


def usual_ability(creature: Creature) -> str:
    """The handle of the ability with which it attacks unless told; empty where a weapon does.

    That is its last attack, or its first if it wields no weapon. One that is spent gives way.
    """
    character = creature.character
    ready = [h for h, one in attack_abilities(character).items() if not _is_spent(character, one)]
    last = abilities_of(character).get(creature.last_ability) if ready else None
    if last and last.handle in ready:
        return last.handle
    armed = wielded_weapons(character) or (creature.last_attack and not creature.last_ability)
    return "" if armed else next(iter(ready), "")


def possible_reactions(table: Table, defender: int, attacker: int) -> dict[Reaction, Usable]:
    """One with a choice of what to pay comes once for each amount that it can afford."""
    event = Happening("is attacked", defender, attacker)
    found: dict[Reaction, Usable] = {}
    for usable in reactions.to_an_attack(table, defender, attacker):
        for pay in reactions.payments(table, usable, event) or (None,):
            found[Reaction(defender, usable.handle, pay)] = usable
    return found


class AnsweredAttack(Action):
    attack: Attack
    reaction: Reaction | None = None
    stop_at_dice: bool = False
    """For a preview of the odds, which triggers and the reaction may change."""

    def label(self, table: Table) -> str:
        return self.attack.label(table)

    def perform(self, step: Step) -> None:
        manner = manner_of(self.attack.plans(step.table)[0]) if self.reaction else ()
        plans = self.attack.declare(step)
        if reaction := self.reaction:
            reactions.react_to_attack(
                step, reaction.who, self.attack.attacker.who, *reaction[1:], manner
            )
        if not self.stop_at_dice:
            self.attack.strike(step, None if reaction else plans)


class AbilityAttack(Action):
    """Uses an ability and makes its roll, as one step. One that takes time to cast only begins."""

    use: Use
    answer: Answer = AS_IT_STANDS
    reactions: tuple[Reaction, ...] = ()
    secret: bool = False
    stop_at_dice: bool = False

    def label(self, table: Table) -> str:
        return self.use.label(table)

    def perform(self, step: Step) -> None:
        step.secret, user = self.secret, self.use.who
        token = self.use.begin(step)
        step.update(
            user, last_ability=self.use.ability, last_target=next(iter(self.use.targets), None)
        )
        if _rolling(step.table, token):
            _unsay_due(step, token)
        if self.reactions and not _rolling(step.table, token):
            raise Refusal("A reaction comes just before the dice, and this rolls none now.")
        for reaction in self.reactions:
            if use := _rolling(step.table, token):  # an earlier one may have felled the user
                tags = tag_values((use.name, *use.ability.tags))
                reactions.react_to_attack(step, reaction.who, user, *reaction[1:], tags)
        if self.stop_at_dice or not (use := _rolling(step.table, token)):
            return
        for due in step.table.due:
            if due.token == token:
                step.dismiss(due)
        landing.roll(step, use, self.answer)


def _unsay_due(step: Step, token: str) -> None:
    """Its roll, and the reactions to it, are settled at once, so the log does not call them due."""
    for due in (due for due in step.table.due if due.token == token):
        told = ("due", due.rule, (step[due.who].name,))
        lines = (
            at for at, e in enumerate(step.events) if (e.kind, e.rule, e.creatures[:1]) == told
        )
        if (line := max(lines, default=None)) is not None:
            del step.events[line]


def _rolling(table: Table, token: str) -> AbilityUse | None:
    use = table.ability_use(token)
    return use if use and use.stage == "rolling" else None
