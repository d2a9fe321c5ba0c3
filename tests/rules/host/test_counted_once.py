"""However a file and its open sheet come apart, each payment is made once."""

import random
from contextlib import suppress

import pytest

from support.saving import kept_game, swap
from support.spending import PEDLAR, holdings, trade
from tablekeep_rules.errors import Refusal
from tablekeep_rules.files.sheets import open_sheet


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "a.yaml").write_text("name: A\nsize: 1\npurse: {Gold: 20}\n")
    return path


def seated(path):
    game = kept_game(path.parent)
    if not game.host.table.creatures:
        game.run(f"add {path.name} at 1")
    return game


def gold(path):
    return holdings(open_sheet(path).sheet)["worth"] // 100


def test_two_running_copies_that_pay_the_same_both_pay(path):
    games = seated(path), seated(path)
    for game in games:
        game.run("pay A 5 Gold")
    for game in games * 2:
        game.keeper.refresh()
        assert game.keeper.save() == []
    assert gold(path) == 10


@pytest.mark.parametrize("plays_on", [False, True])
@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize("written", [False, True])
def test_a_crash_between_the_table_and_the_sheet(path, written, edited, plays_on):
    game, paid = seated(path), 5
    game.run("pay A 5 Gold")
    steps = game.keeper.saving()
    while not (path.parent / "table.json").exists():
        next(steps)
    if written:
        if plays_on:
            game.run("pay A 3 Gold")
            paid += 3
        next(steps)
        assert gold(path) == 20 - paid
    game.keeper.release()
    if edited:
        swap(path, f"Gold: {gold(path)}", f"Gold: {gold(path) - 2}")
        paid += 2
    assert seated(path).keeper.save() == []
    assert gold(path) == 20 - paid
    assert not list(path.parent.glob(".*"))


def test_a_broken_file_mended_with_a_copy_of_the_sheet(path):
    game = seated(path)
    path.write_text("name: [")
    game.run("pay A 5 Gold")
    game.keeper.save()
    game.keeper.save_copy(game.host.table.order[0], copy := path.with_name("copy.yaml"))
    copy.replace(path)
    assert (game.keeper.save(), gold(path)) == ([], 15)


def test_undo_gives_back_only_its_own_payment(path):
    game = seated(path)
    game.run("pay A 5 Gold")
    game.keeper.save()
    swap(path, "Gold: 15", "Gold: 12")
    game.keeper.refresh()
    for line, left in (("undo", 17), ("redo", 12)):
        game.run(line)
        assert (game.keeper.save(), gold(path)) == ([], left)


def test_undo_cannot_take_back_what_the_file_has_spent(path):
    game = seated(path)
    game.run("earn A 10 Gold")
    game.keeper.save()
    swap(path, "Gold: 30", "Gold: 4")
    game.keeper.refresh()
    with pytest.raises(Refusal, match="no longer has the money"):
        game.host.undo()
    assert (game.host.undo_label, game.host.redo_label) == ("earn 10 Gold", "")


def test_a_line_of_the_story_changed_here_and_in_the_file_keeps_both(path):
    swap(path, "size: 1", "story: {Looks: Tall}")
    first, second = seated(path), seated(path)
    for game, text in ((first, "Short"), (second, "Thin")):
        (creature,) = game.host.table.creatures.values()
        (other := path.with_name("b.yaml")).write_text(path.read_text().replace("Tall", text))
        game.host.amend(creature.id, character=open_sheet(other).character)
    assert first.keeper.save() == second.keeper.save() == []
    assert open_sheet(path).sheet.story[0].text == "Thin\nShort"


@pytest.mark.parametrize("seed", range(12))
def test_two_running_copies_conserve_what_they_trade(path, seed):
    rich = PEDLAR.replace("Gold: 20", "Gold: 900").replace("Shells: 9", "Shells: 900")
    path.write_text(rich)
    dice, games = random.Random(seed), [seated(path), seated(path)]
    tally = holdings(open_sheet(path).sheet)
    for _ in range(25):
        game = dice.choice(games)
        tally.update(trade(game.host, game.host.table.order[0], dice))
        dice.choice([game.keeper.save, game.keeper.refresh, bool])()
    for game in games:
        assert game.keeper.save() == []
    held = holdings(open_sheet(path).sheet)
    assert [held["worth"], held["Shells"]] == [tally["worth"], tally["Shells"]]


@pytest.mark.parametrize("seed", range(40))
def test_no_run_of_undos_and_visits_changes_what_was_earned_elsewhere(path, seed):
    dice, game, earned = random.Random(seed), seated(path), 0
    swap(path, "Gold: 20", "Gold: 500")
    moves = ["add a.yaml at 1", "remove A", "pay A 1 Gold", "pay A 1 Gold", "undo", "undo", "redo"]
    for move in dice.choices([*moves, "save", "refresh", "earn"], k=30):
        if move == "earn":
            swap(path, f"Gold: {gold(path)}", f"Gold: {gold(path) + 1}")
            earned += 1
        else:
            with suppress(Refusal):
                game.run(move) if move in moves else getattr(game.keeper, move)()
    assert game.keeper.save() == []
    paid = sum(step.label == "pay 1 Gold" for step in game.host.history.done)
    assert gold(path) == 500 + earned - paid
