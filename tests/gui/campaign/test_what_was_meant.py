"""The bestiary is edited and never played, and a stray copy of a sheet is nobody."""

import shutil
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support import sheet as ui
from support.campaign import command, names
from support.notices import answer, said
from support.rolling import click, dialog, panel, type_in
from support.samples import copy_sample
from support.saving import swap
from support.sequence import named, order_of, popover, select
from tablekeep_gui.features.campaign import shelves
from tablekeep_gui.features.campaign.startup import start
from tablekeep_gui.features.saving.review import Review
from tablekeep_gui.ui.fields.typed import names as names_field
from tablekeep_rules.files.campaign import campaigns
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.campaign.catalogue import Catalogue
from tablekeep_rules.table.apply import why_not
from tablekeep_rules.table.editing.entries import EditItem, MoveItem
from tablekeep_rules.table.turns.roster import Join

PARTY = ["Brannoch", "Ilsabet", "Oda", "Quill"]


@pytest.fixture
def home(tmp_path):
    campaigns.copy_examples("combined", tmp_path)
    campaigns.create_campaign(tmp_path, "Fens", "combined")
    return tmp_path.resolve()


@pytest.fixture
def rat(window, home):
    start(window, [home])
    window.open_path(path := home / "bestiary/marsh-rat.yaml")
    return path


@pytest.mark.parametrize(
    "line",
    [
        *("damage Marsh 4", "give Marsh Blind", "join Marsh at 3", "spend Marsh 1 Energy"),
        *("attack Oda vs Marsh", "roll Marsh Power", "grapple Oda Marsh", "effect Marsh Grit -1"),
    ],
)
def test_a_bestiary_sheet_is_not_played(window, rat, line):
    before = window.store.table
    assert "edited but never played" in command(window, line).panel.message.text()
    assert window.store.table is before


def test_no_cast_is_begun_on_it(window, rat):
    who = window.store.keeper.open(copy_sample("darren", rat.parents[1]))
    for line in ("join Darren at 9", "start"):
        command(window, line)
    assert "never played" in command(window, "use Darren Frost on Marsh").panel.message.text()
    assert window.store.table.casts(who) == []


def test_what_happens_to_everybody_leaves_it_out(window, rat):
    swap(rat, "name: Marsh rat", "name: Marsh rat\nconditions: {Mobility: 3, Distracted: 1}")
    text = rat.read_text()
    window.autosave.look()
    for line in ("session", "pass 3 rounds"):
        command(window, line)
    window.commands.find("Start, or next turn").trigger()
    window.commands.find("Start, or next turn").trigger()
    window.autosave.save_now()
    assert (sorted(order_of(window)), rat.read_text()) == (PARTY, text)


def test_it_is_edited_and_its_copy_is_played_under_the_plain_name(window, rat):
    command(window, "set Marsh Power 4")
    click(ui.panel(window).add_copy)
    command(window, "damage Marsh rat 2")
    command(window, "add marsh at 1")
    window.autosave.save_now()
    first, second = (window.store.table[who] for who in sorted(window.store.table.order))
    assert (first.name, second.name, first.source, second.source) == (
        "Marsh rat",
        "Marsh rat 1",
        "",
        "",
    )
    assert [one.character.pool("Grit").used for one in (first, second)] == [2, 0]
    assert second.character.node("Power").rank == 4
    assert "used" not in rat.read_text() and "Power: 4" in rat.read_text()


def test_one_that_was_left_in_a_fight_comes_back_as_a_copy(window, rat, launch, home):
    window.autosave.save_now()
    window.close()
    who = named(window, "Marsh rat").id
    swap(home / "table.json", f'{{"id": {who}, ', f'{{"id": {who}, "initiative": 3, ')
    swap(home / "table.json", '"table": {', f'"table": {{"order": [{who}], ')
    start(again := launch(), [home])
    command(again, "damage Marsh 2")
    again.autosave.save_now()
    assert named(again, "Marsh rat").character.pool("Grit").used == 2
    assert "used" not in rat.read_text()


def test_removing_a_creature_warns_of_its_encounters_and_can_be_undone(window, rat):
    text = rat.read_text()
    shelves.remove(window, rat)
    assert rat.exists() and "Ambush on the causeway" in said(window)
    answer(window, "Remove it anyway")
    assert not rat.exists() and "Marsh rat" not in names(window)
    window.store.host.undo()
    assert rat.read_text() == text
    window.store.host.redo()
    rat.write_text("name: Another")
    assert not window.store.attempt(window.store.host.undo)
    assert rat.read_text() == "name: Another"


@pytest.mark.parametrize("name", ["oda (conflicted copy)", "oda.sync-conflict-2026", "oda 2"])
def test_a_conflicted_copy_is_not_seated_but_offered_for_merging(window, home, name):
    original, copy = home / "party/oda.yaml", home / f"party/{name}.yaml"
    copy.write_text(original.read_text() + "size: 2\n")
    start(window, [home])
    assert names(window) == PARTY and "another copy of Oda" in said(window)
    answer(window, "Compare and merge…")
    review = dialog(window, Review)
    review.tick(True)
    click(review.apply_button)
    window.autosave.save_now()
    assert (open_sheet(original).sheet.size, copy.exists(), said(window)) == (2, False, "")
    assert (home / "removed" / copy.name).exists()


def test_the_offer_to_merge_follows_the_campaign_that_is_open(window, home, tmp_path_factory):
    (home / "party/oda 2.yaml").write_text((home / "party/oda.yaml").read_text())
    twin = shutil.copytree(home, tmp_path_factory.mktemp("elsewhere") / "twin")
    start(window, [home])
    window.open_path(twin)
    answer(window, "Set it aside")
    assert [(folder / "party/oda 2.yaml").exists() for folder in (home, twin)] == [True, False]


def test_leaving_the_campaign_asks_about_a_half_made_character(window, rat):
    window.new_character_requested.emit()
    making = dialog(window)
    type_in(making.who.name, "Ada")
    leave = window.commands.find("Close the campaign").trigger
    leave()
    assert window.campaign and making.isVisible() and "not saved" in making.problem.text()
    leave()
    assert window.campaign is None


def test_a_copy_that_arrives_during_play_is_noticed(window, rat, home):
    shutil.copy(home / "party/oda.yaml", home / "party/oda (1).yaml")
    window.autosave.look()
    assert "another copy of Oda" in said(window)


def test_namesakes_in_the_bestiary_are_told_apart_by_their_files(window, rat):
    shutil.copy(rat, rat.with_stem("marsh-rat (conflicted copy)"))
    window.commands.find("Add to the order…").trigger()
    form = popover(window)
    assert form.creature.findText("Marsh rat · marsh-rat (conflicted copy)") >= 0
    QTest.keyClicks(form.creature, "mars")
    assert form.creature.value() == "Marsh rat"
    click(form.go)
    assert window.store.table[window.store.table.order[0]].origin == str(rat)


def test_keys_go_on_to_the_damage_form_after_its_victim_is_clicked(window, rat):
    command(window, "join Oda at 9")
    window.commands.find("Damage…").trigger()
    form = popover(window)
    select(window, "Oda")
    assert window.focusWidget() is form.amount


def test_the_attack_keeps_its_weapon_when_namesakes_change_places(window, tmp_path):
    (path := tmp_path / "a.yaml").write_text(
        "name: A\ngear: [{name: Axe, damage: 1}, {name: Axe, damage: 5, wielded: true}]"
    )
    window.open_path(path)
    attack = panel(window, "Attack").attack
    window.store.perform(MoveItem(window.store.current_id, "gear", 1, 0))
    assert attack.weapon.gear.damage == 5


def test_a_second_character_starts_a_turn_of_their_own(window, open_sample, tmp_path):
    window.docks.switch("player")
    open_sample("darren")
    for line in ("begin Darren", "end"):
        command(window, line)
    (path := tmp_path / "a.yaml").write_text("name: Ada")
    window.open_path(path)
    window.commands.find("Start, or next turn").trigger()
    assert (window.store.table.active_name, names(window)) == ("Ada", ["Darren", "Ada"])


def test_advancing_buys_no_look_alike_and_nothing_half_chosen(window, tmp_path):
    (path := tmp_path / "a.yaml").write_text("name: A\nxp: 9\nskills: {Jäger: 1}", "utf-8")
    window.open_path(path)
    window.advance_requested.emit(window.store.current_id)
    field = dialog(window).ladder.learning.name
    for typed in ("jager", "Swi"):
        type_in(field, typed, enter=True)
    field.completer().popup().hide()
    assert window.store.current.sheet.xp == 9


def test_a_name_is_completed_where_the_cursor_is(window):
    field = names_field("Roll", ("Control", "Runes"), ["Agility", "Control", "Runes"])
    field.setSelection(0, len("Control"))
    QTest.keyClicks(field, "agi")
    completer = field.completer()
    assert completer.currentCompletion() == "Agility, Runes"
    completer.popup().hide()


def test_a_broken_party_sheet_gets_a_lasting_notice(window, home):
    (home / "party/oda.yaml").write_text("name: [")
    start(window, [home])
    assert "Oda" not in names(window) and "oda.yaml:" in said(window)


def test_the_campaign_is_searched_and_sorted_as_it_is_read(home):
    for n, name in enumerate(["Zombie", "Guard 10", "Jäger", "Élémentaire", "Guard 2"]):
        (home / f"{n}.yaml").write_text(f"name: {name}", encoding="utf-8")
    (shelf := home / "shelf").mkdir()
    for path in home.glob("?.yaml"):
        path.rename(shelf / path.name)
    catalogue = Catalogue(home, {"bestiary": shelf})
    catalogue.work(1e9)
    listed = [one.name for one in catalogue.find("bestiary")]
    assert listed == ["Élémentaire", "Guard 2", "Guard 10", "Jäger", "Zombie"]
    assert [one.name for one in catalogue.find("bestiary", "jager")] == ["Jäger"]


def test_selecting_an_ally_does_not_aim_at_her(window, rat):
    for line in ("join Oda at 9", "join Quill at 5", "add fen x2 at 1", "start"):
        command(window, line)
    attack = panel(window, "Attack").attack
    select(window, "Fen raider 2")
    select(window, "Quill")
    window.commands.find("Attack…").trigger()
    assert attack.target.who == named(window, "Fen raider 2").id


def test_a_click_picks_that_very_item_and_follows_it(window, tmp_path):
    (path := tmp_path / "a.yaml").write_text(
        "name: A\ngear: [{name: Axe, rank: 1, roll: [Power]}, {name: Axe, rank: 3, roll: [Power]}]"
    )
    window.open_path(path)
    store, who = window.store, window.store.current_id

    def picked():
        QApplication.processEvents()
        return [row.die for row in ui.view_of(window, "attacks").rows if row.picked]

    store.toggle_pick(who, ui.view_of(window, "attacks").rows[1].pick)
    store.perform(MoveItem(who, "gear", 1, 0))
    assert picked() == [10]
    store.perform(EditItem(who, "gear", 0, replace(store.current.sheet.gear[0], name="Adze")))
    assert picked() == [10]
    click(panel(window, "Roll").form.go)
    assert [die.sides for die in store.host.last.result.outcomes[0].roll.dice] == [6, 10]


@pytest.mark.parametrize("lines", [["begin Darren"], ["begin Darren", "finish", "end"]])
@pytest.mark.parametrize("by_tab", [True, False])
def test_a_lone_players_sheet_closes_after_a_fight(window, open_sample, lines, by_tab):
    who = open_sample("darren")
    for line in lines:
        command(window, line)
    if by_tab:
        ui.panel(window).tabs.close_tab(who)
    else:
        window.commands.find("Close sheet").trigger()
    assert (names(window), window.store.table.round) == ([], 0)
    window.store.host.undo()
    assert "already" in why_not(window.store.table, Join((who,)))
