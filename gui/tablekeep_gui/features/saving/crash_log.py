"""An unexpected error is written down and shown, and play goes on."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from tablekeep_gui.ui.notices import Notice, NoticeBoard
from tablekeep_rules import __version__
from tablekeep_rules.host.disk import data_folder

_LOG_BYTES = 500_000


def report(board: NoticeBoard, error: BaseException) -> None:
    """A step that fails changes nothing, as it works on a draft of the table."""
    path = data_folder() / "errors.log"
    record = logging.makeLogRecord(
        {"msg": f"Tablekeep {__version__}", "exc_info": (type(error), error, error.__traceback__)}
    )
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(record)
        handler.close()
    title = "Something went wrong inside Tablekeep. Your sheets are still here."
    detail = f"{type(error).__name__}: {error!s:.200}\nThe details are in {path}"
    board.answer("crash", Notice(title, detail))
