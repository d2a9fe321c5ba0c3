import pytest

from support.samples import SAMPLES
from tablekeep_gui.cli import main

ORIGINAL = (SAMPLES / "darren.yaml").read_text()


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


def merge_purses(folder, *texts):
    paths = [folder / f"{name}.yaml" for name in ("base", "mine", "theirs")]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(f"name: A\npurse: {text}\n")
    return main(["merge", *map(str, paths), "-o", str(paths[1])]), paths[1].read_text()


def test_merge_adds_up_the_same_payment_on_both_sides(tmp_path):
    done = merge_purses(tmp_path, "{Gold: 20}", "{Gold: 15}\nsize: 1", "{Gold: 15}")
    assert done == (0, "name: A\npurse: {Gold: 10}\nsize: 1\n")


def test_merge_takes_an_identical_copy_for_the_same_sheet_and_says_so(tmp_path, capsys):
    done = merge_purses(tmp_path, "{Gold: 20}", "{Gold: 15}", "{Gold: 15}")
    assert done == (0, "name: A\npurse: {Gold: 15}\n")
    assert "counts once" in capsys.readouterr().err


def test_merge_refuses_an_overdraft(tmp_path, capsys):
    done = merge_purses(tmp_path, "{Gold: 20}", "{Gold: 5}", "{Gold: 8}")
    assert done == (1, "name: A\npurse: {Gold: 5}\n")
    spent = "together they spent more than there was (base: 20 Gold; mine: 5 Gold; theirs: 8 Gold)"
    assert f"purse: conflict: {spent}" in capsys.readouterr().err


def test_check_prints_every_problem_and_fails_only_for_errors(tmp_path, capsys):
    (warned := tmp_path / "a.yaml").write_text("name: A\nsise: 1\n")
    (tmp_path / "b.yml").write_text("name: B\nxp: x\n")
    assert main(["check", str(warned)]) == 0
    assert capsys.readouterr().out.startswith(f"{warned}:2:1: warning: ")
    assert main(["check", str(tmp_path)]) == 1
    assert f"{tmp_path / 'b.yml'}:2:5: error: " in capsys.readouterr().out
