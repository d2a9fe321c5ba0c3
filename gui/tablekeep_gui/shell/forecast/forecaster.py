"""Running forecasts beside the window. It only ever looks whether the workers have finished."""

from collections.abc import Callable, Generator
from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from tablekeep_gui.ui.controls import timer
from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.host.forecast.runs import FIGHTS, Run, worker_failures
from tablekeep_rules.host.forecast.workers import Played, Workers
from tablekeep_rules.table.forecast.fitting import Fit, Trial, fit
from tablekeep_rules.table.forecast.matchup import Matchup
from tablekeep_rules.table.forecast.tally import Difficulty, Tally

_LOOK_EVERY = 40


class _Search:
    """A Fit under way."""

    def __init__(
        self,
        workers: Workers,
        steps: Generator[Trial, Tally, Fit],
        with_count: Callable[[int], Matchup],
    ) -> None:
        self._workers, self._steps, self._with_count = workers, steps, with_count
        self._begin(next(steps))

    def _begin(self, trial: Trial) -> None:
        self.copies = trial.copies
        self.run = Run(self._workers, self._with_count(trial.copies), trial.fights)

    def advance(self) -> Fit | None:
        self.run.advance()
        try:
            if self.run.is_done and self.run.tally:
                self._begin(self._steps.send(self.run.tally))
        except StopIteration as end:
            found: Fit = end.value
            return found
        return None


class Forecaster(QObject):
    changed = Signal()
    fitted = Signal(object)
    """A `Fit`."""
    logged = Signal(object)
    """A typical fight, as `Played`."""

    def __init__(self, parent: QObject, fights: int = FIGHTS) -> None:
        super().__init__(parent)
        self.fights = fights
        self.run: Run | None = None
        self.search: _Search | None = None
        self.trouble = ""
        self._workers: Workers | None = None
        self._typical: Future[Played] | None = None
        self._playing = False
        self._timer = timer(self, _LOOK_EVERY, self._look, once=False)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    @property
    def is_replaying(self) -> bool:
        return self._typical is not None

    def _hired(self) -> Workers:
        with worker_failures():
            self._workers = self._workers or Workers()
        return self._workers

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except TablekeepError as error:
            self.give_up(str(error))
        except BaseException:
            self.close(wait=False)  # or a fault of ours would be reported at every look
            raise
        if self._playing or self.search or self._typical:
            self._timer.start()
        else:
            self._timer.stop()
        self.changed.emit()

    def start(self, matchup: Matchup) -> None:
        def begin() -> None:
            self.run, self._playing = Run(self._hired(), matchup, self.fights), True

        self.give_up("")
        self._attempt(begin)

    def give_up(self, why: str) -> None:
        """Forgets the forecast. `why` stands in its place."""
        self.run, self.trouble = None, why
        if why:
            self.close(wait=False)  # if they have failed, the next forecast needs others
        else:
            self.stop()

    def stop(self) -> None:
        """The fights so far stand."""
        self._playing, self.search, self._typical = False, None, None
        self._timer.stop()
        if self._workers:
            self._workers.drop_all()
        self.changed.emit()

    def go_on(self) -> None:
        def resume() -> None:
            if self.run:
                self.run.go_on(self._hired())
                self._playing = True

        self._attempt(resume)

    def fit(self, wanted: Difficulty, with_count: Callable[[int], Matchup]) -> None:
        """The forecast itself waits meanwhile."""

        def begin() -> None:
            self.search = _Search(self._hired(), fit(wanted, self.fights), with_count)

        self.stop()
        self._attempt(begin)

    def stop_fitting(self) -> None:
        self.stop()
        self.go_on()

    def show_one(self) -> None:
        def ask() -> None:
            self._typical = self.run.typical_fight(self._hired()) if self.run else None

        self._attempt(ask)

    def _look(self) -> None:
        self._attempt(self._gather)

    def _gather(self) -> None:
        if self._playing and self.run:
            self.run.advance()
            self._playing = not self.run.is_done
        if self.search and (found := self.search.advance()):
            self.search = None
            self.fitted.emit(found)
            self.go_on()
        if self._typical and self._typical.done():
            with worker_failures():
                played, self._typical = self._typical.result(), None
            self.logged.emit(played)

    def close(self, wait: bool = True) -> None:
        """Ends the workers. Anything that is asked later starts new ones."""
        self.stop()
        if self._workers:
            self._workers.close(wait)
            self._workers = None
