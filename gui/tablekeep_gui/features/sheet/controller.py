"""Carries out what is asked of the sheet in front. Its editors load when first opened."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from tablekeep_gui.features.sheet.places import Place
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.window import Window
from tablekeep_rules.host.companions import why_no_companions
from tablekeep_rules.sheet.locks import is_locked
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing import entries
from tablekeep_rules.table.editing.entries import NOUNS, Item, Section


class SheetController:
    def __init__(self, window: Window) -> None:
        self.window, self.store = window, window.store
        self.write_story: Callable[[str], object] = str
        """Turns to the Story page, and opens that heading's editor."""
        self.who = 0
        """Whose sheet the widgets show. It follows the store once typing has been committed."""

    @property
    def creature(self) -> Creature:
        return self.store.table[self.who]

    @property
    def picks(self) -> tuple[str, ...]:
        return self.store.picks(self.who)

    def item(self, place: Place) -> Item:
        return entries.item_at(self.store.table, self.who, place.section, place.index)

    def command(self, title: str, action: Action, why_not: str = "") -> Command:
        """Unlike the store's, it is not greyed by the rules: a refusal shows when it runs."""
        return Command(title, partial(self.store.host.perform, action), why_not=lambda: why_not)

    def pick(self, name: str) -> None:
        self.store.toggle_pick(self.who, name)

    def use(self, name: str) -> None:
        self.window.use_requested.emit(self.who, name)

    def aim(self, name: str) -> None:
        self.window.aim_requested.emit(self.who, name)

    def advance(self) -> None:
        self.window.advance_requested.emit(self.who)

    def change(self, place: Place, what: str, **fields: object) -> None:
        """Gives an entry those fields. `what` is the label in the Undo menu."""
        item = replace(self.item(place), **fields)  # type: ignore[arg-type]
        self.store.host.perform(entries.EditItem(self.who, place.section, place.index, item, what))

    def remove(self, place: Place, action: int | None = None) -> None:
        removal = entries.RemoveItem(self.who, place.section, place.index, action=action)
        item = removal.subject(self.store.table)
        if is_locked(item):
            from tablekeep_gui.features.sheet.learning import confirm_removal

            confirm_removal(self.window, removal)
        else:
            self.store.host.perform(removal)

    def learn(self, item: Ability | Gear) -> None:
        from tablekeep_gui.features.sheet.learning import learn

        learn(self.window, self.who, item)

    def choose(self, place: Place) -> None:
        from tablekeep_gui.features.sheet.learning import choose

        choose(self.window, self.who, place)

    def choose_more(self, place: Place, action: int | None = None) -> None:
        from tablekeep_gui.features.sheet.learning import choose_more

        choose_more(self.window, self.who, place, action)

    def add(self, section: Section, start: Item | None = None) -> None:
        if section == "conditions" and self.store.table.is_played(self.creature):
            self.window.commands.run("Give a condition…", (self.who,))
        elif section in ("abilities", "gear"):
            self.find(section)
        else:
            from tablekeep_gui.features.sheet.editors.items import add_item

            add_item(self.window, self.who, section, start)

    def find(self, section: Literal["abilities", "gear"], **how: Any) -> None:
        from tablekeep_gui.features.sheet.editors.adding import AddDialog

        AddDialog(self.window, self.who, section, **how)

    def buy(self, more_of: Gear | None = None) -> None:
        self.find("gear", buying=True, more_of=more_of)

    def sell(self, place: Place) -> None:
        from tablekeep_gui.shell.trades import SellForm

        SellForm(self.window, self.who, place.index).open(by_pointer=True)

    def hand(self, place: Place) -> None:
        from tablekeep_gui.shell.trades import HandForm

        HandForm(self.window, self.who, place.index).open(by_pointer=True)

    def trade(self, paying: bool, who: tuple[int, ...] = ()) -> None:
        from tablekeep_gui.shell.trades import MoneyForm

        MoneyForm(self.window, who or (self.who,), paying).open(by_pointer=True)

    def rest(self) -> None:
        from tablekeep_gui.shell.resting import rest

        rest(self.window, (self.who,))

    def add_companion(self) -> None:
        from tablekeep_gui.features.sheet.editors.naming import add_companion

        add_companion(self.window, self.who)

    def add_chapter(self) -> None:
        from tablekeep_gui.features.sheet.editors.naming import add_chapter

        add_chapter(self.window, self.who, self.write_story)

    def rename_chapter(self, name: str) -> None:
        from tablekeep_gui.features.sheet.editors.naming import rename_chapter

        rename_chapter(self.window, self.who, name)

    def edit(self, place: Place, action: int | None = None) -> None:
        from tablekeep_gui.features.sheet.editors.items import edit_item

        edit_item(self.window, self.who, place, action)

    def edit_rank(self, name: str) -> None:
        from tablekeep_gui.features.sheet.editors.items import edit_rank

        edit_rank(self.window, self.who, name)

    def edit_duration(self, token: str) -> None:
        from tablekeep_gui.features.sheet.editors.items import edit_duration

        edit_duration(self.window, token)

    def edit_pool(self, name: str) -> None:
        from tablekeep_gui.features.sheet.editors.pools import edit_pool

        edit_pool(self.window, self.who, name)

    def edit_details(self, field: str = "name") -> None:
        from tablekeep_gui.features.sheet.editors.details import edit_details

        edit_details(self.window, self.who, field)

    def why_not_add(self, section: Section) -> str:
        if self.store.current is None:
            return "No sheet is open."
        return entries.why_no_place(self.creature.ruleset, section)

    def additions(self) -> list[Command]:
        entries = [
            Command(f"{noun[0].upper()}{noun[1:]}…", partial(self.add, section))
            for section, noun in NOUNS.items()
            if not self.why_not_add(section)
        ]
        chapter = Command("A heading of the story…", self.add_chapter)
        return [
            *entries,
            chapter,
            Command("A companion…", self.add_companion, why_not=self.why_alone),
        ]

    def why_alone(self) -> str:
        return self.why_not_add("gear") or why_no_companions(self.store.keeper, self.who)
