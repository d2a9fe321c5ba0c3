import pytest
from PySide6.QtWidgets import QApplication, QMenu

from support.rolling import choose, click, left, panel, start_fight, tick_situation, type_in
from tablekeep_gui import theme
from tablekeep_gui.frame_commands import restyle
from tablekeep_rules.table import roster, sequence


@pytest.fixture
def darren(open_sample):
    return open_sample("darren")


@pytest.fixture
def goblins(window, darren):
    return start_fight(window, darren)


def attack_with(window, who):
    window.attack_requested.emit(who)
    return window.docks["Attack"].content()


@pytest.fixture
def dock(window, darren, goblins):
    return attack_with(window, darren)


def tell(form, attack, defense):
    if not form.real.isChecked():
        click(form.real)
    type_in(form.attacker.dice.field, f"={attack}")
    type_in(form.target.dice.field, f"={defense}", enter=True)


def test_a_repeated_attack_is_three_clicks(window, darren, goblins, dock):
    choose(dock.attack.weapon, "Longbow")
    choose(dock.attack.target.creature, "Goblin 2")
    window.store.host.type_dice([1, 1, 1, 10, 8, 10])
    click(dock.attack.go)
    assert not dock.damage.isVisible()
    for _ in range(3):
        window.store.perform(sequence.NextTurn())

    window.store.host.type_dice([7, 2, 3, 10, 4, 10])
    attack_with(window, darren)
    click(dock.attack.go)
    assert "Goblin 2 takes 4 Piercing from Darren's Longbow" in dock.damage.detail.text()
    click(dock.damage.apply)
    assert left(window, goblins[1], "Grit") == 9 - 4
    assert dock.attack.isVisible()
    assert "Major Action" in dock.attack.go.toolTip()


def test_a_new_turn_brings_its_attacker_and_the_gm_changes_the_damage(window, darren, dock):
    window.store.perform(sequence.NextTurn())
    form = dock.attack
    assert form.attacker.creature.currentText() == "Goblin 1"
    assert (form.weapon.currentText(), form.target.creature.currentText()) == ("Spear", "Darren")
    tell(form, 6, 2)
    assert dock.damage.detail.text().endswith("2 absorbed: Grit 12 → 9")
    type_in(dock.damage.amount, "8")
    assert dock.damage.detail.text().endswith("Grit 12 → 6")
    click(dock.damage.apply)
    assert left(window, darren, "Grit") == 6


def test_a_counter_attack_can_hit_the_attacker(window, darren, goblins, dock):
    click(dock.attack.counter)
    assert dock.attack.target.extras.names() == ("Power", "Spear")
    assert "to be hit" in dock.attack.chance.words.text()
    tell(dock.attack, 2, 6)
    click(dock.damage.apply)
    assert left(window, darren, "Grit") == 12 - (4 + 1 - 2)


def test_distance_and_situations_change_the_odds(dock):
    form = dock.attack
    assert not form.distance.isVisible()
    choose(form.weapon, "Longbow")
    plain = int(form.chance.figure.text().rstrip("%"))
    type_in(form.distance, "85")
    tick_situation(form.attacker.extras.ticks, "into-melee")
    assert form.attacker.bearing.text() == "−2 from range · lesser penalty (shooting into melee)"
    assert int(form.chance.figure.text().rstrip("%")) < plain
    type_in(form.distance, "far")
    assert "not a distance" in form.problem.text()
    assert not form.go.isEnabled()


def test_the_off_hand_is_free_and_then_gives_way_to_the_main_weapon(window, darren, dock):
    choose(dock.attack.weapon, "Dagger, off-hand")
    tell(dock.attack, 1, 5)
    assert left(window, darren, "Major Action") == 1
    assert dock.attack.weapon.currentText() == "Longsword"
    assert dock.attack.weapon.findText("Dagger, off-hand") == -1
    assert dock.attack.go.isEnabled()


def test_a_shot_into_a_grapple_can_strike_the_ally(window, goblins, dock):
    click(dock.attack.grapple)
    choose(dock.grapple.one.creature, "Goblin 2")
    click(dock.grapple.hold)
    click(dock.grapple.back)
    choose(dock.attack.weapon, "Longbow")
    tick_situation(dock.attack.attacker.extras.ticks, "into-grapple")
    click(dock.attack.real)
    choose(dock.attack.stray, "d2 shows 1: the ally")
    tell(dock.attack, 6, 2)
    assert dock.damage.due.who == goblins[1]


def test_injury_is_typed_or_counted_from_faces(window, open_sample):
    bison = open_sample("bison")
    other = start_fight(window, bison, "bison")[0]
    dock = attack_with(window, bison)
    choose(dock.attack.target.creature, "Bison 1")
    assert not dock.attack.counter.isVisible()
    assert not dock.attack.grapple.isVisible()
    tell(dock.attack, 12, 2)
    type_in(dock.damage.amount, "3")
    type_in(dock.damage.dice.field, "2 3 12", enter=True)
    assert left(window, other, "Grit") == 21 - 2
    window.store.host.undo()
    type_in(dock.damage.dice.field, "=5", enter=True)
    assert left(window, other, "Grit") == 21 - 5


def test_a_player_alone_attacks_somebody_not_at_the_table(window, darren):
    dock = attack_with(window, darren)
    form = dock.attack
    assert form.target.creature.currentText() == "Somebody not at the table"
    type_in(form.elsewhere, "the troll")
    type_in(form.defense, "12")
    assert form.chance.words.text() == "1 in 12 to beat it"
    click(form.real)
    type_in(form.attacker.dice.field, "12 1 1 10", enter=True)
    said = dock.result.accessibleDescription()
    assert said.startswith("Darren attacks the troll")
    assert said.endswith("It deals 2 Slashing damage")


def test_another_distracts_the_attacker(window, darren, dock):
    click(dock.attack.distract)
    form = dock.distraction
    assert form.distractor.creature.currentText() == "Goblin 2"
    assert form.chance.words.text() == "1 in 3 to distract"
    click(form.item)
    assert form.chance.words.text() == "5 in 9 to distract"
    click(form.real)
    type_in(form.distractor.dice.field, "2 5 10", enter=True)
    assert dock.attack.isVisible()
    assert dock.attack.attacker.bearing.text() == "Lesser penalty (Distracted)"


def test_grapple_break_free_and_release(window, darren, goblins):
    menu = QMenu(window)
    window.creature_menu_requested.emit(menu, (darren,))
    next(entry for entry in menu.actions() if entry.text().startswith("Grapple")).trigger()
    form = window.docks["Attack"].content().grapple
    assert not form.go.isEnabled()
    click(form.hold)
    assert window.store.table.partners(darren) == [goblins[0]]
    assert form.one.extras.names() == ("Power", "Grappling")
    click(form.real)
    type_in(form.one.dice.field, "=9")
    type_in(form.other.dice.field, "=3", enter=True)
    assert not window.store.table.grapples
    click(form.hold)
    click(form.release)
    assert not window.store.table[darren].character.stacks("Grappled")


@pytest.mark.parametrize("page", ["attack", "distract", "grapple"])
def test_creatures_may_leave_while_they_are_shown(window, darren, goblins, dock, page):
    if page != "attack":
        click(getattr(dock.attack, page))
    for who in (*goblins, darren):
        window.store.perform(roster.Remove((who,)))
    assert not dock.form.go.isEnabled()


def test_nothing_is_cut_off_at_twice_the_text_size(window, darren, dock, qapp, request):
    request.addfinalizer(lambda: theme.apply(qapp))
    window.resize(1280, 720)
    window.settings.setValue("text_size", 200)
    restyle(window)
    window.docks.reset()
    window.store.set_picks(darren, ["Longbow"])
    choose(dock.attack.weapon, "Longbow")
    for title in ("Roll", "Contest", "Luck", "Attack"):
        shown = panel(window, title)
        shown.form.real.setChecked(True)
        for _ in range(3):
            QApplication.processEvents()
        assert shown.horizontalScrollBar().maximum() == 0, title


def test_the_whole_flow_fits_a_small_screen(window, dock):
    window.resize(1280, 720)
    window.docks.reset()
    attack_with(window, window.store.table.active)
    window.store.host.type_dice([7, 3, 2, 9, 4, 1])
    for control in (dock.attack.go, dock.damage.apply):
        click(control)
        for _ in range(3):
            QApplication.processEvents()
        assert dock.horizontalScrollBar().maximum() == 0
        assert dock.verticalScrollBar().maximum() == 0
