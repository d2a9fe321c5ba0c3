"""`tablekeep check` and `tablekeep merge`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from tablekeep_rules.host.checking import problems_in
from tablekeep_rules.host.saving.hand_off import merge_files


def run_check(paths: Sequence[Path]) -> int:
    problems = dict.fromkeys(problem for path in paths for problem in problems_in(path))
    for problem in problems:
        print(problem)
    return int(any(not problem.warning for problem in problems))


def run_merge(base: Path, mine: Path, theirs: Path, out: Path) -> int:
    for warning in merge_files(base, mine, theirs, out):
        print(warning, file=sys.stderr)
    return 0
