"""The list of companions, each of which is a sheet of its own."""

from functools import partial
from pathlib import Path

from tablekeep_gui.features.sheet.controller import SheetController
from tablekeep_gui.features.sheet.rows.provider import Provider, RowCommands
from tablekeep_gui.features.sheet.rows.row import Chip, Row
from tablekeep_gui.shell.command import Command
from tablekeep_gui.ui.painting import Button
from tablekeep_rules.host.companions import unlink, why_no_companions
from tablekeep_rules.sheet.headings import bulk_text
from tablekeep_rules.table.turns.roster import holder_of
from tablekeep_rules.wording import dotted


class CompanionList(Provider[int]):
    key, title, noun, look = "companions", "Companions", "a companion", "entry"
    reasons = ("A pet, a mount or a hireling, with a sheet of its own that opens with this one.",)

    def __init__(self, controller: SheetController) -> None:
        super().__init__(controller)
        self.shown_empty = not why_no_companions(controller.store.keeper, controller.who)
        self._files = controller.creature.companion_files
        self.rows = [self._row(n, file) for n, file in enumerate(self._files)]

    def _row(self, index: int, file: str) -> Row[int]:
        link = self.controller.creature.sheet.companions[index]
        row = partial(Row, index, buttons=(Button("Open"),), tip=(f"Its sheet is {link}",))
        if not (one := holder_of(self.controller.store.table, file)):
            return row(link, chips=(Chip("Not open", "warning"),), dim=True)
        health = one.character.health
        left = f"{health.name} {health.left} of {health.total}" if health else ""
        chips = tuple(Chip(held.name, "warning") for held in one.character.conditions[:3])
        return row(one.name, dotted(left, bulk_text(one.character)), chips=chips)

    def add(self) -> None:
        self.controller.add_companion()

    def commands(self, row: Row[int]) -> RowCommands:
        store, path = self.controller.store, Path(self._files[row.subject])
        show = Command("Open", lambda: store.show(store.keeper.open(path)))
        remove = Command("Remove", partial(unlink, store.keeper, self.controller.who, row.subject))
        return RowCommands([show], edit=show, remove=remove)
