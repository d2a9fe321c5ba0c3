"""The rules of Nemron RPG and Rising Legends, with no Qt.

Only the names in `__all__` are public; every submodule is internal. The functions give the
same plain data as the command line's `--json`, and raise TablekeepError for bad input.
"""

from collections.abc import Sequence
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

from tablekeep_rules.errors import TablekeepError

__version__ = "1.0.0"
__all__ = ["TablekeepError", "__version__", "forecast", "odds", "play", "show"]

# The functions import what they need, so that using one layer does not load them all.


def show(path: str | PathLike[str]) -> dict[str, Any]:
    """A sheet with everything computed."""
    from tablekeep_rules.files.sheets import open_sheet
    from tablekeep_rules.host.reports import character_data

    return character_data(open_sheet(Path(path)).character)


def odds(
    path: str | PathLike[str], names: Sequence[str], *, dc: int, situation: Sequence[str] = ()
) -> Fraction:
    """The exact chance that a pool from a sheet succeeds. One name needs no list."""
    from tablekeep_rules.files.sheets import open_sheet
    from tablekeep_rules.host import one_roll

    names, situation = ([w] if isinstance(w, str) else w for w in (names, situation))
    return one_roll.odds(open_sheet(Path(path)).character, names, dc, situation)


def play(
    script: str, *, folder: str | PathLike[str] = ".", seed: int | None = None
) -> dict[str, Any]:
    """The table after running commands, one to a line. No file is written."""
    from tablekeep_rules.host.play import Game
    from tablekeep_rules.host.reports import table_data

    game = Game(Path(folder), seed)
    game.play(script.splitlines())
    return table_data(game.host.table, game.host.last)


def forecast(
    path: str | PathLike[str], *, fights: int = 1000, seed: int | None = None
) -> dict[str, Any]:
    """How an encounter, or the fight that a script leaves, goes. It starts no process."""
    from tablekeep_rules.host.forecast.matchups import matchup_in
    from tablekeep_rules.host.forecast.runs import forecast_alone
    from tablekeep_rules.host.reports import forecast_data

    return forecast_data(forecast_alone(matchup_in(Path(path), seed), fights))
