from support.engine import character
from support.rolling import choose, click, left, panel, start_fight, tick, type_in


def test_an_opponent_makes_a_contest_that_names_its_tie_break(window, open_sample):
    open_sample("goblin")
    window.store.set_picks(open_sample("darren"), ["Agility"])
    choose(panel(window, "Roll").form.opponent, "Goblin")
    dock = window.docks["Contest"].content()
    darren, goblin = dock.form.sides
    assert "Goblin's pool" in dock.form.problem.text()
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
    assert form.chance.words.text().startswith("611 in 864 to succeed")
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
    assert form.problem.text() == "Nemron RPG has no Luck rolls."
    assert not form.go.isEnabled()
