"""Rows for abilities, their uses under way, and gear."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tablekeep_gui.sheet.node_rows import node_tip
from tablekeep_gui.sheet.rows import Chip, Deed, Place, Row
from tablekeep_gui.sheet.scribe import Scribe
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.effects import effect_text
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.sheet.ranks import die_of, rank_text
from tablekeep_rules.table import upkeep
from tablekeep_rules.table.abilities import aimed_at
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.casting import Interrupt, Land, cast_text
from tablekeep_rules.table.editing import SetRank
from tablekeep_rules.table.ongoing import Cease
from tablekeep_rules.table.state import Table, Working
from tablekeep_rules.table.step import Action
from tablekeep_rules.wording import count, listed


def _deed(scribe: Scribe, title: str, action: Action) -> Deed:
    return Deed(title, partial(scribe.perform, action), why_not(scribe.store.table, action))


def _with_lock(scribe: Scribe, row: Row, item: Ability | Gear, place: Place) -> Row:
    if not item.lock:
        return row
    lock = item.lock
    if not lock.chosen:
        choose = Deed("Choose…", partial(scribe.choose, place), lit=True)
        chips = (*row.chips, Chip("Lock not chosen", "warning"))
        return replace(row, chips=chips, buttons=(*row.buttons, choose), rule="V5")
    gives = [effect_text(e) for o in lock.options if o.name in lock.chosen for e in o.passive]
    return replace(
        row,
        detail=" · ".join(filter(None, [row.detail, *gives])),
        chips=(*row.chips, Chip(f"Locked: {', '.join(lock.chosen)}", padlock=True)),
        tip=(*row.tip, f"Locked to {listed(lock.chosen)}. The choice is final."),
        rule="V5",
    )


def _keeping(scribe: Scribe, item: Ability | Gear) -> list[Deed]:
    deeds = [Deed("Save to library", partial(scribe.window.library_save_requested.emit, item))]
    if item.lock and item.lock.chosen:
        again = partial(scribe.learn, item)
        spent = "" if item.lock.open_options else "Every option has been chosen."
        is_ability = isinstance(item, Ability)
        deeds.append(
            Deed("Learn again…", again, spent) if is_ability else Deed("Craft another…", again)
        )
    return deeds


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


def _working_row(scribe: Scribe, working: Working, orphan: bool = False) -> Row:
    """One use of an ability, under way. An orphan's ability has since left the sheet."""
    table, token = scribe.store.table, working.token
    aim = "self" if working.targets == (scribe.who,) else aimed_at(table, working)
    kept = working.ability.upkeep
    load = (
        "upkeep on {}, {} of {}".format(kept, *upkeep.load(table, scribe.who, kept)) if kept else ""
    )
    buttons = [_deed(scribe, "Cease", Cease(token))]
    if kept and working.rounds == 0:
        buttons.append(replace(_deed(scribe, "Refresh", upkeep.Refresh(token)), lit=True))

    def rulings() -> list[Deed]:
        if working.stage != "casting":
            return [_deed(scribe, "End now, as a ruling", Cease(token, ruling=True))]
        land, interrupt = Land(scribe.who, token), Interrupt(scribe.who, token)
        return [_deed(scribe, "Land now", land), _deed(scribe, "Interrupt", interrupt)]

    return Row(
        f"{working.name if orphan else 'Cast'} on {aim}"
        if orphan or working.stage == "casting"
        else f"On {aim}",
        load,
        chips=(_state(table, working),),
        buttons=tuple(buttons),
        rule="S5" if working.stage == "casting" else "S6" if kept else "S8",
        indented=not orphan,
        edit=partial(scribe.edit_duration, token),
        more=rulings,
    )


def _ability_row(scribe: Scribe, ability: Ability, name: str, place: Place, sub: int | None) -> Row:
    details = headings.ability_details(ability, scribe.creature.ruleset)
    use = Deed("Use", partial(scribe.use, name))
    active = any((ability.cost, ability.roll, ability.effects, ability.upkeep))
    active = active or ability.damage is not None or ability.duration is not None

    def more() -> list[Deed]:
        return [*([] if active else [use]), *(_keeping(scribe, ability) if sub is None else [])]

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
    return _with_lock(scribe, row, ability, place)


def ability_rows(scribe: Scribe) -> Iterator[Row]:
    under_way: dict[tuple[str, str], list[Working]] = {}
    for working in scribe.store.table.workings_of(scribe.who):
        under_way.setdefault((working.parent, working.name), []).append(working)
    for index, ability in enumerate(scribe.creature.sheet.abilities):
        place = Place("abilities", index)
        yield _ability_row(scribe, ability, ability.name, place, None)
        yield from (_working_row(scribe, w) for w in under_way.pop(("", ability.name), ()))
        for sub, action in enumerate(ability.actions):
            yield _ability_row(scribe, action, f"{ability.name}: {action.name}", place, sub)
            uses = under_way.pop((ability.name, action.name), ())
            yield from (_working_row(scribe, working) for working in uses)
    yield from (_working_row(scribe, w, True) for uses in under_way.values() for w in uses)


def _gear_row(scribe: Scribe, item: Gear, place: Place) -> Row:
    character, name = scribe.creature.character, item.name

    def deed(verb: str, face: str = "", lit: bool = False, **fields: object) -> Deed:
        change = partial(scribe.change, place, f"{verb.lower()} {name}", **fields)
        return Deed(verb, change, face=face, lit=lit)

    def recount(by: int) -> None:
        scribe.change(place, f"count {item.count + by} of {name}", count=item.count + by)

    held = item.wielded and item.equipped
    wield = deed("Wield", wielded=True, equipped=True)
    wield = deed("Put away", "Wielded", True, wielded=False) if held else wield
    equip = (
        deed("Stow", equipped=False, wielded=False)
        if item.equipped
        else deed("Equip", equipped=True)
    )
    counts = [
        Deed("One fewer", partial(recount, -1), "" if item.count else "None is left.", "−"),
        Deed("One more", partial(recount, 1), face="+"),
    ]
    buttons = [deed("Mend", absorbed=0)] if item.absorbed else []
    buttons += counts if item.count != 1 else []
    buttons += [wield] if item.is_weapon or held else [] if item.equipped else [equip]
    others = [wield, equip, *counts]
    rollable = item.is_weapon or (item.rank is not None and character.ruleset.has(Mechanic.NODES))
    row = Row(
        name,
        " · ".join(headings.gear_details(replace(item, wielded=False), character.ruleset)),
        item.text,
        buttons=tuple(buttons),
        rule="K9" if item.armour else "K1" if item.is_weapon else "V4",
        pick=name if rollable else "",
        picked=rollable and name in scribe.store.picks(scribe.who),
        dim=not (item.equipped and item.count),
        place=place,
        edit=partial(scribe.edit, place),
        remove=partial(scribe.remove, place),
        step=recount,
        more=lambda: [*(d for d in others if d not in buttons), *_keeping(scribe, item)],
    )
    node = character.node(name)
    if node and node.section == "gear" and find(character.sheet.gear, name) is item:
        row = replace(
            row,
            value=rank_text(node.rank),
            typed=rank_text(node.base),
            die=node.die,
            tip=node_tip(node),
            retype=partial(scribe.retype, SetRank, name),
        )
    elif node and item.rank is not None:
        shadowed = f"A roll of {name} takes the first of that name. Rename this one to roll it."
        row = replace(row, value=rank_text(item.rank), die=die_of(item.rank), tip=(shadowed,))
    return _with_lock(scribe, row, item, place)


def gear_rows(scribe: Scribe) -> list[Row]:
    gear = scribe.creature.sheet.gear
    return [_gear_row(scribe, item, Place("gear", index)) for index, item in enumerate(gear)]
