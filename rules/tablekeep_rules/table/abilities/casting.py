"""Declaring an ability, and the turns that it takes to cast (V7, S5)."""

from collections.abc import Iterator
from dataclasses import replace

from tablekeep_rules.errors import Refusal
from tablekeep_rules.names import pick
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.dice_pool import abilities_of
from tablekeep_rules.table.abilities import landing, upkeep
from tablekeep_rules.table.conditions import ongoing, pools
from tablekeep_rules.table.core.mechanic import MechanicRules
from tablekeep_rules.table.core.state import GM, AbilityUse, Creature, Table
from tablekeep_rules.table.core.status import Offers, OnSheet, Status
from tablekeep_rules.table.core.step import Action, Step, require_awake, require_played
from tablekeep_rules.wording import count, dotted

SOMEBODY = "somebody not at the table"


def _advance(step: Step) -> None:
    for use in step.table.workings:
        if use.stage == "casting" and not step[use.creator].character.out_cold:
            if use.turns > 1:
                step.put_use(replace(use, turns=use.turns - 1))
            else:
                landing.take_effect(step, use)


def _complete_all(step: Step) -> None:
    for use in step.table.workings:
        if use.stage == "casting":
            landing.take_effect(step, use)


def _leave(step: Step, who: int) -> None:
    """Its own casts are lost, and what has yet to land misses it, even if its sheet stays open."""
    for cast in step.table.casts(who):
        ongoing.end(step, cast, "is lost", "S5")
    for use in step.table.workings:
        if use.stage != "landed" and who in use.targets:
            step.put_use(replace(use, targets=tuple(t for t in use.targets if t != who)))


def lands_after(table: Table, use: AbilityUse) -> int | None:
    """Whose turn's end lands the cast, as the order stands; None for a player alone."""
    if len(table.order) < 2 or table.active is None:
        return None
    this_round = [] if table.active == GM else [table.active]
    had_turn = set(table.had_turn)
    this_round += (*(who for who in table.order if who not in had_turn), *table.waiting)
    turns = use.turns
    for who in this_round:
        turns -= not table[who].character.out_cold
        if not turns:
            return who
    awake = [who for who in table.order if not table[who].character.out_cold]
    return awake[(turns - 1) % len(awake)] if awake else None


def cast_text(table: Table, use: AbilityUse) -> str:
    after = lands_after(table, use)
    if after is None or use.turns > len(table.order):
        return f"in {count(use.turns, 'turn')}"
    if after == use.creator == table.active and use.turns == 1:
        return "as this turn ends"
    return f"after {table[after].name}"


def _casts(table: Table, who: int, token: str) -> list[AbilityUse]:
    casts = [use for use in table.casts(who) if token in ("", use.token)]
    if not casts:
        raise Refusal(f"{table[who].name} is casting nothing.")
    return casts


class Use(Action):
    who: int
    ability: str
    """An ability's name, or "Ability: Sub-action"."""
    targets: tuple[int, ...] = ()
    elsewhere: str = ""
    """With no targets, the name of somebody not at the table."""

    def label(self, table: Table) -> str:
        return f"{table[self.who].name}'s {self.ability}"

    def perform(self, step: Step) -> None:
        creature = step[self.who]
        ruleset = creature.ruleset
        require_awake(creature)
        known = abilities_of(creature.character)
        name = pick(self.ability, known, missing=f"{creature.name} has no ability")
        ability, parent = known[name]
        if not ruleset.has(Mechanic.UPKEEP):
            ability = replace(ability, upkeep="")
        if ability.upkeep:
            upkeep.require_room(step.table, self.who, ability)
        targets = tuple(dict.fromkeys(step[who].id for who in self.targets))
        for target in targets:  # now, since a refusal as it lands would hold up the turn
            require_played(step.table, step[target])
        elsewhere = "" if targets else self.elsewhere.strip()
        if not (targets or elsewhere):
            targets, elsewhere = ((self.who,), "") if ability.target == "self" else ((), SOMEBODY)
        slow = ruleset.has(Mechanic.CASTING) and ruleset.options.casting_time
        slow = slow and step.table.in_sequence(self.who)
        turns = upkeep.energy_cost(creature, ability) if slow else 0
        token = f"{step.table.key}{step.new_id()}"
        use = AbilityUse(token, self.who, ability, parent, targets, elsewhere, turns=turns)
        if ability.roll:
            # What cannot be rolled is refused before it is paid for.
            landing.plans(step.table, use)
        doing = f"uses {ability.name}"
        if turns:
            doing = f"begins {ability.name}, which takes {count(turns, 'turn')}"
        cost = pools.owed(step.table, self.who, ability.cost)
        pools.pay(step, self.who, cost, doing, "S5" if turns else "V7")
        step.change(workings=(*step.table.workings, use))
        if not turns:
            landing.take_effect(step, use)


class Interrupt(Action):
    who: int
    token: str = ""
    """One cast; empty for all of the creature's."""

    def label(self, table: Table) -> str:
        return f"interrupt {table[self.who].name}"

    def perform(self, step: Step) -> None:
        for use in _casts(step.table, self.who, self.token):
            ongoing.end(step, use, "is interrupted, with no refund", "S5")


class Land(Action):
    who: int
    token: str = ""

    def label(self, table: Table) -> str:
        return f"land {table[self.who].name}'s cast"

    def perform(self, step: Step) -> None:
        for use in _casts(step.table, self.who, self.token):
            step.say(f"{use.name} lands now", self.who, kind="ruling", rule="S5")
            landing.take_effect(step, use)


def _offers(table: Table, who: int, token: str) -> Offers:
    use, offers = table.ability_use(token), upkeep.offers(table, who, token)
    if use and use.stage == "casting":
        return {"Land it now": Land(who, token), "Interrupt it": Interrupt(who, token), **offers}
    return offers


def _statuses(table: Table, creature: Creature) -> Iterator[Status]:
    for use in table.uses_of(creature.id):
        if use.stage == "casting":
            when = cast_text(table, use)
            line, chip = f"{use.name} {when}", OnSheet("abilities", f"Lands {when}", "accent")
        elif use.stage == "rolling":
            when, line, chip = "roll due", "", OnSheet("abilities", "Roll due", "warning")
        else:
            continue
        detail = f"Aimed at {landing.aimed_at(table, use) or 'nobody'}"
        text = dotted(use.name, when)
        yield Status("cast", text, detail, "S5", use.token, "accent", _offers, line, on_sheet=chip)


RULES = MechanicRules(
    any_turn_ends=_advance, sequence_ends=_complete_all, leaves_order=_leave, statuses=_statuses
)
