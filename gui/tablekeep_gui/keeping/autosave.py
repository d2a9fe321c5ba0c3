"""Saving soon after each change, and looking for changes made elsewhere."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeep_gui.store import Store

SAVE_MILLISECONDS = 600
LOOK_MILLISECONDS = 500
_LOOKS_BETWEEN_RETRIES = 6
_SLICE_SECONDS = 0.006
_FRAME_SECONDS = 0.016


class Autosave(QObject):
    """Files are polled: a watcher forgets a replaced file, and misses network folders."""

    checked = Signal()
    """A save or a look has ended, so what is unsaved or in trouble may have changed."""

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._steps: Iterator[None] | None = None
        self._looks = 0
        self._changed_at, self._gave_way = 0.0, False
        self._save = QTimer(self, singleShot=True)
        self._save.timeout.connect(self._go_on)
        self._look = QTimer(self, interval=LOOK_MILLISECONDS)
        self._look.timeout.connect(self.look)
        self._look.start()
        store.changed.connect(self._note_change)
        store.folder_changed.connect(self._start_afresh)

    def _save_soon(self) -> None:
        # Not restarted by later changes, so that steady play cannot put a save off.
        if not self._save.isActive():
            self._save.start(SAVE_MILLISECONDS)

    def _start_afresh(self) -> None:
        self._steps = None
        self._save_soon()
        self.checked.emit()

    def _note_change(self) -> None:
        self._changed_at = time.perf_counter()
        self._save_soon()

    def _go_on(self) -> None:
        if time.perf_counter() - self._changed_at < _FRAME_SECONDS and not self._gave_way:
            self._gave_way = True  # to the repaint of what has just changed
            self._save.start(round(_FRAME_SECONDS * 1000))
            return
        self._gave_way = False
        steps, self._steps = self._steps or self._store.keeper.saving(), None
        until = time.perf_counter() + _SLICE_SECONDS
        for _ in steps:
            if time.perf_counter() > until:
                self._steps = steps
                self._save.start(0)
                return
        if self._store.keeper.pending:
            self._save_soon()
        self.checked.emit()

    def save_now(self) -> None:
        self._steps = None
        self._store.keeper.save()
        self.checked.emit()

    def look(self) -> None:
        keeper = self._store.keeper
        keeper.refresh()
        self._looks += 1
        if self._looks % _LOOKS_BETWEEN_RETRIES == 0 and (keeper.unsaved() or keeper.table_trouble):
            self._save_soon()
        self.checked.emit()

    def stop(self) -> None:
        self._save.stop()
        self._look.stop()
