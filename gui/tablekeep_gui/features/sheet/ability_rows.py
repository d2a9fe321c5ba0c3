"""Rows for abilities, which also show their uses under way."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lock_rows import keeping, with_lock
from tablekeep_gui.features.sheet.rows import Chip, Deed, Place, Row
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table.abilities import upkeep
from tablekeep_rules.table.abilities.casting import Interrupt, Land, cast_text
from tablekeep_rules.table.abilities.landing import aimed_at
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.core.state import AbilityUse, Table
from tablekeep_rules.wording import count


def _state(table: Table, use: AbilityUse) -> Chip:
    if use.stage == "casting":
        return Chip(f"Lands {cast_text(table, use)}", "accent")
    if use.stage == "rolling":
        return Chip("Roll due", "warning")
    if use.rounds == 0:
        return Chip("Refresh, or it lapses", "warning")
    return Chip("Until ceased" if use.rounds is None else count(use.rounds, "round"), "accent")


def _under_way(controller: SheetController, row: Row, use: AbilityUse) -> Row:
    """Cease takes the place of Use, so that no button comes or moves under the pointer."""
    table, token = controller.store.table, use.token
    aim = "self" if use.targets == (controller.who,) else aimed_at(table, use)
    kept, casting = use.ability.upkeep, use.stage == "casting"
    load = (
        "upkeep on {}, {} of {}".format(kept, *upkeep.load(table, controller.who, kept))
        if kept
        else ""
    )
    buttons = [controller.deed("Cease", Cease(token))]
    if kept and use.rounds == 0:
        buttons.insert(0, replace(controller.deed("Refresh", upkeep.Refresh(token)), lit=True))

    def more() -> list[Deed]:
        deeds = [replace(d, title="Use again") if d.title == "Use" else d for d in row.buttons]
        deeds.append(Deed("Change its duration…", partial(controller.edit_duration, token)))
        if casting:
            deeds.append(controller.deed("Land now", Land(controller.who, token)))
            deeds.append(controller.deed("Interrupt", Interrupt(controller.who, token)))
        else:
            deeds.append(controller.deed("End now, as a ruling", Cease(token, ruling=True)))
        return [*deeds, *(row.more() if row.more else ())]

    return replace(
        row,
        detail=" · ".join(filter(None, [f"on {aim}", load, row.detail])),
        chips=(*row.chips, _state(table, use)),
        buttons=tuple(buttons),
        tip=(row.detail, *row.tip),
        rule="S5" if casting else "S6" if kept else "S8",
        at_rest=row,
        more=more,
    )


def _ability_row(
    controller: SheetController, ability: Ability, name: str, place: Place, sub: int | None
) -> Row:
    details = headings.ability_details(ability, controller.creature.ruleset)
    details = [text.removesuffix(" damage" * bool(ability.type)) for text in details]
    use = Deed("Use", partial(controller.use, name))
    active = any((ability.cost, ability.roll, ability.effects, ability.upkeep))
    active = active or ability.damage is not None or ability.duration is not None

    def more() -> list[Deed]:
        return [*([] if active else [use]), *(keeping(controller, ability) if sub is None else [])]

    row = Row(
        ability.name,
        " · ".join(filter(None, [headings.heading(ability), *details])),
        ability.text,
        buttons=(use,) if active else (),
        rule="V7" if active else "V4",
        indented=sub is not None,
        place=place if sub is None else None,
        edit=partial(controller.edit, place, sub),
        remove=partial(controller.remove, place, sub),
        more=more,
    )
    return with_lock(controller, row, ability, place)


Idle = list[tuple[tuple[str, Ability], Row]]
"""Each row at rest, after its parent's name and its ability as a `AbilityUse` has them."""


def idle_rows(controller: SheetController) -> Idle:
    rows: Idle = []
    for index, (handle, ability) in enumerate(controller.creature.character.abilities.items()):
        place = Place("abilities", index)
        rows.append((("", ability), _ability_row(controller, ability, handle, place, None)))
        for sub, action in enumerate(ability.actions):
            row = _ability_row(controller, action, f"{handle}: {action.name}", place, sub)
            rows.append(((ability.name, action), row))
    return rows


def ability_rows(controller: SheetController, idle: Idle) -> list[Row]:
    """An ability's first use shows on its own row. Any others come last, where they move least."""
    rows = [row for _, row in idle]
    free = {place: key for place, (key, _) in enumerate(idle)}
    for use in controller.store.table.uses_of(controller.who):
        named = [n for n, (of, a) in free.items() if (of, a.name) == (use.parent, use.name)]
        own = min(named, key=lambda n: free[n][1] != use.ability, default=None)
        if own is None:
            rows.append(_under_way(controller, Row(use.name), use))
        else:
            del free[own]
            rows[own] = _under_way(controller, rows[own], use)
    return rows
