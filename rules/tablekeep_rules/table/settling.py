"""The last step of every change: clamp pools, and drop what has lost its subject."""

from collections.abc import Callable
from dataclasses import replace

from tablekeep_rules.sheet.character import Character
from tablekeep_rules.table.abilities import landing, rulings, upkeep
from tablekeep_rules.table.combat import concentration, grappling
from tablekeep_rules.table.conditions import conditions, ongoing, vitals
from tablekeep_rules.table.core.state import GM, Due, DueKind, Table
from tablekeep_rules.table.core.step import Step
from tablekeep_rules.table.hazards import ailments

_CAUSES: dict[DueKind, Callable[[Table, Due], bool]] = {
    "concentration": concentration.has_cause,
    "ailment": ailments.has_cause,
    "ability": landing.has_cause,
    "refresh": upkeep.has_cause,
    "ruling": rulings.has_cause,
}


_TOKENS_KEPT = 1_000


def settle(step: Step) -> None:
    if step.departed:
        _keep_secrets(step)
    while True:
        ongoing.drop_subjectless(step)
        _end_what_cannot_go_on(step)
        grappling.drop_broken(step)
        unsettled, step.unsettled = step.unsettled, {}
        if not unsettled:
            break
        for who in sorted(unsettled.keys() & step.table.creatures.keys()):
            _settle_creature(step, who, unsettled[who])
    _drop_causeless(step)
    landing.drop_unrolled(step)


def _keep_secrets(step: Step) -> None:
    """What a creature has set going stays as secret, or as well known, as it was when it left."""
    hid = {creature.id: creature.hidden for creature in step.departed}
    table = step.table
    known = [one.token for one in table.workings if hid.get(one.creator) is False]
    if known:
        held = {effect.token for one in table.creatures.values() for effect in one.character.landed}
        overt = (*table.overt, *filter(held.__contains__, known))
        step.change(overt=overt[-_TOKENS_KEPT:])
    if any(hid.values()):
        due = (replace(one, secret=True) if hid.get(one.by or GM) else one for one in table.due)
        step.change(due=tuple(due))


def _settle_creature(step: Step, who: int, before: Character | None) -> None:
    creature = step[who]
    if (character := creature.character.clamped()) is not creature.character:
        step.put(replace(creature, character=character))
    if before and not step.table.in_bestiary(creature):
        vitals.follow(step, who, before)
    conditions.trim_timers(step, who)
    ailments.forget_cured(step, who)


def _end_what_cannot_go_on(step: Step) -> None:
    for use in step.table.workings:
        out_cold = step[use.creator].character.out_cold
        if out_cold and (use.stage != "landed" or use.ability.upkeep):
            ongoing.end(step, use, f"ends, its user being {out_cold}", "C5")
        elif use.stage == "rolling" and not landing.aimed_at(step.table, use):
            ongoing.end(step, use, "lands on nobody", "S5")


def _drop_causeless(step: Step) -> None:
    for due in step.table.due:
        creature = step.table.creatures.get(due.who)
        has_cause = _CAUSES.get(due.kind)
        if creature is None or (has_cause and not has_cause(step.table, due)):
            step.dismiss(due)
            gone = creature or next((c for c in step.departed if c.id == due.who), None)
            whose = f"{gone.name}'s" if gone else "a"
            step.say(f"No longer due: {whose} {due.kind}", due.who, kind="due", rule=due.rule)
