"""The `tablekeep` command. Qt is imported only for the window and for export."""

import argparse
import builtins
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tablekeep_rules.errors import TablekeepError

COMMANDS = ("check", "show", "roll", "odds", "play", "forecast", "export", "merge")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        if words and (words[0] in COMMANDS or words[0] in ("-h", "--help", "--version")):
            from tablekeep_gui.console.parser import run

            status = run(words)
            if sys.stdout:
                sys.stdout.flush()
            return status
        return _open_window(words)
    except TablekeepError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        # Whoever was reading has gone; keep Python from complaining again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"{error.filename or 'tablekeep'}: {error.strerror}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _open_window(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="tablekeep", add_help=False)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH")
    paths: list[Path] = parser.parse_args(words).paths
    for path in paths:
        if not os.path.exists(path):
            if not path.suffix and len(path.parts) == 1:
                parser.error(f"“{path}” is neither a file nor a command: {', '.join(COMMANDS)}")
            raise TablekeepError(f"{path}: there is no such file or folder.")
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise TablekeepError("There is no display to open a window on. See tablekeep --help.")
    prepare_for_qt()
    from tablekeep_gui.app import run

    return run(paths)


def prepare_for_qt() -> None:
    """Two savings of launch time. Call it before anything imports Qt."""
    gc.disable()  # until the window is up: all that is made before then stays
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide has just replaced __import__, to read the source of each later module for a feature
    # that Tablekeep does not use. That would make importing the window a fifth slower.
    builtins.__import__ = plain_import
