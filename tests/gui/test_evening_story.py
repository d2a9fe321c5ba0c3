"""A GM prepares the sample adventure, runs it, ends the session, and shows the recap a week later.

It all goes through the widgets. The numbers are worked out by hand from the sample's files.
"""

from contextlib import contextmanager

from PySide6.QtWidgets import QPushButton

from support import party
from support.campaign import command as typed
from support.campaign import pick
from support.layout import settle
from support.notebook import click_link, front
from support.notices import answer
from support.sequence import (
    choose,
    click,
    command,
    fill,
    named,
    order_of,
    panel_of,
    popover,
    press,
    rows_of,
    write,
)
from tablekeep_gui.features.campaign.startup import arrive
from tablekeep_gui.features.campaign.welcome import Welcome
from tablekeep_gui.features.player_screen.install import Projector
from tablekeep_gui.shell.campaign_index import index_of
from tablekeep_rules import show


class Evening:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.host = qtbot, window, window.store.host

    @property
    def seen(self):
        """All that the player screen is given."""
        return self.window.findChild(Projector).screen.view

    @property
    def page(self):
        index_of(self.window).catch_up()
        view = front(self.window)
        self.qtbot.waitUntil(lambda: not view.reader.busy and not view.reader.reading.is_stale())
        settle()
        return view

    @property
    def clock(self):
        buttons = self.window.statusBar().findChildren(QPushButton)
        return next(one for one in buttons if one.text().startswith("Day "))

    def follow(self, words):
        click_link(self.page.reader, words)

    def state(self):
        table = self.host.table
        sheets = {one.name: one.sheet for one in table.playing.values()}
        return sheets, table.order, table.round, table.now, table.scene, table.handout, table.waves

    @contextmanager
    def one_step(self):
        before, steps = self.state(), len(self.host.history.done)
        yield
        after = self.state()
        assert len(self.host.history.done) == steps + 1
        command(self.window, "Undo")
        assert self.state() == before
        command(self.window, "Redo")
        assert self.state() == after


def prepare(gm):
    assert gm.page.file == "notebook/Start here.md"
    gm.follow("Withy End")
    form = command(gm.window, "New page…")
    fill(form.name, "The drover")
    click(form.go)
    write("Robbed at [[Black P")
    press(gm.window, "Return")
    write(". He saw the face of Corvin Tull.")
    press(gm.window, "Escape")
    gm.follow("Black Pool")
    gm.qtbot.waitUntil(lambda: "The drover" in gm.page.backlinks.reader.toPlainText())
    click(gm.page.back)
    click(gm.page.back)


def set_the_scene(gm):
    with gm.one_step():
        command(gm.window, "Start a game session")
    with gm.one_step():
        click(gm.clock)
        choose("Set the clock…")
        fill(popover(gm.window).time, "6pm")
        click(popover(gm.window).go)
    with gm.one_step():
        click(gm.page.scene_button)
    assert (gm.seen.scene.title, gm.seen.time) == ("Withy End", "Day 1, 18:00")
    assert gm.seen.scene.picture == "notebook/Pictures/ferry-house.png"
    assert "Sedge" not in repr(gm.seen) and all(one.portrait for one in gm.seen.creatures)


def check_the_group(gm):
    typed(gm.window, "dice 7 10 2 10 6 10 9 10")  # for each, Awareness and the drama die
    page = party.overview(gm.window)
    fill(page.dc, 6)
    page.secret.click()
    with gm.one_step():
        party.click_node(page, "Awareness")
    results = {"Brannoch": ("7", True), "Ilsabet": ("2", False), "Oda": ("6", True)}
    assert party.results(page) == results | {"Quill": ("9", True)}
    assert not gm.seen.rolls


def hand_out_the_map(gm):
    command(gm.window, "Go to the notebook")
    with gm.one_step():
        gm.follow("Show the players")
    assert gm.seen.handout.text.startswith("The ferry house stands on stilts")
    with gm.one_step():
        gm.follow("this map")
        choose("Show the players")
    assert gm.seen.handout.picture == "notebook/Pictures/fen-map.png"
    with gm.one_step():
        click(gm.window.findChild(Projector).bar.take_down)
    assert gm.seen.handout is None


def travel(gm, hours):
    for _ in range(hours):
        with gm.one_step():
            click(gm.clock)
            choose("Pass 1 hour")


def fight(gm):
    window = gm.window
    gm.follow("The toll at Black Pool")
    with gm.one_step():
        fill(popover(window).fields["Quill"], 40)
        click(popover(window).go)
    assert order_of(window)[0] == gm.seen.turn == "Quill" and len(order_of(window)) == 6
    assert "Masked boatman" in repr(gm.seen) and gm.seen.environments == ("Mist 1",)
    assert "Corvin" not in repr(gm.seen) and "Marsh rat" not in repr(gm.seen)
    while gm.host.table.round == 1:
        with gm.one_step():
            click(panel_of(window).bar.next)
    assert len(order_of(window)) == 11 and "Marsh rat ×5" in rows_of(window)
    with gm.one_step():
        typed(window, "name Corvin")
    assert "Corvin Tull" in [one.name for one in gm.seen.creatures]
    typed(window, "give Oda Unconscious")
    for foe in order_of(window):
        if not named(window, foe).is_pc:
            typed(window, f'give "{foe}" Unconscious')
    with gm.one_step():
        click(panel_of(window).notices.call_off)


def share_the_loot(gm):
    window = gm.window
    click(panel_of(window).notices.won.button)
    with gm.one_step():
        popover(window).items[1].setCurrentText("Oda")
        click(popover(window).go)
    assert [one.name for one in gm.seen.creatures] == ["Brannoch", "Ilsabet", "Oda", "Quill"]
    assert gm.seen.scene.title == "Withy End" and not gm.seen.environments
    gear = party.gear_page(window)
    with gm.one_step():
        party.drag(gear, "Stash", "Drowned bell", "Brannoch")
    assert "Drowned bell" in party.held(gear, "Brannoch")


def test_an_evening_and_next_weeks_recap(qtbot, launch):
    arrive(window := launch(), [])
    click(window.findChild(Welcome).sample)
    gm, home = Evening(qtbot, window), window.campaign.folder
    prepare(gm)
    set_the_scene(gm)
    check_the_group(gm)
    hand_out_the_map(gm)
    gm.follow("the causeway")
    travel(gm, hours=1)
    typed(window, "dice 3")
    with gm.one_step():
        gm.follow("Fen omens")
    assert "A lost pack" in gm.page.results.reader.toPlainText() and not gm.seen.rolls
    gm.follow("Black Pool")
    fight(gm)
    share_the_loot(gm)
    travel(gm, hours=2)
    with gm.one_step():
        click(gm.clock)
        choose("Rest the party")
    assert gm.clock.text() == gm.seen.time == "Day 2, 05:00"

    with gm.one_step():
        click(pick(qtbot, window, "Party").header.end)
    assert gm.page.file == "notebook/Recaps/Session 1.md"
    click(gm.page.edit)
    write("Oda owes Quill a second boat. ")
    window.close()

    # 9 Gold and 6 Silver, with Corvin's 14 Silver, are 1,100 Copper: 275 for each of four.
    quill = show(home / "party" / "quill.yaml")
    purse = quill["purse"]
    assert purse["Gold"] * 100 + purse["Silver"] * 10 + purse["Copper"] == 470 + 275
    assert quill["xp"] == 3 + 2
    assert (home / "notebook/The drover.md").read_text().startswith("Robbed at [[Black Pool]].")

    arrive(window := launch(), [])
    gm = Evening(qtbot, window)
    assert gm.clock.text() == "Day 2, 05:00"
    command(window, "Start a game session")
    qtbot.waitUntil(lambda: bool(window.notices.shown))
    with gm.one_step():
        answer(window, "Show the players")
    assert gm.seen.handout.title == "Session 1"
    for told in (
        "Oda owes Quill a second boat. *Day 1, 18:00 to Day 2, 05:00*",
        "- **Withy End**\n- 1 hour passed.\n- A fight with ",
        "over 2 rounds. Every foe went down. Oda fell.\n- 2 hours passed.\n- The party rested.",
        *("Corvin Tull", "Marsh rat ×5"),
        "**Loot:** 9 Gold, 20 Silver, Drowned bell and Willow draught.",
        "**Earned:** 2 XP each for Brannoch, Ilsabet, Oda and Quill.",
    ):
        assert told in gm.seen.handout.text
    assert "lurker" not in gm.seen.handout.text
