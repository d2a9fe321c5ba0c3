"""Gathering a forecast's fights, in the order of their numbers, whoever plays them."""

import pickle
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager

from tablekeep_rules import limits
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.forecast.workers import Played, Workers
from tablekeep_rules.table.forecast.matchup import Arena, Matchup
from tablekeep_rules.table.forecast.tally import Tally

FIGHTS = 1000
FIRST_ESTIMATE = 50
_BATCH = 10
_WAITING_PER_WORKER = 3


@contextmanager
def worker_failures() -> Iterator[None]:
    try:
        yield
    except (BrokenExecutor, OSError) as error:
        raise TablekeepError(f"The forecast's worker processes have failed: {error}") from error


class Run:
    """One forecast on the workers. It goes on only while `advance` is called."""

    def __init__(self, workers: Workers, matchup: Matchup, fights: int = FIGHTS) -> None:
        self.fights = limits.within(fights, 1, limits.FIGHTS, "The number of fights")
        self.tally: Tally | None = None
        self._workers, self._matchup = workers, pickle.dumps(matchup)
        self._shown: set[int] = set()
        self._asked, self._waiting = 0, deque[Future[Played]]()

    @property
    def played(self) -> int:
        return self.tally.fights if self.tally else 0

    @property
    def is_done(self) -> bool:
        return self.played == self.fights

    @property
    def progress_text(self) -> str:
        return f"{self.played:,} of " * (not self.is_done) + f"{self.fights:,} fights"

    def advance(self, wait: bool = False) -> None:
        """Takes in what is ready, and hands out more. Raises TablekeepError."""
        with worker_failures():
            self._hand_out()
            while self._waiting and (wait or self._waiting[0].done()):
                line_up, endings, _ = self._waiting.popleft().result()
                self.tally, wait = self.tally or Tally(line_up), False
                self.tally.add(endings)

    def _hand_out(self) -> None:
        room = _WAITING_PER_WORKER * self._workers.jobs
        while self._asked < self.fights and len(self._waiting) < room:
            numbers = range(self._asked, min(self._asked + _BATCH, self.fights))
            self._waiting.append(self._workers.play(self._matchup, numbers))
            self._asked = numbers.stop

    def go_on(self, workers: Workers) -> None:
        """After its workers have dropped their tasks, or have been closed."""
        self._workers, self._asked = workers, self.played
        self._waiting.clear()

    def typical_fight(self, workers: Workers) -> Future[Played]:
        """Plays one of those so far again, with its log; another each time."""
        typical = self.tally.typical() if self.tally else [0]
        number = next((one for one in typical if one not in self._shown), typical[0])
        self._shown.add(number)
        with worker_failures():
            return workers.play(self._matchup, range(number, number + 1), logged=True)


def forecast_alone(matchup: Matchup, fights: int) -> Tally:
    limits.within(fights, 1, limits.FIGHTS, "The number of fights")
    arena = Arena(matchup)
    tally = Tally(arena.line_up)
    tally.add(map(arena.play, range(fights)))
    return tally


def forecast_on_workers(
    matchup: Matchup, fights: int, jobs: int | None, progress: Callable[[int, int], None]
) -> Tally:
    limits.within(jobs, 1, limits.JOBS, "The number of jobs")
    with worker_failures(), closing(Workers(jobs)) as workers:
        run = Run(workers, matchup, fights)
        while not (run.is_done and run.tally):
            run.advance(wait=True)
            progress(run.played, fights)
    return run.tally
