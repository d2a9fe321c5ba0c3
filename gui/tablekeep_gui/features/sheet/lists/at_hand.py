"""The gear on the Play page: weapons, and the other items that are used or rolled."""

from functools import partial

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.lists import using
from tablekeep_gui.features.sheet.lists.dice import dice_tip
from tablekeep_gui.features.sheet.lists.gear import Carried, GearList, action_tip, rule_of
from tablekeep_gui.features.sheet.lists.locks import with_lock
from tablekeep_gui.features.sheet.rows.provider import RowCommands
from tablekeep_gui.features.sheet.rows.row import Chip, Row
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.abilities import Usable
from tablekeep_rules.sheet.headings import pool_text
from tablekeep_rules.sheet.in_words import described
from tablekeep_rules.sheet.model import Gear
from tablekeep_rules.sheet.parts import Part
from tablekeep_rules.sheet.ranks import parse_rank, rank_text
from tablekeep_rules.table.editing.sheets import SetRank
from tablekeep_rules.wording import dotted

_ATTACK = Button("Attack")


class AtHandList(GearList):
    """What is stowed is left out. What is used up stays, so that no row moves."""

    look = "entry"

    def __init__(self, controller: SheetController, weapons: bool) -> None:
        super().__init__(controller)
        self.key, self.title = ("attacks", "Attacks") if weapons else ("items", "Items to use")
        self.noun, self.shown_empty = "a weapon" if weapons else "an item", weapons
        self._weapons, character = weapons, self.character
        for n, (handle, item) in enumerate(character.gear.items()):
            at_hand = item.equipped and n not in character.packed_away
            if at_hand and item.is_weapon == weapons and (self._rolls(item) or n in self.offered):
                carried = self.carried(handle, n)
                actions = (one for one in self.offered.get(n, ()) if one != carried.usable)
                self.at_rest.append(self._row(item, carried))
                self.at_rest += (self._action_row(item, one, carried) for one in actions)

    def add(self) -> None:
        self.controller.find("gear", weapons=self._weapons)

    def _rolls(self, item: Gear) -> bool:
        has_die = item.rank is not None and self.character.ruleset.has(Mechanic.NODES)
        return item.is_weapon or has_die

    def _row(self, item: Gear, carried: Carried) -> Row[Carried]:
        character, handle = self.character, carried.handle
        node, (does, chips, tip) = character.node(handle), self.words(carried)
        if item.count != 1 or item.consumable:
            chips = (Chip(f"×{item.count}", "plain" if item.count else "warning"), *chips)
        chips += (Chip("wielded", "accent"),) * item.wielded
        button = _ATTACK if item.is_weapon else using.USE if carried.usable else None
        row = Row(
            carried,
            item.name,
            dotted(pool_text(item.roll), *does, item.in_ and f"in {item.in_}")
            or item.text.strip()[:200],
            value=rank_text(node.rank) if node else "",
            typed=rank_text(node.base) if node else "",
            die=node.die if node else 0,
            chips=chips,
            tip=(*tip, *(dice_tip(node, character.ruleset) if node else ())),
            buttons=(button,) if button else (),
            rule=rule_of(item, carried.usable),
            pick=handle if self._rolls(item) else "",
            picked=handle in self.controller.picks,
            dim=not item.count,
            place=carried.place,
        )
        return with_lock(row, character, Part(item), described(character, Part(item)).lock)

    def _action_row(self, item: Gear, usable: Usable, carried: Carried) -> Row[Carried]:
        character, action = self.character, usable.written
        words = described(character, usable.part, brief=True)
        row = Row(
            carried._replace(usable=usable),
            action.name,
            dotted(*words.phrases) or action.text.strip()[:200],
            chips=using.uses_chips(character, usable.part),
            buttons=(using.USE,),
            tip=(item.name, *action_tip(character, usable)),
            rule="V12",
            dim=not item.count,
            depth=1,
        )
        return with_lock(row, character, usable.part, words.lock)

    def commands(self, row: Row[Carried]) -> RowCommands:
        commands, controller = super().commands(row), self.controller
        if _ATTACK not in row.buttons:
            return commands
        ready = partial(controller.window.weapon_requested.emit, controller.who, row.subject.handle)
        attack = Command(_ATTACK.title, ready)
        return commands._replace(own=[attack, *commands.own], enter=attack)

    def retype(self, row: Row[Carried], text: str) -> SetRank:
        return SetRank(self.controller.who, row.subject.handle, parse_rank(text))
