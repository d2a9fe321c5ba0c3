"""The list of gear: short rows, with the rest in their tooltips."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists import using
from tablekeep_gui.features.sheet.lists.dice import dice_tip
from tablekeep_gui.features.sheet.lists.locks import choosing, keeping, with_lock
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Chip, Row
from tablekeep_gui.shell.command import Command, submenu
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.abilities import Usable, usables
from tablekeep_rules.sheet.character import Character
from tablekeep_rules.sheet.in_words import ammo_left, described, formulas_text
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.sheet.ranks import parse_rank, rank_text
from tablekeep_rules.table.core.state import AbilityUse
from tablekeep_rules.table.editing.sheets import SetRank
from tablekeep_rules.table.views.using import is_use_of
from tablekeep_rules.wording import dotted, number

_NONE_LEFT = "None is left."


class Carried(NamedTuple):
    """An item, or on an indented row one of its actions."""

    handle: str
    place: Place
    usable: Usable | None = None
    uses: tuple[AbilityUse, ...] = ()
    """Those under way. All stay on this row, as another would move the rest."""


def _is_counted(item: Gear) -> bool:
    return item.count != 1 or item.consumable


def _buttons(item: Gear) -> tuple[Button, ...]:
    buttons = [Button("Mend")] if item.absorbed else []
    if _is_counted(item):
        buttons += Button("One fewer", "−", _NONE_LEFT * (not item.count)), Button("One more", "+")
    if item.wielded and item.equipped:
        buttons.append(Button("Put away", "Wielded"))
    elif item.is_weapon:
        buttons.append(Button("Wield", shy=True))
    elif not item.equipped:
        buttons.append(Button("Equip"))
    return tuple(buttons)


def _supply_chips(character: Character, item: Gear) -> tuple[Chip, ...]:
    """As chips, since a long row loses the end of its words."""
    chips = [Chip(f"×{item.count}", "plain" if item.count else "warning")] * _is_counted(item)
    if item.ammo:
        left = ammo_left(character, item)
        chips.append(Chip(f"{left or 'No'} {item.ammo}", "plain" if left else "warning"))
    return tuple(chips)


def _shares_its_row(item: Gear) -> bool:
    """With its only action. On a weapon's row, Use would seem to attack."""
    return len(item.actions) == 1 and not (item.is_weapon or item.actions[0].lock)


class GearList(Provider[Carried]):
    key = section = "gear"
    column = 400

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller)
        character = controller.creature.character
        offered: dict[int, list[Usable]] = {}
        for usable in usables(character):
            if usable.item:
                offered.setdefault(usable.entry, []).append(usable)
        self._at_rest: list[Row[Carried]] = []
        for n, (handle, item) in enumerate(character.gear.items()):
            carried, own = Carried(handle, Place("gear", n)), offered.get(n, [])
            first = own.pop() if item.is_used_itself or _shares_its_row(item) else None
            self._at_rest.append(self._row(item, carried._replace(usable=first)))
            self._at_rest += (self._action_row(item, one, carried) for one in own)
        self.warned, self.reasons = character.overloaded, character.bulk.reasons
        self.title = dotted("Gear", headings.bulk_text(character), "too much" * self.warned)
        if limit := character.bulk_limit:
            name = character.ruleset.roles.bulk_limit
            self.reasons += (f"{name} {number(limit.amount)}", *limit.reasons)

    def _row(self, item: Gear, carried: Carried) -> Row[Carried]:
        character, handle, usable = (
            self.controller.creature.character,
            carried.handle,
            carried.usable,
        )
        ruleset, node, part = character.ruleset, character.node(handle), Part(item)
        rollable = item.is_weapon or (item.rank is not None and ruleset.has(Mechanic.NODES))
        words = described(character, part, brief=True)
        does, chips = words.details, _supply_chips(character, item)
        tip = [item.name, dotted(*described(character, part).details), item.text[:2000]]
        tip.append(formulas_text(character, part))
        if usable and usable.action is not None:
            does = [*described(character, usable.part, brief=True).phrases, *does]
            chips += using.uses_chips(character, usable.part)
            tip += self._action_tip(usable)
        row = Row(
            carried,
            item.name,
            dotted(*does, item.text.strip()[:200]),
            value=rank_text(node.rank) if node else "",
            typed=rank_text(node.base) if node else "",
            die=node.die if node else 0,
            chips=chips,
            tip=(*tip, *(dice_tip(node) if node else ())),
            buttons=(*_buttons(item), *[using.USE] * bool(usable)),
            rule="V12" if usable else "K9" if item.armour else "K1" if item.is_weapon else "V4",
            pick=handle if rollable else "",
            picked=rollable and handle in self.controller.picks,
            dim=not item.in_use,
            place=carried.place,
        )
        return with_lock(row, character, part, words.lock)

    def _action_tip(self, usable: Usable) -> tuple[str, ...]:
        character, action = self.controller.creature.character, usable.written
        does = dotted(action.name, *described(character, usable.part).phrases)
        return does, action.text[:2000], formulas_text(character, usable.part)

    def _action_row(self, item: Gear, usable: Usable, carried: Carried) -> Row[Carried]:
        character, action = self.controller.creature.character, usable.written
        words = described(character, usable.part, brief=True)
        row = Row(
            carried._replace(usable=usable),
            action.name,
            dotted(*words.phrases, action.text.strip()[:200]),
            chips=using.uses_chips(character, usable.part),
            buttons=(using.USE,),
            tip=(item.name, *self._action_tip(usable)),
            rule="V12",
            dim=not item.in_use,
            indented=True,
        )
        return with_lock(row, character, usable.part, words.lock)

    def follow_play(self) -> None:
        controller = self.controller
        self.rows = rows = [using.greyed(r, controller, r.subject.usable) for r in self._at_rest]
        offered = [(n, row.subject.usable) for n, row in enumerate(rows) if row.subject.usable]
        for use, chips in using.uses_under_way(controller) if offered else ():
            for at in [n for n, usable in offered if is_use_of(use, usable)][:1]:
                row, carried = rows[at], rows[at].subject
                if not carried.uses:
                    row = using.under_way(row, controller, use, chips)
                state = dotted(
                    f"Under way {using.aim_text(controller, use)}", *(c.text for c in chips)
                )
                carried = carried._replace(uses=(*carried.uses, use))
                rows[at] = replace(row, subject=carried, tip=(*row.tip, state))

    def commands(self, row: Row[Carried]) -> RowCommands:
        controller, (handle, place, usable, under_way) = self.controller, row.subject
        item = controller.creature.character.gear[handle]
        if usable is None:
            return self._item_commands(item, place)
        uses = using.use_commands(controller, usable)
        own = [uses.use, *uses.others]
        for n, use in enumerate(under_way):
            commands = partial(using.under_way_commands, controller, use)
            title = f"Also {using.aim_text(controller, use)}"
            own += [submenu(title, commands)] if n else commands()
        if not row.indented:
            of_item = self._item_commands(item, place)
            return of_item._replace(own=[*own, *of_item.own], enter=uses.use)
        own += choosing(controller, usable.part, place, usable.action)
        return self.entry_commands(place, usable.action)._replace(
            own=own, plus=uses.more, minus=uses.fewer, enter=uses.use
        )

    def _item_commands(self, item: Gear, place: Place) -> RowCommands:
        controller = self.controller

        def change(verb: str, **fields: object) -> Command:
            what = f"{verb.lower()} {item.name}"
            return Command(verb, partial(controller.change, place, what, **fields))

        def recount(title: str, count: int) -> Command:
            edit = partial(controller.change, place, f"count {count} of {item.name}", count=count)
            return Command(title, edit, why_not=lambda: _NONE_LEFT * (count < 0))

        own = [change("Mend", absorbed=0)] if item.absorbed else []
        if item.wielded and item.equipped:
            own.append(change("Put away", wielded=False))
        else:
            own.append(change("Wield", wielded=True, equipped=True))
        if item.equipped:
            own.append(change("Stow", equipped=False, wielded=False))
        else:
            own.append(change("Equip", equipped=True))
        fewer, more = recount("One fewer", item.count - 1), recount("One more", item.count + 1)
        own += fewer, more, *choosing(controller, Part(item), place), *keeping(controller, item)
        return self.entry_commands(place)._replace(own=own, plus=more, minus=fewer)

    def retype(self, row: Row[Carried], text: str) -> SetRank:
        return SetRank(self.controller.who, row.subject.handle, parse_rank(text))
