"""Adds the Sequence dock, and the Creature and Table menus."""

from functools import partial
from typing import cast

from tablekeep_gui.features.sequence.creature_commands import NOBODY, creature_commands, use_ability
from tablekeep_gui.features.sequence.due_alert import DueAlert
from tablekeep_gui.features.sequence.panel import SequencePanel
from tablekeep_gui.features.sequence.table_commands import act_command, table_commands
from tablekeep_gui.shell.window import Window


def install(window: Window) -> None:
    commands, store = window.commands, window.store
    dock = window.docks.add("Sequence", partial(SequencePanel, window), "left")
    DueAlert(window, dock)

    def answer_oldest() -> None:
        cast(SequencePanel, dock.reveal()).due.answer_oldest()

    def show_rolling() -> None:
        commands.find("Roll NPCs' due rolls at once").setChecked(store.table.roll_npcs)

    commands.add(*table_commands(window, answer_oldest))
    commands.add_for_creatures(partial(creature_commands, window), NOBODY)
    commands.add_for_creatures(partial(act_command, window), nobody="")
    store.changed.connect(show_rolling)
    window.use_requested.connect(partial(use_ability, window))
    window.aim_requested.connect(partial(use_ability, window, aim=True))
