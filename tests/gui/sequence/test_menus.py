import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QWidget

from support.seating import seat
from support.sequence import (
    LEFT,
    PLAIN,
    chip_texts,
    chips,
    choose,
    click,
    command,
    entries,
    fill,
    left,
    log_of,
    name_point,
    named,
    open_menu,
    popover,
    press,
    select,
    tick,
)
from tablekeep_gui.features.sequence.creature_commands import creature_commands
from tablekeep_gui.features.sequence.table_commands import act_command, table_commands
from tablekeep_rules.table.abilities.casting import Land, Use
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.conditions.ongoing import AddEffect
from tablekeep_rules.table.turns.roster import Remove


def titles(window):
    made = (*creature_commands(window, ()), *act_command(window, ()), *table_commands(window, list))
    return [one.title for one in made if not one.checked]


def right_click(panel, at):
    viewport = panel.order.viewport()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, viewport.mapToGlobal(at))
    QApplication.sendEvent(viewport, event)


def stacks(window, name, condition):
    return named(window, name).character.stacks(condition)


def test_damage_and_healing_reach_all_the_selected_in_one_step(window, host, panel, fight):
    select(window, "Goblin 2")
    click(panel.damage)
    form = popover(window)
    select(window, "Darren", "Goblin 1")
    fill(form.amount, 5)
    assert "Darren loses 3 Grit" in form.outcome.text()
    assert left(window, "Darren", "Grit") == 12
    click(form.go)
    assert [left(window, n, "Grit") for n in ("Darren", "Goblin 1", "Goblin 2")] == [9, 4, 9]
    click(panel.heal)
    fill(popover(window).amount, 2)
    press(window, "Return")
    assert [left(window, n, "Grit") for n in ("Darren", "Goblin 1")] == [11, 6]
    host.undo()
    assert [left(window, n, "Grit") for n in ("Darren", "Goblin 1")] == [9, 4]


def test_damage_as_injury_dice(window, host, panel):
    window.store.show(seat(host, "bison", 3))
    form = command(window, "Damage…")
    fill(form.amount, 3)
    form.as_dice.click()
    host.type_dice([2, 3, 12])
    click(form.go)
    assert left(window, "Bison", "Grit") == 21 - 2


def test_spending_is_all_or_nothing(window, panel, fight):
    select(window, "Darren", "Goblin 1")
    form = command(window, "Spend from a pool…")
    fill(form.amount, 5)
    click(form.go)
    assert form.outcome.text() == "Goblin 1 needs 5 Energy, and has 4."
    assert left(window, "Darren", "Energy") == 8
    fill(form.amount, 4)
    click(form.go)
    assert chip_texts(window, "Goblin 1") == ["Exhausted 1"]
    click(command(window, "Restore a pool…").go)
    assert (left(window, "Darren", "Energy"), chip_texts(window, "Goblin 1")) == (5, [])


@pytest.mark.parametrize(("keep", "expected"), [(False, (1, 0)), (True, (3, 2))])
def test_opposites_cancel_unless_ruled_otherwise(window, host, panel, fight, keep, expected):
    host.perform(Give((fight,), "Crippled", 3))
    click(panel.give)
    form = popover(window)
    fill(form.condition, "Mob")
    fill(form.stacks, 2)
    form.keep.setChecked(keep)
    click(form.go)
    assert (stacks(window, "Darren", "Crippled"), stacks(window, "Darren", "Mobility")) == expected
    assert any(line.startswith("Ruling") for line in log_of(window)) == keep
    click(command(window, "Clear a condition…").go)
    assert not stacks(window, "Darren", "Crippled")


def test_a_timed_effect_on_two(window, panel, fight):
    select(window, "Goblin 1", "Goblin 2")
    form = command(window, "Give an effect…")
    fill(form.modifies, "Move")
    fill(form.amount, -2)
    fill(form.rounds, 3)
    click(form.go)
    assert chip_texts(window, "Goblin 2") == ["−2 Movement · 3 rounds"]
    assert left(window, "Goblin 1", "Movement") == 3


def test_using_landing_and_interrupting(window, host, panel, fight):
    click(panel.order.buttons.use)
    form = popover(window)
    form.ability.setCurrentText("Frost Ray")
    select(window, "Goblin 1")
    tick(form.targets, "Goblin 2")
    click(form.go)
    window.use_requested.emit(fight, "Flame Strike")
    fill(popover(window).elsewhere, "the ogre")
    press(window, "Return")
    assert [w.elsewhere for w in host.table.casts(fight)] == ["", "the ogre"]
    click(command(window, "Land a cast now").go)
    assert [left(window, n, "Movement") for n in ("Goblin 1", "Goblin 2")] == [3, 3]
    assert command(window, "Interrupt a cast") is None
    assert (host.table.casts(fight), left(window, "Darren", "Energy")) == ([], 5)


def test_use_says_when_the_ability_is_already_under_way(window, host, fight):
    host.perform(Use(fight, "Frost Ray", (named(window, "Goblin 1").id,)))
    window.use_requested.emit(fight, "Frost Ray")
    form = popover(window)
    tick(form.targets, "Goblin 2")
    assert form.outcome.text().startswith("Frost Ray is already under way on Goblin 1.")


def test_an_ability_for_its_user_asks_nothing(window, fight):
    window.use_requested.emit(fight, "Elemental Ward")
    assert popover(window) is None
    assert "Darren uses Elemental Ward" in log_of(window)


def test_ceasing_too_soon_takes_a_ruling(window, host, fight):
    host.perform(Use(fight, "Frost Ray"))
    host.perform(Land(fight))
    form = command(window, "Cease")
    assert "once their next turn begins" in form.outcome.text()
    form.ruling.click()
    click(form.go)
    assert not host.table.workings


@pytest.mark.parametrize(
    ("figure", "value", "shown"),
    [
        ("Energy left", 0, "Exhausted 1"),
        ("Blind: stacks", 4, "Blind 4 · 3 rounds"),
        ("Blind 1: rounds", 9, "Blind 1 · 9 rounds"),
        ("Blind 1: rounds", "", "Blind 1"),
        ("Slow: stacks", 2, "Slow 2"),
        ("Flame Strike: turns", 3, "Flame Strike · after Goblin 2"),
        ("Frost Ray: rounds", 7, "Frost Ray · 7 rounds"),
        ("Movement (+1", 5, "+1 Movement · 5 rounds"),
        ("Air", 2, "Air 2"),
    ],
)
def test_the_gm_overrules_any_figure(window, host, panel, fight, figure, value, shown):
    host.perform(Use(fight, "Frost Ray"))
    host.perform(Land(fight))
    host.perform(Use(fight, "Flame Strike"))
    host.perform(Give((fight,), "Blind", rounds=3))
    host.perform(AddEffect((fight,), "Movement", 1))
    form = command(window, "Ruling: set a value…")
    form.what.setCurrentIndex(form.what.findText(figure, Qt.MatchFlag.MatchStartsWith))
    fill(form.value, value)
    click(form.go)
    assert shown in [mark.text for mark in panel.order.creatures.row(fight).chips]
    assert log_of(window)[host.history.done[-1].lines[0]].startswith("Ruling: ")


def test_a_chip_has_a_menu_of_its_own(window, host, panel, fight):
    host.perform(Give((fight,), "Crippled", 3))
    right_click(panel, chips(window, "Darren")[0].rect.center().toPoint())
    choose("One fewer")
    at = chips(window, "Darren")[0].rect.center().toPoint()
    QTest.mouseClick(panel.order.viewport(), LEFT, PLAIN, at)
    choose("Ruling: set it…")
    assert (popover(window).what.currentText(), popover(window).value.text()) == (
        "Crippled: stacks",
        "2",
    )


def test_the_context_menu_exerts_and_holds_breath(window, host, panel, fight):
    right_click(panel, name_point(window, "Darren"))
    assert "Breathe" not in entries(open_menu())
    choose("Exert")
    assert left(window, "Darren", "Movement") == 7
    right_click(panel, name_point(window, "Goblin 1"))
    assert "own turn" in entries(open_menu())["Exert"].toolTip()
    choose("Breath and pace")
    choose("Hold breath…")
    fill(popover(window).dice.field, 3)
    click(popover(window).go)
    assert chip_texts(window, "Goblin 1") == ["Air 3"]
    right_click(panel, name_point(window, "Goblin 1"))
    choose("Breathe")
    assert named(window, "Goblin 1").air is None


def test_a_menu_filled_for_others_acts_on_whom_it_names(window, host, fight, qtbot):
    menu = QMenu(window)
    window.store.show(named(window, "Goblin 1").id)
    window.creature_menu_requested.emit(menu, (fight,))
    entries(menu)["Rest"].trigger()
    click(popover(window).go)  # in a fight, it asks first
    assert left(window, "Darren", "Grit") == 15
    with qtbot.waitSignal(window.luck_requested) as asked:
        entries(menu)["Call on luck…"].trigger()
    assert asked.args == [fight]


def test_a_menu_leaves_out_what_the_ruleset_lacks(window, host):
    menu = QMenu(window)
    window.creature_menu_requested.emit(menu, (seat(host, "bison", 3),))
    assert "Exert" in entries(menu)
    assert "Hold breath…" not in entries(entries(menu)["Breath and pace"].menu())


def test_environments_add_up_and_go(window, panel, fight):
    for tier, expected in ((2, "Smoke 2"), (1, "Smoke 3"), (0, "")):
        form = command(window, "Set an Environment…")
        fill(form.name, "Smoke")
        fill(form.tier, tier)
        click(form.go)
        assert panel.notices.environments.accessibleName() == f"Environment: {expected}"
    assert not panel.notices.environments.isVisible()


def test_a_popover_blocks_nothing_and_goes_with_its_creature(window, host, panel, fight):
    select(window, "Goblin 2")
    command(window, "Damage…")
    assert QApplication.activeModalWidget() is QApplication.activePopupWidget() is None
    press(window, "Escape")
    assert (popover(window), panel.order.hasFocus()) == (None, True)
    command(window, "Damage…")
    host.perform(Remove((named(window, "Goblin 2").id,)))
    assert popover(window) is None


def test_with_nobody_here_each_command_explains_or_asks(window, panel):
    for title in titles(window):
        window.toast.hide()
        assert command(window, title) or window.toast.isVisible(), title
        press(window, "Escape")


@pytest.mark.parametrize("sample", ["darren", "bison", "ruleset: nemron\nname: <b>A&B</b>"])
def test_every_popover_is_named_plain_and_inside_the_window(window, host, panel, sample):
    who = seat(host, sample, 3)
    host.perform(Give((who,), "<i>Cursed</i>"))
    window.store.show(who)
    for title in (title for title in titles(window) if title.endswith("…")):
        if form := command(window, title):
            assert window.rect().contains(form.geometry()), title
            for control in form.findChildren(QWidget):
                takes_tab = control.focusPolicy() & Qt.FocusPolicy.TabFocus
                assert control.accessibleName() or not (takes_tab and control.isVisible()), title
            assert {w.textFormat() for w in form.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
            press(window, "Escape")


@pytest.mark.parametrize("title", ["Creature", "Table"])
def test_the_menus_are_short_enough_for_a_small_screen(window, fight, title):
    assert entries(window.menuBar())[title].menu().sizeHint().height() < 620


def test_a_busy_creatures_menu_fits_a_small_screen(window, host, fight):
    for action in (Use(fight, "Frost Ray"), Land(fight), Use(fight, "Flame Strike")):
        host.perform(action)
    host.perform(Give((fight,), "Blind"))
    window.creature_menu_requested.emit(menu := QMenu(window), (fight,))
    assert "Interrupt a cast" in entries(menu)
    assert menu.sizeHint().height() < 680


def test_the_party_rests_together(window, host, panel, fight):
    seat(host, "darren", 2, "Ilsa")
    host.perform(Damage(host.table.order, 4))
    click(panel.more)
    choose("Rest the party")
    click(popover(window).go)
    assert [left(window, name, "Grit") for name in ("Darren", "Ilsa", "Goblin 1")] == [15, 15, 5]


def test_use_lists_standing_foes_first_and_the_hidden_last(window, host, panel, fight):
    seat(host, "goblin", 7, "Lurker", hidden=True)
    host.perform(Damage((named(window, "Goblin 1").id,), 9))
    click(panel.order.buttons.use)
    targets = popover(window).targets
    assert [targets.item(at).text() for at in range(4)] == [
        "Goblin 2",
        "Darren",
        "Goblin 1 · Unconscious",
        "Lurker · hidden",
    ]


def test_use_opens_at_the_pointer_and_asks_a_lone_player_for_a_name(window, panel, open_sample):
    darren, at = open_sample("darren"), QPoint(900, 400)
    QCursor.setPos(window.mapToGlobal(at))
    window.use_requested.emit(darren, "Flame Strike")
    form = popover(window)
    assert form.geometry().adjusted(0, -20, 0, 0).contains(at)
    assert QApplication.focusWidget().accessibleName() == "Target"


def test_a_form_does_not_complain_before_anything_is_typed(window, panel, fight):
    form = command(window, "Damage…")
    assert (form.title(), form.outcome.text()) == ("Damage Darren", "")
    click(form.go)
    assert form.outcome.text() == "Amount needs a number."
