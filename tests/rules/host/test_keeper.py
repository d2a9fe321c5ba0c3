import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.samples import SAMPLES, copy_sample
from support.saving import kept_game, swap
from tablekeep_rules import limits
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.files.storage.backups import backup_folder, backups_in
from tablekeep_rules.host.play import Game
from tablekeep_rules.host.reports import table_data
from tablekeep_rules.sheet.model import Gear

ORIGINAL = (SAMPLES / "darren.yaml").read_text()


@pytest.fixture
def path(tmp_path):
    copy_sample("goblin", tmp_path)
    return copy_sample("darren", tmp_path)


@pytest.fixture
def game(path):
    game = kept_game(path.parent)
    game.run("add darren.yaml at 5")
    return game


def darren(game):
    return next(iter(game.host.table.creatures.values())).character


def kept(game):
    return next(iter(game.keeper.kept.values()))


def reopened(game, folder):
    game.keeper.release()
    return kept_game(folder)


def test_an_unchanged_sheet_is_not_rewritten(path):
    swap(path, "used: 3", "used: 99")
    before = path.stat()
    game = kept_game(path.parent)
    game.play(["add darren.yaml", "add darren.yaml x2", 'spend "Darren 1" 1 Luck', "start"])
    assert game.keeper.save() == []
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_undo_after_a_save_gives_the_file_back(game, path):
    game.run("spend Darren 2 Energy")
    game.keeper.save()
    assert "Energy: {used: 2}" in path.read_text()
    game.run("undo")
    game.keeper.save()
    assert path.read_text() == ORIGINAL
    assert [b.path.read_text() for b in backups_in(kept(game).store)] == [ORIGINAL]


def test_one_who_leaves_is_saved_and_comes_back_as_they_were(game, path):
    game.play(["spend Darren 2 Grit", "remove Darren", "add darren.yaml", "spend Darren 1 Grit"])
    game.run("remove Darren")
    game.keeper.save()
    assert path.read_text() == ORIGINAL.replace("used: 3", "used: 6")


def test_a_replaced_file_reloads_every_time(game, path):
    for rank in (4, 1, 2):
        swap(path, f"Swords: {darren(game).node('Swords').rank}", f"Swords: {rank}")
        game.keeper.refresh()
        assert darren(game).node("Swords").rank == rank


def test_a_save_merges_a_change_that_it_has_not_seen(game, path):
    game.run("spend Darren 2 Grit")
    swap(path, "Swords: 3", "Swords: 4  # at last")
    game.keeper.save()
    expected = ORIGINAL.replace("Swords: 3", "Swords: 4  # at last")
    assert path.read_text() == expected.replace("used: 3", "used: 5")
    game.run("undo")
    assert (darren(game).node("Swords").rank, darren(game).pool("Grit").used) == (4, 3)


def test_a_conflict_keeps_the_tables_side_and_backs_up_the_files(game, path):
    game.run("spend Darren 2 Grit")
    swap(path, "used: 3", "used: 1")
    game.keeper.save()
    assert "used: 5" in path.read_text()
    assert [conflict.theirs for conflict in kept(game).conflicts] == [1]
    assert "used: 1" in backups_in(kept(game).store)[0].path.read_text()


def test_a_broken_file_is_never_overwritten_and_merges_once_mended(game, path):
    swap(path, "Swords: 3", "Swords: [4")
    broken = path.read_text()
    game.run("spend Darren 2 Grit")
    (error,) = game.keeper.save()
    assert "darren.yaml:21:" in error
    assert (path.read_text(), darren(game).pool("Grit").used) == (broken, 5)
    game = reopened(game, path.parent)
    swap(path, "[4", "4")
    game.keeper.refresh()
    assert game.keeper.save() == []
    expected = ORIGINAL.replace("Swords: 3", "Swords: 4").replace("used: 3", "used: 5")
    assert path.read_text() == expected


def test_a_vanished_file_leaves_the_sheet_and_can_be_put_back(game, path):
    path.unlink()
    game.keeper.refresh()
    assert (kept(game).trouble.kind, darren(game).name) == ("missing", "Darren")
    game.keeper.overwrite(game.host.table.order[0])
    assert path.read_text() == ORIGINAL


def test_undoing_a_removal_does_not_roll_back_the_file(game, path):
    game.run("remove Darren")
    swap(path, "Swords: 3", "Swords: 4")
    game.keeper.load(path)
    game.run("undo")
    game.run("spend Darren 1 Grit")
    game.keeper.save()
    assert "Swords: 4" in path.read_text()


def test_a_changed_ruleset_recomputes_sheets_and_copies(path):
    house = path.with_name("house.yaml")
    house.write_text("extends: combined\npools: {Movement: 6}\n")
    swap(path, "ruleset: combined", "ruleset: house.yaml")
    game = kept_game(path.parent)
    game.play(["add darren.yaml", "add darren.yaml x1"])
    for text, total in (("7", 7), ("7 +", 7), ("8", 8)):
        house.write_text(f"extends: combined\npools: {{Movement: {text}}}\n# {total}{text}")
        game.keeper.refresh()
        creatures = game.host.table.creatures.values()
        assert [c.character.pool("Movement").total for c in creatures] == [total] * 2
        assert bool(game.keeper.ruleset_troubles) == ("+" in text)


def test_a_fight_resumed_without_its_ruleset_spoils_no_sheet(path):
    house, rules = path.with_name("house.yaml"), "extends: combined\npools: {Sanity: 6}\n"
    house.write_text(rules)
    swap(path, "ruleset: combined", "ruleset: house.yaml")
    game = kept_game(path.parent)
    game.play(["add darren.yaml", "spend Darren 2 Sanity"])
    game.keeper.save()
    saved = path.read_text()
    house.unlink()
    game = reopened(game, path.parent)
    game.run("spend Darren 1 Grit")
    assert game.keeper.save()
    assert path.read_text() == saved
    house.write_text(rules)
    game.keeper.refresh()
    assert game.keeper.save() == []
    assert path.read_text() == saved.replace("used: 3", "used: 4")


def test_nor_does_it_heal_a_copy(path):
    house, rules = path.with_name("house.yaml"), "extends: combined\npools: {Sanity: 6, Grit: 40}\n"
    house.write_text(rules)
    swap(path, "ruleset: combined", "ruleset: house.yaml")
    game = kept_game(path.parent)
    game.play(["add darren.yaml x1", "spend Darren 2 Sanity", "spend Darren 30 Grit"])
    game.keeper.save()
    house.write_text(rules + "options: {boons: flatt}")
    game = reopened(game, path.parent)
    game.play(["spend Darren 1 Energy", "set Darren Power 2"])
    house.write_text(rules)
    game.keeper.refresh()
    (copy,) = game.host.table.creatures.values()
    assert [copy.character.pool(name).left for name in ("Grit", "Sanity")] == [7, 4]


def test_a_fight_resumes_in_a_moved_folder(game, path, tmp_path_factory):
    game.play(["add goblin.yaml x2 at 1 hidden", "start", 'use Darren Flame on "Goblin 1"'])
    game.keeper.save()
    game.keeper.release()
    moved = shutil.move(path.parent, tmp_path_factory.mktemp("elsewhere"))
    resumed = kept_game(type(path)(moved))
    assert table_data(resumed.host.table, None) == table_data(game.host.table, None)
    assert kept(resumed).trouble is None
    assert str(path.parent) not in (resumed.folder / "table.json").read_text()


def test_opening_finishes_a_save_that_was_cut_short(game, path):
    game.run("spend Darren 2 Grit")
    for _ in game.keeper.saving():
        if (path.parent / "table.json").exists():
            break
    assert path.read_text() == ORIGINAL
    reopened(game, path.parent).keeper.save()
    assert path.read_text() == ORIGINAL.replace("used: 3", "used: 5")


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": 1, "table": {"order": [7]}, "creatures": []}']
)
def test_a_damaged_table_is_set_aside(tmp_path, text):
    (tmp_path / "table.json").write_text(text)
    assert not kept_game(tmp_path).host.table.creatures
    assert (tmp_path / "table-damaged.json").read_text() == text


def test_a_newer_table_is_left_alone(path):
    (path.parent / "table.json").write_text('{"format": 2}')
    game = kept_game(path.parent)
    game.run("add darren.yaml")
    game.keeper.save()
    assert "newer Tablekeep" in game.keeper.table_trouble
    assert (path.parent / "table.json").read_text() == '{"format": 2}'


def test_two_running_copies_keep_each_others_changes(game, path):
    game.keeper.save()
    second = kept_game(path.parent)
    assert not second.keeper.holds_folder
    second.play(["add darren.yaml", "add goblin.yaml", "spend Darren 1 Luck"])
    game.run("spend Darren 2 Grit")
    assert game.keeper.save() == second.keeper.save() == []
    game.keeper.refresh()
    assert (darren(game).pool("Grit").used, darren(game).pool("Luck").used) == (5, 1)
    assert "Goblin" not in (path.parent / "table.json").read_text()


def test_a_copy_elsewhere_keeps_its_comments_and_finds_its_ruleset(path):
    path.with_name("house.yaml").write_text("name: Ours\nextends: combined\n")
    swap(path, "ruleset: combined", "ruleset: house.yaml")
    game = Game(path.parent)
    who = game.keeper.open(path)
    game.keeper.save_copy(who, copy := path.parent / "old" / "copy.yaml")
    assert copy.read_text() == ORIGINAL.replace("ruleset: combined", "ruleset: ../house.yaml")
    with pytest.raises(Refusal, match="is open"):
        game.keeper.save_copy(who, path)


def test_more_used_than_a_pool_holds_stays_as_typed_until_that_pool_changes(path):
    swap(path, "used: 3", "used: 99")
    game = kept_game(path.parent)
    game.play(["add darren.yaml", "set Darren Swords 4"])
    game.keeper.save()
    typed = ORIGINAL.replace("Swords: 3", "Swords: 4")
    assert path.read_text() == typed.replace("used: 3", "used: 99")
    game.run("restore Darren 1 Grit")
    game.keeper.save()
    assert path.read_text() == typed.replace("used: 3", "used: 14")


def test_undoing_back_through_a_second_visit_undoes_its_changes(game, path):
    game.play(["remove Darren", "add darren.yaml", "spend Darren 2 Grit"])
    game.keeper.save()
    game.play(["undo"] * 3)
    game.keeper.refresh()
    assert darren(game).pool("Grit").used == 3
    assert game.keeper.save() == []
    assert (path.read_text(), darren(game).pool("Grit").used) == (ORIGINAL, 3)
    assert not game.keeper.leaving


@pytest.mark.parametrize(
    "ways_back",
    [["undo", "undo", "redo"], ["redo", "undo"], ["redo", "undo", "undo", "undo", "redo"]],
    ids=["redo an add", "undo a removal", "both"],
)
def test_a_sheet_that_the_history_brings_back_keeps_what_was_reloaded(game, path, ways_back):
    game.play(["spend Darren 2 Grit", "remove Darren", "undo"])
    swap(path, "Swords: 3", "Swords: 4")
    game.keeper.refresh()
    game.play(ways_back)
    game.keeper.save()
    game.keeper.refresh()
    assert "Swords: 4" in path.read_text()
    assert darren(game).node("Swords").rank == 4


def test_a_long_sitting_forgets_those_who_left_long_ago(game, monkeypatch):
    monkeypatch.setattr("tablekeep_rules.host.saving.sheet_files._REMEMBERED_ABSENT", 2)
    game.play(["remove Darren", "add darren.yaml"] * 5)
    assert len(game.keeper.kept) == 3


def test_after_undo_and_redo_across_save_as_the_sheet_is_saved_where_it_says(game, path):
    (who,) = game.host.table.order
    game.keeper.save_as(who, path.with_name("other.yaml"))
    game.play(["undo", "redo", "spend Darren 2 Grit"])
    game.keeper.save()
    assert "used: 5" in game.keeper.path_of(who).read_text()


@pytest.mark.parametrize("closed_first", [False, True])
def test_a_deleted_file_is_never_the_last_copy(path, closed_first):
    game = kept_game(path.parent)
    game.keeper.open(path)
    game.keeper.save()
    path.unlink()
    if not closed_first:
        game.keeper.refresh()
        game.keeper.save()
    game = reopened(game, path.parent)
    assert bool(game.host.table.creatures) != closed_first
    (backup,) = backups_in(backup_folder(path, path.parent))
    assert open_sheet(backup.path).sheet == open_sheet(SAMPLES / "darren.yaml").sheet


def test_a_file_deleted_just_after_a_save_is_missed(game, path):
    game.run("spend Darren 2 Grit")
    game.keeper.save()
    path.unlink()
    game.keeper.refresh()
    assert kept(game).trouble.kind == "missing"


def test_replacing_a_file_that_was_mended_meanwhile_keeps_its_change(game, path):
    swap(path, "Swords: 3", "Swords: [4")
    game.keeper.refresh()
    swap(path, "[4", "4")
    game.keeper.overwrite(game.host.table.order[0])
    assert path.read_text() == ORIGINAL.replace("Swords: 3", "Swords: 4")


def test_a_copy_saved_over_another_sheet_backs_that_up(game, path):
    goblin = path.with_name("goblin.yaml")
    before = goblin.read_bytes()
    game.keeper.save_copy(game.host.table.order[0], goblin)
    assert [b.path.read_bytes() for b in backups_in(backup_folder(goblin, path.parent))] == [before]


@pytest.mark.parametrize(
    "gear",
    [(Gear("Tome", "x" * limits.TEXT_LENGTH),) * 5, (Gear("x" * 501),)],
    ids=["size", "name"],
)
def test_a_sheet_past_a_limit_is_held_and_never_written(game, path, gear):
    (who,), before = game.host.table.order, darren(game)
    game.host.amend(who, character=before.with_sheet(replace(before.sheet, gear=gear)))
    (error,) = game.keeper.save()
    assert "would not open again" in error
    assert path.read_text() == ORIGINAL
    game = reopened(game, path.parent)
    assert darren(game).sheet.gear == gear
    game.keeper.save()
    game.host.amend(who, character=before)
    assert (game.keeper.save(), kept(game).trouble) == ([], None)


def test_a_save_dropped_half_way_is_still_pending(game):
    steps = game.keeper.saving()
    next(steps)
    steps.close()
    assert game.keeper.pending


def test_a_save_that_outlives_its_keeper_writes_nothing(game, path):
    game.run("spend Darren 2 Grit")
    steps = game.keeper.saving()
    next(steps), next(steps)
    game.keeper.release()
    list(steps)
    assert path.read_text() == ORIGINAL


def test_one_who_left_is_forgotten_once_their_file_has_their_changes(game, path):
    game.play(["spend Darren 2 Grit", "remove Darren"])
    for _ in game.keeper.saving():
        if (path.parent / "table.json").exists():
            break
    swap(path, "used: 3", "used: 5")
    game = reopened(game, path.parent)
    game.keeper.save()
    assert not game.keeper.leaving


def test_a_draft_left_by_a_kill_is_removed_but_not_one_being_written(game, path):
    old, fresh = (path.with_name(f".darren.yaml.{pid}.saving") for pid in (1, 2))
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    game.keeper.save()
    assert list(path.parent.glob(".*.saving")) == [fresh]


MOVES = ["add a.yaml at 1", "remove A", "spend A 1 Grit", "undo", "undo", "redo"]
MOVES += ["save", "refresh", "edit", "open", "close"]


@given(st.lists(st.sampled_from(MOVES), min_size=12, max_size=30))
def test_no_run_of_comings_and_goings_loses_a_change(tmp_path_factory, moves):
    path = tmp_path_factory.mktemp("run") / "a.yaml"
    path.write_text("name: A\nxp: 0\npools: {Grit: {total: 99, used: 0}}\n")
    game, edits, used = Game(path.parent), 0, 0
    others = {
        "save": game.keeper.save,
        "refresh": game.keeper.refresh,
        "edit": lambda: swap(path, f"xp: {edits - 1}", f"xp: {edits}"),
        "open": lambda: game.keeper.open(path),
        "close": lambda: [game.keeper.close(who) for who in game.host.table.creatures],
    }
    for move in ["add a.yaml at 1", *moves, "save"]:
        edits += move == "edit"
        with suppress(Refusal):
            others[move]() if move in others else game.run(move)
        used = darren(game).pool("Grit").used if game.host.table.creatures else used
    sheet = open_sheet(path).sheet
    assert (sheet.xp, sheet.pools[0].used) == (edits, used)


PLAY_UNTIL_KILLED = """
import pathlib, sys
sys.path.insert(0, sys.argv[2])
from support.saving import kept_game
game = kept_game(pathlib.Path(sys.argv[1]))
if not game.host.table.order:
    game.play(["add darren.yaml", "add goblin.yaml", "start"])
while True:
    game.play(["give Darren Marked", "give Goblin Marked", "next"])
    game.keeper.save()
    print(game.host.table[game.host.table.order[0]].character.stacks("Marked"), flush=True)
"""


def test_after_a_kill_every_file_opens_and_the_fight_is_whole(path):
    command = [sys.executable, "-c", PLAY_UNTIL_KILLED, path.parent, SAMPLES.parent]
    moments = random.Random(4)
    for _ in range(4):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            said = process.stdout.readline()
            time.sleep(moments.random() / 10)
            process.kill()
            saved = int((said + process.stdout.read()).split()[-1])
        assert open_sheet(path).sheet.name == "Darren"
        game = kept_game(path.parent)
        marks = {c.character.stacks("Marked") for c in game.host.table.creatures.values()}
        assert marks in ({saved}, {saved + 1})
        assert game.host.table.round == 1 + marks.pop() // 2
        game.keeper.release()
