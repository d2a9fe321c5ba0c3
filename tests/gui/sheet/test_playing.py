import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from support import sheet as ui
from support.sheet import Key
from tablekeep_gui.ui.forms.popover import Popover
from tablekeep_rules.table.abilities.casting import Use
from tablekeep_rules.table.conditions.conditions import Give
from tablekeep_rules.table.turns import sequence
from tablekeep_rules.table.turns.roster import Join
from tablekeep_rules.table.turns.time import PassTime


def left(window, pool):
    return window.store.current.character.pool(pool).left


def test_darren_shows_his_pools_dice_and_arithmetic(window, darren):
    shown = {p.pool.name: (p.pool.left, len(p.pips())) for p in ui.page(window).pools.shown}
    assert shown == {
        "Grit": (12, 15),
        "Energy": (8, 8),
        "Resolve": (10, 10),
        "Luck": (3, 3),
        "Movement": (5, 5),
        "Overexertion": (4, 4),
        "Major Action": (1, 1),
        "Minor Actions": (3, 3),
    }
    power, control = ui.row_of(window, "Power"), ui.row_of(window, "Control")
    assert (power.value, power.die, control.value, control.die) == ("4+1", 12, "3", 10)
    assert (
        "Fixed-medium 8. The medium is a fixed result that can stand in for the roll." in power.tip
    )
    assert "A node is anything with a rank" in ui.blocks(window)["skills"].heading.toolTip()
    assert "6 + Power 5 + Agility 2 + Constitution 2 = 15" in ui.pool_tip(window, "Grit")
    assert "Chainmail 2" in ui.row_of(window, "Armour").tip
    load = ui.turn_to(window, "Gear").head.load
    assert load.text() == "4 items · bulk 16 of 27"
    assert "= 27" in load.toolTip()


def test_each_ruleset_shows_only_what_it_has(window, open_sample, open_text):
    open_sample("bison")
    page = ui.page(window)
    assert page.play.blocks["group 0"].title == "Might 10"
    assert ui.titles(window, "group 0") == ["Athletics", "Endure", "Martial"]
    assert "skills" not in page.play.blocks
    assert ui.row_of(window, "Severe Threshold").value == "9"
    open_text("name: Nem\nruleset: nemron")
    assert [p.pool.name for p in page.pools.shown] == ["Body", "Mind", "Spirit", "Energy", "AP"]
    assert not {"tiers", "group 0"} & set(page.play.blocks)
    assert page.header.exert.isHidden() and page.header.luck.isHidden()


def test_typing_a_rank_changes_what_follows_from_it_and_undoes(window, open_text, refusals):
    open_text("name: New")
    ui.type_value(window, "Power", "4+1")
    assert (ui.row_of(window, "Power").value, ui.row_of(window, "Power").die) == ("4+1", 12)
    assert ui.pips_of(window, "Grit").pool.total == 6 + 5 + 1 + 1
    ui.type_value(window, "Power", "lots")
    assert "not a rank" in refusals[0]
    assert window.store.host.undo_label == "set Power to 4+1"
    window.store.host.undo()
    assert ui.row_of(window, "Power").value == "1"


def test_a_rank_under_an_effect_is_typed_as_the_sheet_has_it(window, open_text):
    open_text("name: A\neffects: [{name: Might, modifies: Power, add: 2}]")
    assert (ui.row_of(window, "Power").value, ui.row_of(window, "Power").typed) == ("3", "1")
    ui.press_on(window, "Power", Key.Key_Plus)
    assert window.store.current.character.node("Power").base == 2


def test_clicking_pips_spends_and_restores(window, darren):
    ui.click_pip(window, "Energy", 8)
    assert left(window, "Energy") == 7
    ui.click_pip(window, "Energy", 1)
    assert left(window, "Energy") == 0
    assert ui.row_of(window, "Exhausted").value == "1"
    ui.click_pip(window, "Energy", 3)
    assert left(window, "Energy") == 3
    assert ui.titles(window, "conditions") == []
    assert ui.pips_of(window, "Energy").accessibleName() == "Energy, 3 of 8"


def test_pools_by_keyboard(window, darren, refusals):
    pips = ui.pips_of(window, "Energy")
    for key, expected in (
        (Key.Key_Left, 7),
        (Key.Key_PageDown, 2),
        (Key.Key_Plus, 3),
        (Key.Key_End, 8),
        (Key.Key_Right, 8),
        (Key.Key_Home, 0),
        (Key.Key_Minus, 0),
    ):
        QTest.keyClick(pips, key)
        assert left(window, "Energy") == expected
    assert refusals == ["Darren needs 1 Energy, and has 0."]


def test_a_pool_of_200_is_a_bar_with_steps(window, open_text):
    open_text("name: Giant\npools: {Grit: {total: 200}}")
    pips = ui.pips_of(window, "Grit")
    less, bar, more = pips.bar()
    QTest.mouseClick(pips, ui.LEFT, pos=less.center())
    assert left(window, "Grit") == 199
    QTest.mouseClick(pips, ui.LEFT, pos=bar.center())
    half = left(window, "Grit")
    assert 96 <= half <= 104
    QTest.mouseClick(pips, ui.LEFT, pos=more.center())
    assert left(window, "Grit") == half + 1


def test_clicks_build_the_roll(window, darren):
    for name in ("Power", "Zeal", "Longsword", "Chainmail"):
        ui.click_row(window, name)
    assert window.store.picks(darren) == ("Power", "Zeal", "Longsword")
    assert ui.row_of(window, "Zeal").picked
    ui.press_on(window, "Zeal", Key.Key_Space)
    assert window.store.picks(darren) == ("Power", "Longsword")
    assert not ui.row_of(window, "Zeal").picked


def test_a_double_click_edits_and_leaves_the_roll_alone(window, darren):
    view, place = ui.locate(window, "Swords")
    at = view.rect_of(place).topLeft() + QPoint(12, 12)
    QTest.mouseClick(view.viewport(), ui.LEFT, pos=at)
    QTest.mouseDClick(view.viewport(), ui.LEFT, pos=at)
    assert window.store.picks(darren) == ()
    assert ui.form(window).windowTitle() == "Darren: Swords"


def test_use_names_the_ability_or_sub_action(window, open_text, qtbot):
    who = open_text("name: A\nabilities: [{name: Storm, actions: [{name: Bolt, damage: 1}]}]")
    with qtbot.waitSignal(window.use_requested) as asked:
        ui.click_button(window, "Bolt", "Use")
    assert asked.args == [who, "Storm: Bolt"]


def test_upkeep_shows_its_rounds_and_is_refreshed_and_ceased(window, darren):
    before = ui.spot(window, "Elemental Ward")
    view, place = ui.locate(window, "Frost Ray")
    use = ui.button_rect(view, place, "Use")
    window.store.perform(Use(darren, "Frost Ray", elsewhere="Wolf"))
    row = ui.row_of(window, "Frost Ray")
    assert row.detail.startswith("on Wolf · upkeep on Focus, 1 of 2")
    assert (row.chips[0].text, ui.button_rect(view, place, "Use")) == ("2 rounds", use)
    window.store.perform(PassTime(2))
    assert (ui.button_rect(view, place, "Use"), ui.spot(window, "Elemental Ward")) == (
        use,
        before,
    )
    ui.click_button(window, "Frost Ray", "Refresh")
    assert (left(window, "Energy"), ui.row_of(window, "Frost Ray").chips[0].text) == (6, "2 rounds")
    assert ui.entry_of(view.menu(place), "Use").isEnabled()
    ui.choose_from_menu(window, "Frost Ray", "Change its duration…")
    ui.save(window, left="5")
    assert ui.row_of(window, "Frost Ray").chips[0].text == "5 rounds"
    ui.click_button(window, "Frost Ray", "Cease")
    assert [one.title for one in ui.row_of(window, "Frost Ray").buttons] == ["Use"]


def test_a_cast_says_when_it_lands_and_a_fresh_effect_cannot_be_ceased(
    window, open_sample, refusals
):
    goblin, darren = open_sample("goblin"), open_sample("darren")
    for action in (Join((darren,), 9), Join((goblin,), 1), sequence.Start()):
        window.store.perform(action)
    window.store.perform(Use(darren, "Flame Strike", (goblin,)))
    assert ui.row_of(window, "Flame Strike").chips[0].text == "Lands after Goblin"
    ui.choose_from_menu(window, "Flame Strike", "Interrupt")
    window.store.perform(Use(darren, "Frost Ray", (goblin,)))
    ui.choose_from_menu(window, "Frost Ray", "Land now")
    ui.click_button(window, "Frost Ray", "Cease")
    assert "next turn" in refusals[0]
    window.store.show(goblin)
    assert ui.row_of(window, "Frost Ray").detail == "−2 Movement · from Darren"
    assert not ui.page(window).header.exert.isEnabled()
    assert "own turn" in ui.page(window).header.exert.toolTip()


def test_header_buttons(window, darren, qtbot):
    header = ui.page(window).header
    ui.click(header.rest)
    assert left(window, "Grit") == 15
    ui.click(header.exert)
    assert ui.pips_of(window, "Movement").pool.total == 7
    assert not header.exert.isEnabled()
    for press, signal in (
        (lambda: ui.click(header.luck), window.luck_requested),
        (lambda: ui.click_row(window, "XP"), window.advance_requested),
        (lambda: ui.entry_of(header.menu(), "Advance…").trigger(), window.advance_requested),
    ):
        with qtbot.waitSignal(signal) as asked:
            press()
        assert asked.args == [darren]
    with qtbot.waitSignal(window.creature_menu_requested) as asked:
        menu = header.menu()
    assert ui.entry_of(menu, "Save to the bestiary").isEnabled()
    assert asked.args[1] == (darren,)


def test_gear_is_wielded_stowed_counted_and_mended(window, open_text):
    open_text(
        "name: A\ngear: [{name: Bow, rank: 1}, {name: Arrows, count: 2},"
        " {name: Mail, armour: 2, absorbed: 1}]"
    )
    ui.click_button(window, "Bow", "Wield", "gear")
    ui.click_button(window, "Arrows", "One fewer")
    ui.click_button(window, "Mail", "Mend")
    ui.choose_from_menu(window, "Mail", "Stow")
    ui.type_value(window, "Bow", "d10", "attacks")
    bow, arrows, mail = window.store.current.sheet.gear
    assert (bow.wielded, bow.rank, arrows.count, mail.absorbed) == (True, 3, 1, 0)
    assert ui.row_of(window, "Armour").value == "0"
    ui.click_button(window, "Mail", "Equip")
    assert ui.row_of(window, "Armour").value == "2"


def test_armour_shows_where_damage_is_dice(window, open_text):
    open_text("name: A\nruleset: rising-legends\ngear: [{name: Coat, armour: 3}]")
    assert ui.row_of(window, "Armour").value == "3"


def test_a_suppressed_duplicate_is_greyed_until_the_stronger_one_goes(window, open_text, last_line):
    haste = "{name: Haste, modifies: Movement, add: %d}"
    open_text(f"name: A\neffects: [{haste % 2}, {haste % -3}]")
    view = ui.blocks(window)["effects"].view
    assert [row.dim for row in view.rows] == [True, False]
    assert "stronger" in view.rows[0].text
    assert left(window, "Movement") == 2
    ui.entry_of(view.menu(1), "Remove").trigger()
    assert (view.rows[0].dim, left(window, "Movement")) == (False, 7)
    assert last_line().startswith("Ruling:")


def test_stacks_step_by_the_rules_and_are_typed_as_a_ruling(window, darren, last_line):
    window.store.perform(Give((darren,), "Crippled", 3))
    ui.click_button(window, "Crippled", "One fewer")
    assert ui.row_of(window, "Crippled").value == "2"
    ui.type_value(window, "Crippled", "7")
    assert last_line() == "Ruling: Darren has 7 Crippled"
    ui.choose_from_menu(window, "Crippled", "Give it a duration…")
    ui.save(window, stacks="5")
    window.store.perform(PassTime(1))
    assert ui.row_of(window, "Crippled").value == "2"
    ui.press_on(window, "Crippled", Key.Key_Delete)
    assert ui.titles(window, "conditions") == []


def test_rows_are_reordered_by_dragging_keys_and_menu(window, darren):
    view, _ = ui.locate(window, "Chainmail")
    start, end = (view.rect_of(n).topLeft() + QPoint(12, 25) for n in (0, 2))
    QTest.mousePress(view.viewport(), ui.LEFT, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), ui.LEFT, pos=end)
    assert ui.titles(window, "gear") == ["Longsword", "Dagger", "Chainmail", "Longbow"]
    ui.press_on(window, "Frost", Key.Key_Up, Qt.KeyboardModifier.AltModifier)
    ui.choose_from_menu(window, "Flame Strike", "Move down")
    sheet = window.store.current.sheet
    assert [node.name for node in sheet.domains] == ["Frost", "Fire"]
    assert [a.name for a in sheet.abilities] == ["Frost Ray", "Flame Strike", "Elemental Ward"]
    assert window.store.picks(darren) == ()


def test_tab_goes_down_the_sheet_and_every_stop_has_a_name(window, darren):
    page = ui.page(window)
    stops, widget = [], page.header.exert
    while page.isAncestorOf(widget) and widget not in stops:
        stops.append(widget)
        widget = widget.nextInFocusChain()
        while not (widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus):
            widget = widget.nextInFocusChain()
    names = [stop.accessibleName() for stop in stops]
    wanted = ["Exert", "Grit, 12 of 15", "Body", "Skills", "Add a weapon", "Abilities", "Notes"]
    assert [name for name in names if name in wanted] == wanted
    assert all(names)


@pytest.mark.parametrize("title", ["Play", "Gear", "Story"])
def test_every_row_is_inside_its_list_at_any_width(window, darren, title):
    page, paper = ui.page(window), ui.turn_to(window, title).paper
    for width in (300, 431, 560, 777, 1400):
        page.setFixedWidth(width)
        page.arrange()
        for view in ui.views(window):
            for place in range(len(view.rows)):
                assert view.indexAt(view.rect_of(place).topLeft()).row() == place
                assert view.viewport().rect().contains(view.rect_of(place)), (
                    width,
                    view.rows[place].title,
                )
        parts = [
            w
            for w in paper.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            if w.isVisible() and w not in ui.views(window)
        ]
        for part in parts:
            assert paper.rect().contains(part.geometry())
            assert not any(part.geometry().intersects(o.geometry()) for o in parts if o is not part)


def test_models_pass_the_tester_while_sheets_change(window, open_sample, qtmodeltester):
    everyone = [open_sample(name) for name in ("bison", "goblin", "darren")]
    for view in ui.views(window):
        qtmodeltester.check(view.model())
        for who in everyone:
            window.store.show(who)


def test_a_second_item_of_one_name_shows_its_own_rank(window, open_text):
    open_text("name: A\ngear: [{name: Axe, rank: 1}, {name: Axe, rank: 3}]")
    view = ui.view_of(window, "attacks")
    first, second = view.rows
    assert (first.die, second.die) == (6, 10)
    view.model().setData(view.model().index(1), "2")
    assert [item.rank for item in window.store.current.sheet.gear] == [1, 2]


def test_a_condition_is_added_in_the_tables_own_form(window, darren):
    window.commands.find("Add a condition…").trigger()
    assert window.findChild(Popover).isVisible()
