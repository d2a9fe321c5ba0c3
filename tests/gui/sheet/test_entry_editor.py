"""The editor of abilities, items and effects: patterns, sentences, plain words and advice."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from support import sheet as ui
from support.sheet import Key
from tablekeep_gui.features.sheet.editors.entry_dialog import EntryDialog
from tablekeep_gui.features.sheet.editors.home import Home
from tablekeep_gui.features.sheet.editors.items import edit_item
from tablekeep_gui.features.sheet.editors.library_entry import open_entry_editor
from tablekeep_gui.features.sheet.places import Place
from tablekeep_resources import ROOT
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.campaign.library import parse_entry, read_entry
from tablekeep_rules.ruleset.language.effects import Effect
from tablekeep_rules.ruleset.language.outcomes import Healing
from tablekeep_rules.sheet.model import Timer

pytestmark = pytest.mark.usefixtures("sheet_alone")


def add(window, noun="an ability", pattern=""):
    window.commands.find(f"Add {noun}…").trigger()
    form = ui.editor(window)
    if pattern:
        ui.click(form.patterns[pattern])
    return form


def saved(window):
    store = window.store
    assert not store.keeper.save()
    sheet = open_sheet(store.keeper.path_of(store.current_id)).sheet
    assert sheet == store.current.sheet
    return sheet


def words(form):
    return " ".join(text for one in form.preview.passages for text in (one.lead, *one.points))


def advice(form):
    form.refresh()
    return " ".join(one.text for one in form.preview.advice)


def mistakes(form):
    form.refresh()
    labels = form.body.findChildren(QLabel)
    return [one.text() for one in labels if one.property("look") == "mistake" and one.isVisible()]


def ability(keys):
    return parse_entry(f"ability: {{name: A, {keys}}}")


@pytest.mark.parametrize("ruleset", ["combined", "nemron", "rising-legends"])
def test_every_pattern_needs_only_a_name(window, open_text, ruleset):
    open_text(f"name: A\nruleset: {ruleset}")
    for noun in ("an ability", "gear"):
        for pattern in list(add(window, noun).patterns):
            assert not advice(add(window, noun, pattern))
            assert ui.save(window, name=f"{pattern} {noun}") == ""
    sheet = saved(window)
    assert (len(sheet.abilities), len(sheet.gear)) == (7, 6)
    assert sheet.gear[0].name == "Potion an ability" and sheet.gear[0].consumable


def test_the_words_follow_the_typing(window, darren, qtbot):
    form = add(window, pattern="Heal")
    assert "The target heals 3 Grit." in words(form)
    ui.fill(form.fields, level="4")
    qtbot.waitUntil(lambda: "heals 6 Grit" in words(form))
    line = ui.add_line(form.fields["does"], "Deal")
    ui.fill(line.parts, damage="Control * 2", to="its user")
    qtbot.waitUntil(lambda: "Its user takes 6 damage." in words(form))


def test_trying_another_pattern_loses_nothing(window, darren):
    form = add(window, pattern="Attack")
    ui.fill(form.fields, name="Bite", damage="7")
    ui.click(form.patterns["Potion"])
    assert form.fields["name"].text() == "Bite"
    ui.click(form.patterns["Attack"])
    ui.save(window)
    assert saved(window).abilities[-1].damage == 7
    QTest.keyClick(add(window, pattern="Heal"), Key.Key_Escape)
    assert not ui.forms(window)


def test_what_is_not_in_use_is_folded_away(window, darren):
    form = add(window, pattern="Heal")
    assert not any(form.fields[key].isVisible() for key in ("uses", "roll", "lasts", "range"))
    ui.click(form.rows.openers["Uses"])
    assert form.focusWidget() is form.fields["uses"] and not form.rows.openers["Uses"].isVisible()
    ui.add_line(form.fields["effects"], "Cannot act")
    form.refresh()
    assert form.fields["lasts"].isVisible()


def test_a_new_effect_lasts_through_the_next_turn(window, darren):
    ui.add_line(add(window).fields["effects"], "Cannot act")
    ui.save(window, name="A")
    assert saved(window).abilities[-1] == ability("effects: [{cannot: act}], turns: 1")


@pytest.mark.parametrize(
    ("kind", "texts", "written"),
    [
        ("Add", {"add": "1d4", "modifies": "damage", "once": "just once"},
         "modifies: damage, add: 1d4, once: true"),
        ("Gain", {"boon": "a greater boon"}, "modifies: attack rolls, boon: greater"),
        ("Suffer", {"modifies": "Jump rolls"}, "modifies: Jump rolls, penalty: lesser"),
        ("Roll", {"dice": "−1"}, "modifies: attack rolls, dice: -1"),
        ("Resist", {"resist": "heat", "by": "All"}, "resist: Heat, by: all"),
        ("Shield", {"shield": "2 – Level + 4"}, "shield: 2 - Level + 4"),
        ("Note", {"text": "more arms", "number": "Level"}, "text: more arms, number: Level"),
    ],
)  # fmt: skip
def test_each_kind_of_effect(window, darren, kind, texts, written):
    ui.add_line(add(window).fields["passive"], kind, **texts)
    assert ui.save(window, name="A") == ""
    assert saved(window).abilities[-1] == ability(f"passive: [{{{written}}}]")


def test_a_trigger_holds_outcomes(window, darren):
    trigger = ui.add_line(add(window).fields["passive"], "When", when="it takes damage")
    ui.fill(trigger.parts, if_="Amount ≥ 2")
    does = trigger.parts["does"]
    ui.add_line(does, "Deal", damage="Amount", to="the other creature")
    ui.add_line(does, "Clear", clear="ailment", stacks="1")
    ui.add_line(does, "Restore")
    ui.add_line(does, "Change", environment="Wind", tiers="-1")
    ui.add_line(does, "Give", give="Slow").parts["lasts"].unit.setCurrentText("rounds")
    assert ui.save(window, name="A") == ""
    assert saved(window).abilities[-1] == ability("""passive: [{
        when: takes damage, if: Amount >= 2, does: [{damage: Amount, to: other},
        {clear: Ailment, stacks: 1}, {restore: 1, pool: Energy}, {environment: Wind, tiers: -1},
        {give: Slow, rounds: 2}]}]""")


def test_a_line_becomes_another_kind_and_keeps_what_it_can(window, darren):
    line = add(window, pattern="Heal").fields["does"].lines[0]
    ui.fill(line.parts, heal="5", if_="Level > 0")
    ui.pick(line.verb, "Drain")
    ui.save(window, name="A")
    meant = ability("does: [{drain: 5, pool: Energy, if: Level > 0}]")
    assert saved(window).abilities[-1].does == meant.does


def test_adding_to_health_is_turned_into_healing(window, darren):
    form = add(window)
    ui.add_line(form.fields["effects"], "Add", add="2 + Level", modifies="grit")
    assert "maximum of Grit, and heals nothing" in advice(form)
    ui.click(form.preview.remedies["Make it heal"])
    assert not advice(form) and not form.fields["name"].text()
    ui.save(window, name="A")
    assert saved(window).abilities[-1] == ability("does: [{heal: 2 + Level}]")


def test_a_reaction_that_comes_to_nothing_is_pointed_out(window, darren):
    form = add(window, pattern="Reaction")
    assert not advice(form)
    buttons = form.fields["effects"].findChildren(QPushButton)
    ui.click(next(one for one in buttons if one.accessibleName() == "Remove"))
    assert "Nothing happens when it is used" in advice(form)
    ui.fill(form.fields, text="She shouts a warning.")
    assert not advice(form)


def test_a_condition_with_no_rule_is_pointed_out(window, darren):
    form = add(window, pattern="Attack")
    ui.add_line(form.fields["does"], "Give", give="Poisoned")
    assert "No rule goes with Poisoned" in advice(form)
    parts = form.fields["does"].lines[0].parts
    ui.fill(parts, give="Sickend")
    assert "Did you mean Sickened?" in advice(form) and "No rule" not in advice(form)
    ui.fill(parts, give="sickened")
    assert not advice(form)
    ui.fill(parts, give="Poisoned")
    ui.add_line(form.fields["effects"], "Add", add="-1", modifies="Power")
    assert not advice(form)
    assert ui.save(window, name="Bite") == ""


def test_a_potion_that_adds_to_health_is_mended_when_edited(window, open_text):
    open_text("name: A\ngear: [{name: Tonic, consumable: true, passive: {modifies: Grit, add: 3}}]")
    ui.press_on(window, "Tonic", Key.Key_F2)
    ui.click(ui.form(window).preview.remedies["Make it heal"])
    ui.save(window)
    (tonic,) = saved(window).gear
    assert (tonic.does, tonic.passive) == ((Healing(3),), ())


def test_armour_with_only_a_rank_is_caught(window, darren):
    form = add(window, "gear")
    ui.fill(form.fields, name="Plate armour", rank="3")
    assert "stops no damage" in advice(form)
    assert "stops no damage" in ui.save(window) and "armour: 3" not in form.problem.text()
    ui.click(form.preview.remedies["Make it armour 3"])
    assert ui.save(window) == ""
    assert (saved(window).gear[-1].armour, saved(window).gear[-1].rank) == (3, None)


def test_an_item_has_a_level_in_rising_legends(window, open_text):
    open_text("name: A\nruleset: rising-legends")
    form = add(window, "gear", "Potion")
    ui.fill(form.fields["does"].lines[0].parts, heal="2 * Level")
    ui.fill(form.fields, rank="3")
    form.refresh()
    assert form.fields["rank"].title == "Level" and "6 healing dice" in words(form)


def test_what_would_do_nothing_is_said_in_the_editors_words(window, darren):
    form = add(window)
    ui.add_line(form.fields["does"], "Give")
    ui.add_line(form.fields["passive"], "Add")
    assert not advice(form) and not mistakes(form)
    ui.add_line(form.fields["passive"], "When")
    ui.fill(form.fields, defense="Agility", type="Heat")
    for said in ("“When” line does nothing", "something to roll", "without an amount of damage"):
        assert said in advice(form)
    ui.click(form.preview.remedies["Aim it at others"])
    assert form.fields["target"].value() == "other"


@pytest.mark.parametrize(
    ("key", "text", "reason"),
    [
        ("damage", "2 +", "Expected a number"),
        ("damage", "2 + Levle", "Did you mean Level?"),
        ("damage", "-1", "less than 0"),
        ("damage", "1.5", "not a whole number"),
        ("damage", "4/2/1", "not a whole number"),
        ("uses", "1d4", "cannot roll dice"),
        ("level", "101", "more than 100"),
    ],
)
def test_a_mistyped_number_is_named_at_its_field(window, darren, key, text, reason):
    form = add(window, pattern="Attack")
    ui.click(form.rows.openers["Uses"])
    ui.fill(form.fields, name="A", **{key: text})
    assert reason in mistakes(form)[0] and form.fields[key].property("look") == "mistyped"
    assert reason in ui.save(window)
    ui.fill(form.fields, **{key: "1"})
    assert not mistakes(form)


def test_a_value_that_did_not_fit_is_kept_until_it_is_replaced(window, open_text):
    open_text("name: A\nabilities: [{name: Old, level: 3rd, source: page 7}]")
    ui.press_on(window, "Old", Key.Key_F2)
    assert "“level: 3rd”" in advice(ui.form(window)) and "page 7" not in advice(ui.form(window))
    ui.save(window, text="Reworded")
    assert [key for key, _ in saved(window).abilities[0].extra] == ["level", "source"]
    ui.press_on(window, "Old", Key.Key_F2)
    ui.save(window, level="3")
    (old,) = saved(window).abilities
    assert (old.level, [key for key, _ in old.extra]) == (3, ["source"])


def test_an_effect_on_the_sheet_changes_its_kind_and_keeps_its_time(window, open_text):
    open_text("name: A\neffects: [{name: Fog, text: Thick, rounds: 3, turns: 0}]")
    ui.press_on(window, "Fog", Key.Key_F2)
    ui.pick(ui.form(window).fields["effect"].verb, "Shield")
    ui.save(window)
    assert saved(window).effects == (Effect("Fog", shield=3, rounds=3, turns=0),)


def test_a_conditions_time_may_be_in_turns(window, open_text):
    who = open_text("name: A\nconditions: {Slow: 2}\ntimers: [{name: Slow, stacks: 2, turns: 1}]")
    edit_item(window, who, Place("timers", 0))
    ui.form(window).fields["lasts"].unit.setCurrentText("rounds")
    ui.save(window)
    assert saved(window).timers == (Timer("Slow", 2, rounds=2),)


def test_an_items_action_takes_its_level(window, open_text):
    who = open_text("""
name: A
gear: [{name: Wand, rank: 3, actions: [{name: Mend, does: [{heal: Level}]}]}]
""")
    edit_item(window, who, Place("gear", 0), 0)
    assert "heals 3 Grit" in words(ui.form(window))
    ui.save(window, uses="2")
    assert saved(window).gear[0].actions[0].uses == 2


def test_a_library_entry_may_name_what_only_its_owner_has(window, tmp_path):
    path = tmp_path / "entry.yaml"
    path.write_text("ability: {name: A, level: 2, target: other}  # mine\n")
    open_entry_editor(window, path)
    form = ui.form(window)
    ui.fill(form.fields, roll="Fire", damage="Fire + Level")
    for _ in range(2):
        ui.add_line(form.fields["cost"], name="Mana")
    assert "twice" in ui.save(window)
    ui.fill(form.fields["cost"].lines[1].parts, name="Energy")
    assert not advice(form) and "(Fire + 2) damage" in words(form)
    assert ui.save(window) == ""
    keys = "level: 2, target: other, roll: [Fire], damage: Fire + Level, cost: {Mana: 1, Energy: 1}"
    assert read_entry(path) == ability(keys) and "# mine" in path.read_text()


@pytest.mark.parametrize("ruleset", ["combined", "nemron", "rising-legends"])
def test_the_starter_library_passes_through_unchanged(window, open_text, ruleset):
    open_text(f"name: A\nruleset: {ruleset}")
    home = Home(window.store.current.character, for_anybody=True)
    for path in sorted((ROOT / "starter" / ruleset / "library").rglob("*.yaml"))[::4]:
        form = EntryDialog(window, "", home, entry := read_entry(path), print)
        ui.fill(form.fields, name="Other")
        assert form.entry() == replace(entry, name="Other") and not mistakes(form)
        form.discard()
