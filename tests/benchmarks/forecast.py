"""Forecasting the sample ambush, against a plain loop over `apply` in the first release."""

import io
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from statistics import median

from benchmarks.campaign import make_campaign
from benchmarks.clicks import STALL, longest_stall, open_window
from benchmarks.figure import Figure
from support.forecasts import AMBUSH
from tablekeep_gui.features.campaign.encounter_editor import EncounterEditor
from tablekeep_rules.host.forecast.matchups import matchup_in
from tablekeep_rules.host.forecast.runs import FIGHTS, forecast_on_workers

FIRST_RELEASE = "492fd1b"
HERE = Path(__file__).parent


def ms_a_fight(jobs, seed):
    start = time.perf_counter()
    forecast_on_workers(matchup_in(AMBUSH, seed), FIGHTS, jobs, lambda *_: None)
    return (time.perf_counter() - start) * 1000 / FIGHTS


def figures(folder):
    archive = ["git", "archive", "--format=zip", FIRST_RELEASE, "rules", "resources"]
    zipfile.ZipFile(
        io.BytesIO(subprocess.check_output(archive, cwd=HERE.parent.parent))
    ).extractall(folder)
    loop = [sys.executable, HERE / "plain_loop.py", folder]
    runs = [
        (float(subprocess.check_output(loop)), ms_a_fight(1, n), ms_a_fight(2, n)) for n in range(3)
    ]
    plain, one, two = map(median, zip(*runs, strict=True))
    yield Figure("Forecast: a fight, on one core", one, plain, "ms", "the plain loop", 0.5)
    yield Figure("Forecast: a fight, on two cores", two, plain, "ms", "the plain loop", 0.25)

    campaign = make_campaign(folder / "fen", 0)
    window = open_window(campaign)
    editor = EncounterEditor(window, campaign / "encounters" / AMBUSH.name)
    editor.show()
    panel, start = editor.forecast, time.perf_counter()
    longest_stall(100)  # the editor's own first paint
    stalls = [longest_stall(60_000, until=panel.word.isVisible)]
    first = (time.perf_counter() - start) * 1000
    editor.groups[0].add(1)
    stalls.append(
        longest_stall(60_000, until=lambda: (run := panel.forecaster.run) and run.is_done)
    )
    window.close_guards.clear()
    window.close()
    yield Figure("Forecast: the first estimate", first, 2000, "ms", "the limit", 1)
    yield Figure("Forecast: longest stall meanwhile", max(stalls), STALL, "ms", "the limit", 1)
