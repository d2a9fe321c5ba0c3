"""The Use, Condition, Effect and Damage forms, and due reactions, choices and rulings."""

import pytest

from support.healer import ADA
from support.seating import seat
from support.sequence import click, command, fill, left, named, popover, press, tick
from tablekeep_rules.sheet.model import Timer
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.combat.damage import Damage
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.rolls.checks import Check
from tablekeep_rules.table.rolls.rolling import Side


@pytest.fixture
def ada(window, host, panel):
    who = seat(host, ADA, 9)
    window.store.show(who)
    return who


def targets(form):
    return [form.targets.item(at).text() for at in range(form.targets.count())]


def offered(card):
    controls = card.settle, card.skip, card.type_dice, card.adjust, card.figure
    return [one.text() for one in controls if one.isVisible()]


def test_friends_come_first_for_what_does_not_harm(window, host, ada):
    seat(host, "name: Rat\nkind: npc", 7)
    host.perform(Give((seat(host, "name: Bo", 5),), "Unconscious"))
    window.store.show(ada)
    form = command(window, "Use an ability…")
    assert targets(form) == ["Bo · Unconscious", "Ada", "Rat"]
    tick(form.targets, "Rat")
    form.ability.set_value("Wand: Spark")
    assert targets(form) == ["Rat", "Ada", "Bo · Unconscious"]
    click(form.go)
    assert [(due.who, due.amount) for due in host.table.due] == [(named(window, "Rat").id, 3)]


def test_a_cost_with_a_choice_asks_what_to_pay(window, ada):
    window.use_requested.emit(ada, "Gather")
    form = popover(window)
    assert (form.pay.text(), form.pay.hasFocus()) == ("2", True)
    fill(form.pay, 5)
    click(form.go)
    assert form.isVisible() and "4" in form.outcome.text()
    fill(form.pay, 3)
    click(form.go)
    assert (left(window, "Ada", "Energy"), left(window, "Ada", "Grit")) == (3, 13)


def test_a_fixed_cost_asks_nothing_after_one_with_a_choice(window, ada):
    window.use_requested.emit(ada, "Burst")
    form = popover(window)
    fill(form.pay, 3)
    form.ability.set_value("Cordial: Drink")
    assert not form.pay.isVisible()
    click(form.go)
    assert (left(window, "Ada", "Energy"), left(window, "Ada", "Grit")) == (6, 13)


def test_items_alone_are_enough_to_use(window, host, panel):
    window.store.show(seat(host, "name: A\ngear: [{name: Bun, does: [{heal: 1}]}]", 1))
    assert command(window, "Use an ability…").ability.value() == "Bun"


def test_a_reaction_says_what_each_payment_gives(window, host, panel, ada):
    host.perform(Damage((ada,), 4))
    card = panel.due.card
    assert (card.accessibleName(), offered(card)) == ("Ada: Rally", ["React", "Decline"])
    assert card.detail.text().endswith("1 Energy · heal 3")
    press(window, "Ctrl+Shift+D", "Down", "Down")
    assert card.detail.text().endswith("3 Energy · heal 5")
    host.perform(Give((ada,), "Marked"))
    click(card.settle)
    assert (left(window, "Ada", "Energy"), left(window, "Ada", "Grit")) == (3, 10 - 4 + 5)


def test_a_choice_is_made_on_the_card_and_never_from_its_line(window, host, panel, ada):
    for action in (Give((ada,), "Blind", 3), Give((ada,), "Slow"), Damage((ada,), 1)):
        host.perform(action)
    host.perform(Use(ada, "Salts"))
    card = panel.due.card
    assert panel.due.others.button_rect(0) is None
    click(card.skip)
    assert (offered(card), card.option.currentText()) == (["Clear", "Skip"], "Blind")
    card.option.setCurrentText("Slow")
    click(card.settle)
    assert [one.text for one in host.table[ada].character.conditions] == ["Blind 3"]


def test_a_fatal_fumble_is_the_gms_to_confirm(window, host, panel):
    who = seat(host, "name: A\nruleset: rising-legends\nconditions: {Exhausted: 12}", 1)
    host.type_dice([1] * 6)
    host.perform(Check(Side(who, ("Endure",))))
    card = panel.due.card
    assert (card.accessibleName(), offered(card)) == ("A: a fatal Fumble", ["Dies", "Survives"])
    click(card.settle)
    assert host.table[who].is_dead


@pytest.mark.parametrize(
    ("name", "lasts", "timers"),
    [
        ("Stunned", None, (Timer("Stunned", 1, turns=1),)),
        ("Stunned", "turns", (Timer("Stunned", 1, turns=3),)),
        ("Stunned", "rounds", (Timer("Stunned", 1, rounds=3),)),
        ("Stunned", "endless", ()),
        ("Dead", None, ()),
        ("Unconscious", None, ()),
        ("Fatigued", None, ()),
        ("Unconscious", "next", (Timer("Unconscious", 1, turns=1),)),
    ],
)
def test_how_long_a_quick_condition_lasts(window, host, ada, name, lasts, timers):
    form = command(window, "Give a condition…")
    fill(form.condition, name)
    if lasts:
        form.lasts.unit.set_value(lasts)
    assert form.lasts.amount.isVisible() == (lasts in ("turns", "rounds"))
    fill(form.lasts.amount, 3)
    click(form.go)
    assert host.table[ada].character.stacks(name) == 1
    assert host.table[ada].sheet.timers == timers


def test_a_quick_condition_says_when_no_rule_goes_with_it(window, ada):
    form = command(window, "Give a condition…")
    fill(form.condition, "Muddy")
    assert "No rule goes with Muddy" in form.outcome.text()
    fill(form.condition, "Crippled")
    assert "No rule" not in form.outcome.text()


def test_a_chosen_time_stays_whatever_condition_is_typed(window, ada):
    form = command(window, "Give a condition…")
    form.lasts.unit.set_value("endless")
    fill(form.condition, "Deaf")  # by way of “Dead”
    assert form.lasts.unit.value() == "endless"


def test_a_quick_effect_can_change_damage(window, host, ada):
    form = command(window, "Give an effect…")
    fill(form.modifies, "Heat d")
    fill(form.amount, 2)
    click(form.go)
    assert [(e.modifies, e.add) for e in host.table[ada].sheet.effects] == [("Heat damage", 2)]


def test_typed_injury_is_said_to_be_final_only_where_damage_is_dice(window, host, panel, ada):
    assert not command(window, "Damage…").final.isVisible()
    who = seat(
        host, "name: B\nruleset: rising-legends\ngear: [{name: Mine, does: [{damage: 3}]}]", 1
    )
    window.store.show(who)
    final = command(window, "Damage…").final
    assert final.isVisible() and "immunity and shields" in final.text()
    host.perform(Use(who, "Mine"))
    click(panel.due.card.type_dice)
    final = popover(window).final
    assert final.isVisible() and "immunity and shields" in final.text()
