import pytest

from support.samples import SAMPLES, copy_sample
from support.saving import kept_game, swap
from tablekeep_gui.cli import main
from tablekeep_rules.files.merge.sheets import merge_sheets
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.host.saving import hand_off

ORIGINAL = (SAMPLES / "darren.yaml").read_text()


def test_a_sheet_travels_with_its_rules_and_comes_back(tmp_path):
    gm, player = tmp_path / "gm", tmp_path / "player"
    for folder in (gm / "party", gm / "rules", player):
        folder.mkdir(parents=True)
    (gm / "rules/old.yaml").write_text("extends: combined\npools: {Movement: 7}\n")
    (gm / "house.yaml").write_text("name: Ours\nextends: rules/old.yaml\n")
    (player / "house.yaml").write_text("somebody else's")
    swap(copy_sample("darren", gm / "party"), "ruleset: combined", "ruleset: ../house.yaml")
    game = kept_game(gm)
    game.run("add party/darren.yaml")
    (who,) = game.host.table.order

    sent, *rules = hand_off.hand_out(game.keeper, who, player / "darren.yaml")
    assert [path.name for path in rules] == ["house-2.yaml", "old.yaml"]
    assert open_sheet(sent).ruleset == game.host.table[who].ruleset
    assert (player / "house.yaml").read_text() == "somebody else's"

    game.run("spend Darren 4 Grit")
    swap(sent, "Swords: 3", "Swords: 4")
    arrival = hand_off.returned(game.keeper, who, sent)
    merged = merge_sheets(arrival.base, game.host.table[who].sheet, arrival.theirs)
    assert [one.path for one in merged.differences] == [("skills", "Swords", "rank")]
    assert (merged.sheet.pools[0].used, merged.sheet.ruleset) == (7, "../house.yaml")

    hand_off.accept_return(game.keeper, who, arrival)
    assert hand_off.returned(game.keeper, who, sent).base == arrival.theirs


def merge(folder, mine, theirs):
    paths = [folder / f"{name}.yaml" for name in ("base", "mine", "theirs")]
    for path, text in zip(
        paths, (ORIGINAL, ORIGINAL.replace(*mine), ORIGINAL.replace(*theirs)), strict=True
    ):
        path.write_text(text)
    return main(["merge", *map(str, paths), "-o", str(folder / "out.yaml")])


def test_merge_writes_both_changes_in_my_layout(tmp_path):
    mine, theirs = ("used: 3}", "used: 7}  # ouch"), ("Swords: 3", "Swords: 4")
    assert merge(tmp_path, mine, theirs) == 0
    assert (tmp_path / "out.yaml").read_text() == ORIGINAL.replace(*mine).replace(*theirs)


@pytest.mark.parametrize(
    ("theirs", "words"),
    [
        (("used: 3", "used: 1"), "pools › Grit › used: conflict (base: 3; mine: 7; theirs: 1)"),
        (("chosen: [Heat]", "chosen: [Cold]"), "Elemental Ward › lock: a Lock's choice"),
        (("Swords: 3", "Swords: x"), "theirs.yaml:21:11: error"),
    ],
)
def test_merge_names_what_it_cannot_settle_and_writes_nothing(tmp_path, capsys, theirs, words):
    assert merge(tmp_path, ("used: 3", "used: 7"), theirs) == 1
    assert words in capsys.readouterr().err
    assert not (tmp_path / "out.yaml").exists()


def test_check_prints_every_problem_and_fails_only_for_errors(tmp_path, capsys):
    (warned := tmp_path / "a.yaml").write_text("name: A\nsise: 1\n")
    (tmp_path / "b.yml").write_text("name: B\nxp: x\n")
    assert main(["check", str(warned)]) == 0
    assert capsys.readouterr().out.startswith(f"{warned}:2:1: warning: ")
    assert main(["check", str(tmp_path)]) == 1
    assert f"{tmp_path / 'b.yml'}:2:5: error: " in capsys.readouterr().out
