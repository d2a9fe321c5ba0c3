"""The list of gear: short rows, with the rest in their tooltips."""

from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists.dice import dice_tip
from tablekeep_gui.features.sheet.lists.locks import choosing, keeping, with_lock
from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Row
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet import headings
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.ranks import parse_rank, rank_text
from tablekeep_rules.table.editing.sheets import SetRank
from tablekeep_rules.wording import dotted, number

_NONE_LEFT = "None is left."


def _buttons(item: Gear) -> tuple[Button, ...]:
    buttons = [Button("Mend")] if item.absorbed else []
    if item.count != 1:
        buttons += Button("One fewer", "−", _NONE_LEFT * (not item.count)), Button("One more", "+")
    if item.wielded and item.equipped:
        buttons.append(Button("Put away", "Wielded"))
    elif item.is_weapon:
        buttons.append(Button("Wield", shy=True))
    elif not item.equipped:
        buttons.append(Button("Equip"))
    return tuple(buttons)


class GearList(Provider[str]):
    """A row stands for the item with that handle."""

    key = section = "gear"
    column = 400

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller)
        character = controller.creature.character
        gear = enumerate(character.gear.items())
        self.rows = [self._row(handle, item, Place("gear", n)) for n, (handle, item) in gear]
        self.warned, self.reasons = character.overloaded, character.bulk.reasons
        self.title = dotted("Gear", headings.bulk_text(character), "too much" * self.warned)
        if limit := character.bulk_limit:
            name = character.ruleset.roles.bulk_limit
            self.reasons += (f"{name} {number(limit.amount)}", *limit.reasons)

    def _row(self, handle: str, item: Gear, place: Place) -> Row[str]:
        character = self.controller.creature.character
        ruleset, node = character.ruleset, character.node(handle)
        rollable = item.is_weapon or (item.rank is not None and ruleset.has(Mechanic.NODES))
        details = dotted(*headings.gear_details(item, ruleset))
        row = Row(
            handle,
            item.name,
            dotted(*headings.gear_details(item, ruleset, brief=True), item.text.strip()[:200]),
            value=rank_text(node.rank) if node else "",
            typed=rank_text(node.base) if node else "",
            die=node.die if node else 0,
            tip=(item.name, details, item.text[:2000], *(dice_tip(node) if node else ())),
            buttons=_buttons(item),
            rule="K9" if item.armour else "K1" if item.is_weapon else "V4",
            pick=handle if rollable else "",
            picked=rollable and handle in self.controller.picks,
            dim=not (item.equipped and item.count),
            place=place,
        )
        return with_lock(row, item)

    def commands(self, row: Row[str]) -> RowCommands:
        controller, place = self.controller, row.place
        assert place
        item = controller.creature.character.gear[row.subject]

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
        own += fewer, more, *choosing(controller, item, place), *keeping(controller, item)
        return self.entry_commands(place)._replace(own=own, plus=more, minus=fewer)

    def retype(self, row: Row[str], text: str) -> SetRank:
        return SetRank(self.controller.who, row.subject, parse_rank(text))
