import os
import subprocess
import sys

import pytest

from support.pdfs import Pdf
from support.samples import SAMPLES, copy_sample
from tablekeep_gui.cli import main

DARREN, GOBLIN = str(SAMPLES / "darren.yaml"), str(SAMPLES / "goblin.yaml")


@pytest.fixture
def export(qapp, tmp_path):
    return lambda *words, out="out.pdf": main(["export", *words, "-o", str(tmp_path / out)])


def test_it_needs_no_display_and_takes_the_paper_from_the_locale(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, "-m", "tablekeep_gui", "export", DARREN, GOBLIN, "-o", "party.pdf"]
    env |= {"LC_ALL": "en_US.UTF-8"}
    subprocess.run(command, cwd=tmp_path, env=env, check=True)
    pdf = Pdf(tmp_path / "party.pdf")
    assert (pdf.page_of("Flame Strike"), pdf.page_of("Goblin")) == (0, 2)
    if sys.platform == "linux":
        assert pdf.pages[0].get_size() == (612, 792)


def test_reading_the_arguments_does_not_import_qt():
    code = "import sys, tablekeep_gui.console.export; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([DARREN, "--pools", "full", "--paper", "A4"], "Grit 15"),
        ([DARREN], "Grit 15"),
        ([DARREN, "--pools", "current"], "Grit 12 of 15"),
        ([DARREN, "--cards"], "Flame Strike Ability"),
        ([DARREN, "--ledger"], "Advancement"),
        (["--blank", "rising-legends"], "Severe Threshold"),
        (["--reference", "nemron"], "Cost: 2 AP"),
        ([DARREN, "--summary", "--title", "Thursdays"], "Thursdays Party summary"),
        ([GOBLIN, GOBLIN, "--stat-blocks"], "#2 Grit"),
    ],
)
def test_every_kind_of_page(export, tmp_path, words, expected):
    assert export(*words) == 0
    assert Pdf(tmp_path / "out.pdf").has(expected)


@pytest.mark.parametrize(
    "words",
    [
        *([], [DARREN, "--blank", "nemron"], [DARREN, "--paper", "a3"], ["--summary"]),
        *([DARREN, "--cards", "--summary"], [DARREN, "--cards", "--ledger"], ["--cards"]),
    ],
)
def test_wrong_usage(export, words):
    with pytest.raises(SystemExit) as stop:
        export(*words)
    assert stop.value.code == 2


@pytest.mark.parametrize(
    ("words", "out", "message"),
    [
        ([DARREN], "nowhere/out.pdf", "could not be saved"),
        ([DARREN, "absent.yaml"], "out.pdf", "no such file"),
        (["--blank", "nemrom"], "out.pdf", "Did you mean nemron?"),
    ],
)
def test_a_failure_says_why_and_leaves_nothing(export, tmp_path, capsys, words, out, message):
    assert export(*words, out=out) == 1
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_write_that_fails_halfway_keeps_the_old_file(tmp_path):
    resource = pytest.importorskip("resource")
    (tmp_path / "out.pdf").write_text("the old one")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "tablekeep_gui", "export", DARREN, "-o", "out.pdf"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    assert (done.returncode, "could not be saved" in done.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the old one"]


def test_a_sheet_is_never_replaced_by_its_pdf(export, tmp_path):
    path = copy_sample("darren", tmp_path)
    assert export(str(path), out=path.name) == 1
    assert path.read_bytes() == (SAMPLES / "darren.yaml").read_bytes()


def test_a_sheet_with_nothing_for_cards_is_refused(export, tmp_path, capsys):
    (tmp_path / "bo.yaml").write_text("name: Bo", encoding="utf-8")
    assert export(str(tmp_path / "bo.yaml"), "--cards") == 1
    assert "Bo has no abilities or items" in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()


def test_companions_go_by_their_names_or_else_their_files(export, tmp_path):
    (tmp_path / "pets").mkdir()
    (tmp_path / "pets" / "heron.yaml").write_text("name: Old Greyshanks", encoding="utf-8")
    (tmp_path / "pets" / "eel.yaml").write_text("name: [", encoding="utf-8")
    sheet = "name: Bo\ncompanions: [pets/heron.yaml, pets/eel.yaml, mule.yaml, pets]"
    (tmp_path / "bo.yaml").write_text(sheet, encoding="utf-8")
    assert export(str(tmp_path / "bo.yaml")) == 0
    assert Pdf(tmp_path / "out.pdf").has("Companions Old Greyshanks · eel · mule · pets")


def test_a_missing_glyph_is_a_warning(export, tmp_path, capsys):
    (tmp_path / "rune.yaml").write_text("name: Rune \U00050001", encoding="utf-8")
    assert export(str(tmp_path / "rune.yaml")) == 0
    assert "warning: No font" in capsys.readouterr().err
