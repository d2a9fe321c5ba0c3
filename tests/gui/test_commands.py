"""Commands and the menus' layout name each other, and a command goes through one gate."""

import pytest
from PySide6.QtWidgets import QMenu

from tablekeep_gui.shell import menus
from tablekeep_gui.shell.command import Command
from tablekeep_gui.shell.menu_builder import context_menu
from tablekeep_gui.ui.controls import unmarked
from tablekeep_rules.errors import Refusal


def titles(layout):
    for entry in filter(None, layout):
        if isinstance(entry, menus.Submenu):
            yield from titles(entry.entries)
        else:
            yield from entry.titles if isinstance(entry, menus.OneOf) else [unmarked(entry)]


def test_every_command_has_a_place_and_every_place_a_command(window):
    in_bar = [title for layout in menus.MENU_BAR.values() for title in titles(layout)]
    in_context = titles((*menus.CREATURE, *menus.TABLE, *menus.WAITING))
    assert {*in_bar, *in_context} == window.commands.by_title().keys()
    assert len(in_bar) == len(set(in_bar))


def test_a_command_with_a_reason_against_it_is_not_run(window):
    ran = []
    window.store.run(Command("Fly", lambda: ran.append(1), why_not=lambda: "No wings."))
    assert (ran, window.toast.text()) == ([], "No wings.")


def test_a_refusal_while_a_command_runs_is_shown(window):
    def refuse():
        raise Refusal("The door is barred.")

    context_menu(window, window.store, [Command("Enter", refuse)]).actions()[0].trigger()
    assert window.toast.text() == "The door is barred."


@pytest.mark.parametrize("title", ["Bow & arrows", "&&", "R&D"])
def test_a_title_is_plain_text_in_a_menu(window, title):
    (entry,) = context_menu(window, window.store, [Command(title, list)]).actions()
    assert entry.text() == title.replace("&", "&&")
    assert unmarked(entry.text()) == title


def test_a_context_menu_is_for_its_own_creature_whoever_is_in_front(window, open_sample):
    darren, _ = open_sample("darren"), open_sample("goblin")
    assert window.store.table[darren].character.pool("Grit").left == 12
    window.commands.fill(menus.CREATURE, menu := QMenu(window), (darren,))
    next(entry for entry in menu.actions() if entry.text() == "Res&t").trigger()
    assert window.store.table[darren].character.pool("Grit").left == 15
