"""Long work, done a little at a time between events."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject

from tablekeep_gui.ui.controls import timer

SLICE_SECONDS = 0.006


class Slices:
    def __init__(self, parent: QObject, after_each: Callable[[], object] = bool) -> None:
        self._steps: Iterator[None] = iter(())
        self._after_each = after_each
        self._timer = timer(parent, 0, self._go_on, once=False)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, steps: Iterator[None]) -> None:
        """In place of any work that is under way."""
        self._steps = steps
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._steps = iter(())

    def finish(self) -> None:
        """Does all the rest at once."""
        while self.busy:
            self._go_on()

    def _go_on(self) -> None:
        steps, until = self._steps, time.perf_counter() + SLICE_SECONDS
        if not any(time.perf_counter() > until for _ in steps) and steps is self._steps:
            self.stop()
        self._after_each()
