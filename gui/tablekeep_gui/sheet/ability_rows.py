"""Rows for abilities, which also show their uses under way."""

from dataclasses import replace
from functools import partial

from tablekeep_gui.sheet.lock_rows import keeping, with_lock
from tablekeep_gui.sheet.rows import Chip, Deed, Place, Row
from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.model import Ability
from tablekeep_rules.table import upkeep
from tablekeep_rules.table.abilities import aimed_at
from tablekeep_rules.table.casting import Interrupt, Land, cast_text
from tablekeep_rules.table.ongoing import Cease
from tablekeep_rules.table.state import Table, Working
from tablekeep_rules.wording import count


def _state(table: Table, working: Working) -> Chip:
    if working.stage == "casting":
        return Chip(f"Lands {cast_text(table, working)}", "accent")
    if working.stage == "rolling":
        return Chip("Roll due", "warning")
    if working.rounds == 0:
        return Chip("Refresh, or it lapses", "warning")
    return Chip(
        "Until ceased" if working.rounds is None else count(working.rounds, "round"), "accent"
    )


def _under_way(scribe: Scribe, row: Row, working: Working) -> Row:
    """Cease takes the place of Use, so that no button comes or moves under the pointer."""
    table, token = scribe.store.table, working.token
    aim = "self" if working.targets == (scribe.who,) else aimed_at(table, working)
    kept, casting = working.ability.upkeep, working.stage == "casting"
    load = (
        "upkeep on {}, {} of {}".format(kept, *upkeep.load(table, scribe.who, kept)) if kept else ""
    )
    buttons = [scribe.deed("Cease", Cease(token))]
    if kept and working.rounds == 0:
        buttons.insert(0, replace(scribe.deed("Refresh", upkeep.Refresh(token)), lit=True))

    def more() -> list[Deed]:
        deeds = [replace(d, title="Use again") if d.title == "Use" else d for d in row.buttons]
        deeds.append(Deed("Change its duration…", partial(scribe.edit_duration, token)))
        if casting:
            deeds.append(scribe.deed("Land now", Land(scribe.who, token)))
            deeds.append(scribe.deed("Interrupt", Interrupt(scribe.who, token)))
        else:
            deeds.append(scribe.deed("End now, as a ruling", Cease(token, ruling=True)))
        return [*deeds, *(row.more() if row.more else ())]

    return replace(
        row,
        detail=" · ".join(filter(None, [f"on {aim}", load, row.detail])),
        chips=(*row.chips, _state(table, working)),
        buttons=tuple(buttons),
        tip=(row.detail, *row.tip),
        rule="S5" if casting else "S6" if kept else "S8",
        at_rest=row,
        more=more,
    )


def _ability_row(scribe: Scribe, ability: Ability, name: str, place: Place, sub: int | None) -> Row:
    details = headings.ability_details(ability, scribe.creature.ruleset)
    details = [text.removesuffix(" damage" * bool(ability.type)) for text in details]
    use = Deed("Use", partial(scribe.use, name))
    active = any((ability.cost, ability.roll, ability.effects, ability.upkeep))
    active = active or ability.damage is not None or ability.duration is not None

    def more() -> list[Deed]:
        return [*([] if active else [use]), *(keeping(scribe, ability) if sub is None else [])]

    row = Row(
        ability.name,
        " · ".join(filter(None, [headings.heading(ability), *details])),
        ability.text,
        buttons=(use,) if active else (),
        rule="V7" if active else "V4",
        indented=sub is not None,
        place=place if sub is None else None,
        edit=partial(scribe.edit, place, sub),
        remove=partial(scribe.remove, place, sub),
        more=more,
    )
    return with_lock(scribe, row, ability, place)


Idle = list[tuple[tuple[str, Ability], Row]]
"""Each row at rest, after its parent's name and its ability as a `Working` has them."""


def idle_rows(scribe: Scribe) -> Idle:
    rows: Idle = []
    for index, (handle, ability) in enumerate(scribe.creature.character.abilities.items()):
        place = Place("abilities", index)
        rows.append((("", ability), _ability_row(scribe, ability, handle, place, None)))
        for sub, action in enumerate(ability.actions):
            row = _ability_row(scribe, action, f"{handle}: {action.name}", place, sub)
            rows.append(((ability.name, action), row))
    return rows


def ability_rows(scribe: Scribe, idle: Idle) -> list[Row]:
    """An ability's first use shows on its own row. Any others come last, where they move least."""
    rows = [row for _, row in idle]
    free = {place: key for place, (key, _) in enumerate(idle)}
    for working in scribe.store.table.workings_of(scribe.who):
        named = [n for n, (of, a) in free.items() if (of, a.name) == (working.parent, working.name)]
        own = min(named, key=lambda n: free[n][1] != working.ability, default=None)
        if own is None:
            rows.append(_under_way(scribe, Row(working.name), working))
        else:
            del free[own]
            rows[own] = _under_way(scribe, rows[own], working)
    return rows
