"""An entry of the library that a page links to, and somebody to give it to."""

from pathlib import Path

from tablekeep_gui.shell.page_commands import PagePopover
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import label
from tablekeep_gui.ui.fields.choices import Choice
from tablekeep_rules.errors import Refusal
from tablekeep_rules.host.campaign.library import read_entry
from tablekeep_rules.sheet.headings import entry_details
from tablekeep_rules.wording import dotted


class GiveEntry(PagePopover):
    def __init__(self, window: Window, path: Path) -> None:
        entry = read_entry(path)
        super().__init__(window, "Give", entry.name)
        self._entry, table = entry, window.store.table
        about = dotted(*entry_details(entry, window.shelves.ruleset)), entry.text
        self.add(label("\n".join(filter(None, about)), wrap=True), "")
        takers = sorted(table.playing.values(), key=lambda one: not one.is_pc)
        names = {one.id: one.name for one in takers} or {0: "Nobody"}
        self.taker = self.add(Choice("To", names))

    def _who(self) -> int:
        if self.taker.value() not in self.main.store.table.creatures:
            raise Refusal("Open the sheet of whoever is to have it.")
        return int(self.taker.value())

    def preview(self) -> str:
        self._who()
        return ""

    def save(self) -> None:
        store, who = self.main.store, self._who()
        before = store.table
        self.main.learn_requested.emit(who, self._entry)
        if store.table is not before:
            self.main.say(f"{store.table[who].name} has {self._entry.name}")
