from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from support.engine import character
from support.rolling import choose, click, left, panel, start_fight, tick, type_in


def oppose(window, name):
    click(panel(window, "Roll").form.opponent)
    menu = QApplication.activePopupWidget()
    menu.close()
    next(entry for entry in menu.actions() if entry.text() == name).trigger()


def test_a_player_alone_contests_a_result_that_is_told(window, open_sample):
    window.store.set_picks(open_sample("darren"), ["Agility"])
    oppose(window, "Somebody not at the table")
    dock = window.docks["Contest"].content()
    darren, other = dock.form.sides
    assert dock.form.hint.text() == "Their result can come after your roll."
    type_in(other.name, "The troll")
    type_in(other.result, "6")
    choose(other.drama, "Bad")
    assert darren.chance.text() == "25%"
    window.store.host.type_dice([4, 10, 6, 10])
    click(dock.form.go)
    result = window.store.host.last.result
    assert (result.winner, result.margin, result.outcomes[1].drama) == ("The troll", 2, "bad")
    type_in(other.result, "6", enter=True)
    assert window.store.host.last.result.note.startswith("A tie")


def test_the_shortcut_and_enter_roll_the_dock_in_sight(window, open_sample, qtbot):
    open_sample("darren")
    window.commands.find("Luck roll…").trigger()
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    window.commands.find("Roll").trigger()
    assert [event.rule for event in window.store.host.rolls()] == ["R10", "R10"]


def test_an_opponent_makes_a_contest_that_names_its_tie_break(window, open_sample):
    open_sample("goblin")
    window.store.set_picks(open_sample("darren"), ["Agility"])
    oppose(window, "Goblin")
    dock = window.docks["Contest"].content()
    darren, goblin = dock.form.sides
    assert "Goblin's pool" in dock.form.hint.text()
    type_in(goblin.extras.pool.field, "Agility,")
    # Of 64 throws of a d8 each, 28 are higher and 8 tie, which go to the PC.
    assert (darren.chance.text(), goblin.chance.text()) == ("56%", "44%")
    click(dock.form.real)
    type_in(darren.dice.field, "5 10")
    type_in(goblin.dice.field, "=5", enter=True)
    assert "Darren wins by 1 (tie-break: a PC over an NPC)" in dock.result.accessibleDescription()


def test_three_sides_and_an_unbroken_tie(window, open_sample, qtbot):
    darren = open_sample("darren")
    goblins = start_fight(window, darren)
    dock = panel(window, "Contest")
    form = dock.form
    click(form.add)
    assert not form.add.isEnabled()
    for who in (darren, *goblins):
        window.store.set_picks(who, ["Agility"])
    click(form.real)
    for side, result in zip(form.sides, "266", strict=True):
        type_in(side.dice.field, f"={result}")
    click(form.go)
    assert "A tie that no rule breaks" in dock.result.accessibleDescription()
    qtbot.waitUntil(lambda: dock.result.visibleRegion().boundingRect() == dock.result.rect())
    click(form.sides[0].remove)
    assert form.ties.text() == "12% an unbroken tie"


def test_choosing_a_creature_with_a_side_swaps_the_two(window, open_sample):
    goblin, darren = open_sample("goblin"), open_sample("darren")
    sides = panel(window, "Contest").form.sides
    choose(sides[0].creature, "Goblin")
    assert [side.who for side in sides] == [goblin, darren]


def test_calling_on_luck_pays_and_flags_bad_luck(window, open_sample):
    darren = open_sample("darren")
    window.luck_requested.emit(darren)
    dock = window.docks["Luck"].content()
    form = dock.form
    click(form.tiers[1])
    # 2d12 falls short of a d12 showing n in (n − 1)² ways: 506 of 1,728 in all.
    assert "611 in 864 to succeed" in form.chance.figure.toolTip()
    click(form.impossible)
    assert left(window, darren, "Luck") == 3
    click(form.tiers[3])
    click(form.real)
    type_in(form.own.field, "4 7")
    type_in(form.world.field, "2 9 1", enter=True)
    assert left(window, darren, "Luck") == 2
    assert dock.result.accessibleDescription().endswith("Failure by 2. Bad luck")
    tick(form.call)
    click(form.go)
    assert left(window, darren, "Luck") == 2


def test_a_game_without_luck_says_so(window):
    window.store.host.open(character("ruleset: nemron"))
    form = panel(window, "Luck").form
    assert form.hint.text() == "Nemron RPG has no Luck rolls."
    assert not form.go.isEnabled()
