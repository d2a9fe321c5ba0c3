"""What a player sees, with a companion or without."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QMenuBar, QTabBar

from support import campaign, tour
from support.layout import cut_text, settle
from support.samples import copy_sample
from support.sequence import (
    click,
    command,
    entries,
    left,
    panel_of,
    popover,
    press,
    wholly_in_sight,
    write,
)
from tablekeep_gui.features.command_bar.bar import CommandBar
from tablekeep_gui.features.sequence.strip import TurnStrip
from tablekeep_gui.shell import audience, menus

GMS_WORDS = ("encounter", "bestiary", "player screen", "hide", "enem", "order", "party", "campaign")


@pytest.fixture
def strip(window, panel, open_sample):
    window.docks.switch("player")
    open_sample("darren")
    settle()
    return window.findChild(TurnStrip)


@pytest.fixture(params=["npc", "pc"])
def wolf(window, panel, tmp_path, request):
    """Darren's companion, in front."""
    owner, wolf = copy_sample("darren", tmp_path), tmp_path / "wolf.yaml"
    owner.write_text(f"{owner.read_text()}companions: [wolf.yaml]\n")
    wolf.write_text(f"name: Wolf\nkind: {request.param}\nattributes: {{Constitution: 2}}\n")
    for path in (owner, wolf):
        window.store.show(window.store.keeper.open(path))
    return window.store.current_id


def listed(menu):
    for title, action in entries(menu).items():
        if action.isVisible():
            yield title
            yield from listed(action.menu()) if action.menu() else ()


def test_no_menu_of_a_players_speaks_of_running_a_game(window, strip):
    window.commands.fill(menus.CREATURE, context := QMenu(window), window.store.subjects)
    shown = [*listed(window.menuBar()), *listed(context)]
    assert [one for one in shown if any(word in one.casefold() for word in GMS_WORDS)] == []
    needed = {
        *("Start my turn", "Count somebody else's turn", "Resolve the oldest due item", "Print…"),
        *("Pass time…", "Start a game session", "Search the log", "Rules dock", "Roll initiative…"),
        *("Switch to running a game", "Send…", "Receive…"),
    }
    assert needed - set(shown) == set()
    window.docks.switch("gm")
    shown = " ".join(listed(window.menuBar())).casefold()
    assert [word for word in GMS_WORDS if word not in shown] == [] and not strip.isVisible()


def test_what_is_left_out_is_named_by_titles_that_exist(window):
    for for_player in (False, True):
        titles = audience.left_out(for_player, window.store.table, False)
        assert titles and titles - window.commands.by_title().keys() == set()


def test_a_gms_keys_and_offers_are_gone_too(window, strip):
    press(window, "Ctrl+Shift+A", "Ctrl+J")
    assert popover(window) is None
    bar = window.findChild(CommandBar)
    for words in ("quick enemy", "encounter", "recent campaigns", "player screen"):
        bar.setText(words)
        bar.textEdited.emit(words)
        assert not bar.panel.offers


def test_house_rules_are_listed_for_a_player_who_has_some(window, strip, tmp_path):
    assert "House rules…" not in listed(window.menuBar())
    (tmp_path / "house.yaml").write_text("name: House\nextends: combined\n")
    (path := tmp_path / "ada.yaml").write_text("name: Ada\nruleset: house.yaml\n")
    window.open_path(path)
    assert "House rules…" in listed(window.menuBar())


def test_a_fight_from_the_strip(window, strip):
    dock, place = window.docks["Sequence"], strip.next.geometry()
    click(strip.initiative)
    write("7")
    press(window, "Return")
    campaign.command(window, "start my turn")
    tour.run(window, 'use Darren "Flame Strike"', "exert Darren")
    assert (window.store.current.initiative, dock.isHidden()) == (7, True)
    assert (strip.next.text(), strip.next.geometry()) == ("End my turn", place)
    click(strip.next)
    settle()
    panel = panel_of(window)
    assert strip.news.text() == "Flame Strike · in 1 turn"
    assert dock.windowTitle() == "Due" and wholly_in_sight(panel.due.card)
    assert not (panel.order.isVisible() or panel.bar.isVisible() or panel.add.isVisible())
    click(panel.due.card.skip)
    settle()
    assert dock.isHidden() and window.docks["Log"].seen
    click(strip.other)
    assert [due.kind for due in window.store.table.due] == ["ability"] and dock.seen
    click(strip.end)
    assert (window.store.table.round, strip.time.isVisible()) == (0, True)


def test_others_typed_into_the_order_can_be_seen_and_removed(window, strip, tmp_path):
    tour.run(
        window, f'add "{copy_sample("goblin", tmp_path)}" x1 at 1', "join Darren at 5", "start"
    )
    panel = window.docks["Sequence"].reveal()
    assert strip.next.text() == "Next turn" and panel_of(window).order.isVisible()
    click(strip.end)
    click(panel.notices.leftovers.button)
    assert strip.next.text() == "Start my turn" and window.docks["Sequence"].isHidden()


@pytest.mark.parametrize("layout", ["player", "gm"])
def test_a_companion_in_front_leaves_it_the_owners_turn(window, wolf, layout):
    window.docks.switch(layout)
    main = window.findChild(TurnStrip).next if layout == "player" else panel_of(window).bar.next
    for words in ("Start my turn", "End my turn", "Start my turn"):
        assert main.text() == words
        click(main)
        if words == "End my turn":
            tour.run(window, 'spend Wolf 1 "Major Action"')
    table = window.store.table
    assert (table.active_name, table.round, left(window, "Wolf", "Major Action")) == (
        "Darren",
        2,
        1,
    )
    assert window.store.current_id == wolf and not panel_of(window).notices.outside.isVisible()


def test_the_partys_rest_takes_in_companions_and_asks_first_in_a_fight(window, wolf):
    def wounds():
        return [one.character.pool("Grit").used for one in window.store.table.creatures.values()]

    tour.run(window, "spend Wolf 1 Grit", "begin Darren")
    form = command(window, "Rest the party")
    assert wounds() == [3, 1]
    click(form.go)
    assert wounds() == [0, 0]


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("size", [(1280, 700), (1920, 1050)])
def test_the_sheet_has_most_of_the_room_and_nothing_is_cut(window, strip, size, text_size):
    window.resize(*size)
    tour.set_text_size(window, text_size)
    tour.run(window, "begin Darren", "exert Darren", "finish")
    settle()
    rolling, direct = window.docks["Roll"], Qt.FindChildOption.FindDirectChildrenOnly
    assert (window.width(), window.height()) == size and cut_text(window) == []
    assert window.centralWidget().width() > size[0] / 2
    assert wholly_in_sight(panel_of(window).due.card)
    for bar in [one for one in window.findChildren(QTabBar, options=direct) if one.isVisible()]:
        assert bar.sizeHint().width() <= bar.width()
    assert all(map(wholly_in_sight, (strip.next, strip.other, strip.round)))
    last_menu = window.menuBar().actionGeometry(window.menuBar().actions()[-1])
    assert 0 < last_menu.right() < strip.x()
    tour.run(window, "skip")
    settle()
    assert wholly_in_sight(rolling.content().form.go)
    if size[1] * 100 / text_size > 400:
        assert not rolling.content().verticalScrollBar().isVisible()


def test_where_the_system_shows_the_menus_the_strip_stands_above_the_sheet(
    window, open_sample, monkeypatch
):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _: True)
    window.docks.switch("player")
    open_sample("darren")
    settle()
    strip = window.findChild(TurnStrip)
    assert strip.parent() is window.centralWidget() and wholly_in_sight(strip.next)
    assert window.width() == 1366


def test_the_docks_of_the_earlier_player_layout_are_not_brought_back(launch):
    window = launch()
    window.settings.setValue("docks/player", window.saveState())  # with docks on the left
    window.docks.switch("player")
    settle()
    in_sight = [dock for dock in window.docks.all.values() if dock.seen]
    assert [dock.objectName() for dock in in_sight if dock.x() > 900] == ["Roll", "Log"]
    assert len(in_sight) == 2 and not window.docks["Notes"].isHidden()


def test_a_player_is_offered_no_gms_verbs_and_no_secret_rolls(window, strip):
    bar, secret = window.findChild(CommandBar), window.docks["Roll"].content().form.secret
    for layout in ("player", "gm"):
        window.docks.switch(layout)
        bar.setText("h")
        bar.textEdited.emit("h")
        offered = {offer.line for offer in bar.panel.offers}
        assert "heal " in offered
        assert ("hide " in offered) == secret.isVisible() == (layout == "gm")


def test_a_companion_attacks_on_the_shared_turn_and_is_no_likely_target(window, wolf):
    window.docks.switch("player")
    darren = window.store.table.player_of(wolf)
    window.attack_requested.emit(darren)
    form = window.docks["Attack"].content().attack
    assert (form.attacker.who, form.target.who) == (darren, None)
    tour.run(window, "begin Darren")
    window.store.show(wolf)
    command(window, "Attack…")
    assert (form.attacker.who, form.target.who) == (wolf, None)


def test_a_contest_is_not_against_ones_own_companion(window, wolf):
    sides = window.docks["Contest"].reveal().form.sides
    assert [side.who for side in sides] == [wolf, None]
