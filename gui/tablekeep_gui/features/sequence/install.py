"""Adds the Sequence dock, and the Creature and Table menus."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from tablekeep_gui.features.sequence import context
from tablekeep_gui.features.sequence.creature_commands import CREATURE_DEEDS, use_ability
from tablekeep_gui.features.sequence.deeds import Deed
from tablekeep_gui.features.sequence.due_alert import DueAlert
from tablekeep_gui.features.sequence.panel import SequencePanel
from tablekeep_gui.features.sequence.table_commands import DUE_MENU, PLACE_DEEDS, TABLE_DEEDS
from tablekeep_gui.features.sequence.turns import FOLLOW, follows_turn
from tablekeep_gui.shell.window import Window
from tablekeep_rules.table.due import SetRollNpcs


def install(window: Window) -> None:
    DueAlert(window, window.docks.add("Sequence", partial(SequencePanel, window), "left"))
    for deed in CREATURE_DEEDS:
        _add(window, "Creature", deed)
    for deed in (*TABLE_DEEDS, *PLACE_DEEDS):
        _add(window, "Table", deed)
    _add_typing_dice(window)
    _add_settings(window)
    window.use_requested.connect(partial(use_ability, window))
    window.creature_menu_requested.connect(partial(context.fill_for_creatures, window))


def _add(window: Window, menu: str, deed: Deed) -> None:
    store = window.store
    action = window.commands.add(
        f"{menu}/{deed.submenu}",
        deed.place,
        deed.title,
        lambda: deed.run(window, store.subjects),
        deed.shortcut,
        why_not=lambda: deed.why_not(store.table, store.subjects),
    )
    if deed.shortcut.endswith("Return"):
        on_keypad = deed.shortcut.replace("Return", "Enter")
        action.setShortcuts([QKeySequence(deed.shortcut), QKeySequence(on_keypad)])


def _add_typing_dice(window: Window) -> None:
    def type_dice() -> None:
        panel = window.docks["Sequence"].reveal()
        assert isinstance(panel, SequencePanel)
        panel.due.answer_oldest()

    def why_not() -> str:
        return "" if window.store.table.due else "Nothing is due."

    title = "Answer the oldest due item…"
    window.commands.add(f"Table/{DUE_MENU}", 21, title, type_dice, "Ctrl+Shift+D", why_not=why_not)


def _add_settings(window: Window) -> None:
    store, add = window.store, window.commands.add

    def toggle_rolling() -> None:
        store.perform(SetRollNpcs(not store.table.roll_npcs))

    def toggle_following() -> None:
        window.settings.setValue(FOLLOW, follow.isChecked())

    rolling = add(
        f"Table/{DUE_MENU}", 24, "Roll NPCs' due rolls at once", toggle_rolling, checked=False
    )
    store.changed.connect(lambda: rolling.setChecked(store.table.roll_npcs))
    title = "Show the sheet o&f whoever has the turn"
    follow: QAction = add("Table", 6, title, toggle_following, checked=follows_turn(window))
