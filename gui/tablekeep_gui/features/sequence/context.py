"""Menus made on the spot: for some creatures, for one mark on a row, or for the table."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from tablekeep_gui.features.sequence import forms
from tablekeep_gui.features.sequence.creature_commands import CREATURE_DEEDS
from tablekeep_gui.features.sequence.deeds import Deed, Who
from tablekeep_gui.features.sequence.table_commands import (
    ACT,
    HIDE,
    INITIATIVE,
    REMOVE,
    TABLE_DEEDS,
)
from tablekeep_gui.shell.window import Window
from tablekeep_gui.ui.controls import literal, tip
from tablekeep_rules.ruleset.model import Mechanic
from tablekeep_rules.table.abilities.casting import Interrupt, Land
from tablekeep_rules.table.abilities.upkeep import Refresh
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.combat.concentration import Concentrate
from tablekeep_rules.table.conditions.conditions import Clear, Give
from tablekeep_rules.table.conditions.ongoing import Cease
from tablekeep_rules.table.core.state import Table
from tablekeep_rules.table.core.step import Action
from tablekeep_rules.table.hazards.overexertion import SetPace
from tablekeep_rules.table.hazards.suffocation import Breathe
from tablekeep_rules.table.rolls.off_hand import off_hand_ready
from tablekeep_rules.table.views.status import Status


def _entry(
    menu: QMenu, title: str, run: Callable[[], object], why: str = "", keys: str = ""
) -> None:
    keys = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    action = menu.addAction(f"{title}\t{keys}" if keys else title)
    action.triggered.connect(lambda: run())
    action.setEnabled(not why)
    action.setToolTip(tip(why))
    menu.setToolTipsVisible(True)


def _add_deeds(menu: QMenu, window: Window, deeds: Iterable[Deed], who: Who) -> None:
    """What can be done only now and then stands outside its submenu while it can."""
    table, group = window.store.table, None
    submenus = {"": menu}
    for deed in deeds:
        why = deed.why_not(table, who)
        if deed.applies(table, who) and not (why and deed.occasional):
            if group != deed.place // 10:
                menu.addSeparator()
            group = deed.place // 10
            title = "" if deed.occasional else deed.submenu
            if title not in submenus:
                submenus[title] = menu.addMenu(title)
            _entry(submenus[title], deed.title, partial(deed.run, window, who), why, deed.shortcut)


def fill_for_creatures(window: Window, menu: QMenu, who: Who) -> None:
    table = window.store.table
    if len(who) == 1:
        if who[0] in table.waiting:
            _add_deeds(menu, window, [ACT], who)
        _entry(menu, "&Attack…", partial(window.attack_requested.emit, who[0]))
        if who[0] == table.active and off_hand_ready(table, who[0]):
            _entry(menu, "Off-hand attack…", lambda: window.off_hand_requested.emit(who[0]))
        if table[who[0]].ruleset.has(Mechanic.LUCK):
            _entry(menu, "Call on &luck…", partial(window.luck_requested.emit, who[0]))
    _add_deeds(menu, window, CREATURE_DEEDS, who)
    _add_deeds(menu, window, (INITIATIVE, HIDE, REMOVE), who)
    menu.addSeparator()


def _mark_actions(table: Table, who: int, mark: Status) -> dict[str, Action]:
    token, name = mark.key, literal(mark.key)
    if mark.kind in ("condition", "down"):
        stacked = {f"One more {name}": Give((who,), token), "One fewer": Clear((who,), token, 1)}
        stacks = table[who].ruleset.condition(token).stacks
        return (stacked if stacks else {}) | {f"Clear {name}": Clear((who,), token)}
    if mark.kind == "air":
        return {"Breathe": Breathe((who,))}
    if mark.kind == "pace":
        return {"Return to a normal pace": SetPace((who,), "normal")}
    actions: dict[str, Action] = {}
    if use := table.ability_use(token):
        if use.stage == "casting":
            actions |= {"Land it now": Land(who, token), "Interrupt it": Interrupt(who, token)}
        elif use.stage == "landed" and use.ability.upkeep:
            actions["Refresh"] = Refresh(token)
            actions["Call for concentration"] = Concentrate(use.creator)
        actions |= {"Cease": Cease(token), "Ruling: end it now": Cease(token, ruling=True)}
    return actions


def _rule_on(window: Window, who: int, mark: Status) -> None:
    form = forms.RulingForm(window, who, mark.key or mark.kind)
    form.open(form.value)


def _fill_for_mark(window: Window, menu: QMenu, who: int, mark: Status) -> None:
    store = window.store
    for title, action in _mark_actions(store.table, who, mark).items():
        _entry(menu, title, partial(store.perform, action), why_not(store.table, action))
    if mark.kind == "waiting":
        _add_deeds(menu, window, [ACT], (who,))
    elif mark.kind not in ("pace", "off-hand"):
        _entry(menu, "Ruling: set it…", partial(_rule_on, window, who, mark))
    menu.addSeparator()
    _entry(menu, "Show the rule", partial(window.rule_requested.emit, mark.rule))


def _new_menu(window: Window) -> QMenu:
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def pop_up(window: Window, at: QPoint, who: Who, mark: Status | None = None) -> None:
    """With nobody, the table's own menu."""
    menu = _new_menu(window)
    if mark and len(who) == 1:
        _fill_for_mark(window, menu, who[0], mark)
        others = menu.addMenu(literal(window.store.table[who[0]].name))
        window.creature_menu_requested.emit(others, who)
    elif who:
        window.creature_menu_requested.emit(menu, who)
    else:
        _add_deeds(menu, window, TABLE_DEEDS[1:], ())
        menu.addSeparator()
        for command in window.commands.all:
            if command.menu == "Table" and (command.action.isCheckable() or command.place >= 40):
                menu.addAction(command.action)
    menu.popup(at)
