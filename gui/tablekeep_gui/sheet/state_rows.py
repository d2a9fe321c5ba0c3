"""Rows for how a creature stands: its conditions and effects, and the facts under its name."""

from collections.abc import Iterator
from functools import partial

from tablekeep_gui.sheet.rows import Chip, Deed, Place, Row
from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_rules.names import find, same
from tablekeep_rules.ruleset.model import ARMOUR, SIZE, TRAINING_LIMIT, Mechanic
from tablekeep_rules.sheet.character import Condition
from tablekeep_rules.sheet.effects import HeldEffect, effect_text
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.sheet.model import KIND_TITLES, Timer
from tablekeep_rules.table.conditions import Clear, Give, SetStacks
from tablekeep_rules.wording import count, number


def _condition_row(scribe: Scribe, condition: Condition) -> Row:
    who, name, given = (scribe.who,), condition.name, scribe.creature.sheet.conditions
    held = find(given, name)
    place = Place("conditions", given.index(held)) if held else None
    derived = "" if held else f"It goes with its cause: {', '.join(condition.reasons[1:2])}."

    def step(by: int) -> None:
        scribe.perform(Give(who, name) if by > 0 else Clear(who, name, 1))

    buttons = [Deed("Clear", partial(step, -1), derived)]
    if condition.rule.stacks:
        fewer = Deed("One fewer", partial(step, -1), derived, "−")
        buttons = [fewer, Deed("One more", partial(step, 1), face="+")]
    timer = partial(scribe.add, "timers", Timer(name, condition.given, 1))
    return Row(
        name,
        value=str(condition.stacks) if condition.rule.stacks else "",
        typed=str(condition.given),
        buttons=tuple(buttons),
        tip=(name, condition.rule.text, *condition.reasons),
        rule="C4" if condition.rule.defense else "C1",
        place=place,
        edit=partial(scribe.edit, place) if place else None,
        remove=partial(scribe.perform, Clear(who, name)),
        retype=partial(scribe.retype, SetStacks, name) if condition.rule.stacks else None,
        step=step,
        more=lambda: [Deed("Give it a duration…", timer, derived)],
    )


def condition_rows(scribe: Scribe) -> list[Row]:
    return [_condition_row(scribe, held) for held in scribe.creature.character.conditions]


def _effect_row(scribe: Scribe, held: HeldEffect) -> Row:
    effect, table = held.effect, scribe.store.table
    working = table.working(effect.token) if effect.token else None
    source = (
        f"from {table[working.creator].name}" if working and working.creator != scribe.who else ""
    )
    place = None if held.index is None else Place("effects", held.index)
    chips = [] if held.active else [Chip("Suppressed")]
    if effect.rounds is not None:
        chips.append(Chip(count(effect.rounds, "round"), "accent" if held.active else "plain"))
    return Row(
        effect.name,
        " · ".join(filter(None, [effect_text(effect), source, "" if place else "always"])),
        held.suppressed,
        chips=tuple(chips),
        tip=(held.suppressed,),
        rule="V1" if held.active else "V2",
        dim=not held.active,
        place=place,
        edit=partial(scribe.edit, place) if place else None,
        remove=partial(scribe.remove, place) if place else None,
    )


def effect_rows(scribe: Scribe) -> Iterator[Row]:
    """A passive effect shows beside its ability or item, and here only while suppressed."""
    creature = scribe.creature
    for held in creature.character.effects:
        if held.index is not None or not held.active:
            yield _effect_row(scribe, held)
    for index, timer in enumerate(creature.sheet.timers):
        place = Place("timers", index)
        yield Row(
            timer.name,
            f"{count(timer.stacks, 'stack')} will wear off",
            chips=(Chip(count(timer.rounds, "round"), "accent"),),
            rule="C1",
            place=place,
            edit=partial(scribe.edit, place),
            remove=partial(scribe.remove, place),
        )


def fact_rows(scribe: Scribe) -> Iterator[Row]:
    character = scribe.creature.character
    sheet, ruleset = character.sheet, character.ruleset

    def stated(title: str, field: str, value: str = "", *tip: str) -> Row:
        return Row(title, value=value, tip=tip, edit=partial(scribe.edit_details, field))

    def worked_out(name: str, field: str = "") -> Row:
        value, title = character.value(name), name[:1].upper() + name[1:]
        edit = partial(scribe.edit_details, field) if field else None
        tip = (f"{title} {number(value.amount)}", *value.reasons)
        return Row(title, value=number(value.amount), tip=tip, rule="V1", edit=edit)

    rules = f"Plays by {ruleset.title or ruleset.name}"
    yield stated(KIND_TITLES[sheet.kind], "kind", "", rules, sheet.frame and f"{sheet.frame} frame")
    if sheet.player:
        yield stated("Player", "player", sheet.player)
    if ruleset.has(Mechanic.TIERS):
        yield worked_out(TRAINING_LIMIT, "training_limit")
    if sheet.size or character.value(SIZE).amount:
        yield worked_out(SIZE, "size")
    if ruleset.has(Mechanic.ARMOUR):
        yield worked_out(ARMOUR)
    if character.usual_defense:
        usual = "What it defends with, unless told otherwise"
        yield stated("Defense", "defense", pool_text(character.usual_defense), usual)
    for rule in ruleset.values:
        if not same(rule.name, ruleset.roles.bulk_limit):
            yield worked_out(rule.name)
    if sheet.xp or sheet.kind == "pc":
        points = ruleset.words.points
        yield stated(
            points[:1].upper() + points[1:],
            "xp",
            number(sheet.xp),
            "Left to spend. Advance has the ledger.",
        )
