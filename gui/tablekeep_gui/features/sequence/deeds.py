"""What can be done at the table, declared once for the menus, the context menu and the dock."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtWidgets import QPushButton, QWidget

from tablekeep_gui.features.sequence.controls import small_button
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import tip
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.apply import Batch, why_not
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action, whom

Who = tuple[int, ...]
Run = Callable[[Window, Who], object]
Objection = Callable[[Table, Who], str]


@dataclass(frozen=True)
class Deed:
    place: int
    title: str
    run: Run
    shortcut: str = ""
    objection: Objection | None = None
    needs: Mechanic | None = None
    for_creatures: bool = True
    occasional: bool = False
    """A context menu leaves it out while it cannot be done."""
    submenu: str = ""

    def why_not(self, table: Table, who: Who) -> str:
        if self.for_creatures and not who:
            return "Open a sheet, or select a creature in the order."
        if not self.applies(table, who):
            return f"{table[who[0]].ruleset.title} has no such rule."
        return self.objection(table, who) if self.objection else ""

    def attempt(self, window: Window, near: QWidget) -> None:
        """For whom the window's commands are; or it says why not."""
        store = window.store
        if reason := self.why_not(store.table, store.subjects):
            store.refused.emit(reason, near)
        else:
            self.run(window, store.subjects)

    def applies(self, table: Table, who: Who) -> bool:
        return not self.needs or any(table[one].ruleset.has(self.needs) for one in who)


def deed(
    place: int,
    title: str,
    make: Callable[[Table, Who], Action],
    shortcut: str = "",
    *,
    needs: Mechanic | None = None,
    for_creatures: bool = True,
    occasional: bool = False,
) -> Deed:
    """Performs an action at once, and objects whenever the rules would refuse it."""

    def run(window: Window, who: Who) -> None:
        window.store.perform(make(window.store.table, who))

    def objection(table: Table, who: Who) -> str:
        return why_not(table, make(table, who))

    return Deed(place, title, run, shortcut, objection, needs, for_creatures, occasional)


def deed_button(window: Window, text: str, deed: Deed) -> QPushButton:
    made: QPushButton = small_button(text, lambda: deed.attempt(window, made))
    made.setToolTip(tip(f"{deed.title.replace('&', '')} {deed.shortcut}".strip()))
    return made


def under(submenu: str, *deeds: Deed) -> tuple[Deed, ...]:
    return tuple(replace(one, submenu=submenu) for one in deeds)


def for_each(what: str, make: Callable[[int], Action]) -> Callable[[Table, Who], Action]:
    """One undo step, for those of the creatures that it can be done to."""

    def together(table: Table, who: Who) -> Action:
        if len(who) == 1:
            return make(who[0])
        able = tuple(one for one in who if not why_not(table, make(one))) or who
        return Batch(f"{what} for {whom(table, able)}", tuple(map(make, able)))

    return together


def one_only(table: Table, who: Who) -> str:
    return "Select just one creature for this." if len(who) > 1 else ""
