"""`tablekeep forecast`, with real worker processes."""

import json
import multiprocessing
import subprocess
import sys

import pytest

import tablekeep_rules
from support.forecasts import AMBUSH, fighter, script
from tablekeep_gui.cli import main


def forecast(capsys, *words):
    status = main(["forecast", *map(str, words)])
    assert not multiprocessing.active_children()
    return status, *capsys.readouterr()


def test_one_seed_gives_one_answer_whatever_the_jobs(capsys):
    alone = tablekeep_rules.forecast(AMBUSH, fights=25, seed=7)
    assert list(alone) == ["fights", "win", "interval", "undecided", "rounds", "creatures"]
    assert alone["fights"] == 25 and list(alone["creatures"]["Oda"]) == ["down", "health"]
    for jobs in (1, 3):
        out = forecast(capsys, AMBUSH, "--fights=25", "--seed=7", f"--jobs={jobs}", "--json")[1]
        assert json.loads(out) == alone
    assert tablekeep_rules.forecast(AMBUSH, fights=25, seed=8) != alone


def test_the_text_and_focus(tmp_path, capsys):
    """The orc cannot miss, and fells whomever it strikes. Then the other fells the orc."""
    orc = fighter("npc", body=1, power="4+9", damage=9)
    path = script(
        tmp_path, Orc=orc, Ada=fighter(body=2, power="4+9"), Bo=fighter(body=3, power="4+9")
    )
    status, out, err = forecast(capsys, path, "--fights=20", "--focus")
    assert (status, err) == (0, "")
    assert out.splitlines()[:7] == [
        "Moderate: 100% to win (83% to 100%), in 20 fights",
        "1.0 rounds · a PC falls in 100%",
        "",
        "     Falls  Health  Deals  Takes",
        "Ada   100%     0.0    0.0    2.0",
        "Bo      0%     3.0    1.0    0.0",
        "Orc   100%     0.0    2.0    1.0",
    ]
    assert "default rules" in out and "position, range" in out


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--json", "There is no enemy"),
        ("--jobs=0", "number of jobs"),
        ("--fights=-1", "number of fights"),
    ],
)
def test_errors_are_plain(tmp_path, capsys, flag, message):
    status, out, err = forecast(capsys, script(tmp_path, Ada=fighter()), flag)
    assert (status, out) == (1, "") and message in err and err.count("\n") == 1


def test_workers_do_not_outlive_a_parent_that_is_killed():
    """They hold its output open, so the pipe ends only when the last has gone."""
    code = (
        "import pathlib, sys\n"
        "from tablekeep_rules.host.forecast import matchups, runs\n"
        "matchup = matchups.matchup_in(pathlib.Path(sys.argv[1]))\n"
        "runs.forecast_on_workers(matchup, 10**6, 2, lambda *_: print('playing', flush=True))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", code, AMBUSH], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "playing\n"
        parent.kill()
        parent.communicate(timeout=60)
