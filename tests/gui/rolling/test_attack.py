import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from support import sequence as order
from support.engine import sample
from support.rolling import choose, click, left, panel, start_fight, tick_situation, type_in
from tablekeep_gui.shell.window_commands import restyle
from tablekeep_gui.ui import theme
from tablekeep_rules.dice.roll import Told
from tablekeep_rules.sheet.situation import PLAIN
from tablekeep_rules.table.combat.attacks import Attack
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.due import Resolve
from tablekeep_rules.table.rolls.rolling import Side
from tablekeep_rules.table.turns import roster, sequence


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
    form.target.dice.setFocus()
    type_in(form.target.dice.field, f"={defense}", enter=True)


def test_a_repeated_attack_is_three_clicks(window, darren, goblins, dock):
    choose(dock.attack.weapon, "Longbow")
    choose(dock.attack.target.creature, "Goblin 2")
    window.store.host.type_dice([1, 1, 1, 10, 8, 10])
    click(dock.attack.go)
    assert dock.attack.aftermath.verdict.text() == "Miss"
    for _ in range(3):
        window.store.perform(sequence.NextTurn())

    window.store.host.type_dice([7, 2, 3, 10, 4, 10])
    attack_with(window, darren)
    click(dock.attack.go)
    assert "Goblin 2 takes 4 Piercing from Darren's Longbow" in dock.attack.aftermath.detail.text()
    click(dock.attack.aftermath.main)
    assert left(window, goblins[1], "Grit") == 9 - 4
    assert dock.attack.aftermath.verdict.text() == "Hit"
    assert "Goblin 2 loses 4 Grit" in dock.attack.aftermath.detail.text()
    assert not dock.attack.hint.isVisible()
    click(dock.attack.aftermath.main)
    assert "Major Action" in dock.attack.go.toolTip()


def test_a_new_turn_brings_its_attacker_and_the_gm_changes_the_damage(window, darren, dock):
    window.store.perform(sequence.NextTurn())
    form = dock.attack
    assert form.attacker.creature.currentText() == "Goblin 1"
    assert (form.weapon.currentText(), form.target.creature.currentText()) == ("Spear", "Darren")
    tell(form, 6, 2)
    assert dock.attack.aftermath.detail.text().endswith("2 absorbed: Grit 12 → 9")
    type_in(dock.attack.aftermath.amount, "8")
    assert dock.attack.aftermath.detail.text().endswith("Grit 12 → 6")
    click(dock.attack.aftermath.main)
    assert left(window, darren, "Grit") == 6


def test_a_counter_attack_can_hit_the_attacker(window, darren, goblins, dock):
    click(dock.attack.counter)
    assert dock.attack.target.extras.names() == ("Power", "Spear")
    assert "to be hit" in dock.attack.chance.words.text()
    tell(dock.attack, 2, 6)
    click(dock.attack.aftermath.main)
    assert left(window, darren, "Grit") == 12 - (4 + 1 - 2)


def test_distance_and_situations_change_the_odds(dock):
    form = dock.attack
    assert not form.distance.isVisible()
    choose(form.weapon, "Longbow")
    plain = int(form.chance.figure.text().rstrip("%"))
    type_in(form.distance, "85")
    tick_situation(form.attacker.extras.ticks, "into-melee")
    assert form.hint.text() == "Darren: −2 from range · lesser penalty (shooting into melee)"
    assert int(form.chance.figure.text().rstrip("%")) < plain
    type_in(form.distance, "far")
    assert "not a distance" in form.hint.text()
    assert not form.go.isEnabled()


def test_the_off_hand_is_free_and_then_gives_way_to_the_main_weapon(window, darren, dock):
    choose(dock.attack.weapon, "Off-hand Dagger")
    tell(dock.attack, 1, 5)
    assert left(window, darren, "Major Action") == 1
    assert dock.attack.weapon.currentText() == "Longsword"
    assert dock.attack.weapon.findText("Off-hand Dagger") == -1
    assert dock.attack.go.isEnabled()


def test_a_shot_into_a_grapple_can_strike_the_ally(window, goblins, dock):
    click(dock.attack.grapple)
    choose(dock.grapple.one.creature, "Goblin 2")
    click(dock.grapple.go)
    click(dock.grapple.back)
    choose(dock.attack.weapon, "Longbow")
    click(dock.attack.real)
    choose(dock.attack.stray, "d2 shows 1: the ally")
    tell(dock.attack, 6, 2)
    assert dock.attack.aftermath.due.who == goblins[1]


def test_injury_is_typed_or_counted_from_faces(window, open_sample):
    bison = open_sample("bison")
    other = start_fight(window, bison, "bison")[0]
    dock = attack_with(window, bison)
    choose(dock.attack.target.creature, "Bison 1")
    assert not dock.attack.counter.isVisible()
    assert not dock.attack.grapple.isVisible()
    tell(dock.attack, 12, 2)
    type_in(dock.attack.aftermath.amount, "3")
    type_in(dock.attack.aftermath.dice.field, "2 3 12", enter=True)
    assert left(window, other, "Grit") == 21 - 2
    window.store.host.undo()
    type_in(dock.attack.aftermath.dice.field, "=5", enter=True)
    assert left(window, other, "Grit") == 21 - 5


def test_a_player_alone_attacks_somebody_not_at_the_table(window, darren):
    dock = attack_with(window, darren)
    form = dock.attack
    assert form.target.creature.currentText() == "Somebody not at the table"
    type_in(form.target.name, "the troll")
    type_in(form.target.result, "12")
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
    assert dock.attack.hint.text() == "Darren: lesser penalty (Distracted)"


def test_grapple_break_free_and_release(window, darren, goblins):
    menu = QMenu(window)
    window.creature_menu_requested.emit(menu, (darren,))
    next(entry for entry in menu.actions() if entry.text().startswith("Grapple")).trigger()
    form = window.docks["Attack"].content().grapple
    assert (form.go.text(), form.one.extras.isVisible()) == ("Grapple", False)
    click(form.go)
    assert window.store.table.partners(darren) == [goblins[0]]
    assert (form.go.text(), form.one.who) == ("Break free", goblins[0])
    assert form.other.extras.names() == ("Power", "Grappling")
    click(form.real)
    type_in(form.one.dice.field, "=9")
    type_in(form.other.dice.field, "=3", enter=True)
    assert not window.store.table.grapples
    click(form.go)
    click(form.instead)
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
        shown.bring_into_sight()
        for _ in range(3):
            QApplication.processEvents()
        assert shown.horizontalScrollBar().maximum() == 0, title
        assert shown.form.go.visibleRegion().boundingRect() == shown.form.go.rect(), title


def test_the_whole_flow_fits_a_small_screen(window, dock):
    window.resize(1280, 720)
    window.docks.reset()
    attack_with(window, window.store.table.active)
    window.store.host.type_dice([7, 3, 2, 9, 4, 1])
    for control in (dock.attack.go, dock.attack.aftermath.main):
        click(control)
        for _ in range(3):
            QApplication.processEvents()
        assert dock.horizontalScrollBar().maximum() == 0
        assert dock.verticalScrollBar().maximum() == 0


def place(dock):
    for _ in range(8):
        QApplication.processEvents()
    main = dock.form.main_button
    assert main.isVisible()
    return main.mapTo(dock, QPoint()), main.size()


def test_the_main_button_stays_put_through_a_whole_attack(window, dock):
    form, first, height = dock.attack, place(dock), dock.sizeHint().height()
    choose(form.weapon, "Longbow")
    type_in(form.distance, "85")
    tick_situation(form.attacker.extras.ticks, "into-melee", "lesser-boon")
    type_in(form.attacker.extras.pool.field, "Acrobatics,")
    assert (place(dock), dock.sizeHint().height()) == (first, height)
    tell(form, 9, 2)
    assert form.main_button.text() == "Apply"
    assert place(dock) == first
    for control in (form.aftermath.main, form.aftermath.main, form.grapple):
        click(control)
        assert place(dock) == first


def test_enter_rolls_and_then_applies(window, goblins, dock):
    window.store.host.type_dice([7, 3, 2, 9, 4, 2])
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert left(window, goblins[0], "Grit") == 9
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert left(window, goblins[0], "Grit") == 9 - (8 - 4 + 1)


def test_the_outcome_follows_the_due_item_and_undo(window, dock):
    aftermath, host = dock.attack.aftermath, window.store.host
    tell(dock.attack, 6, 2)
    host.perform(Resolve(host.table.due[0].id))
    assert "Goblin 1 loses 5 Grit" in aftermath.detail.text()
    host.undo()
    assert aftermath.main.text() == "Apply"
    host.undo()
    assert dock.attack.go.isVisible()
    assert not aftermath.isVisible()


def test_a_hidden_creature_is_never_the_default_target_and_is_listed_last(window, darren):
    window.store.host.perform(roster.Add(sample("bison"), copies=1, initiative=5, hidden=True))
    start_fight(window, darren)
    box = attack_with(window, darren).attack.target.creature
    assert box.currentText() == "Goblin 1"
    listed = [box.itemText(at) for at in range(box.count())]
    assert listed[:2] == ["Goblin 1", "Goblin 2"]
    assert listed[2].endswith(" · hidden")
    assert listed[3:] == ["Somebody not at the table"]


def test_a_click_on_a_row_sets_the_target(window, darren, goblins, dock):
    order.select(window, "Goblin 2")
    assert (dock.attack.attacker.who, dock.attack.target.who) == (darren, goblins[1])
    order.select(window, "Darren")
    assert dock.attack.target.who == goblins[1]


@pytest.mark.parametrize("way", ["outcome", "refusal", "row"])
def test_the_off_hand_attack_takes_the_other_weapon(window, darren, dock, way):
    form = dock.attack
    tell(form, 1, 5)
    if way == "outcome":
        click(form.aftermath.off_hand)
    elif way == "refusal":
        click(form.aftermath.main)
        click(form.off_hand)
    else:
        window.off_hand_requested.emit(darren)
    assert form.weapon.currentText() == "Off-hand Dagger"
    tick_situation(form.attacker.extras.ticks, "lesser-boon")
    tell(form, 1, 5)
    assert window.store.table[darren].off_hand_used
    assert not form.aftermath.off_hand.isVisible()


def test_what_is_set_is_kept_and_a_distance_stays_with_its_target(window, darren, dock):
    form = dock.attack
    choose(form.weapon, "Longbow")
    type_in(form.distance, "65")
    click(form.counter)
    choose(form.target.creature, "Goblin 2")
    window.commands.find("Attack…").trigger()
    assert (form.distance.text(), form.counter.isChecked()) == ("65", True)
    click(form.counter)
    tell(form, 1, 5)
    for _ in range(3):
        window.store.perform(sequence.NextTurn())
    assert (form.target.creature.currentText(), form.distance.text()) == ("Goblin 2", "65")
    choose(form.target.creature, "Goblin 1")
    assert form.distance.text() == ""


def test_only_situations_that_bear_on_the_weapon_are_offered(dock):
    ticks = dock.attack.attacker.extras.ticks
    tick_situation(ticks)
    assert not {"into-melee", "manifest", "mobility", "specialised"} & set(ticks.popup.boxes)
    choose(dock.attack.weapon, "Longbow")
    tick_situation(ticks, "into-melee")
    choose(dock.attack.weapon, "Longsword")
    assert dock.attack.hint.text() == ""


def test_dice_waiting_from_the_command_bar_are_named(window, dock):
    window.store.host.type_dice([7, 20])
    assert dock.attack.hint.text().startswith("Dice waiting: 7 20. A d10 has no 20.")
    tell(dock.attack, 6, 2)
    assert dock.attack.aftermath.verdict.text() == "Hit"


def test_while_nobody_has_the_turn_the_sheet_in_front_attacks(window, darren, open_sample):
    form = attack_with(window, darren).attack
    panel(window, "Roll")
    goblin = open_sample("goblin")
    panel(window, "Attack")
    assert form.attacker.who == goblin
    window.store.show(darren)
    assert form.attacker.who == darren


def test_a_suggested_target_who_falls_gives_way(window, darren, goblins, dock):
    window.store.perform(Damage((goblins[0],), 9))
    assert attack_with(window, darren).attack.target.who == goblins[1]


def test_another_attacks_damage_is_not_taken_for_this_ones(window, darren, goblins, dock):
    tell(dock.attack, 1, 5)
    sides = Side(darren, (), PLAIN.plus("free"), Told(9)), Side(goblins[1], entry=Told(1))
    window.store.host.perform(Attack(*sides))
    assert (dock.attack.aftermath.verdict.text(), dock.attack.aftermath.due) == ("Miss", None)


def test_a_tie_that_is_ruled_a_hit_brings_its_damage(window, goblins, dock):
    form = attack_with(window, goblins[0]).attack
    choose(form.target.creature, "Goblin 2")
    click(form.counter)
    for side in (form.attacker, form.target):
        tick_situation(side.extras.ticks, "free")
    tell(form, 4, 4)
    assert form.aftermath.verdict.text() == "Tie"
    window.store.host.perform(Resolve(window.store.table.due[0].id))
    assert form.aftermath.due.who == goblins[1]


def test_typing_dice_starts_the_next_attack(window, darren, dock):
    tick_situation(dock.attack.attacker.extras.ticks, "free")
    tell(dock.attack, 1, 5)
    tell(dock.attack, 6, 2)
    assert dock.attack.aftermath.verdict.text() == "Hit"
