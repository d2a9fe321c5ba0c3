"""Carries out what is asked of the sheet in front. Its editors load when first opened."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeep_gui.features.sheet.rows import Deed, Place
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.fields.parsing import parse_whole
from tablekeep_rules.names import find
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.sheet.locks import is_locked
from tablekeep_rules.sheet.model import Ability, Gear
from tablekeep_rules.sheet.ranks import parse_rank
from tablekeep_rules.sheet.revising import own_pools
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.conditions.conditions import SetStacks
from tablekeep_rules.table.core.state import Creature
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.editing import entries, sheets
from tablekeep_rules.table.editing.entries import Item, Section

NOUNS: dict[Section, str] = {
    "attributes": "an attribute",
    "skills": "a skill",
    "domains": "a domain",
    "tiers": "a Tier",
    "pools": "a pool",
    "conditions": "a condition",
    "effects": "an effect",
    "abilities": "an ability",
    "gear": "gear",
}
_NEEDS: dict[Section, Mechanic] = {
    "attributes": Mechanic.NODES,
    "skills": Mechanic.NODES,
    "domains": Mechanic.NODES,
    "tiers": Mechanic.TIERS,
}


class SheetController:
    def __init__(self, window: Window) -> None:
        self.window, self.store = window, window.store
        self.who = 0
        """Whose sheet the widgets show. It follows the store once typing has been committed."""
        self.near: QWidget | None = None
        """The widget last used, beside which a refusal is shown."""

    @property
    def creature(self) -> Creature:
        return self.store.table[self.who]

    def item(self, place: Place) -> Item:
        return entries.item_at(self.store.table, self.who, place.section, place.index)

    def perform(self, action: Action) -> bool:
        return self.store.perform(action, self.near)

    def deed(self, title: str, action: Action) -> Deed:
        return Deed(title, partial(self.perform, action), why_not(self.store.table, action))

    def press(self, deed: Deed) -> None:
        if deed.why_not:
            self.store.refused.emit(deed.why_not, self.near)
        else:
            deed.run()

    def pick(self, name: str) -> None:
        self.store.toggle_pick(self.who, name)

    def use(self, name: str) -> None:
        self.window.use_requested.emit(self.who, name)

    def advance(self) -> None:
        self.window.advance_requested.emit(self.who)

    def set_rank(self, name: str, base: int, by: int) -> None:
        self.perform(sheets.SetRank(self.who, name, base + by))

    def retype(self, action: type[sheets.SetRank | SetStacks], name: str, text: str) -> bool:
        """Sets a number that was typed over the old one."""
        is_rank = action is sheets.SetRank and not self.creature.character.tier(name)
        read = parse_rank if is_rank else parse_whole
        perform = self.store.host.perform
        return self.store.attempt(lambda: perform(action(self.who, name, read(text))), self.near)

    def move(self, place: Place, to: int) -> None:
        self.perform(entries.MoveItem(self.who, place.section, place.index, to))

    def change(self, place: Place, what: str, **fields: object) -> None:
        item = replace(self.item(place), **fields)  # type: ignore[arg-type]
        self.perform(entries.EditItem(self.who, place.section, place.index, item, what))

    def remove(self, place: Place, action: int | None = None) -> None:
        removal = entries.RemoveItem(self.who, place.section, place.index, action=action)
        item = removal.subject(self.store.table)
        if is_locked(item):
            from tablekeep_gui.features.sheet.learning import confirm_removal

            confirm_removal(self.window, removal)
        else:
            self.perform(removal)

    def learn(self, item: Ability | Gear) -> None:
        from tablekeep_gui.features.sheet.learning import learn

        learn(self.window, self.who, item)

    def choose(self, place: Place) -> None:
        from tablekeep_gui.features.sheet.learning import choose

        choose(self.window, self.who, place)

    def add(self, section: Section, start: Item | None = None) -> None:
        if section == "conditions" and not self.store.table.in_bestiary(self.creature):
            self.window.commands.run("Give a condition…", (self.who,))
        else:
            from tablekeep_gui.features.sheet.editors.items import add_item

            add_item(self.window, self.who, section, start)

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
        ruleset = self.creature.ruleset
        if section in _NEEDS and not ruleset.has(_NEEDS[section]):
            return f"{ruleset.title or ruleset.name} has no place for {NOUNS[section]}."
        return ""

    def additions(self) -> list[Deed]:
        return [
            Deed(f"{noun[0].upper()}{noun[1:]}…", partial(self.add, section))
            for section, noun in NOUNS.items()
            if not self.why_not_add(section)
        ]

    def pool_deeds(self, name: str) -> list[Deed]:
        deeds = [Deed("Edit…", partial(self.edit_pool, name))]
        character = self.creature.character
        entries = character.sheet.pools
        own = [entries.index(entry) for entry in own_pools(character)]
        entry = find(entries, name)
        if entry is None or entry.total is None:
            return deeds
        place = Place("pools", entries.index(entry))
        if place.index not in own:
            back = partial(self.change, place, f"work out {name} by its formula", total=None)
            return [*deeds, Deed("Use its formula again", back)]
        for title, others, end in (
            ("Move up", [n for n in reversed(own) if n < place.index], "first"),
            ("Move down", [n for n in own if n > place.index], "last"),
        ):
            stuck = "" if others else f"It is the {end} of this sheet's own pools."
            deeds.append(Deed(title, partial(self.move, place, next(iter(others), 0)), stuck))
        return [*deeds, Deed("Remove", partial(self.remove, place))]
