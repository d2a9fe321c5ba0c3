"""The `tablekeep` command as a script, which is what run.py and the bundle start."""

import sys

from tablekeep_gui.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # in the bundle, a forecast's workers start from this same program
    sys.exit(main())
