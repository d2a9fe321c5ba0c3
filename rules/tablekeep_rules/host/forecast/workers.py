"""The processes that play a forecast's fights."""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
import time
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple

from tablekeep_rules.table.core.events import Event
from tablekeep_rules.table.forecast.fight import Ending
from tablekeep_rules.table.forecast.line_up import LineUp
from tablekeep_rules.table.forecast.matchup import Arena

_CLOSED = -1
_MOST_BY_DEFAULT = 8
_era: Any = None
"""In a worker: the number, shared with its parent, that every task still wanted carries."""


class Played(NamedTuple):
    line_up: LineUp
    endings: list[Ending]
    log: list[Event] | None


class _Unwanted(Exception):
    pass


def _watch() -> None:
    """A pool's worker would outlive a parent that was killed, and could hold up one that quits."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive() and _era.value != _CLOSED:
        parent.join(0.2)
    time.sleep(0.5)  # the pool usually ends it properly meanwhile
    os._exit(0)


def _begin(era: Any) -> None:
    global _era
    _era = era
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # so that the window comes first
    gc.disable()  # it would search all that is remembered again and again
    threading.Thread(target=_watch, daemon=True).start()


@lru_cache(maxsize=2)
def _arena(matchup: bytes) -> Arena:
    gc.unfreeze()
    gc.collect()
    return Arena(pickle.loads(matchup))


def _play(era: int, matchup: bytes, numbers: range, logged: bool) -> Played:
    def check() -> None:
        if _era.value != era:
            raise _Unwanted

    check()
    arena, log = _arena(matchup), list[Event]() if logged else None
    endings = [arena.play(number, log, check) for number in numbers]
    gc.collect()
    gc.freeze()
    return Played(arena.line_up, endings, log)


class Workers:
    """They start with the first task. Spawned on every system, as a fork of Qt is not safe."""

    def __init__(self, jobs: int | None = None) -> None:
        context = multiprocessing.get_context("spawn")
        self.jobs = jobs or min(os.cpu_count() or 1, _MOST_BY_DEFAULT)
        self._era = context.RawValue("q", 0)
        self._pool = ProcessPoolExecutor(self.jobs, context, _begin, (self._era,))

    def play(self, matchup: bytes, numbers: range, logged: bool = False) -> Future[Played]:
        return self._pool.submit(_play, self._era.value, matchup, numbers, logged)

    def drop_all(self) -> None:
        """Each task so far ends within a turn, with no result."""
        self._era.value += 1

    def close(self, wait: bool = True) -> None:
        self._era.value = _CLOSED
        self._pool.shutdown(wait, cancel_futures=True)
