"""The exact odds of a contest, against icepool."""

import gc
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

SIDES = ((12, 12, 10, 10, 8, 8, 6, 4), (12, 10, 10, 8, 8, 6, 6, 4))
NODES = "Power Agility Constitution Intellect Awareness Willpower Control Focus".split()  # noqa: SIM905


def ours():
    from support.engine import character
    from tablekeep_rules.dice.odds import chance_to_win
    from tablekeep_rules.sheet.rolls import plan_roll
    from tablekeep_rules.sheet.situation import parse_situation

    rolls = []
    for dice, boon in zip(SIDES, ("greater-boon", "lesser-boon"), strict=True):
        ranks = {name: sides // 2 - 2 for name, sides in zip(NODES, dice, strict=True)}
        rolls.append(
            plan_roll(character(f"attributes: {ranks}"), NODES, parse_situation([boon])).roll
        )
    return lambda: chance_to_win(rolls)


def icepools():
    import icepool

    def chance():
        first, second = (
            icepool.highest([icepool.d(sides) for sides in dice]).highest(throws)
            for dice, throws in zip(SIDES, (3, 2), strict=True)
        )
        return (first >= second).probability(True)  # the greater boon wins a tie

    return chance


def figures(_folder):
    """Each run is the first call in a new process, so that nothing is cached."""
    from benchmarks.figure import Figure

    def runs(name):
        command = [sys.executable, "-m", "benchmarks.odds", name]
        tests = Path(__file__).parent.parent
        return [subprocess.check_output(command, cwd=tests, text=True).split() for _ in range(9)]

    results = runs("ours"), runs("icepools")
    assert len({chance for result in results for _, chance in result}) == 1, "the odds differ"
    our_time, their_time = (median(float(time) for time, _ in result) for result in results)
    yield Figure("Odds of an 8-node contest with boons", our_time, their_time, "µs", "icepool", 0.1)


if __name__ == "__main__":
    work = {"ours": ours, "icepools": icepools}[sys.argv[1]]()
    gc.collect()
    start = time.perf_counter()
    chance = work()
    print((time.perf_counter() - start) * 1e6, chance)
