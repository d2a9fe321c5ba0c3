"""Locks between running copies of Tablekeep, which the system lifts when one dies."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class FolderLock:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, FileLock(path)

    def take(self, wait: float = 0) -> bool:
        """False only if another copy holds it. Where nothing can be locked, nobody is kept out."""
        try:
            if not self._lock.is_locked:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire(timeout=wait, poll_interval=0.005)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def release(self) -> None:
        with suppress(OSError):
            self._lock.release(force=True)
