"""A campaign of 2,000 sheets."""

import time

import yaml

from benchmarks.clicks import STALL, longest_stall, open_window
from benchmarks.figure import Figure
from benchmarks.launch import launches
from support.samples import SAMPLES
from tablekeep_rules.files.campaign import campaigns

SHEETS = 2_000


def make_campaign(folder, sheets):
    campaigns.copy_examples("combined", folder)
    campaigns.create_campaign(folder, folder.name, "combined")
    darren = (SAMPLES / "darren.yaml").read_text()
    for number in range(sheets):
        text = darren.replace("name: Darren", f"name: Sellsword {number}")
        (folder / "bestiary" / f"sellsword-{number}.yaml").write_text(text)
    return folder


def figures(folder):
    small, large = make_campaign(folder / "small", 0), make_campaign(folder / "large", SHEETS)
    (small_time, _), (large_time, _) = launches([small], [large])
    yield Figure("2,000 sheets: launch", large_time, small_time, "ms", "a small campaign", 1.5)

    start = time.perf_counter()
    for path in large.rglob("*.yaml"):
        yaml.load(path.read_bytes(), yaml.CSafeLoader)
    loading = (time.perf_counter() - start) * 1000

    window = open_window(large)
    start = time.perf_counter()
    dock = window.docks["Campaign"].reveal()
    stall = longest_stall(60_000, until=lambda: dock.catalogue.searchable)
    indexing = (time.perf_counter() - start) * 1000
    assert len(dock.catalogue.find("bestiary", "sellsword ferryman")) == SHEETS
    window.close()
    yield Figure("2,000 sheets: all searchable", indexing, loading, "ms", "PyYAML's C loader", 2)
    yield Figure("2,000 sheets: longest stall meanwhile", stall, STALL, "ms", "the limit", 1)
