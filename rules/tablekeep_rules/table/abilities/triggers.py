"""Effects that fire by themselves, and the chains that they may not repeat (V11)."""

from collections.abc import Iterator

from tablekeep_rules import limits
from tablekeep_rules.ruleset.language.effects import Moment
from tablekeep_rules.ruleset.language.kinds import Trigger
from tablekeep_rules.ruleset.language.quantities import BY_MAKER, worked
from tablekeep_rules.sheet.model import Ability, Effect
from tablekeep_rules.table.abilities import reactions
from tablekeep_rules.table.combat import hits
from tablekeep_rules.table.combat.reckoning import Reckoning, by_name, delivery_of
from tablekeep_rules.table.conditions import wearing_off
from tablekeep_rules.table.core.events import Happening
from tablekeep_rules.table.core.mechanic import ForCreature, MechanicRules
from tablekeep_rules.table.core.secrecy import source_of
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.core.step import Step

_EACH_TURN: frozenset[Moment] = frozenset({"turn starts", "turn ends"})


def _triggers(creature: Creature, when: Moment) -> Iterator[tuple[str, Effect]]:
    """Each with what stands for it in a chain."""
    effects = [one.effect for one in creature.character.acting if one.effect.when == when]
    for place, effect in enumerate(effects):
        namesakes = sum(other.name == effect.name for other in effects[:place])
        yield f"{creature.id} {when} {effect.name} {namesakes}", effect


def _answer_all(step: Step) -> None:
    while step.happenings:
        event = step.happenings.pop(0)
        creature = step.table.creatures.get(event.who)
        if not (creature and step.table.is_played(creature)):
            continue
        if creature.is_dead and event.when != "falls":
            continue
        for link, effect in _triggers(creature, event.when):
            if link not in event.chain and _may_go_on(step, event, "triggers"):
                with step.following((*event.chain, link)):
                    _fire(step, event, effect)
        if _offers_reactions(step, event):
            for usable in reactions.open_to(step.table, event):
                if _may_go_on(step, event, "reactions"):
                    with step.following(event.chain):
                        reactions.offer(step, event, usable)


def _offers_reactions(step: Step, event: Happening) -> bool:
    """The Attack dock offers those to a weapon, and passing time would halt every round."""
    if event.when == "is attacked":
        return bool(event.token)
    return event.when not in _EACH_TURN or step.table.in_sequence(event.who)


def _may_go_on(step: Step, event: Happening, kind: str) -> bool:
    if not event.chain:
        return True
    step.chained[kind] += 1
    most = limits.TRIGGERS_CHAINED if kind == "triggers" else limits.REACTIONS_CHAINED
    limit = ""
    if step.chained[kind] > most:
        limit = f"one action sets off {most} at most"
    elif len(event.chain) >= limits.TRIGGER_CHAIN:
        limit = f"a chain is {limits.TRIGGER_CHAIN} long at most"
    text = f"{kind.capitalize()} stop here: {limit}"
    if limit and not any(line.text == text for line in step.events):
        step.say(text, rule="V11", bare="")
    return not limit


def _fire(step: Step, event: Happening, effect: Effect) -> None:
    holder, source = step[event.who], source_of(step.table, effect)
    values = by_name(event.values) | {BY_MAKER: bool(event.other and source.by == event.other)}
    ability = Ability(effect.name, does=effect.does)
    delivery = delivery_of(
        holder, ability, values, form="trigger", other=event.other, secret=source.secret
    )
    sums = Reckoning(step, delivery, holder)
    if effect.if_ and not worked(effect.if_, sums.lookup(0), sums.thrower("if")).holds:
        return
    start, before = len(step.events), (holder.sheet, step.table.environments)
    text = f"{holder.name}'s {effect.name} fires {Trigger.moment_text(event.when)}"
    step.say(
        text, holder.id, event.other, rule="V11", bare="" if source.secret else None, source=source
    )
    hits.deliver(step, delivery, [hits.Reached(holder.id)])
    wearing_off.use_up(step, holder.id, [effect] if effect.once else [])
    step.fired += (step[holder.id].sheet, step.table.environments) != before
    if len(step.events) == start + 1:
        del step.events[start]


def _each_turn(when: Moment) -> ForCreature:
    def hook(step: Step, who: int) -> None:
        if step.happen(when, who):
            step.settle()

    return hook


def _fires_each_turn(creature: Creature) -> bool:
    acting = creature.character.acting
    return any(one.effect.when in _EACH_TURN for one in acting) and not creature.is_dead


RULES = MechanicRules(
    turn_starts=_each_turn("turn starts"),
    turn_ends=_each_turn("turn ends"),
    is_busy=_fires_each_turn,
    settle_table=_answer_all,
)
