"""Abilities that are kept up: their limit, refreshing and lapsing (S6)."""

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.ruleset.settings import upkeep_limit
from tablekeep_rules.sheet.headings import cost_text
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table import ongoing, pools
from tablekeep_rules.table.asking import Answer, Question
from tablekeep_rules.table.state import Creature, Due, Table, Working
from tablekeep_rules.table.step import Action, Step
from tablekeep_rules.wording import count, listed


def energy_cost(creature: Creature, ability: Ability) -> int:
    energy = creature.character.pool(creature.ruleset.roles.energy)
    return sum(
        c.amount for c in ability.cost if energy and creature.character.pool(c.name) is energy
    )


def load(table: Table, who: int, attribute: str) -> tuple[int, int]:
    """How many abilities are kept up or under way on an attribute, and how many may be."""
    creature = table[who]
    rank = creature.character.amount(attribute)
    limit = upkeep_limit(creature.ruleset.options, int(rank))
    return sum(same(w.ability.upkeep, attribute) for w in table.workings_of(who)), limit


def require_room(table: Table, who: int, ability: Ability) -> None:
    creature = table[who]
    attributes = creature.ruleset.roles.upkeep
    if not any(same(ability.upkeep, attribute) for attribute in attributes):
        choices = listed(attributes).replace(" and ", " or ")
        raise Refusal(f"{ability.name} must be kept up on {choices}, not {ability.upkeep}.")
    held, limit = load(table, who, ability.upkeep)
    if held >= limit:
        raise Refusal(
            f"{creature.name} can keep up only {limit} on {ability.upkeep}: Cease one first."
        )


def run_out(table: Table, who: int) -> list[Working]:
    """Upkeep at 0 rounds, which lapses unless it is refreshed."""
    return [working for working in table.upkeep(who) if working.rounds == 0]


def _offers(table: Table, working: Working) -> list[Due]:
    return [due for due in table.due if due.kind == "refresh" and due.token == working.token]


def offer_refreshes(step: Step, who: int) -> None:
    for working in run_out(step.table, who):
        if not _offers(step.table, working):
            what = f"refresh {working.name}, or it lapses"
            step.fall_due("refresh", who, what, "S6", token=working.token, cause=working.name)


def lapse(step: Step, who: int) -> None:
    for working in run_out(step.table, who):
        ongoing.end(step, working, "lapses, unrefreshed", "S6")


def _cost(table: Table, working: Working) -> tuple[Amount, ...]:
    creature = table[working.creator]
    energy = Amount(creature.ruleset.roles.energy, energy_cost(creature, working.ability))
    return pools.owed(table, creature.id, (*creature.ruleset.costs.refresh, energy))


def has_cause(table: Table, due: Due) -> bool:
    return any(working.token == due.token for working in run_out(table, due.who))


def question(table: Table, due: Due, answer: Answer) -> Question:
    cost = cost_text(_cost(table, ongoing.working_of(table, due.token))) or "Nothing"
    return Question(f"refresh {due.cause}", f"{cost} to pay, or it lapses", verb="Refresh")


def settle(step: Step, due: Due, answer: Answer) -> None:
    Refresh(due.token).perform(step)


class Refresh(Action):
    token: str

    def label(self, table: Table) -> str:
        return f"refresh {ongoing.working_of(table, self.token).name}"

    def perform(self, step: Step) -> None:
        working = ongoing.working_of(step.table, self.token)
        if working not in step.table.upkeep(working.creator):
            raise Refusal(f"{working.name} is not being kept up, and only upkeep is refreshed.")
        if working.rounds != 0:
            left = "no end" if working.rounds is None else f"{count(working.rounds, 'round')} left"
            raise Refusal(f"{working.name} has {left}: it can be refreshed only at 0 rounds.")
        doing = f"refreshes {working.name}"
        pools.pay(step, working.creator, _cost(step.table, working), doing, "S6")
        ongoing.set_rounds(step, working, working.ability.duration)
        for due in _offers(step.table, working):
            step.dismiss(due)
