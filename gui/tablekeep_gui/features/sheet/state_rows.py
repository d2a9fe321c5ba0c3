"""Rows for how a creature stands: its air, conditions and effects."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows import Chip, Deed, Place, Row
from tablekeep_rules.names import find, fold
from tablekeep_rules.sheet.character import Condition
from tablekeep_rules.sheet.effects import HeldEffect, effect_text
from tablekeep_rules.sheet.model import Timer
from tablekeep_rules.table.apply import Batch
from tablekeep_rules.table.conditions.conditions import Clear, Give, SetStacks
from tablekeep_rules.table.editing.entries import RemoveItem
from tablekeep_rules.table.hazards.suffocation import Breathe
from tablekeep_rules.wording import count


def _condition_row(controller: SheetController, condition: Condition) -> Row:
    who, name, given = (controller.who,), condition.name, controller.creature.sheet.conditions
    held = find(given, name)
    place = Place("conditions", given.index(held)) if held else None
    derived = "" if held else f"It goes with its cause: {', '.join(condition.reasons[1:2])}."

    def step(by: int) -> None:
        controller.perform(Give(who, name) if by > 0 else Clear(who, name, 1))

    buttons = [Deed("Clear", partial(step, -1), derived)]
    if condition.rule.stacks:
        fewer = Deed("One fewer", partial(step, -1), derived, "−")
        buttons = [fewer, Deed("One more", partial(step, 1), face="+")]
    timer = partial(controller.add, "timers", Timer(name, condition.given, 1))
    return Row(
        name,
        value=str(condition.stacks) if condition.rule.stacks else "",
        typed=str(condition.given),
        tone="warning",
        buttons=tuple(buttons),
        tip=(name, condition.rule.text, *condition.reasons),
        rule="C4" if condition.rule.defense else "C1",
        place=place,
        edit=partial(controller.edit, place) if place else None,
        remove=partial(controller.perform, Clear(who, name)),
        retype=partial(controller.retype, SetStacks, name) if condition.rule.stacks else None,
        step=step,
        more=lambda: [Deed("Give it a duration…", timer, derived)],
    )


def _air_row(controller: SheetController, air: int) -> Row:
    return Row(
        f"Air {air}" if air else "No air",
        buttons=(Deed("Breathe", partial(controller.perform, Breathe((controller.who,)))),),
        tip=(f"Cannot breathe, and has {count(air, 'round')} of air",),
        tone="warning" if air else "bad",
        rule="K11",
    )


def condition_rows(controller: SheetController) -> list[Row]:
    creature = controller.creature
    rows = [] if creature.air is None else [_air_row(controller, creature.air)]
    return rows + [_condition_row(controller, held) for held in creature.character.conditions]


def _together(controller: SheetController, rows: list[Row]) -> Row:
    """Several effects of one name, which are edited one by one and removed all at once."""
    if len(rows) == 1:
        return rows[0]
    places = sorted((row.place.index for row in rows if row.place), reverse=True)
    removals = tuple(RemoveItem(controller.who, "effects", index) for index in places)
    edits = [Deed(f"Edit {row.detail[:60]}…", row.edit) for row in rows if row.edit]
    return replace(
        rows[0],
        detail=", ".join(row.detail for row in rows),
        place=None,
        edit=None,
        remove=partial(controller.perform, Batch(f"remove {rows[0].title}", removals)),
        more=lambda: edits,
    )


def _is_held(row: Row) -> bool:
    return row.place is not None and row.place.section == "effects"


def merged(controller: SheetController, effects: list[Row]) -> list[Row]:
    """One row for the effects of a name that apply and end together."""
    groups: dict[object, list[Row]] = {}
    for n, row in enumerate(effects):
        key = (fold(row.title), row.chips) if _is_held(row) and not row.dim else n
        groups.setdefault(key, []).append(row)
    return [_together(controller, rows) for rows in groups.values()]


def chip_rows(controller: SheetController, conditions: list[Row], effects: list[Row]) -> list[Row]:
    """The two lists in brief, for the header."""
    named: dict[str, list[Row]] = {}
    for row in filter(_is_held, effects):
        named.setdefault(fold(row.title), []).append(row)
    chips = [replace(row, title=f"{row.title} {row.value}".strip()) for row in conditions]
    for rows in named.values():
        tip = (" · ".join([row.detail, *(chip.text for chip in row.chips)]) for row in rows)
        chips.append(replace(_together(controller, rows), tip=(rows[0].title, *tip)))
    return [replace(chip, value="", place=None, retype=None) for chip in chips]


def _effect_row(controller: SheetController, held: HeldEffect) -> Row:
    effect, table = held.effect, controller.store.table
    use = table.ability_use(effect.token) if effect.token else None
    source = f"from {table[use.creator].name}" if use and use.creator != controller.who else ""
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
        edit=partial(controller.edit, place) if place else None,
        remove=partial(controller.remove, place) if place else None,
    )


def effect_rows(controller: SheetController) -> Iterator[Row]:
    """A passive effect shows beside its ability or item, and here only while suppressed."""
    creature = controller.creature
    for held in creature.character.effects:
        if held.index is not None or not held.active:
            yield _effect_row(controller, held)
    for index, timer in enumerate(creature.sheet.timers):
        place = Place("timers", index)
        yield Row(
            timer.name,
            f"{count(timer.stacks, 'stack')} will wear off",
            chips=(Chip(count(timer.rounds, "round"), "accent"),),
            rule="C1",
            place=place,
            edit=partial(controller.edit, place),
            remove=partial(controller.remove, place),
        )
