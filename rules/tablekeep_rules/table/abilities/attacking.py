"""Attacks that involve abilities: one that is answered by a reaction, and an ability's own."""

from typing import NamedTuple

from tablekeep_rules.errors import Refusal
from tablekeep_rules.table.abilities import landing, reactions
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.attacks import Attack
from tablekeep_rules.table.core.questions import AS_IT_STANDS, Answer
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.table.core.step import Action, Step


class Reaction(NamedTuple):
    """What a target does on being attacked, before the dice."""

    who: int
    ability: str
    pay: int | None = None


class AnsweredAttack(Action):
    attack: Attack
    reaction: Reaction | None = None
    stop_at_dice: bool = False
    """For a preview of the odds, which triggers and the reaction may change."""

    def label(self, table: Table) -> str:
        return self.attack.label(table)

    def perform(self, step: Step) -> None:
        plans = self.attack.declare(step)
        if reaction := self.reaction:
            reactions.react_to_attack(step, reaction.who, self.attack.attacker.who, *reaction[1:])
        if not self.stop_at_dice:
            self.attack.strike(step, None if reaction else plans)


class AbilityAttack(Action):
    """Uses an ability and makes its roll, as one step. One that takes time to cast only begins."""

    use: Use
    answer: Answer = AS_IT_STANDS
    reaction: Reaction | None = None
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
        if reaction := self.reaction:
            if not _rolling(step.table, token):
                raise Refusal("A reaction comes just before the dice, and this rolls none now.")
            reactions.react_to_attack(step, reaction.who, user, *reaction[1:])
        if self.stop_at_dice or not (use := _rolling(step.table, token)):
            return
        for due in step.table.due:
            if due.token == token:
                step.dismiss(due)
        landing.roll(step, use, self.answer)


def _rolling(table: Table, token: str) -> AbilityUse | None:
    use = table.ability_use(token)
    return use if use and use.stage == "rolling" else None
