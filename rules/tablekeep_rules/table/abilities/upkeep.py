"""Abilities that are kept up: their limit, refreshing and lapsing (S6)."""

from collections.abc import Iterator

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import same
from tablekeep_rules.ruleset.language.quantities import rounds_of, whole
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.ruleset.settings import upkeep_limit
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.effects import time_left
from tablekeep_rules.sheet.headings import cost_text
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.sheet.remembering import remembered_for_rolls
from tablekeep_rules.table.abilities import landing
from tablekeep_rules.table.combat.concentration import Concentrate
from tablekeep_rules.table.conditions import ongoing, pools
from tablekeep_rules.table.conditions.durations import with_rounds
from tablekeep_rules.table.core.mechanic import DueKind, MechanicRules
from tablekeep_rules.table.core.questions import Answer, Question
from tablekeep_rules.table.core.state import AbilityUse, Creature, Due, Table
from tablekeep_rules.table.core.status import Offers, OnSheet, Status
from tablekeep_rules.table.core.step import Action, Step
from tablekeep_rules.wording import count, dotted, listed


def energy_cost(creature: Creature, ability: Ability) -> int:
    pool = creature.character.pool
    energy = pool(creature.ruleset.roles.energy)
    return sum(whole(part.amount) for part in ability.cost if energy and pool(part.name) is energy)


def load(table: Table, who: int, attribute: str) -> tuple[int, int]:
    """How many abilities are kept up or under way on an attribute, and how many may be."""
    held = sum(same(use.ability.upkeep, attribute) for use in table.uses_of(who))
    return held, _limit(table[who].character, attribute)


@remembered_for_rolls
def _limit(character: Character, attribute: str) -> int:
    return upkeep_limit(character.ruleset.options, int(character.amount(attribute)))


def require_room(table: Table, who: int, ability: Ability) -> None:
    creature = table[who]
    attributes = creature.ruleset.roles.upkeep
    if not any(same(ability.upkeep, attribute) for attribute in attributes):
        choices = listed(attributes, "or")
        raise Refusal(f"{ability.name} must be kept up on {choices}, not {ability.upkeep}.")
    held, limit = load(table, who, ability.upkeep)
    if held >= limit:
        raise Refusal(
            f"{creature.name} can keep up only {limit} on {ability.upkeep}: Cease one first."
        )


def run_out(table: Table, who: int) -> list[AbilityUse]:
    """Upkeep at 0 rounds, which lapses unless it is refreshed."""
    return [use for use in table.workings if use.rounds == 0 and use in table.upkeep(who)]


def _refreshes_due(table: Table, use: AbilityUse) -> list[Due]:
    return [due for due in table.due if due.kind == "refresh" and due.token == use.token]


def _offer_refreshes(step: Step, who: int) -> None:
    for use in run_out(step.table, who):
        if not (step[who].character.out_cold or _refreshes_due(step.table, use)):
            what = f"refresh {use.name}, or it lapses"
            step.fall_due("refresh", who, what, "S6", token=use.token, cause=use.name)


def _lapse(step: Step, who: int) -> None:
    for use in run_out(step.table, who):
        ongoing.end(step, use, "lapses, unrefreshed", "S6")


def _cost(table: Table, use: AbilityUse) -> tuple[Amount, ...]:
    creature = table[use.creator]
    energy = Amount(creature.ruleset.roles.energy, energy_cost(creature, use.ability))
    return pools.owed(table, creature.id, (*creature.ruleset.costs.refresh, energy))


def _has_cause(table: Table, due: Due) -> bool:
    return any(use.token == due.token for use in run_out(table, due.who))


def _question(table: Table, due: Due, answer: Answer) -> Question:
    cost = cost_text(_cost(table, ongoing.use_of(table, due.token))) or "Nothing"
    return Question(f"refresh {due.cause}", f"{cost} to pay, or it lapses", verb="Refresh")


def _resolve(step: Step, due: Due, answer: Answer) -> None:
    Refresh(due.token).perform(step)


class Refresh(Action):
    token: str

    def label(self, table: Table) -> str:
        return f"refresh {ongoing.use_of(table, self.token).name}"

    def perform(self, step: Step) -> None:
        use = ongoing.use_of(step.table, self.token)
        if use not in step.table.upkeep(use.creator):
            raise Refusal(f"{use.name} is not being kept up, and only upkeep is refreshed.")
        if use.rounds != 0:
            left = "no end" if use.rounds is None else f"{count(use.rounds, 'round')} left"
            raise Refusal(f"{use.name} has {left}: it can be refreshed only at 0 rounds.")
        doing = f"refreshes {use.name}"
        pools.pay(step, use.creator, _cost(step.table, use), doing, "S6")
        ongoing.set_rounds(step, use, rounds_of(use.ability.duration, step.table.round_seconds))
        for due in _refreshes_due(step.table, use):
            step.dismiss(due)


def offers(table: Table, who: int, token: str) -> Offers:
    """What can be done about a use of an ability, from its user's row or a target's."""
    use = table.ability_use(token)
    if use is None:
        return {}
    ending: Offers = {
        "Cease": ongoing.Cease(token),
        "Ruling: end it now": ongoing.Cease(token, ruling=True),
    }
    if use.stage != "landed" or not use.ability.upkeep:
        return ending
    return {"Refresh": Refresh(token), "Call for concentration": Concentrate(use.creator), **ending}


def _turns_left(table: Table, use: AbilityUse) -> str:
    """For the target that has the most. Those of somebody elsewhere cannot be counted."""
    held = (e for who in landing.targets(table, use) for e in table[who].sheet.effects)
    own = [effect for effect in held if effect.token == use.token and effect.turns is not None]
    return time_left(max(own, key=lambda e: e.turns or 0)) if own else "For its target's turns"


def _statuses(table: Table, creature: Creature) -> Iterator[Status]:
    """All that it has landed. Its row leaves out what is no upkeep and shows as an effect."""
    for use in table.uses_of(creature.id):
        if use.stage != "landed":
            continue
        left = "" if use.rounds is None else count(use.rounds, "round")
        by_turns = use.ability.turns is not None and _turns_left(table, use)
        chip = OnSheet("abilities", left or by_turns or "Until ceased", "accent")
        if use.rounds == 0:
            left, chip = "refresh now", OnSheet("abilities", "Refresh, or it lapses", "warning")
        text, detail, rule, line = "", f"On {landing.aimed_at(table, use)}", "V7", ""
        if kept := use.ability.upkeep:
            text, line = dotted(use.name, left or "kept up"), f"keeps up {use.name}"
            detail, rule = f"{detail}, kept up on {kept}", "S6"
        elif use.elsewhere or not use.ability.effects:
            text = with_rounds(use.name, use.rounds)
        yield Status("upkeep", text, detail, rule, use.token, "accent", offers, line, on_sheet=chip)


_DUE = DueKind(
    "refresh",
    _question,
    _resolve,
    _has_cause,
    needs_person=lambda table, due: table.is_players(due.who),
    cause_names="ability",
)
RULES = MechanicRules(
    turn_starts=_offer_refreshes, offers_lapse=_lapse, statuses=_statuses, due_kinds=(_DUE,)
)
