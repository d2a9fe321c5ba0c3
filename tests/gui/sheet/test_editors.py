from base64 import b64decode
from dataclasses import fields, replace
from fractions import Fraction

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton

from support import sheet as ui
from support.sheet import Key
from tablekeep_gui.features.sheet.editors.abilities import ability_page, gear_page
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.campaign.library import parse_entry
from tablekeep_rules.ruleset.model import Amount
from tablekeep_rules.sheet.model import Ability, Cost, Effect, Gear, Node, PoolEntry
from tablekeep_rules.table.editing.entries import MoveItem
from tablekeep_rules.table.turns.time import PassTime

pytestmark = pytest.mark.usefixtures("sheet_alone")


def add(window, block):
    ui.click((ui.turn_to(window, "Gear") if block == "gear" else ui.blocks(window)[block]).adder)
    return ui.editor(window)


def saved(window):
    """The sheet in front as its file has it, which must be as the table has it."""
    store = window.store
    assert not store.keeper.save()
    sheet = open_sheet(store.keeper.path_of(store.current_id)).sheet
    assert sheet == store.current.sheet
    return sheet


def tool(line, name):
    buttons = line.parent().findChildren(QPushButton)
    return [button for button in buttons if button.accessibleName() == name][-1]


def test_the_forms_cover_every_key_of_the_format(window, darren):
    character = window.store.current.character
    ability = set(ability_page(character, Ability("A"), print).fields)
    assert ability ^ {field.name for field in fields(Ability)} == {
        *("extra", "lasts", "duration", "turns")
    }
    gear = set(gear_page(character, Gear("G", absorbed=1), print).fields)
    assert gear == {field.name for field in fields(Gear)} - {"extra"}


def test_an_ability_is_typed_in_whole(window, darren):
    parts = add(window, "abilities").fields
    ui.fill(parts, name="Storm", text="Loud.", roll="control, fire", defense="Agility", dc="7")
    ui.fill(parts, target="Somebody else", damage="2", type="heat", level="2", tags="Spell, Air")
    ui.fill(parts, upkeep="On Focus", body_parts="voice, two hands", range="9 m", area="a cone")
    ui.fill(parts, when="it takes damage", if_="Amount > 1", uses="Level", per="a fight", used="1")
    ui.add_line(parts["cost"], amount="1 to 3", name="energy")
    ui.add_line(parts["does"], "Heal", heal="Paid", to="its user", if_="Margin >= 3")
    ui.add_line(parts["on_miss"], "Drain", drain="1d4", pool="luck")
    ui.add_line(parts["effects"], "Divide", divide="1.5", modifies="Movement")
    ui.add_line(parts["effects"], "Take damage", damage="1", type="Cold")
    parts["lasts"].unit.setCurrentText("minutes")
    ui.retype(parts["lasts"].amount, "Level")
    ui.add_line(parts["passive"], "Note", text="Hair stands up")
    ui.add_line(parts["grants"], amount="3", name="Charge")
    option = ui.add_line(parts["lock"], name="Rain")
    ui.add_line(option.parts["passive"], "Add", add="-1", modifies="Grit")
    ui.add_line(parts["lock"], name="Hail")
    ui.retype(parts["lock"].picks, "Level / 2")
    ui.click(parts["actions"].adder)
    ui.add_line(ui.form(window).fields["cost"], name="charge")
    assert ui.save(window, name="Bolt", target="Somebody else", damage="4") == ""
    ui.save(window)
    ui.lock_to(window, "Rain")
    assert not ui.forms(window)
    assert saved(window).abilities[-1] == parse_entry("""
ability:
  name: Storm
  text: Loud.
  level: 2
  tags: [Spell, Air]
  when: takes damage
  if: Amount > 1
  cost: {Energy: 1 to 3}
  uses: Level
  per: fight
  used: 1
  roll: [Control, Fire]
  defense: [Agility]
  dc: 7
  body_parts: [voice, two hands]
  target: other
  range: 9 m
  area: a cone
  damage: 2
  type: Heat
  does: [{heal: Paid, to: self, if: Margin >= 3}]
  on_miss: [{drain: 1d4, pool: Luck}]
  duration: Level minutes
  upkeep: Focus
  effects: [{modifies: Movement, divide: 1.5}, {damage: 1, type: Cold}]
  passive: [{text: Hair stands up}]
  grants: {Charge: 3}
  lock:
    options: {Rain: [{modifies: Grit, add: -1}], Hail: []}
    chosen: [Rain]
    picks: Level / 2
  actions: [{name: Bolt, cost: {Charge: 1}, target: other, damage: 4}]
""")
    assert ui.pips_of(window, "Charge").pool.left == 3


def test_gear_is_typed_in_whole(window, darren):
    parts = add(window, "gear").fields
    ui.fill(parts, name="Spear", text="Ash.", rank="4+2", roll="Power, Spears", damage="2")
    ui.fill(parts, type="Piercing", range="30 ft", armour="1", bulk="1/3", count="3")
    ui.fill(parts, ammo="dagger", tags="Polearm")
    for tick in ("equipped", "wielded", "consumable"):
        ui.click(parts[tick])
    ui.add_line(parts["does"], "Give", give="slow", stacks="2")
    ui.add_line(parts["on_miss"], "Deal", to="its user")
    ui.add_line(parts["passive"], "Multiply", modifies="Movement")
    ui.add_line(parts["grants"], amount="Level", name="Charge")
    ui.click(parts["actions"].adder)
    ui.add_line(ui.form(window).fields["does"], "Dispel")
    ui.save(window, name="Plant")
    assert ui.save(window) == ""
    assert saved(window).gear[-1] == parse_entry("""
gear: {name: Spear, text: Ash., rank: 6, tags: [Polearm], roll: [Power, Spears], armour: 1,
       range: 30 ft, damage: 2, type: Piercing, ammo: Dagger, bulk: 1/3, count: 3,
       does: [{give: Slow, stacks: 2, turns: 1}], on_miss: [{damage: 1, to: self}],
       consumable: true, equipped: false, wielded: true, grants: {Charge: Level},
       passive: [{modifies: Movement, multiply: 2}],
       actions: [{name: Plant, does: [{dispel: all}]}]}
""")


def test_editing_one_field_leaves_all_else_exactly_as_it_was(window, open_text):
    open_text("""
name: A
effects: [{name: Odd, modifies: Grit, multiply: 1/3, damage: 1, rounds: 4, alone: true, mine: 1}]
abilities:
  - name: Odd Art
    text: "two\\n\\nparagraphs\\u00a0here\\n"
    body_parts: ["left hand, bare"]
    source: page 7
    effects: [{modifies: Grit, add: 0.125, note: mine}]
    lock: {options: [X, Y], chosen: [Y], why: fate}
    actions: [{name: Twist, actions: [{name: Deeper}]}]
gear: [{name: Rope, bulk: 2/3, absorbed: 1, colour: red}]
""")
    before = window.store.current.sheet
    for title in ("Twist", "Odd Art", "Rope", "Odd"):
        ui.press_on(window, title, Key.Key_F2)
        assert ui.save(window, name=f"{title} II") == ""
    art = before.abilities[0]
    twist = replace(art.actions[0], name="Twist II")
    assert saved(window) == replace(
        before,
        effects=(replace(before.effects[0], name="Odd II"),),
        abilities=(replace(art, name="Odd Art II", actions=(twist,)),),
        gear=(replace(before.gear[0], name="Rope II"),),
    )


def test_lines_of_a_list_are_moved_and_removed(window, darren):
    ui.press_on(window, "Flame Strike", Key.Key_F2)
    cost = ui.form(window).fields["cost"]
    ui.add_line(cost, name="Luck")
    ui.click(tool(cost.lines[2], "Move up"))
    ui.click(tool(cost.lines[0], "Remove"))
    ui.save(window)
    assert saved(window).abilities[0].cost == (Cost("Luck", 1), Cost("Major Action", 1))


def test_nodes_and_tiers_are_added_edited_and_removed(window, open_text):
    open_text("name: A")
    for block, texts in (
        ("line 2", {"name": "Grace", "rank": "d8"}),
        ("skills", {"name": "stealth", "rank": "3"}),
        ("domains", {"name": "Fire"}),
        ("tiers", {"name": "Lore", "amount": "2"}),
    ):
        add(window, block)
        assert ui.save(window, **texts) == ""
    sheet = saved(window)
    assert sheet.attributes == (Node("Grace", 2, "Spirit"),)
    assert (sheet.skills, sheet.tiers) == ((Node("Stealth", 3),), (Amount("Lore", 2),))
    ui.press_on(window, "Grace", Key.Key_Return)
    ui.save(window, line="Body")
    assert "Grace" in ui.titles(window, "line 0")
    ui.press_on(window, "Zeal", Key.Key_Return)
    ui.save(window, rank="3")
    for title in ("Grace", "Stealth", "Fire", "Lore", "Zeal", "Power"):
        ui.press_on(window, title, Key.Key_Delete)
    sheet = saved(window)
    assert sheet.attributes + sheet.skills + sheet.domains + sheet.tiers == (Amount("Zeal", 3),)


def test_a_form_says_what_is_wrong_and_stays_open(window, darren):
    before = window.store.current.sheet
    add(window, "skills")
    assert "cannot be left empty" in ui.save(window)
    assert "not a rank" in ui.save(window, name="Dance", rank="3+1")
    assert "on the sheet already" in ui.save(window, name="swords", rank="1")
    ui.click(ui.form(window).cancel)
    add(window, "gear")
    assert "not a whole number" in ui.save(window, name="Bow", count="2.5")
    assert "not a distance" in ui.save(window, count="2", range="far")
    ui.click(ui.form(window).cancel)
    add(window, "abilities")
    assert "already knows" in ui.save(window, name="frost ray")
    assert window.store.current.sheet == before


def test_a_likely_misspelling_is_questioned_once(window, darren):
    add(window, "abilities")
    assert "Did you mean Control?" in ui.save(window, name="Zap", roll="Contrl")
    assert ui.save(window) == ""
    assert window.store.current.sheet.abilities[-1].roll == ("Contrl",)


def test_play_may_go_on_while_a_form_is_open(window, open_text):
    who = open_text(
        "name: A\neffects: [{name: Fog, text: Thick, rounds: 3}, {name: Sun, text: Hot}]"
    )
    ui.press_on(window, "Fog", Key.Key_F2)
    window.store.perform(PassTime(1))
    window.store.perform(MoveItem(who, "effects", 0, 1))
    ui.save(window, name="Mist")
    assert saved(window).effects == (
        Effect("Sun", text="Hot"),
        Effect("Mist", text="Thick", rounds=2),
    )


def test_an_effect_is_added(window, darren):
    window.commands.find("Add an effect…").trigger()
    ui.fill(ui.form(window).fields["effect"].parts, add="2", modifies="Movement")
    ui.save(window, name="Haste")
    assert saved(window).effects == (Effect("Haste", "Movement", Fraction(2), turns=1),)


def test_a_total_is_typed_over_its_formula_and_given_back(window, darren):
    pips = ui.pips_of(window, "Energy")
    QTest.mouseClick(pips, ui.LEFT, pos=pips.rect().topRight() + QPoint(-20, 12))
    ui.save(window, total="20", left="11", refills="Never")
    assert saved(window).pools[-1] == PoolEntry("Energy", 20, 9, "never")
    window.store.host.undo()
    assert pips.pool.total == 8
    window.store.host.redo()
    ui.entry_of(pips.menu(), "Use its formula again").trigger()
    assert (pips.pool.total, pips.pool.left) == (8, 0)


def test_pools_of_ones_own(window, darren):
    for name in ("Favour", "Debt"):
        window.commands.find("Add a pool…").trigger()
        assert "has Minor Actions already" in ui.save(window, name="AP")
        ui.save(window, name=name, total="4")
    ui.entry_of(ui.pips_of(window, "Debt").menu(), "Move up").trigger()
    QTest.keyClick(ui.pips_of(window, "Favour"), Key.Key_Return)
    ui.save(window, name="Fame", left="1")
    assert saved(window).pools[1:] == (PoolEntry("Debt", 4), PoolEntry("Fame", 4, 3))
    ui.entry_of(ui.pips_of(window, "Debt").menu(), "Remove").trigger()
    assert [pips.pool.name for pips in ui.page(window).pools.shown[8:]] == ["Fame"]


def test_details_and_a_portrait(window, darren, tmp_path, monkeypatch, refusals):
    picture = QImage(1200, 600, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "face.png"))
    window.commands.find("Edit details…").trigger()
    for name in ("darren.yaml", "face.png"):
        monkeypatch.setattr(
            QFileDialog, "getOpenFileName", lambda *_, n=name: (str(tmp_path / n), "")
        )
        ui.click(ui.form(window).fields["portrait"].choose)
    assert "cannot be read as a picture" in refusals[0]
    ui.fill(ui.form(window).fields, name="Dar", player="Sam", kind="NPC", training_limit="4")
    ui.save(window, size="-1", xp="9", frame="plain", defense="Agility, Acrobatics")
    sheet = saved(window)
    assert (sheet.name, sheet.player, sheet.kind, sheet.frame) == ("Dar", "Sam", "npc", "Plain")
    assert (sheet.training_limit, sheet.size, sheet.xp) == (4, -1, 9)
    assert sheet.defense == ("Agility", "Acrobatics")
    small = QImage.fromData(b64decode(sheet.portrait))
    assert (small.width(), small.height()) == (256, 128)
    assert not ui.page(window).header.portrait.pixmap().isNull()
    assert ui.panel(window).tabs.tabText(0) == "Dar"


def test_changing_the_ruleset_to_a_file_and_to_a_bundled_one(window, darren, tmp_path, monkeypatch):
    house = tmp_path / "house.yaml"
    house.write_text("name: House\nextends: combined\npools: {Mana: {total: 2 * Focus}}")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(house), ""))
    ui.edit_details(window)
    ui.click(ui.form(window).fields["ruleset"].browse)
    assert ui.save(window) == ""
    assert (saved(window).ruleset, ui.pips_of(window, "Mana").pool.total) == ("house.yaml", 4)
    ui.edit_details(window)
    ui.form(window).fields["ruleset"].choice.setCurrentText("Rising Legends")
    assert "kept, but not shown" in ui.save(window)
    ui.save(window)
    assert (saved(window).ruleset, len(saved(window).skills)) == ("rising-legends", 5)
    assert ui.row_of(window, "Zeal").value == "2"


def test_what_is_typed_in_a_form_is_saved_on_closing(window, darren):
    path = window.store.keeper.path_of(darren)
    add(window, "gear")
    ui.fill(add(window, "skills").fields, name="Dance", rank="x")
    assert not window.close()
    ui.fill(ui.form(window).fields, rank="2")
    assert window.close()
    sheet = open_sheet(path).sheet
    assert (sheet.skills[-1], len(sheet.gear)) == (Node("Dance", 2), 4)


def test_text_that_looks_like_html_stays_text(window, open_text):
    name = "<b>A&B</b>"
    open_text(
        f"name: '{name}'\nskills: {{'{name}': 1}}\npools: {{'{name} ': {{total: 2}}}}\n"
        f"abilities: [{{name: '{name}', lock: {{options: ['{name}']}}}}]"
    )
    view, place = ui.locate(window, name, "skills")
    tabs = ui.panel(window).tabs
    for tip in (
        view.model().index(place).data(Qt.ItemDataRole.ToolTipRole),
        ui.pool_tip(window, name),
        tabs.tabToolTip(0),
    ):
        assert name in QTextDocumentFragment.fromHtml(tip).toPlainText()
    assert tabs.tabText(0) == "<b>A&&B</b>"
    ui.click(ui.panel(window).choose)
    labels = ui.panel(window).findChildren(QLabel) + ui.form(window).findChildren(QLabel)
    holding = [label for label in labels if name in label.text()]
    assert len(holding) == 3
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in holding)


def test_escape_asks_before_it_discards_typing(window, darren):
    QTest.keyClick(add(window, "abilities"), Key.Key_Escape)
    assert not ui.forms(window)
    form = add(window, "abilities")
    ui.fill(form.fields, name="Storm")
    QTest.keyClick(form, Key.Key_Escape)
    assert form.isVisible() and "not saved" in form.problem.text()
    QTest.keyClick(form, Key.Key_Escape)
    assert not ui.forms(window)


def test_one_form_is_open_at_a_time(window, darren):
    add(window, "gear")
    form = add(window, "abilities")
    ui.fill(form.fields, name="Storm")
    add(window, "skills")
    assert ui.forms(window) == [form]
    ui.add_line(form.fields["lock"], name="Rain")
    ui.save(window)
    question = ui.form(window)
    assert not form.fields["name"].isEnabled()
    assert question.focusWidget() is question.fields["0"].buttons["Rain"]
    ui.click(question.cancel)
    assert form.fields["name"].isEnabled()


def test_typing_replaces_the_number_of_a_new_line(window, darren):
    form = add(window, "abilities")
    line = ui.add_line(form.fields["grants"])
    QTest.keyClicks(form.focusWidget(), "7")
    assert line.parts["amount"].value() == 7


def test_enter_after_a_whole_name_adds_the_skill(window, darren):
    box = add(window, "skills").fields["name"]
    QTest.keyClicks(box, "stealth")
    assert box.completer().popup().isVisible()
    QTest.keyClick(box.completer().popup(), Key.Key_Return)
    assert window.store.current.sheet.skills[-1] == Node("Stealth", 1)


def test_a_new_name_carries_over_to_rolls(window, darren, last_line):
    ui.click_row(window, "Fire")
    ui.press_on(window, "Fire", Key.Key_F2)
    assert ui.save(window, name="Flame") == ""
    assert saved(window).abilities[0].roll == ("Control", "Flame")
    assert window.store.picks(darren) == ("Flame",)
    assert last_line() == "Darren's Fire is now called Flame"
